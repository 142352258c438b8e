/* Runs the steps in order. */
#include "land/country/making.h"

#include "thorp/base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { SCRAP_CELLS = 7 }; /* rivers and peaks can leave this little of a cliff */

static struct draft *draft_create(struct country *country, int32_t towns)
{
    struct draft *draft = memory_allocate(1, sizeof *draft);
    draft->country = country;
    draft->towns = towns;
    draft->columns = (country->width + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
    draft->count = country_block_count(country);
    draft->rows = draft->count / draft->columns;
    assert(draft->columns > 2 * LOWLAND_ACROSS && draft->rows > 2 * LOWLAND_DOWN);
    const size_t count = (size_t)draft->count;
    draft->heights = memory_allocate(count, sizeof(int32_t));
    draft->ruggedness = memory_allocate(count, sizeof(int32_t));
    draft->cragginess = memory_allocate(count, sizeof(int32_t));
    draft->downstream = memory_allocate(count, sizeof(int32_t));
    draft->flows = memory_allocate(count, sizeof(int32_t));
    draft->flood_order = memory_allocate(count, sizeof(int32_t));
    draft->to_still_water = layer_create(draft->columns, draft->rows, LAYER_FAR);
    draft->to_water = layer_create(draft->columns, draft->rows, LAYER_FAR);
    draft->to_reserved = layer_create(draft->columns, draft->rows, LAYER_FAR);
    return draft;
}

static void draft_free(struct draft *draft)
{
    free(draft->heights);
    free(draft->ruggedness);
    free(draft->cragginess);
    free(draft->downstream);
    free(draft->flows);
    free(draft->flood_order);
    free(draft->to_still_water.bytes);
    free(draft->to_water.bytes);
    free(draft->to_reserved.bytes);
    free(draft);
}

/* Only now do the lakes and bays that rivers end in have numbers. */
static void find_outlets(const struct draft *draft)
{
    const struct country *country = draft->country;
    for (int32_t river = 0; river < draft->river_count; river++) {
        const struct point mouth = draft->ends[river].mouth;
        const enum cover cover = country_cover(country, mouth);
        if (cover == COVER_SEA || cover == COVER_LAKE)
            country->features[river].outlet = country_feature_at(country, mouth);
    }
}

void country_generate(struct country *country, const struct country_order *order)
{
    country_allocate(country, order);
    struct draft *draft = draft_create(country, order->towns);
    traits_roll(draft);
    relief_raise(draft);
    drainage_find(draft);
    drainage_drown_fjords(draft);
    relief_speckle(draft);
    lowlands_choose(draft);
    lowlands_lift(draft);
    sounds_cut(draft);
    lowlands_lift(draft);
    drainage_find(draft);
    lowlands_water(draft);
    lowlands_reserve(draft);
    surface_lay(draft);
    cliffs_cut(draft);
    rivers_run(draft);
    peaks_raise(draft);
    cliffs_drop_scraps(country, SCRAP_CELLS);
    features_find(country);
    find_outlets(draft);
    draft_free(draft);
}

void country_derive(struct country *country)
{
    for (ptrdiff_t cell = 0; cell < (ptrdiff_t)country->width * country->height; cell++) {
        const enum cover dry = country->elevations[cell] < BEACH_TOP ? COVER_BEACH : COVER_GRASS;
        country->covers[cell] =
            (uint8_t)(country->elevations[cell] < WATER_LEVEL ? COVER_LAKE : dry);
    }
    surface_find_sea(country);
    features_find(country);
}
