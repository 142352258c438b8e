/* Things posed one at a time, and how they look. */
#include "studio.h"
#include "support/testing.h"
#include "thorp/base/glyph.h"
#include "thorp/sim/ferry.h"

#include <string.h>

static const struct look painted = {.depth = DEPTH_24BIT, .calm = true, .light = SHOW_DAY};
static const struct look plain = {.calm = true, .light = SHOW_DAY};

static void test_a_tavern_rises_in_stages(void **state)
{
    struct world *world = *state;
    const struct point corner = {studio_first_plot(world).x, studio_first_plot(world).y + 2};
    struct building *tavern = studio_build(world, BUILDING_TAVERN);
    studio_expect(world, corner, ROWS(" /-----\\ ", "/--ALE--\\", "|##|n|##|"));
    tavern->status = STATUS_RISING;
    studio_expect(world, corner, ROWS(" ", " ", "i_i_i_i_i"));
    tavern->stage = 1;
    studio_expect(world, corner, ROWS(" ", " -+   +- ", "|_|_|_|_|"));
    tavern->stage = 2;
    studio_expect(world, corner, ROWS(" //-\\-\\\\ ", "/-//\\\\\\-\\", "|##|n|##|"));
}

static void test_each_building_has_its_own_art(void **state)
{
    struct world *world = *state;
    const struct rect plot = studio_first_plot(world);
    struct album album = {0};
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++) {
        studio_build(world, kind);
        studio_add_new_picture(&album, world, plain, plot);
    }
    struct building *house = studio_build(world, BUILDING_HOUSE);
    for (house->level = 2; house->level <= HOUSE_LEVELS; house->level++)
        studio_add_new_picture(&album, world, plain, plot);
}

static void test_each_building_shows_by_day_by_night_in_snow_and_in_7_bits(void **state)
{
    (void)state;
    const struct look looks[] = {painted,
                                 {.depth = DEPTH_24BIT, .calm = true, .light = SHOW_NIGHT},
                                 {.ascii = true, .calm = true, .light = SHOW_DAY}};
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct world *world = studio_bare_world(climate);
        for (int32_t i = 0; i < 2 * COUNT_OF(looks); i++) {
            world->tick = i % 2 ? YEAR_TICKS - YEAR_TICKS / 16 : 0;
            struct album album = {0};
            studio_build(world, BUILDING_HOUSE)->status = STATUS_VACANT;
            studio_add_new_picture(&album, world, looks[i / 2], studio_first_plot(world));
            for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++) {
                studio_build(world, kind);
                studio_add_new_picture(&album, world, looks[i / 2], studio_first_plot(world));
            }
        }
        world_free(world);
    }
}

/* How many cells of the first plot differ between now and each of the next ticks, in all. */
static int32_t count_movement(struct world *world, struct look look)
{
    int32_t changes = 0;
    struct grid first = studio_draw(world, look, studio_first_plot(world));
    for (int32_t i = 0; i < 24; i++) {
        world->tick++;
        struct grid later = studio_draw(world, look, studio_first_plot(world));
        changes += studio_count_changes(&first, &later);
        grid_release(&later);
    }
    grid_release(&first);
    return changes;
}

static void test_work_is_seen_once_a_workshop_stands_and_never_in_a_calm(void **state)
{
    static const enum building_kind kinds[] = {BUILDING_WEAVER, BUILDING_SMITHY,
                                               BUILDING_CARTWRIGHT, BUILDING_RADIO_MAST,
                                               BUILDING_CINEMA};
    struct world *world = *state;
    struct look lively = painted;
    lively.calm = false;
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        world->tick = 0;
        struct building *workshop = studio_build(world, kinds[i]);
        assert_true(count_movement(world, lively) > 0);
        assert_int_equal(count_movement(world, painted), 0);
        workshop->status = STATUS_RISING;
        workshop->stage = BUILDING_STAGES - 1;
        assert_int_equal(count_movement(world, lively), 0);
    }
}

