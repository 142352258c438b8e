#include "land/survey/town/cover_sums.h"

#include "thorp/base/memory.h"

struct cover_sums cover_sums_make(const struct land *land, struct rect area, uint32_t covers)
{
    area = rect_intersection(area, survey_interior(land));
    const ptrdiff_t width = area.width + 1;
    int32_t *sums = memory_allocate((size_t)width * (size_t)(area.height + 1), sizeof *sums);
    for (int32_t y = 0; y < area.height; y++) {
        const uint8_t *row =
            &land->country.covers[land_index(land, (struct point){area.x, area.y + y})];
        for (int32_t x = 0, in_row = 0; x < area.width; x++) {
            in_row += set_has(covers, row[x] % COVER_LIMIT);
            sums[(y + 1) * width + x + 1] = sums[y * width + x + 1] + in_row;
        }
    }
    return (struct cover_sums){area, sums};
}
