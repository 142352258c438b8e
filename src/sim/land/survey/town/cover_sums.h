/* Counts the cells of some covers in any part of an area, by a table of running sums. */
#pragma once

#include "land/survey/survey.h"

struct cover_sums {
    struct rect area;
    int32_t *sums; /* for the caller to free */
};

struct cover_sums cover_sums_make(const struct land *land, struct rect area, uint32_t covers);

static inline int32_t cover_sums_count(const struct cover_sums *table, struct rect part)
{
    part = rect_intersection(part, table->area);
    if (part.width == 0 || part.height == 0)
        return 0;
    const ptrdiff_t width = table->area.width + 1;
    const int32_t *top = &table->sums[(part.y - table->area.y) * width + part.x - table->area.x];
    const int32_t *bottom = top + part.height * width;
    return bottom[part.width] - bottom[0] - top[part.width] + top[0];
}
