/* The whole living world from afar, fitted to a rectangle of a grid. It writes no names. */
#pragma once

#include "thorp/scene/palette.h"
#include "thorp/sim/world.h"

/* It keeps what stands still from one frame to the next. */
struct far_view;

struct far_view *far_view_create(void);

/* `view` may be NULL. */
void far_view_free(struct far_view *view);

/* Call this when the world is replaced by another, or another view has had the room meanwhile. */
void far_view_forget(struct far_view *view);

/* Fills `room`, which is inside the grid, in place of scene_draw. It costs only what has moved or
 * been drawn there since the last time. */
void far_view_draw(struct far_view *view, const struct world *world, const struct look *look,
                   struct rect room, struct grid *grid);

/* The same picture, put over whatever the grid holds, as for a panel. */
void far_view_draw_over(struct far_view *view, const struct world *world, const struct look *look,
                        struct rect room, struct grid *grid);

/* The palette of the last frame drawn. */
const struct palette *far_view_palette(const struct far_view *view);

/* The part of `room` that the land takes. It has at least one cell if `room` does. */
struct rect far_fit(const struct land *land, struct rect room);

/* The grid cell that shows a world cell, and the world cell in the middle of a grid cell. */
struct point far_to_grid(const struct land *land, struct rect room, struct point world_cell);
struct point far_to_world(const struct land *land, struct rect room, struct point grid_cell);
