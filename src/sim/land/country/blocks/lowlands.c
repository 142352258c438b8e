/* Room for towns: the best gentle places by the water, mended where they fall short. */
#include "land/country/area_sums.h"
#include "land/country/generate.h"
#include "land/steps.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* Half of the box that a town covers, in blocks. */
enum { ROOM_ACROSS = 18, ROOM_DOWN = 12, ROOM_BLOCKS = 4 * ROOM_ACROSS * ROOM_DOWN };

/* How a place is judged. Its worth is the mean over that box, out of 100. */
static const struct {
    int32_t stride_blocks, continent_stride_blocks; /* between the places that are tried */
    int32_t rugged_worth, ample_worth, points_per_worth;
    int32_t best_water_columns, most_astray_columns, points_per_column_astray;
    int32_t luck_points;
    int32_t points_per_column_apart; /* from the nearest lowland, up to the trait's spacing */
    int32_t lonely_columns, points_per_lonely_column;
    int32_t points_per_percent_overlap; /* of two towns' boxes */
} merits = {
    .stride_blocks = 2,
    .continent_stride_blocks = 4,
    .rugged_worth = 40,
    .ample_worth = 88,
    .points_per_worth = 13,
    .best_water_columns = 28,
    .most_astray_columns = 30,
    .points_per_column_astray = 5,
    .luck_points = 40,
    .points_per_column_apart = 4,
    .lonely_columns = 255,
    .points_per_lonely_column = 8,
    .points_per_percent_overlap = 60,
};

/* What a lowland must have. Its parts are measured as by how_far_out. */
static const struct {
    int32_t dry_percent, dry_heart; /* of its box; and the part that has no water at all */
    int32_t swell_rim;              /* the part that is lifted while it is too wet */
    int32_t swell_reach_percent;    /* the box round that part, against the lowland's size */
    int32_t water_columns;          /* the farthest from its middle to fishing */
    int32_t river_radius;           /* the least that can be fished, in parts of a column */
    int32_t reserved;               /* the part that mountains keep off */
} needs = {
    .dry_percent = 79,
    .dry_heart = UNIT / 12,
    .swell_rim = UNIT * 3 / 2,
    .swell_reach_percent = 125,
    .water_columns = 40,
    .river_radius = 7 * UNIT / 2,
    .reserved = UNIT * 7 / 8,
};

/* The lake of a lowland that has no other water is a string of hollows. All is in blocks. */
static const struct {
    struct point starts[6]; /* from the middle; it takes the lowest */
    int32_t most_added;     /* hollows, after the first */
    int32_t longest_step, steepest_slant;
    int32_t least_radius, most_radius; /* in parts of a block */
} lake = {
    .starts = {{11, 0}, {-11, 0}, {10, 4}, {-10, 4}, {10, -4}, {-10, -4}},
    .most_added = 3,
    .longest_step = 3,
    .steepest_slant = 3,
    .least_radius = 5 * UNIT / 2,
    .most_radius = 4 * UNIT,
};

/* The cost of a block to the way between two lowlands. */
static const struct {
    int32_t meadow, mountain, water;
} way_costs = {.meadow = 2, .mountain = 24, .water = 60};

/* Ruggedness falls away towards reserved ground and water, but rises into a fjord's walls. */
static const struct {
    int32_t reserved_columns, water_columns, fall_per_column;
    int32_t wall_columns, rise_per_column;
} foothills = {
    .reserved_columns = 16,
    .water_columns = 8,
    .fall_per_column = 160,
    .wall_columns = 44,
    .rise_per_column = 80,
};

struct lowland_candidate {
    struct point at;
    int32_t merit;
    int32_t spacing_percent; /* from the nearest lowland; at 100 two towns would touch */
    int32_t columns;         /* from the nearest lowland, or 0 if there is none */
};

enum { SPACING_UNKNOWN = INT16_MAX };

static struct area_sums sum_worth(const struct draft *draft)
{
    enum { WET, RUGGED, GENTLE };
    const int32_t worths[] = {[WET] = 0, [RUGGED] = merits.rugged_worth, [GENTLE] = 100};
    const struct layer grounds = layer_create(draft->columns, draft->rows, WET);
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->heights[block] >= 0)
            grounds.bytes[block] = draft->ruggedness[block] > 0 ? RUGGED : GENTLE;
    }
    const struct area_sums sums = area_sums_make(&grounds, draft_bounds(draft), worths);
    free(grounds.bytes);
    return sums;
}

