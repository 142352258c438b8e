/* Heights: fractal noise, bent and stretched, on a broad form that the traits weigh. */
#include "land/country/making.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { ONE = GRADIENT_ONE, VALLEY_BLOCKS = 8640 };

static int32_t along(struct point at, struct point direction)
{
    return (at.x * direction.x + at.y * direction.y) / UNIT;
}

static struct point square_to(struct point direction)
{
    return (struct point){-direction.y, direction.x};
}

/* A block's place in parts of a block from the middle of the map, pushed about by noise. */
static struct point bend(const struct draft *draft, struct point at)
{
    const int32_t wavelength = draft->traits[TRAIT_WAVELENGTH];
    const int32_t reach = wavelength * UNIT / 4;
    const int32_t across = block_noise(draft, NOISE_BEND_ACROSS, at, wavelength, 2);
    const int32_t down = block_noise(draft, NOISE_BEND_DOWN, at, wavelength, 2);
    return (struct point){(at.x - draft->columns / 2) * UNIT + across * reach / ONE,
                          (at.y - draft->rows / 2) * UNIT + down * reach / ONE};
}

/* The slopes that are as large as the map. */
static int32_t broad_form(const struct draft *draft, struct point place)
{
    const int32_t *traits = draft->traits;
    /* From -ONE to ONE between opposite edges. */
    const struct point share = {place.x * (2 * ONE / UNIT) / draft->columns,
                                place.y * (2 * ONE / UNIT) / draft->rows};
    const int32_t uphill = along(share, draft->tilt);
    const int32_t winding = gradient_noise(&draft->noise, NOISE_CONTINENT, uphill / 20, 0, 1);
    const int32_t aside = abs32(along(share, square_to(draft->tilt)) + winding / 2);
    const int32_t outward = (share.x * share.x + share.y * share.y) / ONE;
    int32_t form = (uphill * traits[TRAIT_TILT] + min32(aside, ONE) * traits[TRAIT_TROUGH] -
                    outward * traits[TRAIT_DOME]) /
                   100;
    if (draft->is_continent)
        form += 5 * gradient_noise(&draft->noise, NOISE_CONTINENT, share.x / 14, share.y / 23, 3);
    return form;
}

/* ONE on the lines where the noise is zero, falling to 0 on both sides. */
static int32_t crest(int32_t noise, int32_t steepness)
{
    return max32(0, ONE - abs32(noise) * steepness);
}

/* How far a continent is pressed down near the edge, so that it has sea all round. The band
 * that this affects has a crooked inner side, or the coast would follow the edge. */
static int32_t edge_depth(const struct draft *draft, struct point at)
{
    const int32_t widest = draft->rows / 3;
    if (block_margin(draft, at) >= widest)
        return 0;
    const int32_t noise =
        clamp32(block_noise(draft, NOISE_COAST, at, widest, 2), -ONE / 2, ONE / 2);
    const int32_t band = widest * UNIT * 5 / 8 + noise * (widest * UNIT * 3 / 4) / ONE;
    const int32_t offshore = max32(0, band - block_margin(draft, at) * UNIT) * ONE / band;
    return offshore * offshore / ONE * 10;
}

/* Sets each block's height to the broad form, and returns that height at a continent's coast. */
static int32_t lay_form(const struct draft *draft, struct point *places)
{

    for (int32_t block = 0; block < draft->count; block++) {
        const struct point at = block_point(draft, block);
        places[block] = bend(draft, at);
        draft->heights[block] =
            broad_form(draft, places[block]) - (draft->is_continent ? edge_depth(draft, at) : 0);
    }
    return quantile(draft->heights, draft->count, draft->traits[TRAIT_SEA_PERMILLE]);
}

/* A continent levels off inland, so that its hollows are low enough to hold lakes. */
static int32_t level_off(const struct draft *draft, int32_t form)
{
    const int32_t inland_water =
        draft->traits[TRAIT_WATER_PERMILLE] - draft->traits[TRAIT_SEA_PERMILLE];
    const int32_t plateau = 40 * ONE / (inland_water + 10);
    return form < 0 ? form : plateau * form / (plateau + form) + form / 24;
}

static void raise_block(struct draft *draft, int32_t block, struct point place)
{
    const int32_t *traits = draft->traits;
    const struct gradient *noise = &draft->noise;
    const struct point at = block_point(draft, block);
    const int32_t x = along(place, draft->grain) * 100 /
                      (traits[TRAIT_WAVELENGTH] * traits[TRAIT_STRETCH_PERCENT]);
    const int32_t y = along(place, square_to(draft->grain)) / traits[TRAIT_WAVELENGTH];
    int32_t height = gradient_noise(noise, NOISE_HILLS, x, y, 3) +
                     block_noise(draft, NOISE_FRAYING, at, 7, 2) / 7;
    if (traits[TRAIT_STRAITS] > 0)
        height -= crest(gradient_noise(noise, NOISE_STRAITS, x / 2, y / 2, 1), 3) *
                  traits[TRAIT_STRAITS] / 100;
    draft->heights[block] += height;
    draft->ruggedness[block] =
        crest(gradient_noise(noise, NOISE_RIDGES, x / 2, y * 2 / 3, 1) * 3 / 2, 1) +
        gradient_noise(noise, NOISE_MASSIFS, x / 2, y / 2, 1) / 2;
}

