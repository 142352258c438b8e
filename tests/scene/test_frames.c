/* What holds from one frame of a living world to the next. */
#include "studio.h"
#include "support/easel.h"
#include "support/testing.h"
#include "thorp/base/glyph.h"
#include "thorp/sim/command.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <string.h>

static struct rect around_town(const struct world *world, int32_t width, int32_t height)
{
    const struct point middle = world->land->plans[world_largest_town(world)->index].view;
    return (struct rect){middle.x - width / 2, middle.y - height / 2, width, height};
}

static struct look random_look(struct dice *dice)
{
    struct look look = {.depth = (enum colour_depth)dice_between(dice, DEPTH_16, DEPTH_24BIT)};
    look.transparent = dice_percent(dice, 20);
    look.calm = dice_percent(dice, 20);
    look.light = dice_percent(dice, 70) ? SHOW_CYCLE : SHOW_NIGHT;
    return look;
}

static void meddle(struct world *world, struct dice *dice, struct rect cells)
{
    struct command command = {.kind = (enum command_kind)dice_below(dice, COMMAND_LIGHTNING + 1)};
    command.at.x = cells.x + dice_below(dice, cells.width);
    command.at.y = cells.y + dice_below(dice, cells.height);
    command_apply(world, &command);
}

/* As a panel or an effect would. */
static void scribble(struct grid *grid, struct dice *dice)
{
    const struct point at = {dice_below(dice, grid->width), dice_below(dice, grid->height)};
    grid_write(grid, at, grid->width, "村 and more", (struct pen){.paper = COLOUR_INDEXED(1)});
}

static void test_a_kept_frame_equals_a_fresh_one_and_the_terminal_shows_it(void **state)
{
    (void)state;
    struct scene *scene = scene_create();
    struct easel easel;
    easel_set_up(&easel, "xterm-256color", (struct point){80, 24}, REPERTOIRE_ALL);
    struct grid *kept = &easel.grid;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        struct dice dice = dice_for(seed, 0, 0, 0);
        struct rect cells = around_town(world, kept->width, kept->height);
        struct look look = random_look(&dice);
        scene_forget(scene);
        for (int32_t frame = 0; frame < 900; frame++) {
            world_advance(world, dice_percent(&dice, 2) ? dice_below(&dice, 9000) : 2);
            if (dice_percent(&dice, 5))
                meddle(world, &dice, cells);
            if (dice_percent(&dice, 1))
                cells.x += dice_between(&dice, -20, 20);
            if (dice_percent(&dice, 1))
                look = random_look(&dice);
            scene_draw(scene, world, &look, (struct view){grid_bounds(kept), {cells.x, cells.y}},
                       NULL, kept);
            struct grid fresh = studio_draw(world, look, cells);
            assert_int_equal(studio_count_changes(kept, &fresh), 0);
            grid_release(&fresh);
            if (dice_percent(&dice, 10))
                scribble(kept, &dice);
            if (dice_percent(&dice, 70)) /* a slow link skips frames */
                easel_paint_and_compare(&easel);
        }
        world_free(world);
    }
    easel_take_down(&easel);
    scene_free(scene);
}

static void test_most_frames_touch_few_cells(void **state)
{
    (void)state;
    enum { FRAMES = 300 };
    struct world *world = world_create(3, MAP_VALLEY);
    world_advance(world, TICKS_PER_HOUR);
    const struct rect cells = around_town(world, 120, 37);
    struct scene *scene = scene_create();
    struct grid grid = {0};
    grid_reset(&grid, cells.width, cells.height);
    int32_t light_frames = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        world_advance(world, 1);
        scene_draw(scene, world, &(struct look){.depth = DEPTH_256},
                   (struct view){grid_bounds(&grid), {cells.x, cells.y}}, NULL, &grid);
        light_frames += studio_take_unsent(&grid) < cells.width * cells.height / 5;
    }
    assert_in_range(light_frames, FRAMES * 3 / 4, FRAMES - 1);
    grid_release(&grid);
    scene_free(scene);
    world_free(world);
}

static void test_a_small_view_shows_the_middle_of_a_large_one(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_VALLEY);
    for (int32_t frame = 0; frame < 60; frame++) {
        world_advance(world, 1733);
        const struct look look = {.depth = DEPTH_24BIT};
        struct grid large = studio_draw(world, look, around_town(world, 140, 60));
        struct grid small = studio_draw(world, look, around_town(world, 40, 12));
        for (int32_t y = 0; y < small.height; y++)
            assert_memory_equal(grid_at(&small, (struct point){0, y}),
                                grid_at(&large, (struct point){50, 24 + y}),
                                (size_t)small.width * sizeof(struct cell));
        grid_release(&large);
        grid_release(&small);
    }
    world_free(world);
}

static void test_looking_changes_nothing_and_every_glyph_has_a_stand_in(void **state)
{
    (void)state;
    struct world *world = world_create(6, MAP_GLADE);
    for (int32_t frame = 0; frame < 80; frame++) {
        world_advance(world, 4099);
        const uint64_t hash = world_hash(world);
        const struct look look = {.depth = frame % 2 ? DEPTH_256 : DEPTH_NONE, .ascii = true};
        struct grid grid = studio_draw(world, look, around_town(world, 160, 50));
        for (int32_t i = 0; i < grid.width * grid.height; i++) {
            const uint32_t glyph = grid.cells[i].glyph;
            if (glyph != '?' && glyph_to_ascii(glyph) == '?')
                fail_msg("U+%04X has no stand-in", glyph);
            /* Without colour, a speech bubble is in reverse video. */
            if (look.depth != DEPTH_NONE)
                assert_false(grid.cells[i].emphasis & EMPHASIS_REVERSE);
        }
        grid_release(&grid);
        assert_int_equal(world_hash(world), hash);
    }
    world_free(world);
}