static bool is_open_water(const struct draft *draft, int32_t block)
{
    bool is_open = draft->heights[block] < 0;
    for (int32_t step = 0; step < STRAIGHT_STEPS && is_open; step++)
        is_open =
            draft->heights[block_index(draft, step_from(block_point(draft, block), step))] < 0;
    return is_open;
}

/* The distance in columns to water that is wide enough to fish in. Free its bytes. */
static struct layer measure_to_fishing(const struct draft *draft)
{
    const struct layer layer = layer_create(draft->columns, draft->rows, LAYER_FAR);
    for (int32_t block = 0; block < draft->count; block++) {
        if (is_open_water(draft, block) ||
            (draft->heights[block] >= 0 && draft->flows[block] >= draft->traits[TRAIT_RIVER_FLOW] &&
             river_radius(draft, draft->flows[block]) >= needs.river_radius))
            layer.bytes[block] = 0;
    }
    blocks_spread(&layer);
    return layer;
}

static int32_t list_candidates(const struct draft *draft, struct lowland_candidate *candidates)
{
    const struct area_sums worths = sum_worth(draft);
    const struct layer to_fishing = measure_to_fishing(draft);
    struct dice dice = dice_for(draft->country->seed, DICE_COUNTRY_LOWLANDS, 0, 0);
    const int32_t stride =
        draft->is_continent ? merits.continent_stride_blocks : merits.stride_blocks;
    int32_t count = 0;
    for (int32_t y = LOWLAND_DOWN; y < draft->rows - LOWLAND_DOWN; y += stride) {
        for (struct point at = {LOWLAND_ACROSS, y}; at.x < draft->columns - LOWLAND_ACROSS;
             at.x += stride) {
            const struct rect room =
                rect_around(at, (struct point){2 * ROOM_ACROSS, 2 * ROOM_DOWN});
            const int32_t worth = area_sums_total(&worths, room) / ROOM_BLOCKS;
            const int32_t astray =
                abs32(to_fishing.bytes[block_index(draft, at)] - merits.best_water_columns);
            const int32_t merit =
                min32(worth, merits.ample_worth) * merits.points_per_worth -
                min32(astray, merits.most_astray_columns) * merits.points_per_column_astray +
                dice_below(&dice, merits.luck_points);
            candidates[count++] = (struct lowland_candidate){
                .at = at, .merit = merit, .spacing_percent = SPACING_UNKNOWN};
        }
    }
    free(to_fishing.bytes);
    free(worths.sums);
    return count;
}

/* The candidate's merit, given the lowlands that have been taken. */
static int32_t score_of(const struct lowland_candidate *candidate, int32_t ample_columns)
{
    return candidate->merit +
           min32(candidate->columns, ample_columns) * merits.points_per_column_apart -
           max32(0, candidate->columns - merits.lonely_columns) * merits.points_per_lonely_column -
           max32(0, 100 - candidate->spacing_percent) * merits.points_per_percent_overlap;
}

/* Takes the best candidate, and tells the others how near to it they are. */
static struct point take_best(struct lowland_candidate *candidates, int32_t count,
                              int32_t ample_columns)
{
    struct point best = {0};
    int32_t best_score = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        const int32_t score = score_of(&candidates[i], ample_columns);
        if (score > best_score) {
            best = candidates[i].at;
            best_score = score;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t spacing = max32(abs32(candidates[i].at.x - best.x) * 100 / (2 * ROOM_ACROSS),
                                      abs32(candidates[i].at.y - best.y) * 100 / (2 * ROOM_DOWN));
        const int32_t columns =
            point_distance(cell_of_block(candidates[i].at), cell_of_block(best));
        if (candidates[i].spacing_percent == SPACING_UNKNOWN || columns < candidates[i].columns)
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
            else if (how_far_out(across, down) < needs.dry_heart)
                return false;
        }
    }
    return dry * 100 >= ROOM_BLOCKS * needs.dry_percent;
}

