/* A district's cells, numbered for a search, with a closed border in place of bounds checks. */
#pragma once

#include "thorp/sim/land.h"

struct patch {
    struct rect area;
    int32_t cell_count;
};

static inline struct patch patch_of(const struct plan *plan)
{
    const struct rect area = rect_grow(plan->bounds, 1, 1);
    return (struct patch){area, area.width * area.height};
}

static inline int32_t patch_cell(const struct patch *patch, struct point at)
{
    return (at.y - patch->area.y) * patch->area.width + at.x - patch->area.x;
}

static inline struct point patch_point(const struct patch *patch, int32_t cell)
{
    return (struct point){patch->area.x + cell % patch->area.width,
                          patch->area.y + cell / patch->area.width};
}

enum { STRAIGHT_STEPS = SIDE_COUNT, STEP_COUNT = 8 };

/* The sides in their order, then the corners. */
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

static inline int32_t patch_step(const struct patch *patch, int32_t step)
{
    return steps[step].y * patch->area.width + steps[step].x;
}
