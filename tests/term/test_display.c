#include "support/easel.h"
#include "support/testing.h"

#include "thorp/base/ansi.h"
#include "thorp/base/dice.h"
#include "thorp/scene/scene.h"

#include <string.h>

enum { WIDTH = 100, HEIGHT = 30 };

static uint32_t scatter(int32_t a, int32_t b)
{
    return (uint32_t)hash_add(hash_add(0, a), b);
}

static struct pen some_pen(uint32_t roll)
{
    static const colour_t colours[] = {COLOUR_DEFAULT, COLOUR_INDEXED(2), COLOUR_INDEXED(11),
                                       COLOUR_INDEXED(200), COLOUR_RGB(0x05ff60)};
    return (struct pen){colours[roll % 5], colours[roll / 5 % 5], (uint16_t)(roll / 25 % 4)};
}

/* A patchy land with scattered glyphs between two bars that stay where they are. */
static void draw_land(struct grid *grid, struct point camera)
{
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const struct point at = {i % WIDTH, i / WIDTH};
        const struct point place = point_offset(at, camera.x + 1000, camera.y + 1000);
        const uint32_t roll = scatter(place.x, place.y);
        const struct pen pen = {COLOUR_INDEXED(100 + roll / 8 % 4),
                                COLOUR_INDEXED(22 + scatter(place.x / 14, place.y / 2) % 3), 0};
        grid_put(grid, at, roll % 7 == 0 ? U"\"'≈&"[roll / 64 % 4] : ' ', pen);
    }
    const struct pen bar = {COLOUR_INDEXED(250), COLOUR_INDEXED(236), 0};
    for (int32_t y = 0; y < HEIGHT; y += HEIGHT - 1) {
        grid_fill(grid, (struct rect){0, y, WIDTH, 1}, ' ', bar);
        grid_write(grid, (struct point){1, y}, WIDTH, "a bar with some words in it", bar);
    }
}

static void scribble(struct grid *grid, int32_t frame)
{
    static const char *const words[] = {"o",
                                        "><>",
                                        "≈ ≈",
                                        "村の名前",
                                        "Zoe\u0308 e\u0301\u0302",
                                        "                        ",
                                        "a b  c   d"};
    for (int32_t i = 0; i < frame % 40; i++) {
        const uint32_t roll = scatter(frame, i);
        const struct point at = {(int32_t)(roll % (WIDTH + 4)) - 4, (int32_t)(roll / 128 % HEIGHT)};
        grid_write(grid, at, WIDTH, words[roll / 4096 % COUNT_OF(words)], some_pen(roll >> 16));
    }
}

