/* What can be asked of a finished country. */
#include "land/country/draft.h"

#include "thorp/base/memory.h"
#include "thorp/base/noise.h"

#include <stdlib.h>

const struct cover_rule cover_rules[COVER_COUNT] = {
    [COVER_GRASS] = {.can_walk = true, .can_bridge = true, .can_build = true},
    [COVER_SEA] = {.is_water = true},
    [COVER_LAKE] = {.is_water = true, .can_bridge = true},
    [COVER_RIVER] = {.is_water = true, .flows = true, .can_bridge = true},
    [COVER_FORD] = {.is_water = true, .flows = true, .can_walk = true, .can_bridge = true},
    [COVER_WATERFALL] = {.is_water = true, .flows = true},
    [COVER_MARSH] = {.can_walk = true, .can_bridge = true},
    [COVER_BEACH] = {.can_walk = true, .can_bridge = true},
    [COVER_CLIFF] = {.can_walk = false},
    [COVER_MOUNTAIN] = {.can_walk = false},
    [COVER_SNOW] = {.can_walk = false},
};

const char *const shape_names[SHAPE_COUNT] = {
    [SHAPE_RIVER] = "river",       [SHAPE_COAST] = "coast", [SHAPE_LAKES] = "lakes",
    [SHAPE_HIGHLAND] = "highland", [SHAPE_FJORD] = "fjord", [SHAPE_ISLES] = "isles",
};

const char *const climate_names[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = "temperate",
    [CLIMATE_NORTHERN] = "northern",
    [CLIMATE_SOUTHERN] = "southern",
};

enum land_shape shape_of_seed(uint64_t seed)
{
    struct dice dice = dice_for(seed, DICE_COUNTRY_SHAPE, 0, 0);
    return (enum land_shape)dice_below(&dice, SHAPE_COUNT);
}

enum climate climate_of_seed(uint64_t seed)
{
    static const int32_t weights[CLIMATE_COUNT] = {
        [CLIMATE_TEMPERATE] = 2, [CLIMATE_NORTHERN] = 1, [CLIMATE_SOUTHERN] = 1};
    struct dice dice = dice_for(seed, DICE_COUNTRY_CLIMATE, 0, 0);
    return (enum climate)dice_weighted(&dice, weights, CLIMATE_COUNT);
}

void country_allocate(struct country *country, const struct country_order *order)
{
    const size_t cells = (size_t)order->width * (size_t)order->height;
    *country = (struct country){.seed = order->seed,
                                .shape = order->shape,
                                .climate = order->climate,
                                .width = order->width,
                                .height = order->height,
                                .elevations = memory_allocate(cells, 1),
                                .covers = memory_allocate(cells, 1),
                                .features = memory_allocate(FEATURE_MAX, sizeof(struct feature)),
                                .peaks = memory_allocate(PEAK_MAX, sizeof(struct peak))};
    country->blocks = memory_allocate((size_t)country_block_count(country), sizeof(uint16_t));
}

void country_release(struct country *country)
{
    free(country->elevations);
    free(country->covers);
    free(country->blocks);
    free(country->features);
    free(country->peaks);
    *country = (struct country){0};
}

static const struct {
    struct {
        int32_t open_percent; /* noise above this is woodland */
        int32_t tree_line;    /* the woods thin out above this elevation */
    } climates[CLIMATE_COUNT];
    int32_t variety_percent; /* by which a seed moves `open_percent`, either way */
    int32_t wavelength_columns, octaves;
    int32_t thickening; /* percent of woodland for each percent of noise */
    int32_t thinning;   /* percent lost for each step above the tree line */
} woodland = {
    .climates = {[CLIMATE_TEMPERATE] = {.open_percent = 47, .tree_line = 185},
                 [CLIMATE_NORTHERN] = {.open_percent = 43, .tree_line = 170},
                 [CLIMATE_SOUTHERN] = {.open_percent = 52, .tree_line = 200}},
    .variety_percent = 7,
    .wavelength_columns = 64,
    .octaves = 3,
    .thickening = 6,
    .thinning = 3,
};

int32_t country_woodland_percent(const struct country *country, struct point at)
{
    if (country_cover(country, at) != COVER_GRASS)
        return 0;
    struct dice dice = dice_for(country->seed, DICE_COUNTRY_WOODS, 0, 0);
    const int32_t open = woodland.climates[country->climate].open_percent +
                         dice_between(&dice, -woodland.variety_percent, woodland.variety_percent);
    const struct fractal woods = {.seed = dice_bits(&dice),
                                  .wavelength = woodland.wavelength_columns,
                                  .octaves = woodland.octaves};
    const int32_t noise = noise_fractal(&woods, at.x, at.y) * 100 / NOISE_ONE;
    const int32_t exposure = country->elevations[country_index(country, at)] -
                             woodland.climates[country->climate].tree_line;
    return clamp32((noise - open) * woodland.thickening - max32(0, exposure) * woodland.thinning, 0,
                   100);
}
