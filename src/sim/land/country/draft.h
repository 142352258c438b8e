/* A country in the making. Most of it is kept by blocks, which are square and few. */
#pragma once

#include "land/country/gradient.h"
#include "land/country/layer.h"

#include "thorp/sim/country.h"

enum country_dice {
    DICE_COUNTRY_SHAPE = DICE_SIM + 80,
    DICE_COUNTRY_CLIMATE = DICE_SIM + 81,
    DICE_COUNTRY_WOODS = DICE_SIM + 82,
    DICE_COUNTRY_RECIPE = DICE_SIM + 83,
    DICE_COUNTRY_NOISE = DICE_SIM + 84,
    DICE_COUNTRY_SPECKS = DICE_SIM + 85,
    DICE_COUNTRY_LOWLANDS = DICE_SIM + 86,
    DICE_COUNTRY_PONDS = DICE_SIM + 87,
    DICE_COUNTRY_PEAKS = DICE_SIM + 88,
    DICE_COUNTRY_OUTLINE = DICE_SIM + 89,
    DICE_COUNTRY_NAMES = DICE_SIM + 90,
    DICE_COUNTRY_CHANNELS = DICE_SIM + 91,
};

/* The layers of the gradient noise. */
enum country_noise {
    NOISE_BEND_ACROSS = 0,
    NOISE_BEND_DOWN = 1,
    NOISE_HILLS = 2,
    NOISE_CONTINENT = 3,
    NOISE_STRAITS = 4,
    NOISE_RIDGES = 5,
    NOISE_MASSIFS = 6,
    NOISE_GULLIES = 7,
    NOISE_FRAYING = 8,
    NOISE_MEADOWS = 9,
    NOISE_CRAGS = 10,
    NOISE_MARSH = 11,
    NOISE_MEANDERS = 12,
    NOISE_COAST = 13,
};

/* How a layer is read at the blocks. */
struct noise_rule {
    enum country_noise layer;
    int32_t wavelength; /* in blocks */
    int32_t octaves;
};

/* What sets one country apart from others of its shape. Lengths are in blocks, and the weights of
 * the terms that add up to the height are percentages of the noise's. */
enum trait {
    TRAIT_WAVELENGTH,
    TRAIT_STRETCH_PERCENT, /* of hills and lakes, along the country's grain */
    TRAIT_TILT,            /* down to one side */
    TRAIT_TROUGH,          /* a winding valley that runs down the tilt */
    TRAIT_DOME,            /* down to every side */
    TRAIT_STRAITS,
    TRAIT_WATER_PERMILLE,
    TRAIT_SEA_PERMILLE, /* of a continent; the rest of its water is inland */
    TRAIT_MOUNTAIN_PERMILLE,
    TRAIT_CLIFF_PERMILLE,
    TRAIT_MARSH_PERMILLE,
    TRAIT_ISLETS, /* to a map of a valley's size, as are the tarns */
    TRAIT_TARNS,
    TRAIT_FJORD_FLOW, /* the flow from which a valley is drowned, or 0 */
    TRAIT_RIVER_FLOW, /* the flow from which there is a river */
    TRAIT_RIVER_WIDTH_PERCENT,
    TRAIT_BEACH_COLUMNS,
    TRAIT_LOW_ELEVATION, /* of the meadows by the water, and of the uplands */
    TRAIT_HIGH_ELEVATION,
    TRAIT_SPACING_COLUMNS, /* between lowlands, beyond which more is no better */
    TRAIT_COUNT,
};

enum {
    NO_BLOCK = -1,
    UNIT = 256,         /* a fraction of a length is counted in parts of this */
    ONE = GRADIENT_ONE, /* the scale of heights, ruggedness and all else that comes from noise */
};

/* Half the size of a lowland, which is an ellipse, in blocks. */
enum { LOWLAND_ACROSS = 20, LOWLAND_DOWN = 13 };

enum { BEACH_TOP = 68 }; /* beaches lie below this elevation, and all other land above */

enum { RIVER_MAX = FEATURE_MAX / 2 };

struct river_ends {
    struct point spring, mouth;
};