static void test_the_screen_always_ends_up_as_the_grid(void **state)
{
    (void)state;
    static const char *const terminals[] = {"xterm-256color", "screen", "linux", "vt100"};
    for (int32_t t = 0; t < COUNT_OF(terminals); t++) {
        struct easel easel;
        easel_set_up(&easel, terminals[t], (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
        for (int32_t frame = 0; frame < 150; frame++) {
            const uint32_t roll = scatter(t, frame);
            if (roll % 3 == 0)
                draw_land(&easel.grid, (struct point){(int32_t)(roll / 4 % 3) * 17,
                                                      (int32_t)(roll / 16 % 3) * 4});
            scribble(&easel.grid, frame);
            easel_paint_and_compare(&easel);
        }
        easel_take_down(&easel);
    }
}

static void test_only_what_changed_is_sent(void **state)
{
    (void)state;
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    draw_land(&easel.grid, (struct point){0, 0});
    easel_paint(&easel);
    assert_int_equal(easel_paint(&easel), 0);
    grid_edit(&easel.grid, (struct point){WIDTH - 1, 0})->ink = COLOUR_INDEXED(1);
    assert_int_equal(easel_paint(&easel), 0); /* nobody can see the ink of a blank */
    grid_put(&easel.grid, (struct point){50, 10}, 'o', some_pen(3));
    assert_in_range(easel_paint_and_compare(&easel), 1, 48);
    easel_take_down(&easel);
}

static void test_a_pan_up_or_down_costs_little_more_than_what_comes_into_view(void **state)
{
    (void)state;
    static const struct point cameras[] = {{0, 3}, {0, 0}, {0, -2}, {0, 0}};
    struct easel easel;
    easel_set_up(&easel, "tmux-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    draw_land(&easel.grid, (struct point){0, 0});
    const size_t repaint = easel_paint(&easel);
    for (int32_t i = 0; i < COUNT_OF(cameras); i++) {
        draw_land(&easel.grid, cameras[i]);
        assert_in_range(easel_paint_and_compare(&easel), 1, repaint * 3 / 10);
    }
    easel_take_down(&easel);
}

static void test_blanks_between_glyphs_cost_no_change_of_colour(void **state)
{
    (void)state;
    const struct pen grass = {.ink = COLOUR_INDEXED(70), .paper = COLOUR_INDEXED(22)};
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        grid_put(&easel.grid, (struct point){i % WIDTH, i / WIDTH}, i % 2 ? ' ' : '"', grass);
    assert_in_range(easel_paint_and_compare(&easel), 1, WIDTH * HEIGHT * 5 / 4);
    easel_take_down(&easel);
}

static colour_t any_colour(enum colour_depth depth, uint32_t roll)
{
    static const uint32_t counts[] = {[DEPTH_8] = 8, [DEPTH_16] = 16, [DEPTH_256] = 256};
    if (depth == DEPTH_NONE || roll % 50 == 0)
        return COLOUR_DEFAULT;
    if (depth == DEPTH_24BIT) /* the lowest values are where other entries keep the palette */
        return COLOUR_RGB(roll >> 8 & (roll % 50 == 1 ? 0x7 : 0xffffff));
    return COLOUR_INDEXED((roll >> 8) % counts[depth]);
}

/* The upper rows never change, while the rest go through more pairs than ncurses can hold. */
static void test_colours_stay_right_after_the_pairs_have_run_out(void **state)
{
    (void)state;
    enum { STILL_CELLS = WIDTH * (HEIGHT - 8), FRAMES = 130 };
    for (enum colour_depth depth = DEPTH_NONE; depth <= DEPTH_24BIT; depth++) {
        struct easel easel;
        easel_set_up(&easel, "vt100", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
        easel_set_depth(&easel, depth);
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            for (int32_t i = frame == 0 ? 0 : STILL_CELLS; i < WIDTH * HEIGHT; i++) {
                const struct pen pen = {.ink = any_colour(depth, scatter(frame, i)),
                                        .paper = any_colour(depth, scatter(~frame, i))};
                grid_put(&easel.grid, (struct point){i % WIDTH, i / WIDTH}, '&', pen);
            }
            display_draw(&easel.display, &easel.grid, &easel.outbox);
            outbox_add(&easel.outbox, "", 1);
            const bool cleared = strstr(easel.outbox.bytes, "\033[2J");
            assert_int_equal(cleared, frame == 0);
            easel_paint_and_compare(&easel);
        }
        easel_take_down(&easel);
    }
}

/* The real scene, with a day going by every few frames, until more pairs have come and gone than
 * ncurses has room for. */
static void test_colours_stay_right_with_the_light_at_high_speed(void **state)
{
    (void)state;
    enum { ALL_PAIRS = 0x7fff, MOST_FRAMES = 5000, FRAME_TICKS = 211 };
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    struct world *world = world_create(7, MAP_GLADE);
    struct scene *scene = scene_create();
    const struct point town = world->land->plans[0].view;
    const struct view view = {grid_bounds(&easel.grid),
                              point_offset(town, -WIDTH / 2, -HEIGHT / 2)};
    int32_t pairs_made = 0;
    for (int32_t frame = 0; pairs_made <= ALL_PAIRS; frame++) {
        assert_true(frame < MOST_FRAMES);
        world_advance(world, FRAME_TICKS);
        scene_draw(scene, world, &(struct look){.depth = DEPTH_24BIT}, view, NULL, &easel.grid);
        const int32_t before = easel.display.pens.last;
        easel_paint_and_compare(&easel);
        pairs_made += max32(0, easel.display.pens.last - before);
    }
    scene_free(scene);
    world_free(world);
    easel_take_down(&easel);
}

/* GNU screen does not erase in colour, whatever the entry that it is given says. */
static void test_coloured_blanks_are_written_and_never_erased(void **state)
{
    (void)state;
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    grid_fill(&easel.grid, grid_bounds(&easel.grid), ' ',
              (struct pen){.paper = COLOUR_INDEXED(22)});
    display_draw(&easel.display, &easel.grid, &easel.outbox);
    int32_t spaces = 0;
    for (size_t i = 0; i < easel.outbox.length; i++)
        spaces += easel.outbox.bytes[i] == ' ';
    assert_int_equal(spaces, WIDTH * HEIGHT);
    easel_take_down(&easel);
}

static void test_a_reversed_glyph_in_one_colour_is_sent_as_a_blank(void **state)
{
    (void)state;
    const colour_t grey = COLOUR_INDEXED(240);
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    grid_put(&easel.grid, (struct point){3, 3}, U'▄', (struct pen){grey, grey, EMPHASIS_REVERSE});
    easel_paint(&easel);
    const struct cell seen = emulator_cell(easel.emulator, (struct point){3, 3});
    assert_int_equal(seen.glyph, ' ');
    assert_int_equal(seen.paper, grey);
    assert_int_equal(seen.emphasis, EMPHASIS_NONE);
    assert_int_equal(
        ansi_pen_for(grid_at(&easel.grid, (struct point){3, 3}), (struct pen){0}).emphasis,
        EMPHASIS_NONE);
    easel_take_down(&easel);
}

static void test_the_cursor_rests_where_the_grid_says(void **state)
{
    (void)state;
    static const struct {
        struct point asked, found;
    } places[] = {{{7, 3}, {7, 3}}, {{7, 4}, {7, 4}}, {{-5, 900}, {0, HEIGHT - 1}}};
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){WIDTH, HEIGHT}, REPERTOIRE_ALL);
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        scribble(&easel.grid, i * 20);
        easel.grid.cursor = places[i].asked;
        easel_paint(&easel);
        assert_true(point_equal(emulator_cursor(easel.emulator), places[i].found));
    }
    easel_take_down(&easel);
}

