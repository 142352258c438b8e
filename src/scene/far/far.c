#include "thorp/scene/far.h"

#include "thorp/base/memory.h"
#include "thorp/scene/overview.h"

#include <stdlib.h>

struct far_view {
    struct palette palette;
};

struct far_view *far_view_create(void)
{
    return memory_allocate(1, sizeof(struct far_view));
}

void far_view_free(struct far_view *view)
{
    free(view);
}

void far_view_forget(struct far_view *view)
{
    view->palette.made = false;
}

void far_view_draw(struct far_view *view, const struct world *world, const struct look *look,
                   struct rect room, struct grid *grid)
{
    palette_update(&view->palette, look, world->tick, WEATHER_CLEAR);
    overview_draw(world, &view->palette, room, grid);
}

void far_view_draw_over(struct far_view *view, const struct world *world, const struct look *look,
                        struct rect room, struct grid *grid)
{
    far_view_draw(view, world, look, room, grid);
}

const struct palette *far_view_palette(const struct far_view *view)
{
    return &view->palette;
}

struct rect far_fit(const struct land *land, struct rect room)
{
    return overview_fit(land, room);
}

struct point far_to_grid(const struct land *land, struct rect room, struct point world_cell)
{
    return overview_to_grid(land, room, world_cell);
}

struct point far_to_world(const struct land *land, struct rect room, struct point grid_cell)
{
    return overview_to_world(land, room, grid_cell);
}
