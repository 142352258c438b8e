#include "land/country/draft.h"

#include "thorp/base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { BELOW_UPLANDS_PERMILLE = 850 };

struct draft *draft_create(struct country *country, int32_t towns)
{
    struct draft *draft = memory_allocate(1, sizeof *draft);
    draft->country = country;
    draft->towns = towns;
    draft->columns = country_block_columns(country);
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

void draft_free(struct draft *draft)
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

int32_t draft_upland_height(const struct draft *draft)
{
    return max32(1, quantile(draft->heights, draft->count, BELOW_UPLANDS_PERMILLE));
}

void blocks_keep_highest(const struct draft *draft, int32_t *values, int32_t permille)
{
    const int32_t level = quantile(values, draft->count, 1000 - permille);
    for (int32_t block = 0; block < draft->count; block++)
        values[block] -= level;
}
