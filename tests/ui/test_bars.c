/* The bars, the camera and the speeds: what is on screen with no panel open. */
#include "support/player.h"
#include "support/testing.h"
#include "thorp/base/glyph.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"
#include "thorp/ui/keys.h"

#include <stdlib.h>
#include <string.h>

static struct words town_name(const struct player *player)
{
    return name_of_town(player->world, world_largest_town(player->world)->town.name);
}

static void test_a_newcomer_finds_every_tool_at_80_by_24(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    const char *const wanted[] = {"1 flowers",  "2 trees", "3 people", "4 inspect",
                                  "5 interact", "? help",  "q quit",   "Spring, year 1"};
    for (int32_t i = 0; i < COUNT_OF(wanted); i++)
        assert_sees(player, wanted[i]);
    assert_sees(player, town_name(player).text);
    player_type(player, "6");
    assert_sees(player, "6 wonders  ? help  q quit");
    player_finish(player);
}

static void test_the_bars_shed_items_and_then_give_way_to_a_notice(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .columns = 200});
    assert_sees(player, "c chronicle");
    assert_sees(player, "homes");
    player_resize(player, 40, 12);
    assert_misses(player, "c chronicle");
    assert_misses(player, "homes");
    assert_sees(player, "? help");
    assert_sees(player, town_name(player).text);
    player_resize(player, 39, 12);
    assert_sees(player, "40x12");
    player_type(player, "2{Enter}q");
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    assert_int_equal(player->asked[REQUEST_QUIT], 1);
    player_finish(player);
}

static void test_three_tips_pass_on_a_first_run_only(void **state)
{
    (void)state;
    const char *const tips[] = {"look around", "plant a tree", "f skip ahead"};
    struct player *player = player_start((struct player_setup){.seed = 7, .first_run = true});
    for (int32_t i = 0; i < COUNT_OF(tips); i++) {
        assert_sees(player, tips[i]);
        player_wait(player, (ui_next_frame_ms(player->ui) - player->now_ms) / TICK_MILLISECONDS);
        assert_misses(player, tips[i]);
    }
    assert_true(ui_next_frame_ms(player->ui) == UI_NO_FRAME);
    player_finish(player);

    player = player_start((struct player_setup){.seed = 7});
    assert_misses(player, tips[0]);
    player_finish(player);
}

static void test_the_news_keeps_up_with_the_world(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 3, .columns = 220});
    for (int32_t look = 0; look < 40; look++) {
        const struct record *news = chronicle_news(player->world, ui_place(player->ui).centre);
        if (news && !player_sees(player, "something new", NULL))
            assert_sees(player, chronicle_sentence(player->world, news).text);
        player_wait(player, 50);
    }
    player_finish(player);
}

/* The bars are redrawn only when they change, so compare them with ones that are drawn afresh. */
static void test_bars_that_are_kept_are_never_stale(void **state)
{
    (void)state;
    const struct player_setup setup = {.seed = 5, .look.depth = DEPTH_256};
    struct player *kept = player_start(setup);
    struct player *fresh = player_start(setup);
    for (int32_t frame = 0; frame < 400; frame++) {
        kept->status.paused = fresh->status.paused = frame % 50 == 7;
        kept->status.speed = fresh->status.speed = 1 << (frame / 100);
        player_wait(kept, 7);
        player_wait(fresh, 7);
        player_resize(fresh, 80, 24);
        assert_memory_equal(kept->grid->cells, fresh->grid->cells, sizeof(struct cell) * 80 * 24);
    }
    player_finish(kept);
    player_finish(fresh);
}

static void test_pause_and_speeds(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "++++++++++");
    assert_sees(player, "256x");
    player_type(player, "-p");
    assert_sees(player, "paused");

    char *before = strdup(player_screen(player));
    player_wait(player, 100);
    assert_string_equal(player_screen(player), before);
    assert_true(ui_next_frame_ms(player->ui) == UI_NO_FRAME);
    free(before);

    player_type(player, "p");
    assert_sees(player, "128x");
    player_type(player, "---------");
    assert_int_equal(player->status.speed, 1);
    player_finish(player);
}