static void test_stand_ins_keep_the_columns(void **state)
{
    (void)state;
    static const char *const shown[] = {[REPERTOIRE_ALL] = "≈村★|",
                                        [REPERTOIRE_UNAMBIGUOUS] = "~村*|",
                                        [REPERTOIRE_ASCII] = "~? *|"};
    for (int32_t i = 0; i < COUNT_OF(shown); i++) {
        struct easel easel;
        easel_set_up(&easel, "xterm", (struct point){WIDTH, HEIGHT}, (enum repertoire)i);
        grid_write(&easel.grid, (struct point){0, 0}, WIDTH, "≈村★|", (struct pen){0});
        easel_paint(&easel);
        assert_true(emulator_find(easel.emulator, shown[i], NULL));
        easel_take_down(&easel);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_screen_always_ends_up_as_the_grid),
        cmocka_unit_test(test_only_what_changed_is_sent),
        cmocka_unit_test(test_a_pan_up_or_down_costs_little_more_than_what_comes_into_view),
        cmocka_unit_test(test_blanks_between_glyphs_cost_no_change_of_colour),
        cmocka_unit_test(test_colours_stay_right_after_the_pairs_have_run_out),
        cmocka_unit_test(test_colours_stay_right_with_the_light_at_high_speed),
        cmocka_unit_test(test_coloured_blanks_are_written_and_never_erased),
        cmocka_unit_test(test_a_reversed_glyph_in_one_colour_is_sent_as_a_blank),
        cmocka_unit_test(test_the_cursor_rests_where_the_grid_says),
        cmocka_unit_test(test_stand_ins_keep_the_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
