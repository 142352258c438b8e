#include "support/testing.h"

#include "studio.h"
#include "thorp/base/glyph.h"
#include "thorp/scene/far.h"
#include "thorp/scene/rgb.h"
#include "thorp/sim/query.h"

#include <string.h>

static const struct look by_day = {.depth = DEPTH_24BIT, .light = SHOW_DAY};
static const struct look plain = {.light = SHOW_DAY};

static struct world *grown(uint64_t seed, enum map_kind map, enum climate climate)
{
    struct land_order order = land_order_for_seed(seed, map);
    order.climate = climate;
    struct world *world = world_make(order);
    world_advance(world, map == MAP_REALM ? 0 : 4 * YEAR_TICKS + SEASON_TICKS + DAY_TICKS);
    return world;
}

static const struct cell *cell_for(const struct world *world, const struct grid *grid,
                                   struct point world_cell)
{
    return grid_at(grid, far_to_grid(world->land, grid_bounds(grid), world_cell));
}

static void test_any_room_is_filled_and_no_more(void **state)
{
    (void)state;
    static const struct rect rooms[] = {{1, 1, 0, 0},  {1, 1, 1, 1},   {3, 2, 7, 30},
                                        {1, 1, 88, 3}, {0, 0, 40, 12}, {2, 1, 290, 90}};
    for (enum map_kind map = 0; map < MAP_COUNT; map++) {
        struct world *world = grown(9, map, CLIMATE_TEMPERATE);
        struct far_view *view = far_view_create();
        struct grid grid = {0};
        for (int32_t i = 0; i < COUNT_OF(rooms); i++) {
            grid_reset(&grid, 300, 92);
            far_view_draw(view, world, &(struct look){.depth = DEPTH_256}, rooms[i], &grid);
            for (int32_t cell = 0; cell < grid.width * grid.height; cell++) {
                const struct point at = {cell % grid.width, cell / grid.width};
                assert_int_equal(grid.cells[cell].paper != COLOUR_DEFAULT,
                                 rect_contains(rooms[i], at));
            }
        }
        grid_release(&grid);
        far_view_free(view);
        world_free(world);
    }
}

static void test_grid_cells_and_world_cells_map_to_each_other(void **state)
{
    (void)state;
    static const struct rect rooms[] = {{3, 2, 40, 12}, {0, 1, 120, 38}, {0, 0, 200, 20}};
    struct land *land = land_generate(1, MAP_VALLEY);
    for (int32_t i = 0; i < COUNT_OF(rooms); i++) {
        const struct rect fit = far_fit(land, rooms[i]);
        assert_true(fit.width == rooms[i].width || fit.height == rooms[i].height);
        for (int32_t cell = 0; cell < fit.width * fit.height; cell++) {
            const struct point at = {fit.x + cell % fit.width, fit.y + cell / fit.width};
            const struct point world_cell = far_to_world(land, rooms[i], at);
            assert_true(land_contains(land, world_cell));
            assert_true(point_equal(far_to_grid(land, rooms[i], world_cell), at));
        }
    }
    land_release(land);
}

static bool shows_water_near(const struct grid *grid, struct point at)
{
    const struct rect near =
        rect_intersection(grid_bounds(grid), rect_grow((struct rect){at.x, at.y, 1, 1}, 1, 1));
    for (int32_t i = 0; i < near.width * near.height; i++) {
        const struct point cell = {near.x + i % near.width, near.y + i / near.width};
        if (glyph_to_ascii(grid_at(grid, cell)->glyph) == '~')
            return true;
    }
    return false;
}

static void test_no_stretch_of_a_river_is_lost_at_any_scale(void **state)
{
    (void)state;
    static const struct point sizes[] = {{50, 16}, {80, 22}, {120, 38}, {240, 66}};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        const struct land *land = world->land;
        for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
            struct grid grid = studio_draw_from_afar(world, plain, sizes[size].x, sizes[size].y);
            for (int32_t cell = 0; cell < land->width * land->height; cell++) {
                const struct point at = {cell % land->width, cell / land->width};
                if (land_cover(land, at) == COVER_RIVER)
                    assert_true(shows_water_near(&grid, far_to_grid(land, grid_bounds(&grid), at)));
            }
            grid_release(&grid);
        }
        world_free(world);
    }
}

static void test_a_town_shows_in_plain_text_and_every_glyph_has_a_twin(void **state)
{
    (void)state;
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct world *world = grown(3, MAP_VALLEY, climate);
        const struct plan *plan = &world->land->plans[world_largest_town(world)->index];
        struct grid small =
            studio_draw_from_afar(world, (struct look){.steadiness = STEADY_SEASON}, 60, 18);
        assert_non_null(strchr(
            "nm+H", glyph_to_ascii(cell_for(world, &small, rect_centre(plan->square))->glyph)));
        struct grid large =
            studio_draw_from_afar(world, (struct look){.depth = DEPTH_256, .ascii = true}, 200, 60);
        for (int32_t i = 0; i < large.width * large.height; i++)
            assert_int_not_equal(glyph_to_ascii(large.cells[i].glyph), '?');
        grid_release(&small);
        grid_release(&large);
        world_free(world);
    }
}

static int32_t count_bright(const struct grid *grid)
{
    int32_t count = 0;
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        count += rgb_brightness(colour_value(grid->cells[i].paper)) > 190;
    return count;
}

