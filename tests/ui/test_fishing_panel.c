#include "support/testing.h"

#include "thorp/base/glyph.h"
#include "thorp/ui/fishing_panel.h"

#include <string.h>

enum { OPENED_MS = 5000, COLUMNS = 80, ROWS = 24 };

static const struct key space = {.code = INPUT_CHARACTER, .character = ' '};
static const struct key escape = {.code = INPUT_ESCAPE};

static struct fishing_panel open_panel(enum rarity rarity, bool key_releases,
                                       struct tape *recording)
{
    struct fishing_panel panel;
    const struct fishing_setup setup = {.bite = {7, rarity, false, FISHING_VERSION},
                                        .key_releases = key_releases,
                                        .recording = recording};
    fishing_panel_open(&panel, setup, OPENED_MS);
    return panel;
}

static enum fishing_outcome run_frames(struct fishing_panel *panel, int32_t frames)
{
    enum fishing_outcome outcome = FISHING_UNDECIDED;
    for (int32_t i = 0; i < frames && outcome == FISHING_UNDECIDED; i++)
        outcome = fishing_panel_update(panel, fishing_panel_next_frame_ms(panel));
    return outcome;
}

static void send(struct fishing_panel *panel, struct key key, enum key_action action)
{
    key.action = action;
    fishing_panel_key(panel, &key, panel->clock_ms);
}

/* Taps with no delay at all, until the fight has a result. */
static void play_perfectly(struct fishing_panel *panel)
{
    const struct fight *fight = &panel->fight;
    while (fight->result == FIGHT_ON) {
        if (fight->fish.height + 10 * fight->fish.speed >
            fight->zone.bottom + fight->zone.height * 2 / 3)
            send(panel, space, KEY_PRESSED);
        (void)run_frames(panel, 2);
    }
}

struct picture {
    char text[ROWS * (COLUMNS + 1) + 1];
    uint64_t hash;
};

/* The panel in a room of that size, as 7-bit text. It checks that just the panel's area is drawn.
 */
static struct picture draw(const struct fishing_panel *panel, struct look look, struct rect room)
{
    struct picture picture = {0};
    struct grid grid = {0};
    struct palette palette = {0};
    grid_reset(&grid, COLUMNS, ROWS);
    grid_fill(&grid, grid_bounds(&grid), '$', (struct pen){0});
    (void)palette_update(&palette, &look, 0, WEATHER_CLEAR);
    const struct rect area = fishing_panel_area(room, (struct point){0, 0});
    fishing_panel_draw(panel, &(struct sheet){&grid, &palette, NULL}, area);
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        const struct cell *cell = &grid.cells[i];
        assert_int_equal(cell->glyph != '$',
                         rect_contains(area, (struct point){i % COLUMNS, i / COLUMNS}));
        assert_true(look.depth == DEPTH_24BIT ||
                    !(colour_is_rgb(cell->ink) || colour_is_rgb(cell->paper)));
        picture.text[i] = glyph_to_ascii(cell->glyph);
    }
    assert_null(strchr(picture.text, '?'));
    picture.hash = hash_bytes(0, grid.cells, sizeof *grid.cells * COLUMNS * ROWS);
    grid_release(&grid);
    return picture;
}

static bool shows(const struct fishing_panel *panel, const char *text)
{
    return strstr(draw(panel, (struct look){0}, (struct rect){0, 0, COLUMNS, ROWS}).text, text);
}

static void test_it_asks_for_sixty_frames_a_second(void **state)
{
    (void)state;
    struct fishing_panel panel = open_panel(RARITY_COMMON, false, NULL);
    (void)run_frames(&panel, 120);
    assert_int_equal(panel.clock_ms, OPENED_MS + 2000);
}

static void test_the_fight_does_not_depend_on_the_frame_rate(void **state)
{
    (void)state;
    struct fishing_panel smooth = open_panel(RARITY_RARE, false, NULL);
    struct fishing_panel jerky = smooth;
    for (int64_t now = OPENED_MS; now < OPENED_MS + 2000; now++) {
        (void)fishing_panel_update(&smooth, now);
        if (now % 333 == 0) {
            fishing_panel_key(&smooth, &space, now);
            fishing_panel_key(&jerky, &space, now);
            assert_int_equal(jerky.fight.zone.bottom, smooth.fight.zone.bottom);
        }
    }
    assert_true(jerky.fight.steps > FIGHT_STEPS_PER_SECOND);
}

static void test_a_suspension_does_not_lose_the_fish(void **state)
{
    (void)state;
    struct fishing_panel panel = open_panel(RARITY_COMMON, false, NULL);
    send(&panel, space, KEY_PRESSED);
    assert_int_equal(fishing_panel_update(&panel, OPENED_MS + 3600000), FISHING_UNDECIDED);
    assert_int_equal(panel.fight.result, FIGHT_ON);
}

