/* Heights: fractal noise, bent and stretched, on a broad form that the traits weigh. */
#include "land/country/generate.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* The broad form. Its wavelengths are in 32nds of the map. */
static const struct {
    int32_t bend_percent, bend_octaves; /* of the hills' wavelength, that a place is pushed aside */
    int32_t winding_wavelength, winding_percent; /* of the trough */
    struct point continent_wavelength;           /* of the noise that gives one gulfs and capes */
    int32_t continent_octaves, continent_weight;
} form = {
    .bend_percent = 25,
    .bend_octaves = 2,
    .winding_wavelength = 20,
    .winding_percent = 50,
    .continent_wavelength = {14, 23},
    .continent_octaves = 3,
    .continent_weight = 5,
};

/* A continent is pressed down in a band along the edge, so that it has sea all round. */
static const struct {
    int32_t bands_down;                    /* of the widest, that would fill the map */
    int32_t mean_permille, swing_permille; /* of the widest, that a band is and that noise adds */
    int32_t octaves;
    int32_t depth; /* at the edge, in ONEs */
} rim = {.bands_down = 3, .mean_permille = 625, .swing_permille = 750, .octaves = 2, .depth = 10};

/* A continent levels off inland, so that its hollows are low enough to hold lakes. */
static const struct {
    int32_t height;         /* in ONEs, which is divided by the lakes' permille of the map */
    int32_t added_permille; /* to that divisor, so that it is never 0 */
    int32_t flattening;     /* what is left of the slope is one part in this many */
} plateau = {.height = 40, .added_permille = 10, .flattening = 24};

/* Noise that follows the grain of the country. Its wavelengths are percentages of the trait's. */
static const struct grained_noise {
    int32_t along_percent, across_percent, octaves, weight_percent;
} grained_noises[] = {
    [NOISE_HILLS] = {.along_percent = 100,
                     .across_percent = 100,
                     .octaves = 3,
                     .weight_percent = 100},
    [NOISE_STRAITS] = {.along_percent = 200,
                       .across_percent = 200,
                       .octaves = 1,
                       .weight_percent = 300},
    [NOISE_RIDGES] = {.along_percent = 200,
                      .across_percent = 150,
                      .octaves = 1,
                      .weight_percent = 150},
    [NOISE_MASSIFS] = {.along_percent = 200,
                       .across_percent = 200,
                       .octaves = 1,
                       .weight_percent = 50},
};

/* Fine noise that roughens the shores. */
static const struct {
    struct noise_rule noise;
    int32_t weakness; /* it is divided by this */
} fraying = {.noise = {.layer = NOISE_FRAYING, .wavelength = 7, .octaves = 2}, .weakness = 7};

/* Ranges keep to the higher ground, and raise it further. */
static const struct {
    int32_t in_water, in_uplands; /* added to the ruggedness */
    int32_t foothills;            /* the ruggedness from which the ground rises */
    int32_t rise_percent;         /* of the ruggedness beyond that */
} ranges = {
    .in_water = -2 * ONE,
    .in_uplands = ONE / 2,
    .foothills = -ONE / 8,
    .rise_percent = 150,
};

static int32_t along(struct point at, struct point direction)
{
    return (at.x * direction.x + at.y * direction.y) / UNIT;
}

static struct point perpendicular(struct point direction)
{
    return (struct point){-direction.y, direction.x};
}

/* A block's place in parts of a block from the middle of the map, pushed about by noise. */
static struct point bend(const struct draft *draft, struct point at)
{
    const int32_t wavelength = draft->traits[TRAIT_WAVELENGTH];
    const int32_t reach = wavelength * UNIT * form.bend_percent / 100;
    const int32_t across = block_noise(
        draft, (struct noise_rule){NOISE_BEND_ACROSS, wavelength, form.bend_octaves}, at);
    const int32_t down =
        block_noise(draft, (struct noise_rule){NOISE_BEND_DOWN, wavelength, form.bend_octaves}, at);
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
    const int32_t winding =
        gradient_noise(&draft->noise, NOISE_CONTINENT, uphill / form.winding_wavelength, 0, 1);
    const int32_t aside =
        abs32(along(share, perpendicular(draft->tilt)) + winding * form.winding_percent / 100);
    const int32_t outward = (share.x * share.x + share.y * share.y) / ONE;
    int32_t height = (uphill * traits[TRAIT_TILT] + min32(aside, ONE) * traits[TRAIT_TROUGH] -
                      outward * traits[TRAIT_DOME]) /
                     100;
    if (draft->is_continent)
        height += form.continent_weight * gradient_noise(&draft->noise, NOISE_CONTINENT,
                                                         share.x / form.continent_wavelength.x,
                                                         share.y / form.continent_wavelength.y,
                                                         form.continent_octaves);
    return height;
}

