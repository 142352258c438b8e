#include "support/testing.h"

#include "screensaver/director.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"

#include <ctype.h>
#include <string.h>

static const struct look look = {.depth = DEPTH_256};

/* The caption's cells on a screen that wide: how many, and the ink of the last. */
static int32_t draw(const struct director *director, int32_t columns, int64_t now_ms, colour_t *ink)
{
    enum { ROWS = 12 };
    struct palette palette = {0};
    palette_update(&palette, &look, 0, WEATHER_CLEAR);
    struct grid grid = {0};
    grid_reset(&grid, columns, ROWS);
    director_draw(director, &(struct sheet){&grid, &palette, NULL}, grid_bounds(&grid), now_ms);
    int32_t cells = 0;
    for (int32_t i = 0; i < columns * ROWS; i++) {
        if (grid.cells[i].paper != COLOUR_DEFAULT) {
            cells++;
            *ink = grid.cells[i].ink;
        }
    }
    grid_release(&grid);
    return cells;
}

static void test_a_caption_fades_then_the_camera_rests_then_cuts(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct director director = {0};
    int64_t now_ms = 500;
    director_update(&director, world, &look, now_ms);
    const struct point first = director.nudge;

    colour_t ink = COLOUR_DEFAULT;
    assert_true(draw(&director, 9, now_ms, &ink) > 9);
    int32_t fades = 0;
    for (colour_t before = COLOUR_DEFAULT; draw(&director, 80, now_ms, &ink) > 0; before = ink) {
        assert_int_not_equal(ink, before);
        now_ms = director_next_frame_ms(&director, now_ms);
        fades++;
    }
    assert_in_range(fades, 3, 6);

    const int64_t cut_ms = director_next_frame_ms(&director, now_ms);
    assert_in_range(cut_ms - now_ms, 10000, 40000);
    director_update(&director, world, &look, cut_ms - 1);
    assert_true(point_equal(director.nudge, first));
    director_update(&director, world, &look, cut_ms);
    assert_false(point_equal(director.nudge, first));
    assert_true(draw(&director, 80, director_next_frame_ms(&director, cut_ms), &ink) > 0);
    world_free(world);
}

static void test_hours_of_shots_are_varied_and_never_burn_in(void **state)
{
    (void)state;
    enum { SHOTS = 600 };
    const char *const sights[] = {"goes up in", "wedding of", "at dusk",
                                  "A heron",    " night",     "in the rain"};
    int32_t seen[COUNT_OF(sights)] = {0};
    int32_t far_cuts = 0;
    struct world *world = world_create(6, MAP_VALLEY);
    struct director director = {0};
    for (int32_t shot = 0; shot < SHOTS; shot++) {
        const struct point before = director.centre;
        const struct point nudge = director.nudge;
        director_update(&director, world, &look, world->tick * TICK_MILLISECONDS);
        assert_false(point_equal(director.nudge, nudge));
        far_cuts += point_distance(director.centre, before) >= 20;
        assert_true(land_contains(world->land, director.centre));

        const char *caption = director.caption.text + strspn(director.caption.text, " ");
        assert_true(isupper((unsigned char)caption[0]));
        assert_in_range(text_width(director.caption.text), 6, 100);
        assert_null(strstr(caption, "somebody"));
        assert_null(strstr(caption, "the wilds"));
        for (int32_t i = 0; i < COUNT_OF(sights); i++)
            seen[i] += strstr(caption, sights[i]) != NULL;
        world_advance(world, director.rest_ms / TICK_MILLISECONDS + 1);
    }
    for (int32_t i = 0; i < COUNT_OF(sights); i++)
        assert_in_range(seen[i], 1, SHOTS / 3);
    assert_true(far_cuts > SHOTS * 2 / 3);
    world_free(world);
}

static void test_a_fire_draws_the_camera(void **state)
{
    (void)state;
    enum { SEEDS = 12 };
    int32_t shown = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        world->districts[0].buildings[PLOT_SQUARE].status = STATUS_BURNING;
        struct director director = {0};
        director_update(&director, world, &look, 0);
        if (strstr(director.caption.text, "Fire in")) {
            shown++;
            assert_non_null(strstr(director.caption.text,
                                   name_of_town(world, world->districts[0].town.name).text));
            assert_true(point_distance(director.centre,
                                       world->land->plans[0].plots[PLOT_SQUARE].door) < 10);
        }
        world_free(world);
    }
    assert_true(shown > SEEDS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_caption_fades_then_the_camera_rests_then_cuts),
        cmocka_unit_test(test_hours_of_shots_are_varied_and_never_burn_in),
        cmocka_unit_test(test_a_fire_draws_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
