/* Room for towns: the best gentle places by the water, mended where they fall short. */
#include "land/country/making.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum {
    ROOM_ACROSS = 18, /* half of what a town covers, in blocks */
    ROOM_DOWN = 12,
    ROOM_BLOCKS = 4 * ROOM_ACROSS * ROOM_DOWN,
    DRY_PERCENT = 79,    /* of that, at the least */
    WATER_COLUMNS = 28,  /* from the middle, at best */
    WATER_FARTHEST = 40, /* and at worst */
    FISHING_RADIUS = 7 * UNIT / 2,
};

struct lowland_candidate {
    struct point at;
    int32_t merit;
    int32_t spacing_percent; /* from the nearest lowland; at 100 two towns would touch */
    int32_t columns;         /* from the nearest lowland, or 0 if there is none */
};

/* For each corner between blocks, the sum of the ground's worth above it and to its left. */
static int32_t *sum_worth(const struct draft *draft)
{
    const int32_t pitch = draft->columns + 1;
    int32_t *sums = memory_allocate((size_t)pitch * (size_t)(draft->rows + 1), sizeof *sums);
    for (int32_t y = 0; y < draft->rows; y++) {
        for (int32_t x = 0, in_row = 0; x < draft->columns; x++) {
            const int32_t block = y * draft->columns + x;
            if (draft->heights[block] >= 0)
                in_row += draft->ruggedness[block] > 0 ? 40 : 100;
            sums[(y + 1) * pitch + x + 1] = sums[y * pitch + x + 1] + in_row;
        }
    }
    return sums;
}

