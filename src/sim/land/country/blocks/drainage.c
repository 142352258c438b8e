/* Where the rain goes. A flood rises from the sea, always by the lowest block that it has reached,
 * and each block drains back the way that the flood came: so every hollow finds its outlet. */
#include "land/country/generate.h"

#include <stdlib.h>

static const struct {
    struct noise_rule gullies; /* which gather the water of an even slope */
    int32_t gully_weakness;    /* that noise is divided by this */
    int32_t shore_cost;        /* of a block at the water level, so that lake beds cost less */
    int32_t height_per_cost;
    int32_t edge_blocks, edge_cost; /* a band that turns water back, by the square of the way in */
    int32_t edge_bands_down;        /* at least this many would fit in the map */
    int32_t rain, mountain_rain;    /* on each block */
    int32_t puddle_blocks;          /* water of no more than this is filled in */
    int32_t last_lake_radius;       /* in parts of a block, of the one dug if there is no other */
} drainage = {
    .gullies = {.layer = NOISE_GULLIES, .wavelength = 13, .octaves = 1},
    .gully_weakness = 3,
    .shore_cost = 200,
    .height_per_cost = 12,
    .edge_blocks = 14,
    .edge_cost = 3,
    .edge_bands_down = 4,
    .rain = 1,
    .mountain_rain = 2,
    .puddle_blocks = 11,
    .last_lake_radius = 6 * UNIT,
};

/* Radii, in parts of a block. A fjord widens with the square root of its flow. */
static const struct {
    int32_t narrowest, widest;
} fjords = {.narrowest = 2 * UNIT, .widest = 5 * UNIT};

/* Marks where all water ends: the sea, or if there is none the largest lake. It fills in puddles,
 * and returns false if there was nothing else. */
static bool mark_outlets(struct draft *draft)
{
    enum { DRY, WET, SEEN, OUTLET };
    const struct layer waters = layer_create(draft->columns, draft->rows, DRY);
    for (int32_t block = 0; block < draft->count; block++)
        waters.bytes[block] = (uint8_t)(draft->heights[block] < 0 ? WET : DRY);
    struct region region = {.members = draft->flood_order}; /* which is not in use yet */
    int32_t largest = 0;
    int32_t largest_size = 0;
    for (int32_t block = 0; block < draft->count; block++) {
        if (waters.bytes[block] != WET)
            continue;
        layer_fill(&waters, block, SEEN, &region);
        if (region.size <= drainage.puddle_blocks) {
            for (int32_t i = 0; i < region.size; i++)
                draft->heights[region.members[i]] = 1;
        } else if (region.touches_edge && draft->has_sea) {
            region_paint(&region, &waters, OUTLET);
        }
        if (region.size > largest_size) {
            largest = block;
            largest_size = region.size;
        }
    }
    if (waters.bytes[largest] != OUTLET)
        layer_fill(&waters, largest, OUTLET, &region);
    for (int32_t block = 0; block < draft->count; block++)
        draft->downstream[block] = waters.bytes[block] == OUTLET ? NO_BLOCK : block;
    free(waters.bytes);
    return largest_size > drainage.puddle_blocks;
}

static struct point lowest_block(const struct draft *draft)
{
    int32_t lowest = 0;
    for (int32_t block = 0; block < draft->count; block++)
        lowest = draft->heights[block] < draft->heights[lowest] ? block : lowest;
    return block_point(draft, lowest);
}

static void measure_to_water(const struct draft *draft)
{
    for (int32_t block = 0; block < draft->count; block++) {
        const bool is_still = draft->heights[block] < 0;
        const bool is_river = draft->flows[block] >= draft->traits[TRAIT_RIVER_FLOW];
        draft->to_still_water.bytes[block] = is_still ? 0 : LAYER_FAR;
        draft->to_water.bytes[block] = is_still || is_river ? 0 : LAYER_FAR;
    }
    blocks_spread(&draft->to_still_water);
    blocks_spread(&draft->to_water);
}

static int32_t cost_to_flood(const struct draft *draft, int32_t block)
{
    const struct point at = block_point(draft, block);
    const int32_t gully = abs32(block_noise(draft, drainage.gullies, at)) / drainage.gully_weakness;
    const int32_t band = min32(drainage.edge_blocks, draft->rows / drainage.edge_bands_down);
    const int32_t outward = max32(0, band - block_margin(draft, at));
    return drainage.shore_cost + (draft->heights[block] + gully) / drainage.height_per_cost +
           outward * outward * drainage.edge_cost;
}

void drainage_find(struct draft *draft)
{
    while (!mark_outlets(draft))
        hollow_dig(draft, lowest_block(draft), drainage.last_lake_radius);
    int32_t *costs = draft->flows; /* which are not known until after the flood */
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->downstream[block] != NO_BLOCK)
            costs[block] = cost_to_flood(draft, block);
    }
    blocks_flood(draft, costs, FLOOD_BY_DEAREST, draft->downstream, draft->flood_order);
    for (int32_t block = 0; block < draft->count; block++)
        draft->flows[block] = draft->ruggedness[block] > 0 ? drainage.mountain_rain : drainage.rain;
    for (int32_t i = draft->count - 1; i >= 0; i--) {
        const int32_t block = draft->flood_order[i];
        if (draft->downstream[block] != NO_BLOCK)
            draft->flows[draft->downstream[block]] += draft->flows[block];
    }
    measure_to_water(draft);
}

void drainage_drown_fjords(struct draft *draft)
{
    const int32_t least = draft->traits[TRAIT_FJORD_FLOW];
    for (int32_t block = 0; block < draft->count && least > 0; block++) {
        if (draft->flows[block] < least)
            continue;
        const int32_t radius =
            square_root((int64_t)fjords.narrowest * fjords.narrowest * draft->flows[block] / least);
        hollow_dig(draft, block_point(draft, block), min32(radius, fjords.widest));
    }
}
