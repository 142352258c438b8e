/* The whole map as one small picture. */
#pragma once

#include "thorp/scene/palette.h"
#include "thorp/sim/world.h"

/* The largest part of `room`, centred, that has the shape of the map. It is never larger than the
 * map, and has at least one cell if `room` does. */
struct rect overview_fit(const struct land *land, struct rect room);

/* Fills `room`: the map in overview_fit's part of it, and sea around that. It writes no names. */
void overview_draw(const struct world *world, const struct palette *palette, struct rect room,
                   struct grid *grid);

/* The grid cell that shows a world cell, and the world cell in the middle of a grid cell. */
struct point overview_to_grid(const struct land *land, struct rect room, struct point world_cell);
struct point overview_to_world(const struct land *land, struct rect room, struct point grid_cell);