/* A broad swell moves the shore outwards and leaves it as crooked as it was. */
static void swell(const struct draft *draft, struct point middle)
{
    const struct rect area =
        rect_intersection(rect_near(middle, LOWLAND_ACROSS * needs.swell_reach_percent / 100,
                                    LOWLAND_DOWN * needs.swell_reach_percent / 100),
                          draft_bounds(draft));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t inward =
                max32(0, needs.swell_rim - how_far_out(x - middle.x, y - middle.y));
            draft->heights[y * draft->columns + x] += inward * inward / needs.swell_rim;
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

/* The lake leads away from the town, towards lower ground. */
static void dig_lake(struct draft *draft, int32_t lowland)
{
    const struct point middle = block_of_cell(draft->country->lowlands[lowland]);
    struct point at = {0};
    int32_t lowest = INT32_MAX;
    for (int32_t i = 0; i < COUNT_OF(lake.starts); i++) {
        const struct point start = point_offset(middle, lake.starts[i].x, lake.starts[i].y);
        if (draft->heights[block_index(draft, start)] < lowest) {
            lowest = draft->heights[block_index(draft, start)];
            at = start;
        }
    }
    struct dice dice = dice_for(draft->country->seed, DICE_COUNTRY_PONDS, lowland, 0);
    const int32_t down = dice_between(&dice, -lake.steepest_slant, lake.steepest_slant);
    hollow_dig(draft, at, lake.most_radius);
    for (int32_t hollows = dice_between(&dice, 1, lake.most_added); hollows > 0; hollows--) {
        at.x += sign32(at.x - middle.x) * dice_between(&dice, 1, lake.longest_step);
        at.y += down + dice_between(&dice, -1, 1);
        hollow_dig(draft, at, dice_between(&dice, lake.least_radius, lake.most_radius));
    }
}

void lowlands_water(struct draft *draft)
{
    const struct country *country = draft->country;
    const struct layer to_fishing = measure_to_fishing(draft);
    for (int32_t i = 0; i < country->lowland_count; i++) {
        if (to_fishing.bytes[block_holding(draft, country->lowlands[i])] > needs.water_columns)
            dig_lake(draft, i);
    }
    free(to_fishing.bytes);
}

/* Reserves the easiest way from each lowland to the first. */
static void reserve_ways(const struct draft *draft)
{
    const struct country *country = draft->country;
    int32_t *costs = memory_allocate((size_t)draft->count, sizeof *costs);
    int32_t *previous = memory_allocate((size_t)draft->count, sizeof *previous);
    int32_t *order = memory_allocate((size_t)draft->count, sizeof *order);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t on_land =
            draft->ruggedness[block] > -UNIT ? way_costs.mountain : way_costs.meadow;
        costs[block] =
            draft->to_still_water.bytes[block] <= BLOCK_COLUMNS ? way_costs.water : on_land;
    }
    previous[block_holding(draft, country->lowlands[0])] = NO_BLOCK;
    blocks_flood(draft, costs, FLOOD_BY_SUM, previous, order);
    for (int32_t i = 1; i < country->lowland_count; i++) {
        for (int32_t block = block_holding(draft, country->lowlands[i]); block != NO_BLOCK;
             block = previous[block])
            draft->to_reserved.bytes[block] = 0;
    }
    free(costs);
    free(previous);
    free(order);
}

void lowlands_reserve(struct draft *draft)
{
    const struct country *country = draft->country;
    reserve_ways(draft);
    for (int32_t i = 0; i < country->lowland_count; i++) {
        const struct point middle = block_of_cell(country->lowlands[i]);
        for (int32_t down = -LOWLAND_DOWN; down <= LOWLAND_DOWN; down++) {
            for (int32_t across = -LOWLAND_ACROSS; across <= LOWLAND_ACROSS; across++) {
                if (how_far_out(across, down) <= needs.reserved)
                    draft->to_reserved
                        .bytes[block_index(draft, point_offset(middle, across, down))] = 0;
            }
        }
    }
    blocks_spread(&draft->to_reserved);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t nearness =
            max32(0, foothills.reserved_columns - draft->to_reserved.bytes[block]) +
            max32(0, foothills.water_columns - draft->to_water.bytes[block]);
        draft->ruggedness[block] -= nearness * foothills.fall_per_column;
        if (draft->traits[TRAIT_FJORD_FLOW] > 0 && draft->heights[block] >= 0)
            draft->ruggedness[block] +=
                max32(0, foothills.wall_columns - draft->to_still_water.bytes[block]) *
                foothills.rise_per_column;
    }
    blocks_keep_highest(draft, draft->ruggedness, draft->traits[TRAIT_MOUNTAIN_PERMILLE]);
}