/* ONE on the lines where the noise is zero, falling to 0 on both sides. */
static int32_t crest(int32_t noise)
{
    return max32(0, ONE - abs32(noise));
}

/* The rim has a crooked inner side, or the coast would follow the edge. */
static int32_t rim_depth(const struct draft *draft, struct point at)
{
    const int32_t widest = draft->rows / rim.bands_down;
    if (block_margin(draft, at) >= widest)
        return 0;
    const struct noise_rule crookedness = {NOISE_COAST, widest, rim.octaves};
    const int32_t noise = clamp32(block_noise(draft, crookedness, at), -ONE / 2, ONE / 2);
    const int32_t band = widest * UNIT * rim.mean_permille / 1000 +
                         noise * (widest * UNIT * rim.swing_permille / 1000) / ONE;
    const int32_t offshore = max32(0, band - block_margin(draft, at) * UNIT) * ONE / band;
    return offshore * offshore / ONE * rim.depth;
}

/* Sets each block's height to the broad form, and returns that height at a continent's coast. */
static int32_t lay_form(const struct draft *draft, struct point *places)
{
    for (int32_t block = 0; block < draft->count; block++) {
        const struct point at = block_point(draft, block);
        places[block] = bend(draft, at);
        draft->heights[block] =
            broad_form(draft, places[block]) - (draft->is_continent ? rim_depth(draft, at) : 0);
    }
    return quantile(draft->heights, draft->count, draft->traits[TRAIT_SEA_PERMILLE]);
}

/* The height above a continent's coast, bent over so that it never gets far above the plateau. */
static int32_t level_off(const struct draft *draft, int32_t height)
{
    const int32_t lake_permille =
        draft->traits[TRAIT_WATER_PERMILLE] - draft->traits[TRAIT_SEA_PERMILLE];
    const int32_t top = plateau.height * ONE / (lake_permille + plateau.added_permille);
    return height < 0 ? height : top * height / (top + height) + height / plateau.flattening;
}

/* `place` is along the grain and across it, in GRADIENT_STEPs to the hills' wavelength. */
static inline int32_t read_grained(const struct draft *draft, enum country_noise layer,
                                   struct point place)
{
    const struct grained_noise noise = grained_noises[layer];
    return gradient_noise(&draft->noise, layer, place.x * 100 / noise.along_percent,
                          place.y * 100 / noise.across_percent, noise.octaves) *
           noise.weight_percent / 100;
}

static void raise_block(struct draft *draft, int32_t block, struct point bent)
{
    const int32_t *traits = draft->traits;
    const struct point place = {along(bent, draft->grain) * 100 /
                                    (traits[TRAIT_WAVELENGTH] * traits[TRAIT_STRETCH_PERCENT]),
                                along(bent, perpendicular(draft->grain)) /
                                    traits[TRAIT_WAVELENGTH]};
    draft->heights[block] +=
        read_grained(draft, NOISE_HILLS, place) +
        block_noise(draft, fraying.noise, block_point(draft, block)) / fraying.weakness;
    if (traits[TRAIT_STRAITS] > 0)
        draft->heights[block] -=
            crest(read_grained(draft, NOISE_STRAITS, place)) * traits[TRAIT_STRAITS] / 100;
    draft->ruggedness[block] =
        crest(read_grained(draft, NOISE_RIDGES, place)) + read_grained(draft, NOISE_MASSIFS, place);
}

static void raise_ranges(const struct draft *draft)
{
    const int32_t upland = draft_upland_height(draft);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t height = draft->heights[block];
        draft->ruggedness[block] +=
            height < 0 ? ranges.in_water : min32(height, upland) * ranges.in_uplands / upland;
    }
    blocks_keep_highest(draft, draft->ruggedness, draft->traits[TRAIT_MOUNTAIN_PERMILLE]);
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->heights[block] >= 0)
            draft->heights[block] +=
                max32(0, draft->ruggedness[block] - ranges.foothills) * ranges.rise_percent / 100;
    }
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
    raise_ranges(draft);
}