static void test_every_house_keeps_to_its_plot_with_its_door_in_the_middle(void **state)
{
    struct world *world = *state;
    const struct rect plot = studio_first_plot(world);
    const struct rect around = rect_grow(plot, 2, 2);
    struct building *house = studio_build(world, BUILDING_HOUSE);
    struct grid first = studio_draw(world, plain, around);
    for (house->id = 1; house->id <= 60; house->id++) {
        house->level = 1 + (int32_t)house->id % HOUSE_LEVELS;
        studio_expect(world, (struct point){rect_centre(plot).x, plot.y + plot.height - 1},
                      ROWS("n"));
        struct grid grid = studio_draw(world, plain, around);
        for (int32_t i = 0; i < around.width * around.height; i++) {
            const struct point at = {around.x + i % around.width, around.y + i / around.width};
            assert_true(rect_contains(plot, at) || grid.cells[i].glyph == first.cells[i].glyph);
        }
        grid_release(&grid);
    }
    grid_release(&first);
}

static void test_a_house_shows_its_roof_its_town_and_its_fate(void **state)
{
    struct world *world = *state;
    const struct rect plot = studio_first_plot(world);
    struct album album = {0};
    struct building *house = studio_build(world, BUILDING_HOUSE);
    for (int32_t roof = 0; roof < ROOF_COLOURS; roof++) {
        house->roof = roof;
        studio_add_new_picture(&album, world, painted, plot);
    }
    for (enum character character = 1; character < CHARACTER_COUNT; character++) {
        studio_town(world)->town.character = character;
        studio_add_new_picture(&album, world, painted, plot);
    }
    for (enum building_status status = STATUS_BURNING; status < STATUS_COUNT; status++) {
        house->status = status;
        studio_add_new_picture(&album, world, painted, plot);
    }
    house->changed = -2 * YEAR_TICKS;
    studio_add_new_picture(&album, world, painted, plot);
}

static int32_t count_lit_windows(const struct world *world, struct look look, thing_id touched)
{
    const struct rect plot = studio_first_plot(world);
    struct scene *scene = scene_create();
    struct grid grid = {0};
    grid_reset(&grid, plot.width, plot.height);
    scene_draw(scene, world, &look, (struct view){grid_bounds(&grid), {plot.x, plot.y}},
               &(struct touches){.lit_building = touched}, &grid);
    const struct pen lit = palette_pen(scene_canvas(scene, &grid).palette, ROLE_LIT_WINDOW);
    int32_t count = 0;
    for (int32_t i = 0; i < grid.width * grid.height; i++)
        count += grid.cells[i].paper == lit.paper;
    grid_release(&grid);
    scene_free(scene);
    return count;
}

static void test_windows_shine_at_night_or_at_a_touch(void **state)
{
    struct world *world = *state;
    const struct look night = {.depth = DEPTH_256, .light = SHOW_NIGHT};
    const struct building *tavern = studio_build(world, BUILDING_TAVERN);
    assert_int_equal(count_lit_windows(world, painted, ID_NONE), 0);
    assert_int_equal(count_lit_windows(world, painted, tavern->id), 4);
    assert_int_equal(count_lit_windows(world, night, ID_NONE), 4);
    studio_build(world, BUILDING_HOUSE)->residents = 0;
    assert_int_equal(count_lit_windows(world, night, ID_NONE), 0);
}

static void test_trees_have_four_shapes(void **state)
{
    struct world *world = *state;
    const struct point corner = {studio_first_plot(world).x, studio_first_plot(world).y};
    struct tree *tree = &studio_town(world)->trees[0];
    *tree = (struct tree){.id = 1,
                          .since = -YEAR_TICKS,
                          .at = point_offset(corner, 2, 3),
                          .status = TREE_GROWING,
                          .shape = TREE_PINE};
    studio_expect(world, corner, ROWS(" ", "  ^  ", " /^\\ ", "  |  "));
    tree->shape = TREE_OAK;
    studio_expect(world, corner, ROWS(" ", " ", " (&) ", "  |  "));
    tree->shape = TREE_BIRCH;
    studio_expect(world, corner, ROWS(" ", "  %  ", "  %  ", "  |  "));
    tree->shape = TREE_BLOSSOM;
    studio_expect(world, corner, ROWS(" ", " ", " (*) ", "  Y  "));
}

