#include "support/testing.h"

#include "thorp/base/glyph.h"
#include "thorp/scene/creature.h"
#include "thorp/scene/scene.h"

enum { COLUMNS = 21, ROWS = 9, LONGEST_CYCLE_TICKS = 30 };

static const struct point foot = {COLUMNS / 2, ROWS - 3};

static void paint_alone(const struct creature *creature, struct look look, struct grid *grid)
{
    struct palette palette = {0};
    palette_update(&palette, &look, 0, WEATHER_CLEAR);
    grid_reset(grid, COLUMNS, ROWS);
    const struct canvas canvas = {
        .grid = grid, .view.area = grid_bounds(grid), .palette = &palette};
    scene_paint_creature(&canvas, creature);
}

static bool reads(const struct grid *grid, struct point at, const uint32_t *glyphs)
{
    for (; *glyphs; glyphs++, at.x++) {
        if (grid_at(grid, at)->glyph != *glyphs)
            return false;
    }
    return true;
}

static void check_picture(const struct creature *creature, const struct grid *grid)
{
    int32_t shown = 0;
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        if (grid->cells[i].glyph == ' ')
            continue;
        shown++;
        assert_int_not_equal(glyph_to_ascii(grid->cells[i].glyph), '?');
        assert_true(rect_contains(rect_grow(creature_area(creature), 1, 2),
                                  (struct point){i % COLUMNS, i / COLUMNS}));
    }
    assert_true(shown > 0);
}

static void test_every_creature_shows_in_every_pose_and_keeps_to_its_place(void **state)
{
    (void)state;
    struct grid grid = {0};
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < POSE_COUNT * RARITY_COUNT * LONGEST_CYCLE_TICKS; i++) {
            const struct creature creature = {
                .kind = kind,
                .pose = (enum pose)(i % POSE_COUNT),
                .rarity = (enum rarity)(i / POSE_COUNT % RARITY_COUNT),
                .pose_ticks = i / (POSE_COUNT * RARITY_COUNT),
                .young = creature_rules[kind]->young > 0 && i % 3 == 0,
                .facing = i % 7 < 3 ? -1 : 1,
                .at = foot,
            };
            paint_alone(&creature, (struct look){0}, &grid);
            check_picture(&creature, &grid);
        }
    }
    grid_release(&grid);
}

static void test_a_fish_flips_and_a_legendary_one_has_a_star(void **state)
{
    (void)state;
    struct grid grid = {0};
    struct creature fish = {.kind = CREATURE_FISH, .at = foot, .facing = -1};
    paint_alone(&fish, (struct look){0}, &grid);
    assert_true(reads(&grid, point_offset(foot, -2, 0), U" <>< "));
    fish.facing = 1;
    fish.rarity = RARITY_LEGENDARY;
    paint_alone(&fish, (struct look){0}, &grid);
    assert_true(reads(&grid, point_offset(foot, -2, 0), U"★><> "));
    grid_release(&grid);
}

static void test_calm_takes_out_hearts_and_flashes(void **state)
{
    (void)state;
    struct grid grid = {0};
    const struct creature bee = {.kind = CREATURE_BEE, .at = foot, .pose = POSE_DISPLAY};
    const struct creature firefly = {.kind = CREATURE_FIREFLY, .at = foot, .pose = POSE_DISPLAY};
    for (int32_t calm = 0; calm <= 1; calm++) {
        paint_alone(&bee, (struct look){.calm = calm}, &grid);
        assert_int_equal(reads(&grid, point_offset(foot, 0, -1), U"♥"), !calm);
        paint_alone(&firefly, (struct look){.calm = calm}, &grid);
        assert_true(reads(&grid, foot, calm ? U"•" : U"*"));
    }
    grid_release(&grid);
}

static void test_a_hidden_creature_is_left_out_of_the_scene(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    struct scene *scene = scene_create();
    struct grid grid = {0};
    grid_reset(&grid, COLUMNS, ROWS);
    int32_t hidden = 0;
    for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
        struct creature fish;
        assert_true(wildlife_find(world, 0, fish_id(0, slot, 0), &fish));
        const struct view view = {grid_bounds(&grid), point_offset(fish.at, -foot.x, -foot.y)};
        const uint32_t *glyphs = fish.facing < 0 ? U"<><" : U"><>";
        scene_draw(scene, world, &(struct look){0}, view, NULL, &grid);
        const bool shown = reads(&grid, point_offset(foot, -1, 0), glyphs);
        scene_draw(scene, world, &(struct look){0}, view,
                   &(struct touches){.hidden = &fish.id, .hidden_count = 1}, &grid);
        hidden += shown && !reads(&grid, point_offset(foot, -1, 0), glyphs);
    }
    assert_true(hidden >= LAKE_FISH / 2); /* the rest may lie under a cloud, or each other */
    grid_release(&grid);
    scene_free(scene);
    world_free(world);
}

static bool shows_at_its_feet(const struct world *world, const struct creature *creature)
{
    struct scene *scene = scene_create();
    struct grid grid = {0};
    grid_reset(&grid, COLUMNS, ROWS);
    const struct view view = {grid_bounds(&grid), point_offset(creature->at, -foot.x, -foot.y)};
    scene_draw(scene, world, &(struct look){0}, view, NULL, &grid);
    const uint32_t with = grid_at(&grid, foot)->glyph;
    scene_draw(scene, world, &(struct look){0}, view,
               &(struct touches){.hidden = &creature->id, .hidden_count = 1}, &grid);
    const bool shows = grid_at(&grid, foot)->glyph != with;
    grid_release(&grid);
    scene_free(scene);
    return shows;
}

static void keep_if_still(void *kept, const struct creature *creature)
{
    if (creature->pose == POSE_STILL)
        *(struct creature *)kept = *creature;
}

static struct creature wait_for_rabbit(struct world *world)
{
    struct creature rabbit = {0};
    while (rabbit.id == ID_NONE || !shows_at_its_feet(world, &rabbit)) {
        assert_true(world->tick < YEAR_TICKS);
        world_advance(world, TICKS_PER_SECOND);
        wildlife_each_of_kind(world, calendar_time_of_day(world->tick), WILDLIFE_EVERYWHERE,
                              CREATURE_RABBIT, keep_if_still, &rabbit);
    }
    return rabbit;
}

static void test_a_tree_hides_the_animal_behind_it_and_not_the_one_in_front(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    const struct creature rabbit = wait_for_rabbit(world);
    struct tree *tree = &world->districts[0].trees[0];
    *tree = (struct tree){
        .id = tree->id, .status = TREE_GROWING, .shape = TREE_OAK, .since = -YEAR_TICKS};
    tree->at = point_offset(rabbit.at, 0, 1);
    assert_false(shows_at_its_feet(world, &rabbit));
    tree->at = rabbit.at;
    assert_true(shows_at_its_feet(world, &rabbit));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_creature_shows_in_every_pose_and_keeps_to_its_place),
        cmocka_unit_test(test_a_fish_flips_and_a_legendary_one_has_a_star),
        cmocka_unit_test(test_calm_takes_out_hearts_and_flashes),
        cmocka_unit_test(test_a_hidden_creature_is_left_out_of_the_scene),
        cmocka_unit_test(test_a_tree_hides_the_animal_behind_it_and_not_the_one_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