static bool is_open_water(const struct draft *draft, int32_t block)
{
    static const struct point around[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool is_open = draft->heights[block] < 0;
    for (int32_t i = 0; i < COUNT_OF(around) && is_open; i++)
        is_open = draft->heights[block_index(draft, point_offset(block_point(draft, block),
                                                                 around[i].x, around[i].y))] < 0;
    return is_open;
}

/* The distance in columns to water that is wide enough to fish in. Free its bytes. */
static struct layer measure_to_fishing(const struct draft *draft)
{
    const struct layer layer = layer_create(draft->columns, draft->rows, LAYER_FAR);
    for (int32_t block = 0; block < draft->count; block++) {
        if (is_open_water(draft, block) ||
            (draft->heights[block] >= 0 && draft->flows[block] >= draft->traits[TRAIT_RIVER_FLOW] &&
             river_radius(draft, draft->flows[block]) >= FISHING_RADIUS))
            layer.bytes[block] = 0;
    }
    blocks_spread(&layer);
    return layer;
}

static int32_t list_candidates(const struct draft *draft, struct lowland_candidate *candidates)
{
    enum { ENOUGH_PERCENT = 88, LUCK = 40 };
    int32_t *sums = sum_worth(draft);
    const struct layer to_fishing = measure_to_fishing(draft);
    struct dice dice = dice_for(draft->country->seed, DICE_COUNTRY_LOWLANDS, 0, 0);
    const int32_t pitch = draft->columns + 1;
    const int32_t stride = draft->is_continent ? 4 : 2;
    int32_t count = 0;
    for (int32_t y = LOWLAND_DOWN; y < draft->rows - LOWLAND_DOWN; y += stride) {
        const int32_t *top = &sums[(ptrdiff_t)(y - ROOM_DOWN) * pitch];
        const int32_t *bottom = &sums[(ptrdiff_t)(y + ROOM_DOWN) * pitch];
        for (int32_t x = LOWLAND_ACROSS; x < draft->columns - LOWLAND_ACROSS; x += stride) {
            const int32_t worth = bottom[x + ROOM_ACROSS] - bottom[x - ROOM_ACROSS] -
                                  top[x + ROOM_ACROSS] + top[x - ROOM_ACROSS];
            const int32_t astray = abs32(to_fishing.bytes[y * draft->columns + x] - WATER_COLUMNS);
            const int32_t merit = min32(worth / ROOM_BLOCKS, ENOUGH_PERCENT) * 13 -
                                  min32(astray, 30) * 5 + dice_below(&dice, LUCK);
            candidates[count++] = (struct lowland_candidate){{x, y}, merit, INT16_MAX, 0};
        }
    }
    free(to_fishing.bytes);
    free(sums);
    return count;
}

/* Takes the best candidate, and tells the others how near to it they are. */
static struct point take_best(struct lowland_candidate *candidates, int32_t count,
                              int32_t ample_columns)
{
    enum { CROWDED_PERCENT = 100, CROWDING = 60, LONELY_COLUMNS = 255 };
    struct point best = {0};
    int32_t best_score = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        const int32_t spacing = candidates[i].spacing_percent;
        const int32_t score = candidates[i].merit +
                              4 * min32(candidates[i].columns, ample_columns) -
                              8 * max32(0, candidates[i].columns - LONELY_COLUMNS) -
                              max32(0, CROWDED_PERCENT - spacing) * CROWDING;
        if (score > best_score) {
            best = candidates[i].at;
            best_score = score;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t spacing = max32(abs32(candidates[i].at.x - best.x) * 50 / ROOM_ACROSS,
                                      abs32(candidates[i].at.y - best.y) * 50 / ROOM_DOWN);
        const int32_t columns =
            point_distance(cell_of_block(candidates[i].at), cell_of_block(best));
        if (candidates[i].spacing_percent == INT16_MAX || columns < candidates[i].columns)
            candidates[i].columns = columns;
        candidates[i].spacing_percent = min32(candidates[i].spacing_percent, spacing);
    }
    return best;
}

/* 0 in the middle of a lowland and UNIT at its rim, growing with the square of the distance. */
static int32_t how_far_out(int32_t across, int32_t down)
{
    return UNIT * across * across / (LOWLAND_ACROSS * LOWLAND_ACROSS) +
           UNIT * down * down / (LOWLAND_DOWN * LOWLAND_DOWN);
}

static bool is_dry_enough(const struct draft *draft, struct point middle)
{
    int32_t dry = 0;
    for (int32_t down = -ROOM_DOWN; down < ROOM_DOWN; down++) {
        for (int32_t across = -ROOM_ACROSS; across < ROOM_ACROSS; across++) {
            const int32_t block = block_index(draft, point_offset(middle, across, down));
            if (draft->heights[block] >= 0)
                dry++;
            else if (how_far_out(across, down) < UNIT / 12)
                return false;
        }
    }
    return dry * 100 >= ROOM_BLOCKS * DRY_PERCENT;
}

/* A broad swell moves the shore outwards and leaves it as crooked as it was. */
static void swell(const struct draft *draft, struct point middle)
{
    enum { RIM = UNIT * 3 / 2 };
    const struct rect area =
        rect_intersection(rect_grow((struct rect){middle.x, middle.y, 1, 1}, LOWLAND_ACROSS * 5 / 4,
                                    LOWLAND_DOWN * 5 / 4),
                          (struct rect){0, 0, draft->columns, draft->rows});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t inward = max32(0, RIM - how_far_out(x - middle.x, y - middle.y));
            draft->heights[y * draft->columns + x] += inward * inward / RIM;
        }
    }
}

void lowlands_choose(struct draft *draft)
{
    struct country *country = draft->country;
    struct lowland_candidate *candidates =
        memory_allocate((size_t)draft->count, sizeof *candidates);
    const int32_t count = list_candidates(draft, candidates);
    while (country->lowland_count < draft->towns) {
        const struct point middle =
            take_best(candidates, count, draft->traits[TRAIT_SPACING_COLUMNS]);
        country->lowlands[country->lowland_count++] = cell_of_block(middle);
    }
    free(candidates);
}

void lowlands_lift(struct draft *draft)
{
    for (int32_t i = 0; i < draft->country->lowland_count; i++) {
        const struct point middle = block_of_cell(draft->country->lowlands[i]);
        while (!is_dry_enough(draft, middle))
            swell(draft, middle);
    }
}

