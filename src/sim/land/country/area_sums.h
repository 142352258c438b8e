/* A summed-area table, which gives the total of any part of a layer in four look-ups. */
#pragma once

#include "land/country/layer.h"

struct area_sums {
    struct rect area;
    int32_t *sums; /* of all that is above and left of each corner; for the caller to free */
};

/* Sums an area inside the layer, where each byte counts for its entry in `weights`. */
struct area_sums area_sums_make(const struct layer *layer, struct rect area,
                                const int32_t *weights);

/* What lies outside the table's area counts for nothing. */
static inline int32_t area_sums_total(const struct area_sums *table, struct rect part)
{
    part = rect_intersection(part, table->area);
    if (part.width == 0 || part.height == 0)
        return 0;
    const ptrdiff_t width = table->area.width + 1;
    const int32_t *top = &table->sums[(part.y - table->area.y) * width + part.x - table->area.x];
    const int32_t *bottom = top + part.height * width;
    return bottom[part.width] - bottom[0] - top[part.width] + top[0];
}
