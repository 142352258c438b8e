/* Hollows that hold water, and islets, which are hollows upside down. */
#include "land/country/generate.h"

#include <stdlib.h>

static const struct {
    int32_t reach_percent; /* of the radius, within which the ground is changed */
    int32_t bank_blocks;   /* and so much farther */
    int32_t slope;         /* height for each block from the rim */
    int32_t steepening;    /* added to the slope for each block outside it */
    struct noise_rule fraying;
    int32_t frayed_radius; /* the rim of a larger one is no more ragged */
    int32_t full_fray;     /* the noise that moves the rim by a whole radius */
} bowl = {
    .reach_percent = 150,
    .bank_blocks = 6,
    .slope = 200,
    .steepening = 120,
    .fraying = {.layer = NOISE_FRAYING, .wavelength = 6, .octaves = 1},
    .frayed_radius = 3 * UNIT,
    .full_fray = ONE * 3 / 2,
};

enum shaping { SHAPING_HOLLOW, SHAPING_ISLET };

/* Radii are in parts of a block. */
struct speck_rule {
    enum shaping shaping;
    enum trait trait;                          /* that says how many there are */
    int32_t nearest_columns, farthest_columns; /* from the shore */
    int32_t least_radius, most_radius;
    int32_t columns_per_block; /* from the shore, for each block of the most radius; or 0 */
};

static const struct speck_rule tarns = {
    .shaping = SHAPING_HOLLOW,
    .trait = TRAIT_TARNS,
    .nearest_columns = 36,
    .farthest_columns = LAYER_FAR,
    .least_radius = 2 * UNIT,
    .most_radius = 4 * UNIT,
};

static const struct speck_rule islets = {
    .shaping = SHAPING_ISLET,
    .trait = TRAIT_ISLETS,
    .nearest_columns = 14,
    .farthest_columns = 40,
    .least_radius = UNIT * 3 / 4,
    .columns_per_block = 11,
};

enum { VALLEY_BLOCKS = 8640 }; /* the traits count specks to this much of a map */

static void shape_bowl(struct draft *draft, struct point middle, int32_t radius,
                       enum shaping shaping)
{
    const int32_t reach = radius * bowl.reach_percent / 100 / UNIT + bowl.bank_blocks;
    const struct rect area =
        rect_intersection(rect_near(middle, reach, reach), draft_bounds(draft));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            const int32_t squared =
                (at.x - middle.x) * (at.x - middle.x) + (y - middle.y) * (y - middle.y);
            const int32_t fray = block_noise(draft, bowl.fraying, at) *
                                 min32(radius, bowl.frayed_radius) / bowl.full_fray;
            const int32_t beyond = square_root((int64_t)squared * UNIT * UNIT) - radius + fray;
            const int32_t side =
                beyond * (bowl.slope + max32(0, beyond) * bowl.steepening / UNIT) / UNIT;
            int32_t *height = &draft->heights[block_index(draft, at)];
            *height = shaping == SHAPING_HOLLOW ? min32(*height, side) : max32(*height, -side);
        }
    }
}

void hollow_dig(struct draft *draft, struct point middle, int32_t radius)
{
    shape_bowl(draft, middle, radius, SHAPING_HOLLOW);
}

/* A block that is as far from the shore as the rule asks, or NO_BLOCK if none turns up. */
static int32_t find_block(const struct draft *draft, const struct speck_rule *rule,
                          const struct layer *to_shore, struct dice *dice)
{
    enum { TRIES = 60, MARGIN_BLOCKS = 4 };
    for (int32_t attempt = 0; attempt < TRIES; attempt++) {
        const int32_t block = dice_below(dice, draft->count);
        if (to_shore->bytes[block] >= rule->nearest_columns &&
            to_shore->bytes[block] <= rule->farthest_columns &&
            block_margin(draft, block_point(draft, block)) >= MARGIN_BLOCKS)
            return block;
    }
    return NO_BLOCK;
}

/* Half of a continent's map is open sea, which has none. */
static void scatter(struct draft *draft, const struct speck_rule *rule,
                    const struct layer *to_shore, struct dice *dice)
{
    const int32_t blocks = draft->is_continent ? draft->count / 2 : draft->count;
    for (int32_t left = draft->traits[rule->trait] * blocks / VALLEY_BLOCKS; left > 0; left--) {
        const int32_t block = find_block(draft, rule, to_shore, dice);
        if (block == NO_BLOCK)
            continue;
        const int32_t most = rule->columns_per_block
                                 ? to_shore->bytes[block] * UNIT / rule->columns_per_block
                                 : rule->most_radius;
        shape_bowl(draft, block_point(draft, block), dice_between(dice, rule->least_radius, most),
                   rule->shaping);
    }
}

void hollows_scatter(struct draft *draft)
{
    const struct layer to_land = layer_create(draft->columns, draft->rows, LAYER_FAR);
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->heights[block] >= 0)
            to_land.bytes[block] = 0;
    }
    blocks_spread(&to_land);
    struct dice dice = dice_for(draft->country->seed, DICE_COUNTRY_SPECKS, 0, 0);
    scatter(draft, &islets, &to_land, &dice);
    scatter(draft, &tarns, &draft->to_still_water, &dice);
    free(to_land.bytes);
}
