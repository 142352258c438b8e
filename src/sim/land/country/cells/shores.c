/* Shores. The craggy ones plunge, and the others shelve and have sand. */
#include "land/country/generate.h"

#include <stdlib.h>

/* Every distance here is in half columns. */
enum { COLUMN = 2, ROW = 4 };

/* Slopes are in parts of a step of elevation, for each half column. */
static const struct {
    int32_t widest; /* beyond it, all is at the bottom */
    int32_t usual_slope, cragginess_per_slope;
    int32_t gentlest_in_sea, gentlest_in_lake, steepest;
} shelves = {
    .widest = 76,
    .usual_slope = 2 * UNIT,
    .cragginess_per_slope = 14,
    .gentlest_in_sea = UNIT,
    .gentlest_in_lake = 2 * UNIT,
    .steepest = UNIT * 5 / 2,
};

static const struct {
    int32_t thinnest, widest;
    int32_t added;           /* to the trait's width */
    int32_t widest_reserved; /* in a lowland; the limit eases with the distance from one */
    int32_t smoothest;       /* the lack of cragginess at which one has its full width */
} beaches = {
    .thinnest = 4,
    .widest = 26,
    .added = 3,
    .widest_reserved = 9,
    .smoothest = ONE * 3 / 4,
};

/* The distance of every cell from the other side of the shore. Free its bytes. */
static struct layer measure_to_shore(const struct country *country)
{
    enum { ABOVE_OR_BELOW = ROW - 1 }; /* under a row, so that thin beaches show there too */
    const struct layer layer = layer_create(country->width, country->height, LAYER_FAR);
    const int32_t width = country->width;
    for (int32_t y = 1; y < country->height; y++) {
        for (int32_t cell = y * width + 1; cell < (y + 1) * width; cell++) {
            if (country->covers[cell] != country->covers[cell - width]) {
                layer.bytes[cell] = ABOVE_OR_BELOW;
                layer.bytes[cell - width] =
                    (uint8_t)min32(layer.bytes[cell - width], ABOVE_OR_BELOW);
            }
            if (country->covers[cell] != country->covers[cell - 1])
                layer.bytes[cell] = layer.bytes[cell - 1] = COLUMN;
        }
    }
    layer_spread(&layer, COLUMN, ROW);
    return layer;
}

static int32_t bed_elevation(const struct draft *draft, struct point at, int32_t distance)
{
    if (distance > shelves.widest)
        return 0;
    const bool is_sea = country_cover(draft->country, at) == COVER_SEA;
    const int32_t cragginess = blocks_blend(draft, draft->cragginess, at);
    const int32_t slope =
        clamp32(shelves.usual_slope + cragginess / shelves.cragginess_per_slope,
                is_sea ? shelves.gentlest_in_sea : shelves.gentlest_in_lake, shelves.steepest);
    return max32(0, WATER_LEVEL - distance * slope / UNIT);
}

static void lay_sand(const struct draft *draft, struct point at, int32_t distance)
{
    const struct country *country = draft->country;
    const int32_t full_width =
        min32(COLUMN * draft->traits[TRAIT_BEACH_COLUMNS] + beaches.added,
              beaches.widest_reserved + draft->to_reserved.bytes[block_holding(draft, at)] / 2);
    const int32_t smoothness = -blocks_blend(draft, draft->cragginess, at);
    const int32_t width =
        clamp32(smoothness, 0, beaches.smoothest) * full_width / beaches.smoothest;
    if (distance <= width && width >= beaches.thinnest) {
        const ptrdiff_t cell = country_index(country, at);
        country->covers[cell] = COVER_BEACH;
        country->elevations[cell] =
            (uint8_t)(WATER_LEVEL + (BEACH_TOP - 1 - WATER_LEVEL) * distance / width);
    }
}

void shores_shape(const struct draft *draft)
{
    const struct country *country = draft->country;
    const struct layer to_shore = measure_to_shore(country);
    for (int32_t y = 0, cell = 0; y < country->height; y++) {
        for (struct point at = {0, y}; at.x < country->width; at.x++, cell++) {
            if (country->covers[cell] != COVER_GRASS)
                country->elevations[cell] = (uint8_t)bed_elevation(draft, at, to_shore.bytes[cell]);
            else if (to_shore.bytes[cell] <= beaches.widest)
                lay_sand(draft, at, to_shore.bytes[cell]);
        }
    }
    free(to_shore.bytes);
}
