/* The companion, the menu of wonders, the hand and Steevie's advice, from the keyboard. */
#include "support/player.h"
#include "support/testing.h"

#include "state.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/wonders.h"
#include "thorp/sim/query.h"
#include "tools/tools.h"

static struct player *start_at(tick_t age)
{
    return player_start((struct player_setup){.seed = 5, .map = MAP_VALLEY, .age = age});
}

static struct companion *companion_of(const struct player *player)
{
    return &player->world->districts[world_companion_home(player->world)->index].companion;
}

static void test_it_is_introduced_and_its_card_shows_what_it_learns(void **state)
{
    (void)state;
    struct player *player = start_at(EPOCH_TICKS - 1);
    player_type(player, "b");
    assert_sees(player, "on its way");
    for (int32_t seconds = 0; !player_sees(player, "b meet it", NULL); seconds++) {
        assert_in_range(seconds, 0, 60);
        player_wait(player, TICKS_PER_SECOND);
    }
    const enum habit habit = companion_of(player)->habit;
    player_type(player, "b");
    assert_sees(player, "Mossback cub");
    assert_sees(player, "8 praise");
    assert_misses(player, habit_words[habit].for_it);
    player_type(player, "88");
    player_resize(player, 160, 50);
    assert_sees(player, words_format("believes \"%.10s", habit_words[habit].for_it).text);
    player_type(player, "9999");
    assert_sees(player, words_format("believes \"%.10s", habit_words[habit].against_it).text);
    player_type(player, "rBig Ted{Enter}");
    assert_string_equal(companion_name(player->world).text, "Big Ted");
    player_finish(player);
}

static void test_no_lesson_is_given_while_it_is_out_of_sight(void **state)
{
    (void)state;
    struct player *player = start_at(EPOCH_TICKS);
    player_type(player, "v9");
    assert_int_equal(player->applied[COMMAND_SCOLD], 0);
    assert_int_equal(player->ui->followed, COMPANION_ID);
    player_type(player, "9");
    assert_int_equal(player->applied[COMMAND_SCOLD], 1);
    player_finish(player);
}

static void test_each_wonder_can_be_chosen_from_the_menu_and_worked(void **state)
{
    (void)state;
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        struct player *player = start_at(0);
        player_type(player, "6");
        for (enum wonder step = 0; step < wonder; step++)
            player_type(player, "]");
        assert_sees(player, wonder_words[wonder].summary);
        player_type(player, "{Tab}{Enter}");
        assert_int_equal(player->applied[command_of_wonder(wonder)], 1);
        player_finish(player);
    }
}

static void test_a_click_on_the_menu_chooses_and_works_nothing(void **state)
{
    (void)state;
    struct player *player = start_at(0);
    struct point at;
    player_resize(player, 40, 14);
    player_type(player, "6");
    assert_true(player_sees(player, "rainbow", &at));
    player_click(player, at);
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    player_type(player, "{Enter}");
    assert_int_equal(player->applied[COMMAND_RAINBOW], 1);
    player_finish(player);
}

static void test_the_hand_offers_only_what_it_can_lift_and_can_put_it_back(void **state)
{
    (void)state;
    struct player *player = start_at(EPOCH_TICKS + 100);
    player_type(player, "7");
    for (int32_t i = 0; i < 40; i++) {
        player_type(player, "{Tab}");
        assert_sees(player, "Enter pick up");
    }
    const thing_id load = player->ui->target;
    player_type(player, "{Enter}{Esc}");
    assert_int_equal(tool_load(player->ui), ID_NONE);
    assert_int_equal(tool_in_hand(player->ui), TOOL_CARRY);
    assert_int_equal(player->applied[COMMAND_CARRY], 0);
    player->ui->target = load;
    player_type(player, "{Enter}{Tab}");
    assert_int_equal(tool_load(player->ui), load);
    assert_sees(player, "Carrying");
    player_type(player, "{Enter}");
    assert_int_equal(player->applied[COMMAND_CARRY], 1);
    assert_int_equal(tool_load(player->ui), ID_NONE);
    player_finish(player);
}

static void test_steevie_names_a_trouble_and_hands_over_its_remedy(void **state)
{
    (void)state;
    struct player *player = start_at(0);
    struct town *town = &player->world->districts[player->world->land->first_district].town;
    player_type(player, "0");
    assert_sees(player, "What is new");
    assert_sees(player, "Nothing at all");
    assert_sees(player, "Plant a tree");
    player_type(player, "0");
    assert_misses(player, "Plant a tree");
    town->fortune = FORTUNE_LONG_WINTER;
    town->severity = 1;
    player_type(player, "{Esc}0");
    assert_sees(player, "Winter will not let go");
    player_type(player, "{Enter}{Enter}");
    assert_int_equal(town->fortune, FORTUNE_NONE);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_is_introduced_and_its_card_shows_what_it_learns),
        cmocka_unit_test(test_no_lesson_is_given_while_it_is_out_of_sight),
        cmocka_unit_test(test_each_wonder_can_be_chosen_from_the_menu_and_worked),
        cmocka_unit_test(test_a_click_on_the_menu_chooses_and_works_nothing),
        cmocka_unit_test(test_the_hand_offers_only_what_it_can_lift_and_can_put_it_back),
        cmocka_unit_test(test_steevie_names_a_trouble_and_hands_over_its_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