static void test_each_fortune_ceremony_and_wonder_shows(void **state)
{
    struct world *world = *state;
    struct district *district = studio_town(world);
    struct building *house = studio_build(world, BUILDING_HOUSE);
    district->fields[0] = (struct field){CROP_SOWN, 0, 500, FIELD_SHEAVES};
    district->trees[0] = (struct tree){.id = 1,
                                       .since = -YEAR_TICKS,
                                       .at = studio_plan(world)->view,
                                       .status = TREE_GROWING,
                                       .shape = TREE_OAK};
    struct album album = {0};
    for (enum fortune fortune = 0; fortune < FORTUNE_COUNT; fortune++) {
        district->town.fortune = fortune;
        house->status = fortune == FORTUNE_FIRE ? STATUS_BURNING : STATUS_STANDING;
        studio_add_new_picture(&album, world, plain, studio_whole_map(world));
    }
    for (enum ceremony_kind kind = CEREMONY_WEDDING; kind < CEREMONY_COUNT; kind++) {
        district->town.ceremony = (struct ceremony){.kind = kind, .until = 10};
        studio_add_new_picture(&album, world, plain, studio_whole_map(world));
    }
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        district->wonders[wonder] =
            (struct wonder_mark){.at = studio_plan(world)->view, .until = 10};
        studio_add_new_picture(&album, world, plain, studio_whole_map(world));
    }
}

static void test_a_field_ripens_and_is_cut(void **state)
{
    struct world *world = *state;
    const struct rect area = studio_plan(world)->fields[0];
    const struct point corner = {area.x, area.y};
    struct field *field = &studio_town(world)->fields[0];
    *field = (struct field){.crop = CROP_FALLOW};
    studio_expect(world, corner, ROWS("- - "));
    world->tick = 300;
    *field = (struct field){CROP_SOWN, 150, 450, FIELD_SHEAVES};
    studio_expect(world, corner, ROWS("v v "));
    field->ripe = 300;
    studio_expect(world, corner, ROWS("Y Y "));
    field->sheaves = 0;
    studio_expect(world, corner, ROWS("' ' "));
}

static void test_rain_storm_and_snow_fall_except_in_a_calm(void **state)
{
    struct world *world = *state;
    struct grid fair = studio_draw(world, plain, studio_whole_map(world));
    struct album album = {0};
    studio_add_new_picture(&album, world, (struct look){0}, studio_whole_map(world));
    for (enum weather weather = WEATHER_RAIN; weather < WEATHER_COUNT; weather++) {
        studio_town(world)->weather = weather;
        studio_add_new_picture(&album, world, (struct look){0}, studio_whole_map(world));
        struct grid calm = studio_draw(world, plain, studio_whole_map(world));
        assert_int_equal(studio_count_changes(&fair, &calm), 0);
        grid_release(&calm);
    }
    grid_release(&fair);
}

/* Of the glyphs by which the plot differs from bare ground. Each must have a 7-bit stand-in. */
static uint64_t hash_of_building(const struct world *world)
{
    const struct look ascii = {.ascii = true, .calm = true, .light = SHOW_DAY};
    struct building *building = &studio_town(world)->buildings[PLOT_FIRST_FREE];
    struct grid built = studio_draw(world, ascii, studio_first_plot(world));
    building->status = STATUS_VACANT;
    struct grid bare = studio_draw(world, ascii, studio_first_plot(world));
    uint64_t hash = 0;
    for (int32_t i = 0; i < built.width * built.height; i++) {
        const uint32_t glyph = built.cells[i].glyph;
        assert_int_not_equal(glyph_to_ascii(glyph), '?');
        if (glyph != bare.cells[i].glyph && glyph != ' ')
            hash = hash_add(hash_add(hash, i), glyph);
    }
    grid_release(&built);
    grid_release(&bare);
    return hash;
}