struct draft {
    struct country *country;
    int32_t towns;
    int32_t traits[TRAIT_COUNT];
    bool is_continent, has_sea;
    struct point tilt, grain; /* directions, UNIT long */
    struct gradient noise;
    int32_t columns, rows, count; /* of blocks */
    /* The arrays have an entry for each block. */
    int32_t *heights;                      /* water is below 0 */
    int32_t *ruggedness;                   /* mountains are above 0 */
    int32_t *cragginess;                   /* cliffs are above 0 */
    int32_t *downstream;                   /* the block that each drains to, or NO_BLOCK */
    int32_t *flows;                        /* the rain that passes through, counted in blocks */
    int32_t *flood_order;                  /* every block comes after the one that it drains to */
    struct layer to_still_water, to_water; /* in columns; the second counts rivers too */
    struct layer to_reserved;              /* in columns, from the lowlands and the ways between */
    int32_t river_count;                   /* the rivers are the first features */
    struct river_ends ends[RIVER_MAX];
};

/* An empty draft of an allocated country. */
struct draft *draft_create(struct country *country, int32_t towns);
void draft_free(struct draft *draft);

/* The height at which the uplands begin. It is positive. */
int32_t draft_upland_height(const struct draft *draft);

/* Lowers the values so that this share of them stay above 0. */
void blocks_keep_highest(const struct draft *draft, int32_t *values, int32_t permille);

static inline struct rect draft_bounds(const struct draft *draft)
{
    return (struct rect){0, 0, draft->columns, draft->rows};
}

static inline struct point block_point(const struct draft *draft, int32_t block)
{
    return (struct point){block % draft->columns, block / draft->columns};
}

/* The nearest block, if the point is beyond the edge. */
static inline int32_t block_index(const struct draft *draft, struct point at)
{
    return clamp32(at.y, 0, draft->rows - 1) * draft->columns +
           clamp32(at.x, 0, draft->columns - 1);
}

static inline struct point block_of_cell(struct point cell)
{
    return (struct point){cell.x / BLOCK_COLUMNS, cell.y / BLOCK_ROWS};
}

static inline struct point cell_of_block(struct point block)
{
    return (struct point){block.x * BLOCK_COLUMNS, block.y * BLOCK_ROWS};
}

/* The index of the block that holds a cell, or else of the nearest. */
static inline int32_t block_holding(const struct draft *draft, struct point cell)
{
    return block_index(draft, block_of_cell(cell));
}

static inline struct rect block_cells(struct point block)
{
    return (struct rect){block.x * BLOCK_COLUMNS, block.y * BLOCK_ROWS, BLOCK_COLUMNS, BLOCK_ROWS};
}

/* The blocks from there to the nearest edge. */
static inline int32_t block_margin(const struct draft *draft, struct point at)
{
    return min32(min32(at.x, draft->columns - 1 - at.x), min32(at.y, draft->rows - 1 - at.y));
}

static inline int32_t block_noise(const struct draft *draft, struct noise_rule rule,
                                  struct point at)
{
    return gradient_noise(&draft->noise, rule.layer, at.x * GRADIENT_STEP / rule.wavelength,
                          at.y * GRADIENT_STEP / rule.wavelength, rule.octaves);
}

/* The value at a cell, between those of the blocks around it. */
static inline int32_t blocks_blend(const struct draft *draft, const int32_t *values,
                                   struct point cell)
{
    const struct point block = block_of_cell(cell);
    const int32_t *above = &values[block.y * draft->columns + block.x];
    const int32_t *below = block.y < draft->rows - 1 ? above + draft->columns : above;
    const int32_t next = block.x < draft->columns - 1;
    const int32_t east = cell.x % BLOCK_COLUMNS;
    const int32_t south = cell.y % BLOCK_ROWS;
    const int32_t upper = above[0] * (BLOCK_COLUMNS - east) + above[next] * east;
    const int32_t lower = below[0] * (BLOCK_COLUMNS - east) + below[next] * east;
    return (upper * (BLOCK_ROWS - south) + lower * south) / (BLOCK_COLUMNS * BLOCK_ROWS);
}

/* layer_spread for a layer of blocks, which gives distances in columns. */
static inline void blocks_spread(const struct layer *layer)
{
    layer_spread(layer, BLOCK_COLUMNS, BLOCK_COLUMNS);
}

static inline int32_t country_block_columns(const struct country *country)
{
    return (country->width + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
}

static inline struct layer country_cover_layer(const struct country *country)
{
    return (struct layer){country->width, country->height, country->covers};
}

/* The byte of `covers` for water that flows. */
static inline uint8_t flowing_cover(enum cover cover, enum current current)
{
    return (uint8_t)(cover + current * COVER_LIMIT);
}
