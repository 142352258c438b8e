/* A search outwards from a cell, in diamonds that look square. Step 0 is the cell itself. */
#pragma once

#include "thorp/base/geometry.h"

/* The steps that reach that many rows away. */
static inline int32_t spiral_steps(int32_t rows)
{
    return 1 + 2 * rows * (rows + 1);
}

static inline struct point spiral_point(struct point centre, int32_t step)
{
    int32_t ring = 0;
    while (step >= spiral_steps(ring))
        ring++;
    const int32_t round = spiral_steps(ring) - 1 - step; /* below 4 * ring */
    const int32_t down = ring - (round + 1) / 2;
    return point_offset(centre, (round % 2 ? -2 : 2) * (ring - abs32(down)), down);
}
