/* Times the drawing of a grown town over a whole day of the world, a pan, and a day from afar. */
#include "thorp/scene/far.h"
#include "thorp/scene/scene.h"
#include "thorp/sim/query.h"

#include <stdio.h>
#include <time.h>

enum { PANS = 50 };

static double microseconds_each(clock_t spent, int64_t count)
{
    return 1e6 * (double)spent / CLOCKS_PER_SEC / (double)count;
}

static void time_drawing(struct world *world, int32_t columns, int32_t rows)
{
    const struct look look = {.depth = DEPTH_256};
    const struct point middle = world->land->plans[world_largest_town(world)->index].view;
    struct scene *scene = scene_create();
    struct grid grid = {0};
    grid_reset(&grid, columns, rows);
    struct view view = {grid_bounds(&grid), point_offset(middle, -columns / 2, -rows / 2)};

    clock_t frames = 0;
    for (int32_t frame = 0; frame < DAY_TICKS; frame++) {
        world_advance(world, 1);
        frames -= clock();
        scene_draw(scene, world, &look, view, NULL, &grid);
        frames += clock();
    }
    clock_t pans = -clock();
    for (int32_t pan = 0; pan < PANS; pan++) {
        view.origin.x++;
        scene_draw(scene, world, &look, view, NULL, &grid);
    }
    pans += clock();
    struct far_view *far = far_view_create();
    far_view_draw(far, world, &look, view.area, &grid);
    clock_t far_frames = 0;
    for (int32_t frame = 0; frame < DAY_TICKS; frame++) {
        world_advance(world, 1);
        far_frames -= clock();
        far_view_draw(far, world, &look, view.area, &grid);
        far_frames += clock();
    }
    far_view_free(far);

    printf("%-6s %3dx%d: a frame %.0f us, a pan %.0f us, a frame from afar %.0f us\n",
           map_rules[world->land->map].name, columns, rows, microseconds_each(frames, DAY_TICKS),
           microseconds_each(pans, PANS), microseconds_each(far_frames, DAY_TICKS));
    grid_release(&grid);
    scene_free(scene);
}

int main(void)
{
    for (enum map_kind map = MAP_VALLEY; map < MAP_COUNT; map++) {
        struct world *world = world_create(1, map);
        world_advance(world, 8 * TICKS_PER_HOUR);
        time_drawing(world, 120, 40);
        time_drawing(world, 240, 67);
        world_free(world);
    }
    return 0;
}