static struct player *start_in_mid_valley(void)
{
    struct player *player = player_start((struct player_setup){.seed = 7, .map = MAP_VALLEY});
    player_type(player, "HHHHHHHHHHKKKKKKKKKKKKLLJJJ");
    return player;
}

static void test_keys_and_the_wheel_pan_in_jumps(void **state)
{
    (void)state;
    struct player *player = start_in_mid_valley();
    const struct point start = ui_place(player->ui).centre;
    player_type(player, "l{Down}");
    const struct point moved = ui_place(player->ui).centre;
    assert_in_range(moved.x - start.x, 8, 20);
    assert_in_range(moved.y - start.y, 2, 6);
    player_type(player, "{Left}");
    player_key(player, (struct key){.code = INPUT_WHEEL_UP});
    assert_true(point_equal(ui_place(player->ui).centre, start));
    player_type(player, "L");
    assert_int_equal(ui_place(player->ui).centre.x - start.x, 40);
    player_finish(player);
}

static void test_a_drag_pans_and_is_not_a_click(void **state)
{
    (void)state;
    struct player *player = start_in_mid_valley();
    const struct point start = ui_place(player->ui).centre;
    player_type(player, "2");
    player_key(player, (struct key){.code = INPUT_MOUSE, .at = {40, 10}});
    player_key(player, (struct key){.code = INPUT_MOUSE, .action = KEY_HELD, .at = {30, 13}});
    player_key(player, (struct key){.code = INPUT_MOUSE, .action = KEY_RELEASED, .at = {30, 13}});
    assert_true(point_equal(ui_place(player->ui).centre, point_offset(start, 10, -3)));
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    player_finish(player);
}

static void test_the_toolbar_can_be_clicked(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    struct point at;
    player_wait(player, 10);
    assert_true(player_sees(player, "help", &at));
    player_click(player, at);
    assert_sees(player, "scatter flowers");
    assert_true(player_sees(player, "q quit", &at));
    player_click(player, at);
    assert_int_equal(player->asked[REQUEST_QUIT], 1);
    player_finish(player);
}

static void test_light_and_roaming_change_only_what_is_seen(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    const uint64_t hash = world_hash(player->world);
    player_type(player, "nn");
    assert_int_equal(ui_place(player->ui).light, SHOW_NIGHT);
    player_type(player, "nz");
    assert_int_equal(ui_place(player->ui).light, SHOW_CYCLE);
    assert_misses(player, "? help");
    player_type(player, "z{Esc}{Esc}");
    assert_sees(player, "? help");
    assert_int_equal(player->asked[REQUEST_QUIT], 0);
    assert_true(world_hash(player->world) == hash);
    player_finish(player);
}

static void test_any_key_ends_the_screensaver(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .role = UI_SCREENSAVER});
    assert_misses(player, "? help");
    ui_say(player->ui, "this world is a throwaway one", player->now_ms);
    player_key(player, (struct key){.code = INPUT_FOCUS_LOST});
    assert_sees(player, "This world is a throwaway one.");
    assert_int_equal(player->asked[REQUEST_QUIT], 0);
    player_key(player, (struct key){.code = INPUT_OTHER});
    assert_int_equal(player->asked[REQUEST_QUIT], 1);
    player_finish(player);
}

static void test_a_warning_stays_and_a_long_message_is_whole(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .columns = 40});
    strcpy(player->status.warning, "not being saved");
    ui_say(player->ui, "the disk is full, so this world is not being saved: free some space", 0);
    player_draw(player);
    assert_sees(player, "The disk is full");
    assert_sees(player, "space.");
    player_wait(player, TICKS_PER_MINUTE);
    assert_misses(player, "The disk is full");
    assert_sees(player, "not being saved");
    player_finish(player);
}

static void test_help_lists_every_bound_key(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "?");
    assert_misses(player, "scold");
    for (int32_t i = 0; i < key_help_count; i++) {
        player_type(player, key_helps[i].starts_page ? " " : "");
        assert_sees(player, key_helps[i].does);
    }
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct words name = words_format(" %s ", key_bindings[action].name);
        bool listed = false;
        for (int32_t i = 0; i < key_help_count; i++)
            listed = listed || strstr(words_format(" %s ", key_helps[i].keys).text, name.text);
        assert_true(listed);
        assert_int_equal(key_action_of(key_named(key_bindings[action].name)), action);
    }
    player_resize(player, 40, 12);
    assert_misses(player, "a new world");
    player_type(player, "{End}");
    assert_sees(player, "a new world");
    player_type(player, " ");
    assert_sees(player, "scatter flowers");
    player_finish(player);
}