static void test_at_night_only_a_living_town_is_bright(void **state)
{
    (void)state;
    const struct look night = {.depth = DEPTH_24BIT, .light = SHOW_NIGHT};
    struct world *world = grown(4, MAP_GLADE, CLIMATE_TEMPERATE);
    struct grid lit = studio_draw_from_afar(world, night, 100, 30);
    assert_in_range(count_bright(&lit), 8, 100);
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        struct building *building = &world->districts[0].buildings[plot];
        building->status = building->status == STATUS_VACANT ? STATUS_VACANT : STATUS_RUINED;
    }
    struct grid dark = studio_draw_from_afar(world, night, 100, 30);
    assert_int_equal(count_bright(&dark), 0);
    grid_release(&lit);
    grid_release(&dark);
    world_free(world);
}

static void test_snow_covers_every_winter_but_the_souths(void **state)
{
    (void)state;
    int32_t white[CLIMATE_COUNT];
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct world *world = world_make((struct land_order){2, MAP_GLADE, SHAPE_RIVER, climate});
        world_advance(world, 3 * SEASON_TICKS + DAY_TICKS);
        struct grid grid = studio_draw_from_afar(world, by_day, 100, 30);
        white[climate] = count_bright(&grid);
        grid_release(&grid);
        world_free(world);
    }
    assert_true(white[CLIMATE_TEMPERATE] > 600);
    assert_true(white[CLIMATE_NORTHERN] > 600);
    assert_true(white[CLIMATE_SOUTHERN] < 300);
}

static void test_an_aurora_colours_a_clear_northern_night_near_and_far(void **state)
{
    (void)state;
    const struct look night = {.depth = DEPTH_256, .light = SHOW_NIGHT};
    struct world *world = grown(2, MAP_GLADE, CLIMATE_NORTHERN);
    struct palette palette = {0};
    palette_update(&palette, &night, 0, WEATHER_CLEAR);
    const colour_t green = palette_pen(&palette, ROLE_AURORA_TOP).ink;
    for (int32_t shows = 0; shows <= 1; shows++) {
        while (calendar_has_aurora(world->land, world->tick) != shows)
            world_advance(world, SPELL_TICKS);
        struct grid far = studio_draw_from_afar(world, night, 100, 30);
        struct grid near = studio_draw(world, night, studio_whole_map(world));
        int32_t far_cells = 0;
        int32_t near_cells = 0;
        for (int32_t i = 0; i < far.width * far.height; i++)
            far_cells += far.cells[i].paper == green;
        for (int32_t i = 0; i < near.width * near.height; i++)
            near_cells += near.cells[i].glyph == U'░' && near.cells[i].ink == green;
        assert_int_equal(far_cells > 0, shows);
        assert_int_equal(near_cells > 0, shows);
        grid_release(&far);
        grid_release(&near);
    }
    world_free(world);
}

/* What stands still is brought up to date every 200 ticks, and what moves every 3. */
static void test_a_kept_view_touches_few_cells_and_catches_up_with_a_fresh_one(void **state)
{
    (void)state;
    const struct look look = {.depth = DEPTH_24BIT};
    struct world *world = grown(5, MAP_VALLEY, CLIMATE_NORTHERN);
    struct far_view *view = far_view_create();
    struct grid grid = {0};
    grid_reset(&grid, 120, 38);
    int32_t touched = 0;
    for (int32_t frame = 0; frame < 2 * DAY_TICKS; frame++) {
        world_advance(world, 1);
        far_view_draw(view, world, &look, grid_bounds(&grid), &grid);
        touched += studio_take_unsent(&grid);
        if (world->tick % 600 == 0) {
            struct grid fresh = studio_draw_from_afar(world, look, grid.width, grid.height);
            assert_int_equal(studio_count_changes(&grid, &fresh), 0);
            grid_release(&fresh);
        }
    }
    assert_in_range(touched / (2 * DAY_TICKS), 5, 120 * 38 / 30);
    grid_release(&grid);
    far_view_free(view);
    world_free(world);
}

static void test_twelve_seeds_look_quite_different(void **state)
{
    (void)state;
    struct grid grids[12];
    for (int32_t i = 0; i < COUNT_OF(grids); i++) {
        struct world *world = world_create((uint64_t)i + 1, MAP_VALLEY);
        grids[i] = studio_draw_from_afar(world, plain, 80, 22);
        world_free(world);
        for (int32_t other = 0; other < i; other++)
            assert_true(studio_count_changes(&grids[i], &grids[other]) > 80 * 22 / 3);
    }
    for (int32_t i = 0; i < COUNT_OF(grids); i++)
        grid_release(&grids[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_room_is_filled_and_no_more),
        cmocka_unit_test(test_grid_cells_and_world_cells_map_to_each_other),
        cmocka_unit_test(test_no_stretch_of_a_river_is_lost_at_any_scale),
        cmocka_unit_test(test_a_town_shows_in_plain_text_and_every_glyph_has_a_twin),
        cmocka_unit_test(test_at_night_only_a_living_town_is_bright),
        cmocka_unit_test(test_snow_covers_every_winter_but_the_souths),
        cmocka_unit_test(test_a_kept_view_touches_few_cells_and_catches_up_with_a_fresh_one),
        cmocka_unit_test(test_an_aurora_colours_a_clear_northern_night_near_and_far),
        cmocka_unit_test(test_twelve_seeds_look_quite_different),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
