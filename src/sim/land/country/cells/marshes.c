/* Marsh lies in patches on low ground by the water. */
#include "land/country/generate.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* Wetness is noise, less all that dries the ground. */
static const struct {
    struct noise_rule noise;
    int32_t lowest_height, driest; /* deeper water, and the uplands, are given this wetness */
    int32_t drying_per_column;     /* from water */
    int32_t least_cragginess, drying_per_cragginess;
    int32_t reserved_columns, drying_per_reserved_column; /* nearer than this to a lowland */
} marshes = {
    .noise = {.layer = NOISE_MARSH, .wavelength = 20, .octaves = 3},
    .lowest_height = -ONE / 8,
    .driest = -4 * ONE,
    .drying_per_column = 130,
    .least_cragginess = -ONE / 8,
    .drying_per_cragginess = 3,
    .reserved_columns = 12,
    .drying_per_reserved_column = 768,
};

static int32_t wetness_of(const struct draft *draft, int32_t block, int32_t upland)
{
    const int32_t height = draft->heights[block];
    if (height <= marshes.lowest_height || height >= upland)
        return marshes.driest;
    const int32_t cragginess = max32(0, draft->cragginess[block] - marshes.least_cragginess);
    const int32_t nearness = max32(0, marshes.reserved_columns - draft->to_reserved.bytes[block]);
    return block_noise(draft, marshes.noise, block_point(draft, block)) - height * ONE / upland -
           draft->to_water.bytes[block] * marshes.drying_per_column -
           cragginess * marshes.drying_per_cragginess -
           nearness * marshes.drying_per_reserved_column;
}

static void soak_block(const struct draft *draft, const int32_t *wetness, struct point block)
{
    const struct country *country = draft->country;
    const struct rect cells = block_cells(block);
    for (int32_t i = 0; i < rect_cell_count(cells); i++) {
        const struct point at = rect_cell(cells, i);
        if (!country_contains(country, at))
            continue;
        const ptrdiff_t cell = country_index(country, at);
        if (country->elevations[cell] >= WATER_LEVEL && blocks_blend(draft, wetness, at) > 0) {
            country->covers[cell] = COVER_MARSH;
            country->elevations[cell] = (uint8_t)max32(country->elevations[cell], BEACH_TOP);
        }
    }
}

void marshes_soak(const struct draft *draft)
{
    const int32_t upland = draft_upland_height(draft);
    int32_t *wetness = memory_allocate((size_t)draft->count, sizeof *wetness);
    for (int32_t block = 0; block < draft->count; block++)
        wetness[block] = wetness_of(draft, block, upland);
    blocks_keep_highest(draft, wetness, draft->traits[TRAIT_MARSH_PERMILLE]);
    for (int32_t block = 0; block < draft->count; block++) {
        if (wetness[block] > -ONE && draft->to_reserved.bytes[block] > 0)
            soak_block(draft, wetness, block_point(draft, block));
    }
    free(wetness);
}