static void test_every_glyph_of_every_panel_has_an_ascii_stand_in(void **state)
{
    (void)state;
    const char *const openers[] = {"?", "c",     "m", "a", "/", "f", "f{Enter}",
                                   "N", "{Tab}", "2", "r", "e", "v"};
    struct player *player =
        player_start((struct player_setup){.seed = 7, .age = TICKS_PER_HOUR, .look.ascii = true});
    for (int32_t i = 0; i < COUNT_OF(openers); i++) {
        player_type(player, openers[i]);
        for (int32_t cell = 0; cell < player->grid->width * player->grid->height; cell++) {
            const uint32_t glyph = player->grid->cells[cell].glyph;
            assert_true(glyph == '?' || glyph_to_ascii(glyph) != '?');
        }
        player_type(player, "{Esc}");
    }
    player_finish(player);
}

static void test_keys_that_the_toolbar_leaves_out_take_turns_with_the_news(void **state)
{
    (void)state;
    const char *const keys[] = {"6 wonders", "v zoom", "c chronicle", "m map", "u yours"};
    struct player *player = player_start((struct player_setup){.seed = 7});
    assert_sees(player, "1 flowers  2 trees");
    const struct record *news = chronicle_news(player->world, ui_place(player->ui).centre);
    assert_sees(player, words_format("%.40s", chronicle_sentence(player->world, news).text).text);
    while (!player_sees(player, "u yours", NULL)) {
        assert_true(player->world->tick < 5 * TICKS_PER_MINUTE);
        player_wait(player, TICKS_PER_SECOND);
    }
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        assert_sees(player, keys[i]);
    struct point at;
    assert_true(player_sees(player, "u yours", &at));
    player_click(player, at);
    assert_sees(player, "Wishes");
    player_finish(player);
}

static void test_steevie_keeps_his_distance_at_any_width(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    for (int32_t columns = 40; columns <= 220; columns++) {
        player_resize(player, columns, 12);
        assert_sees(player, "  (o_o)");
    }
    player_finish(player);
}

static void test_in_7_bits_half_of_the_news_does_not_look_whole(void **state)
{
    (void)state;
    struct player *player = player_start(
        (struct player_setup){.seed = 7, .columns = 40, .rows = 12, .look = {.ascii = true}});
    for (int32_t wait = 0; !player_sees(player, "...  ", NULL); wait++) {
        assert_true(wait < 200);
        assert_misses(player, "…");
        player_wait(player, 5);
    }
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_newcomer_finds_every_tool_at_80_by_24),
        cmocka_unit_test(test_the_bars_shed_items_and_then_give_way_to_a_notice),
        cmocka_unit_test(test_three_tips_pass_on_a_first_run_only),
        cmocka_unit_test(test_the_news_keeps_up_with_the_world),
        cmocka_unit_test(test_bars_that_are_kept_are_never_stale),
        cmocka_unit_test(test_pause_and_speeds),
        cmocka_unit_test(test_keys_and_the_wheel_pan_in_jumps),
        cmocka_unit_test(test_a_drag_pans_and_is_not_a_click),
        cmocka_unit_test(test_the_toolbar_can_be_clicked),
        cmocka_unit_test(test_light_and_roaming_change_only_what_is_seen),
        cmocka_unit_test(test_any_key_ends_the_screensaver),
        cmocka_unit_test(test_a_warning_stays_and_a_long_message_is_whole),
        cmocka_unit_test(test_help_lists_every_bound_key),
        cmocka_unit_test(test_every_glyph_of_every_panel_has_an_ascii_stand_in),
        cmocka_unit_test(test_keys_that_the_toolbar_leaves_out_take_turns_with_the_news),
        cmocka_unit_test(test_steevie_keeps_his_distance_at_any_width),
        cmocka_unit_test(test_in_7_bits_half_of_the_news_does_not_look_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
