/* Steps from a cell to the next, and straight lines of them. */
#pragma once

#include "thorp/base/geometry.h"

enum { STRAIGHT_STEPS = 4, STEP_COUNT = 8 };

/* East, south, west and north, then the corners. A land saves its ways by these numbers. */
static const struct point steps[STEP_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                               {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static inline struct point step_from(struct point at, int32_t step)
{
    return point_offset(at, steps[step].x, steps[step].y);
}

static inline int32_t step_back(int32_t step)
{
    return step ^ 2;
}

/* What a step adds to the index of a cell, where rows are that wide. */
static inline int32_t step_cells(int32_t step, int32_t width)
{
    return steps[step].y * width + steps[step].x;
}

/* The fewest steps between two cells. */
static inline int32_t steps_between(struct point a, struct point b)
{
    return max32(abs32(a.x - b.x), abs32(a.y - b.y));
}

/* The cell that is `part` out of `whole` of the way along a straight line. `whole` is positive. */
static inline struct point point_along(struct point from, struct point to, int32_t part,
                                       int32_t whole)
{
    const int64_t across = 2 * (int64_t)(to.x - from.x) * part + whole;
    const int64_t down = 2 * (int64_t)(to.y - from.y) * part + whole;
    return point_offset(from, (int32_t)floor_divide(across, 2 * (int64_t)whole),
                        (int32_t)floor_divide(down, 2 * (int64_t)whole));
}
