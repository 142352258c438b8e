/* How things lie among each other: light, depth, smoke, roads, rock and shore. */
#include "studio.h"
#include "support/testing.h"

static const struct look painted = {.depth = DEPTH_24BIT, .calm = true, .light = SHOW_DAY};
static const struct look night = {.depth = DEPTH_24BIT, .calm = true, .light = SHOW_NIGHT};

static struct point first_foot(const struct world *world)
{
    return point_offset(studio_plan(world)->plots[PLOT_FIRST_FREE].door, 0, -1);
}

static void test_a_house_casts_three_rings_of_light(void **state)
{
    struct world *world = *state;
    studio_build(world, BUILDING_HOUSE);
    const struct point foot = first_foot(world);
    struct scene *scene = scene_create();
    struct grid grid = {0};
    grid_reset(&grid, 16, 1);
    scene_draw(scene, world, &night, (struct view){grid_bounds(&grid), foot}, NULL, &grid);
    const struct canvas canvas = scene_canvas(scene, &grid);
    char rings[17] = "";
    for (int32_t x = 0; x < grid.width; x++)
        rings[x] = (char)('0' + canvas_glow(&canvas, point_offset(foot, x, 0)));
    assert_string_equal(rings, "3333322211100000");
    grid_release(&grid);
    scene_free(scene);
}

static void test_the_nearer_tree_hides_the_further(void **state)
{
    struct world *world = *state;
    const struct point foot = first_foot(world);
    world->tick = SEASON_TICKS + DAY_TICKS;
    struct tree *trees = &studio_town(world)->trees[SPOT_MAX];
    trees[0] =
        (struct tree){.id = 1, .since = 0, .at = foot, .status = TREE_GROWING, .shape = TREE_OAK};
    trees[1] = (struct tree){.id = 2,
                             .since = 0,
                             .at = point_offset(foot, 0, -1),
                             .status = TREE_GROWING,
                             .shape = TREE_PINE};
    studio_expect(world, point_offset(foot, -2, -3), ROWS("  ^  ", " /^\\ ", " (&) ", "  |  "));
}

static int32_t count_smoke(const struct world *world, struct look look, struct rect cells)
{
    struct palette palette = {0};
    palette_update(&palette, &look, world->tick, WEATHER_CLEAR);
    struct grid grid = studio_draw(world, look, cells);
    int32_t count = 0;
    for (int32_t i = 0; i < grid.width * grid.height; i++) {
        for (enum glow glow = GLOW_NONE; glow <= GLOW_INNER; glow++)
            count += grid.cells[i].glyph == 'o' &&
                     grid.cells[i].ink == palette.pens[glow][ROLE_SMOKE].ink;
    }
    grid_release(&grid);
    return count;
}

static void test_many_lived_in_houses_smoke_and_no_empty_one(void **state)
{
    struct world *world = *state;
    const struct look look = {.depth = DEPTH_24BIT, .light = SHOW_NIGHT};
    const struct rect sky = rect_grow(studio_plan(world)->plots[PLOT_FIRST_FREE].area, 4, 4);
    int32_t smoking = 0;
    for (thing_id id = 1; id <= 40; id++) {
        struct building *house = studio_build(world, BUILDING_HOUSE);
        house->id = id;
        world->tick = 3 * id;
        smoking += count_smoke(world, look, sky) > 0;
        house->residents = 0;
        assert_int_equal(count_smoke(world, look, sky), 0);
    }
    assert_in_range(smoking, 5, 35);
}

static void test_a_new_road_shows_at_once(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    const struct rect map = studio_whole_map(world);
    struct scene *scene = scene_create();
    struct grid kept = {0};
    grid_reset(&kept, map.width, map.height);
    const struct view view = {map, {0, 0}};
    scene_draw(scene, world, &painted, view, NULL, &kept);
    struct grid before = studio_draw(world, painted, map);

    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++)
        studio_town(world)->roads[side] = studio_plan(world)->neighbours[side] != NO_SLOT;
    studio_town(world)->census.revision++;
    scene_draw(scene, world, &painted, view, NULL, &kept);
    struct grid after = studio_draw(world, painted, map);
    assert_int_not_equal(studio_count_changes(&before, &after), 0);
    assert_int_equal(studio_count_changes(&kept, &after), 0);
    grid_release(&before);
    grid_release(&after);
    grid_release(&kept);
    scene_free(scene);
    world_free(world);
}

static void test_crags_stand_only_on_high_ground_that_nothing_needs(void **state)
{
    (void)state;
    struct palette palette = {0};
    palette_update(&palette, &painted, 0, WEATHER_CLEAR);
    int32_t crag_cells = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        struct grid grid = studio_draw(world, painted, studio_whole_map(world));
        for (int32_t i = 0; i < grid.width * grid.height; i++) {
            const struct point at = {i % grid.width, i / grid.width};
            if (grid.cells[i].paper != palette_pen(&palette, ROLE_CRAG).paper)
                continue;
            crag_cells++;
            assert_in_range(land_ground(world->land, at), GROUND_HILL, GROUND_ROCK);
            assert_int_equal(land_marking(world->land, at), MARKING_NONE);
        }
        grid_release(&grid);
        world_free(world);
    }
    assert_true(crag_cells > 10);
}

static void test_plain_water_is_a_shoreline_with_few_waves(void **state)
{
    const struct world *world = *state;
    const struct look plain = {.calm = true, .light = SHOW_DAY};
    struct grid grid = studio_draw(world, plain, studio_whole_map(world));
    int32_t cells[2] = {0};
    int32_t marked[2] = {0};
    for (int32_t i = 0; i < grid.width * grid.height; i++) {
        const struct point at = {i % grid.width, i / grid.width};
        if (!land_is_water(world->land, at))
            continue;
        const bool shore = !land_is_water(world->land, point_offset(at, 0, -1));
        cells[shore]++;
        marked[shore] += grid.cells[i].glyph != ' ';
    }
    assert_in_range(100 * marked[true] / max32(1, cells[true]), 90, 100);
    assert_in_range(100 * marked[false] / max32(1, cells[false]), 5, 40);
    grid_release(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_a_house_casts_three_rings_of_light),
        POSED(test_the_nearer_tree_hides_the_further),
        POSED(test_many_lived_in_houses_smoke_and_no_empty_one),
        cmocka_unit_test(test_a_new_road_shows_at_once),
        cmocka_unit_test(test_crags_stand_only_on_high_ground_that_nothing_needs),
        POSED(test_plain_water_is_a_shoreline_with_few_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