/* A lake is a string of hollows that leads away from the town, towards lower ground. */
static void dig_lake(struct draft *draft, int32_t lowland)
{
    static const struct point shores[] = {{11, 0},  {-11, 0}, {10, 4},
                                          {-10, 4}, {10, -4}, {-10, -4}};
    const struct point middle = block_of_cell(draft->country->lowlands[lowland]);
    struct point at = {0};
    int32_t lowest = INT32_MAX;
    for (int32_t i = 0; i < COUNT_OF(shores); i++) {
        const struct point shore = point_offset(middle, shores[i].x, shores[i].y);
        if (draft->heights[block_index(draft, shore)] < lowest) {
            lowest = draft->heights[block_index(draft, shore)];
            at = shore;
        }
    }
    struct dice dice = dice_for(draft->country->seed, DICE_COUNTRY_PONDS, lowland, 0);
    const int32_t down = dice_between(&dice, -3, 3);
    relief_dig(draft, at, 4 * UNIT);
    for (int32_t hollows = dice_between(&dice, 1, 3); hollows > 0; hollows--) {
        at.x += sign32(at.x - middle.x) * dice_between(&dice, 1, 3);
        at.y += down + dice_between(&dice, -1, 1);
        relief_dig(draft, at, dice_between(&dice, 5 * UNIT / 2, 4 * UNIT));
    }
}

void lowlands_water(struct draft *draft)
{
    const struct country *country = draft->country;
    const struct layer to_fishing = measure_to_fishing(draft);
    for (int32_t i = 0; i < country->lowland_count; i++) {
        if (to_fishing.bytes[block_index(draft, block_of_cell(country->lowlands[i]))] >
            WATER_FARTHEST)
            dig_lake(draft, i);
    }
    free(to_fishing.bytes);
}

/* Reserves the easiest way from each lowland to the first. */
static void reserve_ways(const struct draft *draft)
{
    enum { MEADOW_COST = 2, MOUNTAIN_COST = 24, WATER_COST = 60 };
    const struct country *country = draft->country;
    int32_t *costs = memory_allocate(3 * (size_t)draft->count, sizeof *costs);
    int32_t *previous = &costs[draft->count];
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t on_land = draft->ruggedness[block] > -UNIT ? MOUNTAIN_COST : MEADOW_COST;
        costs[block] = draft->to_still_water.bytes[block] <= BLOCK_COLUMNS ? WATER_COST : on_land;
    }
    previous[block_index(draft, block_of_cell(country->lowlands[0]))] = NO_BLOCK;
    blocks_flood(draft, costs, true, previous, &previous[draft->count]);
    for (int32_t i = 1; i < country->lowland_count; i++) {
        for (int32_t block = block_index(draft, block_of_cell(country->lowlands[i]));
             block != NO_BLOCK; block = previous[block])
            draft->to_reserved.bytes[block] = 0;
    }
    free(costs);
}

void lowlands_reserve(struct draft *draft)
{
    enum { FOOTHILL_COLUMNS = 16, FOOTHILL_SLOPE = 160, WALL_COLUMNS = 44 };
    const struct country *country = draft->country;
    reserve_ways(draft);
    for (int32_t i = 0; i < country->lowland_count; i++) {
        const struct point middle = block_of_cell(country->lowlands[i]);
        for (int32_t down = -LOWLAND_DOWN; down <= LOWLAND_DOWN; down++) {
            for (int32_t across = -LOWLAND_ACROSS; across <= LOWLAND_ACROSS; across++) {
                if (how_far_out(across, down) <= UNIT * 7 / 8)
                    draft->to_reserved
                        .bytes[block_index(draft, point_offset(middle, across, down))] = 0;
            }
        }
    }
    blocks_spread(&draft->to_reserved);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t nearness = max32(0, FOOTHILL_COLUMNS - draft->to_reserved.bytes[block]) +
                                 max32(0, FOOTHILL_COLUMNS / 2 - draft->to_water.bytes[block]);
        draft->ruggedness[block] -= nearness * FOOTHILL_SLOPE;
        if (draft->traits[TRAIT_FJORD_FLOW] > 0 && draft->heights[block] >= 0)
            draft->ruggedness[block] +=
                max32(0, WALL_COLUMNS - draft->to_still_water.bytes[block]) * FOOTHILL_SLOPE / 2;
    }
    blocks_keep_highest(draft, draft->ruggedness, draft->traits[TRAIT_MOUNTAIN_PERMILLE]);
}
