/* Houses, lamps and clothes through the eras and the rounds. */
#include "studio.h"
#include "support/testing.h"
#include "thorp/base/glyph.h"

static const struct look day = {.depth = DEPTH_256, .calm = true, .light = SHOW_DAY};
static const struct look night = {.depth = DEPTH_256, .calm = true, .light = SHOW_NIGHT};
static const struct look ascii = {.ascii = true, .calm = true, .light = SHOW_DAY};

static void expect_stand_ins(const struct world *world, struct rect cells)
{
    struct grid grid = studio_draw(world, ascii, cells);
    for (int32_t i = 0; i < grid.width * grid.height; i++)
        assert_int_not_equal(glyph_to_ascii(grid.cells[i].glyph), '?');
    grid_release(&grid);
}

static void test_each_era_has_three_houses_of_its_own_in_every_climate(void **state)
{
    (void)state;
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct world *world = studio_bare_world(climate);
        const struct rect plot = studio_first_plot(world);
        struct building *house = studio_build(world, BUILDING_HOUSE);
        for (house->id = 1; house->id <= 6; house->id++) {
            struct album album = {0};
            for (int32_t i = 0; i < ERA_COUNT * HOUSE_LEVELS; i++) {
                house->style = (enum era)(i / HOUSE_LEVELS);
                house->level = 1 + i % HOUSE_LEVELS;
                studio_add_new_picture(&album, world, ascii, plot);
                studio_expect(world, (struct point){rect_centre(plot).x, plot.y + plot.height - 1},
                              ROWS("n"));
                expect_stand_ins(world, plot);
            }
        }
        world_free(world);
    }
}

static void test_no_two_rounds_build_alike_in_any_era(void **state)
{
    struct world *world = *state;
    const struct rect cells = rect_grow(studio_first_plot(world), 0, 1);
    struct building *house = studio_build(world, BUILDING_HOUSE);
    house->id = 2; /* not one that leans on an old tower, which looks alike in most eras */
    struct album album = {0};
    for (house->round = 1; house->round <= BUILDING_STYLES; house->round++) {
        for (int32_t era = 0; era < ERA_COUNT; era++) {
            house->style = (enum era)era;
            studio_add_new_picture(&album, world, day, cells);
            expect_stand_ins(world, cells);
        }
    }
}

static void test_each_kind_of_light_and_each_ornament_shows(void **state)
{
    static const enum craft crafts[] = {CRAFT_NONE,     CRAFT_STONE_RAISING, CRAFT_SMITHING,
                                        CRAFT_GASLIGHT, CRAFT_ELECTRICITY,   CRAFT_LIVING_ROOFS};
    struct world *world = *state;
    struct district *district = studio_town(world);
    const struct rect cells = rect_grow(studio_plan(world)->square, 4, 4);
    district->town.age = AGE_TOWN;
    struct album album = {0};
    for (int32_t i = 0; i < COUNT_OF(crafts); i++) {
        district->knowledge.used |= set_of((int32_t)crafts[i]);
        studio_add_new_picture(&album, world, day, cells);
        studio_add_new_picture(&album, world, night, cells);
        expect_stand_ins(world, cells);
    }
    district->town.age = AGE_CITY;
    studio_add_new_picture(&album, world, day, cells);
    expect_stand_ins(world, cells);
}

static void test_navigation_puts_buoys_off_a_harbour(void **state)
{
    (void)state;
    struct world *world = studio_make(1, MAP_VALLEY, SHAPE_COAST, CLIMATE_TEMPERATE);
    assert_true(world->land->sea_lane_count > 0);
    const struct passage *lane = world->land->sea_lanes;
    const struct point berth = lane->line.points[0];
    const struct rect cells = rect_grow((struct rect){berth.x, berth.y, 1, 1}, 15, 8);
    struct album album = {0};
    studio_add_new_picture(&album, world, ascii, cells);
    world->districts[lane->districts[0]].knowledge.used |= set_of(CRAFT_NAVIGATION);
    studio_add_new_picture(&album, world, ascii, cells);
    expect_stand_ins(world, cells);
    world_free(world);
}

static void test_clothes_change_with_the_era_and_the_dye(void **state)
{
    struct world *world = *state;
    struct knowledge *knowledge = &studio_town(world)->knowledge;
    const struct point feet = rect_centre(studio_plan(world)->square);
    const struct rect cells = {feet.x - 3, feet.y - 2, 7, 3};
    studio_add_man(world, 0, feet);
    struct album album = {0};
    for (int32_t era = 0; era < ERA_COUNT; era++) {
        knowledge->era = (enum era)era;
        studio_add_new_picture(&album, world, day, cells);
    }
    knowledge->era = ERA_PASTURE;
    knowledge->used = set_of(CRAFT_WOAD);
    studio_add_new_picture(&album, world, day, cells);
    knowledge->used = set_of(CRAFT_MADDER);
    studio_add_new_picture(&album, world, day, cells);
}

static void test_no_recipe_is_done_with_empty_hands(void **state)
{
    struct world *world = *state;
    const struct point feet = rect_centre(studio_plan(world)->square);
    const struct rect cells = {feet.x - 3, feet.y - 2, 7, 3};
    struct villager *villager = studio_add_man(world, 0, feet);
    villager->state = STATE_BUILDING;
    villager->purpose = PURPOSE_CRAFTING;
    for (int32_t recipe = RECIPE_FIRST; recipe < RECIPE_END; recipe++) {
        struct album album = {0};
        villager->recipe = RECIPE_NONE;
        studio_add_new_picture(&album, world, day, cells);
        villager->recipe = (enum recipe)recipe;
        studio_add_new_picture(&album, world, day, cells);
        expect_stand_ins(world, cells);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_era_has_three_houses_of_its_own_in_every_climate),
        POSED(test_no_two_rounds_build_alike_in_any_era),
        POSED(test_each_kind_of_light_and_each_ornament_shows),
        cmocka_unit_test(test_navigation_puts_buoys_off_a_harbour),
        POSED(test_clothes_change_with_the_era_and_the_dye),
        POSED(test_no_recipe_is_done_with_empty_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
