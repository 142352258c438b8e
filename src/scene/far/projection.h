/* How world cells map to dots. A dot is the upper or lower half of a cell of the picture, which
 * makes it square. Dots are counted from the top left of the room. */
#pragma once

#include "thorp/sim/land.h"

struct projection {
    int32_t land_width, land_height; /* in world cells */
    int32_t width, height;           /* of the room, in dots */
    struct rect fit;                 /* the dots that show land */
};

struct projection projection_for(const struct land *land, struct rect room);

/* The dot that shows the middle of a world cell, and the world cell in the middle of a dot. */
struct point projection_dot(const struct projection *projection, struct point world_cell);
struct point projection_world_cell(const struct projection *projection, struct point dot);

/* The dots that show an area of the world, and the world cells under a dot. Neither is empty. */
struct rect projection_dots(const struct projection *projection, struct rect world_area);
struct rect projection_world_area(const struct projection *projection, struct point dot);

/* The world columns that one dot spans, in tenths, as the mean of both axes. */
int32_t projection_scale_tenths(const struct projection *projection);

static inline struct rect projection_bounds(const struct projection *projection)
{
    return (struct rect){0, 0, projection->width, projection->height};
}

/* From a dot to the four that touch it. */
static const struct point dot_sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* The other half of the same cell. */
static inline struct point dot_twin(struct point dot)
{
    return (struct point){dot.x, dot.y ^ 1};
}

/* The cell of the room that holds a dot. */
static inline struct point cell_of_dot(struct point dot)
{
    return (struct point){dot.x, (int32_t)floor_divide(dot.y, 2)};
}