void blocks_keep_highest(const struct draft *draft, int32_t *values, int32_t permille)
{
    const int32_t level = quantile(values, draft->count, 1000 - permille);
    for (int32_t block = 0; block < draft->count; block++)
        values[block] -= level;
}

void relief_raise(struct draft *draft)
{
    struct point *places = memory_allocate((size_t)draft->count, sizeof *places);
    const int32_t coast = lay_form(draft, places);
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->is_continent)
            draft->heights[block] = level_off(draft, draft->heights[block] - coast);
        raise_block(draft, block, places[block]);
    }
    free(places);
    blocks_keep_highest(draft, draft->heights, 1000 - draft->traits[TRAIT_WATER_PERMILLE]);
    /* Ranges keep to the higher ground, and raise it further. */
    const int32_t upland = max32(1, quantile(draft->heights, draft->count, 850));
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t height = draft->heights[block];
        draft->ruggedness[block] +=
            height < 0 ? -2 * ONE : min32(height, upland) * ONE / upland / 2;
    }
    blocks_keep_highest(draft, draft->ruggedness, draft->traits[TRAIT_MOUNTAIN_PERMILLE]);
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->heights[block] >= 0)
            draft->heights[block] += max32(0, draft->ruggedness[block] + ONE / 8) * 3 / 2;
    }
}

void relief_dig(struct draft *draft, struct point middle, int32_t radius)
{
    enum { BANK_BLOCKS = 6, SLOPE = 200, STEEPENING = 120 };
    const int32_t size = abs32(radius);
    const int32_t reach = size * 3 / 2 / UNIT + BANK_BLOCKS;
    const struct rect area =
        rect_intersection(rect_grow((struct rect){middle.x, middle.y, 1, 1}, reach, reach),
                          (struct rect){0, 0, draft->columns, draft->rows});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const struct point at = {x, y};
            const int32_t squared =
                (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y);
            const int32_t fray = block_noise(draft, NOISE_FRAYING, at, 6, 1);
            const int32_t beyond = square_root((int64_t)squared * UNIT * UNIT) - size +
                                   fray * min32(size, 3 * UNIT) / (ONE * 3 / 2);
            const int32_t bowl = beyond * (SLOPE + max32(0, beyond) * STEEPENING / UNIT) / UNIT;
            int32_t *height = &draft->heights[block_index(draft, at)];
            *height = radius > 0 ? min32(*height, bowl) : max32(*height, -bowl);
        }
    }
}

/* A block that lies so many columns from the shore, or NO_BLOCK if none turns up. */
static int32_t find_block(const struct draft *draft, struct dice *dice,
                          const struct layer *distances, int32_t nearest, int32_t farthest)
{
    enum { TRIES = 60, MARGIN = 4 };
    for (int32_t attempt = 0; attempt < TRIES; attempt++) {
        const int32_t block = dice_below(dice, draft->count);
        if (distances->bytes[block] >= nearest && distances->bytes[block] <= farthest &&
            block_margin(draft, block_point(draft, block)) >= MARGIN)
            return block;
    }
    return NO_BLOCK;
}

void relief_speckle(struct draft *draft)
{
    const struct layer to_land = layer_create(draft->columns, draft->rows, LAYER_FAR);
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->heights[block] >= 0)
            to_land.bytes[block] = 0;
    }
    blocks_spread(&to_land);
    struct dice dice = dice_for(draft->country->seed, DICE_COUNTRY_SPECKS, 0, 0);
    const int32_t area = draft->is_continent ? draft->count / 2 : draft->count;
    for (int32_t i = draft->traits[TRAIT_ISLETS] * area / VALLEY_BLOCKS; i > 0; i--) {
        const int32_t block = find_block(draft, &dice, &to_land, 14, 40);
        if (block != NO_BLOCK)
            relief_dig(draft, block_point(draft, block),
                       -dice_between(&dice, UNIT * 3 / 4, to_land.bytes[block] * UNIT / 11));
    }
    for (int32_t i = draft->traits[TRAIT_TARNS] * area / VALLEY_BLOCKS; i > 0; i--) {
        const int32_t block = find_block(draft, &dice, &draft->to_still_water, 36, LAYER_FAR);
        if (block != NO_BLOCK)
            relief_dig(draft, block_point(draft, block), dice_between(&dice, 2 * UNIT, 4 * UNIT));
    }
    free(to_land.bytes);
}
