/* Cliffs. The picture looks from the south, so only those that face south take up any room: under
 * the brow of a hill, and above the water. */
#include "land/country/making.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { TALLEST_ROWS = 3, CRAGGINESS_PER_ROW = 500, FEWEST_CELLS = 22 };

/* Whether the ground steps down from one of the terraces that the colours of the grass show. */
static bool is_brow(int32_t above, int32_t below)
{
    static const int32_t terraces[] = {108, 148, 180};
    bool steps_down = false;
    for (int32_t i = 0; i < COUNT_OF(terraces); i++)
        steps_down = steps_down || (above >= terraces[i] && below < terraces[i]);
    return steps_down;
}

/* Cliffs close above one another, or above a shore, would run together. */
static bool is_lone(const struct country *country, struct point at)
{
    for (int32_t rows = -TALLEST_ROWS; rows <= 2 * TALLEST_ROWS; rows++) {
        if (country_cover(country, point_offset(at, 0, rows)) != COVER_GRASS)
            return false;
    }
    return true;
}

/* Turns grass into cliff, from that cell up (-1) or down (1). */
static void cut_column(const struct draft *draft, struct point at, int32_t direction)
{
    const struct country *country = draft->country;
    const int32_t cragginess = blocks_blend(draft, draft->cragginess, at);
    const int32_t rows =
        cragginess > 0 ? min32(1 + cragginess / CRAGGINESS_PER_ROW, TALLEST_ROWS) : 0;
    for (int32_t row = 0; row < rows && country_cover(country, at) == COVER_GRASS; row++) {
        country->covers[country_index(country, at)] = COVER_CLIFF;
        at.y += direction;
    }
}

void cliffs_drop_scraps(const struct country *country, int32_t fewest_cells)
{
    enum { KEPT = COVER_LIMIT - 1 };
    const struct layer covers = country_cover_layer(country);
    const int32_t cells = covers.width * covers.height;
    struct region region = {.members = memory_allocate((size_t)cells, sizeof(int32_t))};
    for (int32_t cell = 0; cell < cells; cell++) {
        if (covers.bytes[cell] == COVER_CLIFF) {
            layer_fill(&covers, cell, KEPT, &region);
            if (region.size < fewest_cells)
                region_paint(&region, &covers, COVER_GRASS);
        }
        if (covers.bytes[cell] == KEPT)
            covers.bytes[cell] = COVER_CLIFF;
    }
    free(region.members);
}

void cliffs_cut(struct draft *draft)
{
    const struct country *country = draft->country;
    for (int32_t y = 1; y < country->height; y++) {
        const uint8_t *row = &country->elevations[country_index(country, (struct point){0, y})];
        const uint8_t *above = row - country->width;
        for (int32_t x = 0; x < country->width; x++) {
            if (above[x] <= row[x] || above[x] < BEACH_TOP)
                continue;
            if (row[x] < WATER_LEVEL)
                cut_column(draft, (struct point){x, y - 1}, -1);
            else if (is_brow(above[x], row[x]) && is_lone(country, (struct point){x, y}))
                cut_column(draft, (struct point){x, y}, 1);
        }
    }
    cliffs_drop_scraps(country, FEWEST_CELLS);
}
