#include "land/country/area_sums.h"

#include "thorp/base/memory.h"

struct area_sums area_sums_make(const struct layer *layer, struct rect area, const int32_t *weights)
{
    const ptrdiff_t width = area.width + 1;
    int32_t *sums = memory_allocate((size_t)width * (size_t)(area.height + 1), sizeof *sums);
    for (int32_t y = 0; y < area.height; y++) {
        const uint8_t *row = &layer->bytes[(ptrdiff_t)(area.y + y) * layer->width + area.x];
        for (int32_t x = 0, in_row = 0; x < area.width; x++) {
            in_row += weights[row[x]];
            sums[(y + 1) * width + x + 1] = sums[y * width + x + 1] + in_row;
        }
    }
    return (struct area_sums){area, sums};
}