static void test_each_climate_builds_in_its_own_way_and_in_7_bits(void **state)
{
    (void)state;
    static const enum building_kind kinds[] = {BUILDING_TOWER, BUILDING_CHURCH, BUILDING_TAVERN,
                                               BUILDING_GRANARY};
    uint64_t seen[CLIMATE_COUNT * (COUNT_OF(kinds) + HOUSE_LEVELS)];
    int32_t count = 0;
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct world *world = studio_bare_world(climate);
        for (int32_t i = 0; i < COUNT_OF(kinds) + HOUSE_LEVELS; i++) {
            studio_build(world, i < HOUSE_LEVELS ? BUILDING_HOUSE : kinds[i - HOUSE_LEVELS])
                ->level = 1 + i % HOUSE_LEVELS;
            seen[count] = hash_of_building(world);
            for (int32_t earlier = 0; earlier < count; earlier++)
                assert_int_not_equal(seen[earlier], seen[count]);
            count++;
        }
        world_free(world);
    }
}

static struct ferry first_ferry(const struct world *world)
{
    struct ferry ferry = {0};
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        if (ferry_find(world->land, world->land->first_district, side, &ferry))
            return ferry;
    }
    fail_msg("the first town of these isles has no ferry");
    return ferry;
}

static void test_a_ferry_carries_its_ferryman_and_its_rider(void **state)
{
    (void)state;
    struct world *world = studio_make(1, MAP_VALLEY, SHAPE_ISLES, CLIMATE_TEMPERATE);
    const struct ferry ferry = first_ferry(world);
    struct villager *rider = &studio_town(world)->villagers[0];
    rider->state = STATE_TRAVELLING;
    rider->born = -CHILDHOOD_TICKS;
    rider->name.seed = 2 + SEX_FEMALE;
    studio_town(world)->census.in_state[STATE_TRAVELLING] = 1;
    rider->walk =
        walk_plan(world->land, ferry.landings[ferry.home], ferry.landings[!ferry.home], 0);
    world->tick = rider->walk.end - ferry.crossing_ticks / 2;
    assert_int_equal(walk_stage(world->land, &rider->walk, world->tick), WALK_ABOARD);

    const struct point feet = walk_position(world->land, &rider->walk, world->tick);
    const bool eastwards = rider->walk.to.x > rider->walk.from.x;
    studio_expect(world, point_offset(feet, -6, -1),
                  eastwards ? ROWS("  O   O      ", "          __/")
                            : ROWS("      O   O  ", "\\__"));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_a_tavern_rises_in_stages),
        POSED(test_each_building_has_its_own_art),
        cmocka_unit_test(test_each_building_shows_by_day_by_night_in_snow_and_in_7_bits),
        POSED(test_work_is_seen_once_a_workshop_stands_and_never_in_a_calm),
        POSED(test_every_house_keeps_to_its_plot_with_its_door_in_the_middle),
        POSED(test_a_house_shows_its_roof_its_town_and_its_fate),
        POSED(test_windows_shine_at_night_or_at_a_touch),
        cmocka_unit_test(test_each_climate_builds_in_its_own_way_and_in_7_bits),
        cmocka_unit_test(test_a_ferry_carries_its_ferryman_and_its_rider),
        POSED(test_trees_have_four_shapes),
        POSED(test_each_fortune_ceremony_and_wonder_shows),
        POSED(test_a_field_ripens_and_is_cut),
        POSED(test_rain_storm_and_snow_fall_except_in_a_calm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