static void test_keys_and_the_mouse_become_lifts(void **state)
{
    (void)state;
    static const struct key mouse = {.code = INPUT_MOUSE};
    static const uint8_t expected[] = {LIFT_HOLD, LIFT_HOLD, LIFT_NONE, LIFT_HOLD,
                                       LIFT_NONE, LIFT_TAP,  LIFT_NONE};
    struct tape tape;
    struct fishing_panel panel = open_panel(RARITY_COMMON, true, &tape);
    send(&panel, space, KEY_PRESSED);
    (void)run_frames(&panel, 2);
    send(&panel, space, KEY_RELEASED);
    (void)run_frames(&panel, 1);
    send(&panel, mouse, KEY_PRESSED);
    (void)run_frames(&panel, 1);
    send(&panel, (struct key){.code = INPUT_FOCUS_LOST}, KEY_PRESSED);
    (void)run_frames(&panel, 1);
    send(&panel, mouse, KEY_PRESSED);
    send(&panel, mouse, KEY_RELEASED);
    (void)run_frames(&panel, 1);
    send(&panel, (struct key){.character = ' ', .pasted = true}, KEY_PRESSED);
    (void)run_frames(&panel, 1);
    assert_memory_equal(tape.lifts, expected, sizeof expected);
}

static void test_it_says_which_control_applies(void **state)
{
    (void)state;
    const struct fishing_panel holding = open_panel(RARITY_COMMON, true, NULL);
    const struct fishing_panel tapping = open_panel(RARITY_COMMON, false, NULL);
    assert_true(shows(&holding, "Space hold to lift"));
    assert_true(shows(&tapping, "Space tap to lift"));
}

static void test_escape_leaves_at_once_and_idleness_loses_the_fish(void **state)
{
    (void)state;
    struct fishing_panel left = open_panel(RARITY_RARE, false, NULL);
    struct fishing_panel idle = left;
    send(&left, escape, KEY_PRESSED);
    assert_int_equal(fishing_panel_update(&left, OPENED_MS), FISHING_LEFT);
    assert_int_equal(run_frames(&idle, FIGHT_STEPS_MAX), FISHING_ESCAPED);
    assert_true(shows(&idle, "It got away"));
}

static void test_a_legendary_catch_has_its_banner_and_plays_back(void **state)
{
    (void)state;
    struct tape tape;
    struct fishing_panel panel = open_panel(RARITY_LEGENDARY, false, &tape);
    assert_true(shows(&panel, "*><>"));
    assert_false(shows(&panel, "Legendary Catch"));
    play_perfectly(&panel);
    assert_true(shows(&panel, "* Legendary Catch *"));
    send(&panel, escape, KEY_PRESSED);
    assert_int_equal(fishing_panel_update(&panel, panel.clock_ms), FISHING_CAUGHT);

    struct fishing_panel replay;
    fishing_panel_open(&replay, (struct fishing_setup){.bite = panel.fight.bite, .playback = &tape},
                       0);
    send(&replay, (struct key){.code = INPUT_MOUSE}, KEY_PRESSED);
    assert_int_equal(run_frames(&replay, FIGHT_STEPS_MAX), FISHING_CAUGHT);
    assert_int_equal(replay.fight.steps_in_zone, panel.fight.steps_in_zone);
}

static void test_the_zone_moves_by_less_than_a_cell(void **state)
{
    (void)state;
    const struct rect room = {0, 0, 40, 12};
    const struct look look = {.depth = DEPTH_256};
    struct fishing_panel panel = open_panel(RARITY_COMMON, false, NULL);
    for (int32_t eighth = 0; eighth < 8; eighth++) {
        const uint64_t before = draw(&panel, look, room).hash;
        panel.fight.zone.bottom += FIGHT_FULL / 10 / 8;
        assert_int_not_equal(draw(&panel, look, room).hash, before);
    }
}

static void test_the_fish_shows_in_every_look_and_size(void **state)
{
    (void)state;
    struct fishing_panel panel = open_panel(RARITY_COMMON, false, NULL);
    for (int32_t i = 0; i < 200; i++) {
        const struct look look = {.depth = (enum colour_depth)(i % 5),
                                  .ascii = i % 2,
                                  .transparent = i % 3 == 0,
                                  .calm = i % 7 == 0};
        const struct picture picture =
            draw(&panel, look, (struct rect){0, 1, 40 + i % 41, 9 + i % 13});
        assert_true(strstr(picture.text, "><>") || strstr(picture.text, "<><"));
        assert_non_null(strstr(picture.text, "tap to lift"));
        if (i % 10 == 0)
            send(&panel, space, KEY_PRESSED);
        (void)run_frames(&panel, 1);
    }
}

static void test_it_keeps_clear_of_the_fish_in_the_lake(void **state)
{
    (void)state;
    const struct rect room = {0, 1, COLUMNS, ROWS - 3};
    for (struct point fish = {0, ROWS / 2}; fish.x < COLUMNS; fish.x++)
        assert_false(rect_contains(fishing_panel_area(room, fish), fish));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_asks_for_sixty_frames_a_second),
        cmocka_unit_test(test_the_fight_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(test_a_suspension_does_not_lose_the_fish),
        cmocka_unit_test(test_keys_and_the_mouse_become_lifts),
        cmocka_unit_test(test_it_says_which_control_applies),
        cmocka_unit_test(test_escape_leaves_at_once_and_idleness_loses_the_fish),
        cmocka_unit_test(test_a_legendary_catch_has_its_banner_and_plays_back),
        cmocka_unit_test(test_the_zone_moves_by_less_than_a_cell),
        cmocka_unit_test(test_the_fish_shows_in_every_look_and_size),
        cmocka_unit_test(test_it_keeps_clear_of_the_fish_in_the_lake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
