/* Mountains, cliffs and moving water, in a highland valley. */
#include "studio.h"

#include "support/testing.h"
#include "thorp/base/glyph.h"

static const struct look painted = {
    .depth = DEPTH_24BIT, .light = SHOW_DAY, .steadiness = STEADY_SKY};
static const struct look plain = {
    .ascii = true, .calm = true, .light = SHOW_DAY, .steadiness = STEADY_SKY};

static const struct feature *tall_falls(const struct world *world)
{
    const struct country *country = &world->land->country;
    for (int32_t i = 0; i < country->feature_count; i++) {
        if (country->features[i].kind == FEATURE_FALLS && country->features[i].size >= 3)
            return &country->features[i];
    }
    return NULL;
}

/* The first temperate highland that has a tall waterfall. */
static int set_up(void **state)
{
    struct world *world = NULL;
    for (uint64_t seed = 0; !world || !tall_falls(world); seed++) {
        world_free(world);
        world = studio_make(seed, MAP_VALLEY, SHAPE_HIGHLAND, CLIMATE_TEMPERATE);
    }
    *state = world;
    return 0;
}

static bool has_paper(const struct world *world, const struct cell *cell, enum role role)
{
    static struct palette palette;
    palette_update(&palette, &painted, world->tick, WEATHER_CLEAR);
    return cell->paper == palette_pen(&palette, role).paper;
}

/* Of the cells with that cover, the percentage whose paper is one of a run of roles. */
static int32_t percent_in_roles(const struct world *world, const struct grid *map, enum cover cover,
                                enum role first, enum role last)
{
    int32_t cells = 0;
    int32_t matches = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (land_cover(world->land, (struct point){i % map->width, i / map->width}) != cover)
            continue;
        cells++;
        for (enum role role = first; role <= last; role++)
            matches += has_paper(world, &map->cells[i], role);
    }
    return 100 * matches / max32(1, cells);
}

static void test_each_cover_is_drawn_where_the_rules_have_it(void **state)
{
    const struct world *world = *state;
    struct grid map = studio_draw(world, painted, studio_whole_map(world));
    assert_in_range(percent_in_roles(world, &map, COVER_SNOW, ROLE_SUMMIT, ROLE_SUMMIT_SHADE), 70,
                    100);
    assert_in_range(percent_in_roles(world, &map, COVER_MOUNTAIN, ROLE_MOUNTAIN, ROLE_SCREE_SHADE),
                    75, 100);
    assert_in_range(
        percent_in_roles(world, &map, COVER_MOUNTAIN, ROLE_MOUNTAIN_SHADE, ROLE_MOUNTAIN_SHADE), 10,
        45);
    assert_in_range(percent_in_roles(world, &map, COVER_CLIFF, ROLE_CLIFF, ROLE_CLIFF_SHADE), 70,
                    100);
    assert_in_range(percent_in_roles(world, &map, COVER_RIVER, ROLE_DEEP, ROLE_SHALLOWS), 80, 100);
    assert_in_range(percent_in_roles(world, &map, COVER_GRASS, ROLE_SUMMIT, ROLE_SCREE_SHADE), 0,
                    0);
    grid_release(&map);
}

static struct rect around(struct point at, int32_t columns, int32_t rows)
{
    return rect_grow((struct rect){at.x, at.y, 1, 1}, columns, rows);
}

/* The most cells that change from one tick to the next, in a second or two. */
static int32_t most_changes(struct world *world, struct look look, struct rect cells)
{
    int32_t most = 0;
    for (int32_t frame = 0; frame < 12; frame++) {
        struct grid before = studio_draw(world, look, cells);
        world_advance(world, 1);
        struct grid after = studio_draw(world, look, cells);
        most = max32(most, studio_count_changes(&before, &after));
        grid_release(&before);
        grid_release(&after);
    }
    return most;
}

static void test_a_waterfall_moves_unless_the_look_is_calm(void **state)
{
    struct world *world = *state;
    const struct rect falls = around(tall_falls(world)->anchor, 1, 1);
    struct look calm = painted;
    calm.calm = true;
    assert_in_range(most_changes(world, painted, falls), 3, 9);
    assert_int_equal(most_changes(world, calm, falls), 0);
}

static void test_the_ground_is_the_same_wherever_the_view_ends(void **state)
{
    struct world *world = *state;
    const struct point middles[] = {
        tall_falls(world)->anchor, world->land->country.features[0].anchor, {0, 0}};
    for (int32_t frame = 0; frame < 30; frame++) {
        world_advance(world, 5);
        const struct point middle = middles[frame % COUNT_OF(middles)];
        struct grid large = studio_draw(world, painted, around(middle, 40, 15));
        struct grid small = studio_draw(world, painted, around(middle, 5, 2));
        for (int32_t y = 0; y < small.height; y++)
            assert_memory_equal(grid_at(&small, (struct point){0, y}),
                                grid_at(&large, (struct point){35, 13 + y}),
                                (size_t)small.width * sizeof(struct cell));
        grid_release(&large);
        grid_release(&small);
    }
}

static void test_plain_mountains_are_a_few_lines(void **state)
{
    const struct world *world = *state;
    struct grid map = studio_draw(world, plain, studio_whole_map(world));
    int32_t cells = 0;
    int32_t marked = 0;
    for (int32_t i = 0; i < map.width * map.height; i++) {
        const enum cover cover =
            land_cover(world->land, (struct point){i % map.width, i / map.width});
        cells += cover == COVER_MOUNTAIN || cover == COVER_SNOW;
        marked += (cover == COVER_MOUNTAIN || cover == COVER_SNOW) && map.cells[i].glyph != ' ';
        assert_int_not_equal(glyph_to_ascii(map.cells[i].glyph), '?');
    }
    assert_in_range(100 * marked / max32(1, cells), 8, 30);
    grid_release(&map);
}

static void test_land_that_reaches_the_edge_goes_on_beyond_it(void **state)
{
    const struct world *world = *state;
    const struct land *land = world->land;
    struct grid beyond =
        studio_draw(world, painted, (struct rect){0, land->height, land->width, 1});
    int32_t dry = 0;
    int32_t flooded = 0;
    for (int32_t x = 0; x < land->width; x++) {
        if (land_is_water(land, (struct point){x, land->height - 1}))
            continue;
        dry++;
        for (enum role role = ROLE_DEEP; role <= ROLE_SHALLOWS; role++)
            flooded += has_paper(world, &beyond.cells[x], role);
    }
    assert_true(dry > land->width / 2);
    assert_true(flooded < dry / 20);
    grid_release(&beyond);
}

#define IN_THE_HILLS(test) cmocka_unit_test_setup_teardown(test, set_up, studio_take_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THE_HILLS(test_each_cover_is_drawn_where_the_rules_have_it),
        IN_THE_HILLS(test_a_waterfall_moves_unless_the_look_is_calm),
        IN_THE_HILLS(test_the_ground_is_the_same_wherever_the_view_ends),
        IN_THE_HILLS(test_plain_mountains_are_a_few_lines),
        IN_THE_HILLS(test_land_that_reaches_the_edge_goes_on_beyond_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