/* The mean of the cells that change in a frame, over the world's next day. */
static int64_t changes_in_a_frame(struct world *world, struct look look, struct rect cells)
{
    struct scene *scene = scene_create();
    struct grid frames[2] = {{0}, {0}};
    grid_reset(&frames[0], cells.width, cells.height);
    grid_reset(&frames[1], cells.width, cells.height);
    const struct view view = {grid_bounds(&frames[0]), {cells.x, cells.y}};
    int64_t changes = 0;
    for (int32_t frame = 0; frame <= DAY_TICKS; frame++) {
        scene_draw(scene, world, &look, view, NULL, &frames[frame % 2]);
        changes += frame > 0 ? studio_count_changes(&frames[0], &frames[1]) : 0;
        world_advance(world, 1);
    }
    grid_release(&frames[0]);
    grid_release(&frames[1]);
    scene_free(scene);
    return changes / DAY_TICKS;
}

static void test_a_town_moves_a_little_and_less_in_a_calm(void **state)
{
    (void)state;
    struct world *world = world_create(7, MAP_VALLEY);
    world_advance(world, 8 * TICKS_PER_HOUR);
    struct world *copy = world_copy(world);
    const struct rect cells = around_town(world, 120, 37);
    struct look look = {.depth = DEPTH_256, .light = SHOW_DAY};
    const int64_t lively = changes_in_a_frame(world, look, cells);
    look.calm = true;
    assert_in_range(lively, 10, 70);
    assert_in_range(changes_in_a_frame(copy, look, cells), 1, (uint64_t)lively - 1);
    world_free(copy);
    world_free(world);
}

static void test_clouds_pass_and_never_hide_a_house(void **state)
{
    (void)state;
    struct world *world = world_create(8, MAP_GLADE);
    const struct plan *plan = studio_plan(world);
    int32_t over_sea = 0;
    for (world->tick = 0; world->tick < 20 * YEAR_TICKS; world->tick += 100) {
        for (int32_t plot = 0; plot < plan->plot_count; plot++)
            assert_false(scene_cloud_at(world, rect_centre(plan->plots[plot].area)));
        for (int32_t y = -120; y < -100; y++)
            over_sea += scene_cloud_at(world, (struct point){0, y});
    }
    assert_in_range(over_sea, 50, 4000);
    world_free(world);
}

/* Cloudy cells belong to one cloud if they are near the first of it to be seen. */
static int32_t count_clouds(const struct world *world, struct rect bounds)
{
    struct rect seen[16];
    int32_t count = 0;
    for (int32_t cell = 0; cell < bounds.width * bounds.height && count < COUNT_OF(seen);
         cell += 3) {
        const struct point at = {bounds.x + cell % bounds.width, bounds.y + cell / bounds.width};
        bool known = !scene_cloud_at(world, at);
        for (int32_t i = 0; i < count; i++)
            known = known || rect_contains(seen[i], at);
        if (!known)
            seen[count++] = rect_grow((struct rect){at.x, at.y, 1, 1}, 30, 6);
    }
    return count;
}

static void test_at_most_five_clouds_are_in_view(void **state)
{
    (void)state;
    struct world *world = world_create(11, MAP_VALLEY);
    int32_t most = 0;
    for (int32_t moment = 0; moment < 200; moment++) {
        world->tick = INT64_C(397) * moment;
        most = max32(most, count_clouds(world, (struct rect){50 * moment, -200, 160, 50}));
    }
    assert_in_range(most, 3, 5);
    world_free(world);
}

static void test_any_size_of_view_is_filled_and_no_more(void **state)
{
    (void)state;
    static const struct rect areas[] = {{1, 1, 0, 0}, {1, 1, 1, 1}, {3, 2, 7, 30}, {1, 1, 88, 3}};
    struct world *world = world_create(9, MAP_VALLEY);
    struct scene *scene = scene_create();
    const struct look look = {.depth = DEPTH_256};
    struct grid grid = {0};
    for (int32_t i = 0; i < COUNT_OF(areas); i++) {
        const struct rect area = areas[i];
        grid_reset(&grid, 90, 33);
        scene_draw(scene, world, &look, (struct view){area, {-5000 * i, 900}}, NULL, &grid);
        for (int32_t cell = 0; cell < grid.width * grid.height; cell++) {
            const struct point at = {cell % grid.width, cell / grid.width};
            assert_int_equal(grid.cells[cell].paper != COLOUR_DEFAULT, rect_contains(area, at));
        }
    }
    grid_release(&grid);
    scene_free(scene);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_kept_frame_equals_a_fresh_one_and_the_terminal_shows_it),
        cmocka_unit_test(test_most_frames_touch_few_cells),
        cmocka_unit_test(test_a_small_view_shows_the_middle_of_a_large_one),
        cmocka_unit_test(test_looking_changes_nothing_and_every_glyph_has_a_stand_in),
        cmocka_unit_test(test_a_town_moves_a_little_and_less_in_a_calm),
        cmocka_unit_test(test_clouds_pass_and_never_hide_a_house),
        cmocka_unit_test(test_at_most_five_clouds_are_in_view),
        cmocka_unit_test(test_any_size_of_view_is_filled_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
