/* The Yours page, granting wishes from the keyboard, following an heir, and sightings. */
#include "bars/notice.h"
#include "landing.h"
#include "panels/inspect.h"
#include "sim/wishful.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/lore/names.h"
#include "thorp/lore/wishes.h"
#include "thorp/sim/query.h"

#include <stdio.h>

static struct player *start_in(const struct world *world)
{
    struct player *player = player_start((struct player_setup){.seed = 1, .map = MAP_GLADE});
    world_free(player->world);
    player->world = world_copy(world);
    ui_world_replaced(player->ui, player->world);
    player_draw(player);
    return player;
}

/* Presses what the screen offers, as somebody would who had never read the manual. */
static void do_as_the_screen_says(struct player *player)
{
    if (player_sees(player, "Rename", NULL))
        player_type(player, "Ada");
    const bool praises = player_sees(player, " praise ", NULL);
    if (!praises && !player_sees(player, "Enter ", NULL))
        fail_msg("nothing is offered for %s",
                 wish_terms[world_latest_wish(player->world)->kind].name);
    player_type(player, praises ? key_bindings[ACTION_PRAISE].name : "{Enter}");
    land_the_fish(player);
}

static void test_every_kind_of_wish_can_be_granted_with_the_keyboard_alone(void **state)
{
    (void)state;
    enum { MOST_PRESSES = 8 };
    struct world *valley = wishful_valley(2);
    for (enum wish_kind kind = 0; kind < WISH_KIND_COUNT; kind++) {
        struct player *player = start_in(valley);
        const thing_id id = wishful_ask(player->world, kind)->id;
        player->ui->easy = true; /* the fish are not what is on trial */
        player_type(player, "u");
        assert_sees(player, "Enter go and help");
        player_type(player, "{Enter}");
        for (int32_t presses = 0; world_wish(player->world, id); presses++) {
            if (presses == MOST_PRESSES) {
                fputs(player_screen(player), stderr);
                fail_msg("%s is not granted", wish_terms[kind].name);
            }
            if (notice_is_showing(player->ui))
                player->now_ms = player->ui->notice.until_ms;
            player_draw(player);
            do_as_the_screen_says(player);
        }
        assert_int_equal(player->applied[COMMAND_GRANT], 0);
        assert_sees(player, "A wish is granted!");
        player_finish(player);
    }
    world_free(valley);
}

static void test_the_first_wish_shows_by_itself_and_its_tool_finds_the_place(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        struct player *player = player_start((struct player_setup){.seed = seed});
        assert_misses(player, "wishes for");
        while (!player_sees(player, "wishes for", NULL) &&
               player->world->tick < 2 * TICKS_PER_MINUTE)
            player_wait(player, 4 * TICKS_PER_SECOND);
        assert_sees(player, "wishes for a tree");
        player_type(player, "2{Enter}");
        assert_int_equal(player->world->keepsake_count, 1);
        player_finish(player);
    }
}

static void test_following_goes_on_to_the_heir(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "3{Enter}rAda{Enter}{Esc}u{Tab}");
    assert_sees(player, "The house of Ada: its founder is");
    player_type(player, "{Enter}");
    const thing_id founder = player->ui->followed;
    assert_int_equal(founder, player->world->lines->founder.id);
    while (world_villager(player->world, founder))
        player_wait(player, 20);
    assert_int_equal(player->ui->followed,
                     world_line_heir(player->world, player->world->lines)->id);
    assert_int_equal(inspect_card(player->ui)->id, player->ui->followed);
    assert_sees(player, "the house goes on with");
    player_finish(player);
}

static void test_a_long_list_is_folded_and_enter_goes_to_each(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "2{Enter}{Tab}{Enter}{Tab}{Enter}{Tab}{Enter}{Tab}{Enter}{Esc}");
    player_type(player, "u{Tab}{Tab}{Down}{Down}");
    assert_sees(player, "and 3 more");
    player_type(player, "{Enter}{Down}{Down}{Enter}");
    assert_int_equal(inspect_card(player->ui)->id,
                     player->world->districts[0].trees[SPOT_MAX + 4].id);
    player_finish(player);
}

static struct sightings sighted;

static const struct sightings *list_sightings(struct past *past)
{
    (void)past;
    return &sighted;
}

static bool keep_sighting(struct past *past, struct sighting sighting)
{
    (void)past;
    sighted.list[sighted.count++] = sighting;
    return true;
}

static void test_inspecting_a_creature_notes_it_in_the_almanac_once(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .age = 100});
    ui_set_past(player->ui,
                &(struct past){.list_sightings = list_sightings, .keep_sighting = keep_sighting});
    player_type(player, "4{Tab}");
    assert_int_equal(sighted.count, 0);
    player_type(player, "]");
    assert_sees(player, "A new sighting for your almanac: 1 of");
    assert_true(inspect_thing(player->ui, player->world, inspect_card(player->ui)->id));
    assert_int_equal(sighted.count, 1);
    const char *kind = inspect_card(player->ui)->kind;
    player_type(player, "u{End}{Enter}");
    assert_sees(player, "You have seen 1 of");
    assert_sees(player, kind);
    assert_sees(player, "spring of year 1");
    assert_sees(player, " ? ");
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_kind_of_wish_can_be_granted_with_the_keyboard_alone),
        cmocka_unit_test(test_the_first_wish_shows_by_itself_and_its_tool_finds_the_place),
        cmocka_unit_test(test_following_goes_on_to_the_heir),
        cmocka_unit_test(test_a_long_list_is_folded_and_enter_goes_to_each),
        cmocka_unit_test(test_inspecting_a_creature_notes_it_in_the_almanac_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
