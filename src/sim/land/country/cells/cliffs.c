/* Cliffs. The picture looks from the south, so only those that face south take up any room: under
 * the brow of a hill, and above the water. */
#include "land/country/generate.h"

#include "thorp/base/memory.h"
#include "thorp/sim/land.h"

#include <stdlib.h>

static const struct {
    struct noise_rule crags;
    int32_t clear_columns, fade_columns; /* round a lowland: with no crags, and then with less */
    int32_t tallest_rows, cragginess_per_row;
    int32_t fewest_cells, fewest_cells_left; /* when it is cut; and after rivers and peaks */
} cliffs = {
    .crags = {.layer = NOISE_CRAGS, .wavelength = 24, .octaves = 1},
    .clear_columns = 6,
    .fade_columns = 12,
    .tallest_rows = 3,
    .cragginess_per_row = 500,
    .fewest_cells = 22,
    .fewest_cells_left = 7,
};

void cliffs_find_crags(struct draft *draft)
{
    for (int32_t block = 0; block < draft->count; block++)
        draft->cragginess[block] = block_noise(draft, cliffs.crags, block_point(draft, block));
    blocks_keep_highest(draft, draft->cragginess, draft->traits[TRAIT_CLIFF_PERMILLE]);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t most =
            (draft->to_reserved.bytes[block] - cliffs.clear_columns) * ONE / cliffs.fade_columns;
        draft->cragginess[block] = min32(draft->cragginess[block], most);
    }
}

/* Whether the ground steps down from one of the terraces that the colours of the grass show. */
static bool is_brow(int32_t above, int32_t below)
{
    for (enum ground ground = GROUND_LOW_GRASS; ground <= GROUND_HIGH_GRASS; ground++) {
        if (above >= ground_rules[ground].top && below < ground_rules[ground].top)
            return true;
    }
    return false;
}

/* Cliffs close above one another, or above a shore, would run together. */
static bool is_lone(const struct country *country, struct point at)
{
    for (int32_t rows = -cliffs.tallest_rows; rows <= 2 * cliffs.tallest_rows; rows++) {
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
        cragginess > 0 ? min32(1 + cragginess / cliffs.cragginess_per_row, cliffs.tallest_rows) : 0;
    for (int32_t row = 0; row < rows && country_cover(country, at) == COVER_GRASS; row++) {
        country->covers[country_index(country, at)] = COVER_CLIFF;
        at.y += direction;
    }
}

static void drop_smaller(const struct country *country, int32_t fewest_cells)
{
    enum { KEPT = COVER_LIMIT - 1 }; /* no cover: a cliff that is measured, until the scan passes */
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

void cliffs_cut(const struct draft *draft)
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
    drop_smaller(country, cliffs.fewest_cells);
}

void cliffs_drop_scraps(const struct country *country)
{
    drop_smaller(country, cliffs.fewest_cells_left);
}
