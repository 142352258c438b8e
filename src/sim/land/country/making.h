/* The steps that make a country. The first ones work on blocks, which are square and few, and
 * the later ones on cells. */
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
    DICE_COUNTRY_SOUNDS = DICE_SIM + 91,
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

enum { NO_BLOCK = -1, UNIT = 256 }; /* fractions are counted in parts of UNIT */

/* Half the size of a lowland, which is an ellipse, in blocks. */
enum { LOWLAND_ACROSS = 20, LOWLAND_DOWN = 13 };

enum { BEACH_TOP = 68 }; /* beaches lie below this elevation, and all other land above */

enum { RIVER_MAX = FEATURE_MAX / 2 };

struct river_ends {
    struct point spring, mouth;
};

struct feature_rule {
    uint32_t covers; /* the set of those that it is made of */
    int32_t fewest_blocks;
};

extern const struct feature_rule feature_rules[FEATURE_KIND_COUNT];

/* A country in the making. */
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

/* The blocks from there to the nearest edge. */
static inline int32_t block_margin(const struct draft *draft, struct point at)
{
    return min32(min32(at.x, draft->columns - 1 - at.x), min32(at.y, draft->rows - 1 - at.y));
}

static inline int32_t block_noise(const struct draft *draft, enum country_noise layer,
                                  struct point at, int32_t wavelength, int32_t octaves)
{
    return gradient_noise(&draft->noise, layer, at.x * GRADIENT_STEP / wavelength,
                          at.y * GRADIENT_STEP / wavelength, octaves);
}

static inline void blocks_spread(const struct layer *layer)
{
    layer_spread(layer, BLOCK_COLUMNS, BLOCK_COLUMNS);
}

static inline struct layer country_cover_layer(const struct country *country)
{
    return (struct layer){country->width, country->height, country->covers};
}

/* traits.c: rolls the traits, the directions and the noise. */
void traits_roll(struct draft *draft);

/* relief.c: sets the heights and the ruggedness. */
void relief_raise(struct draft *draft);

/* Scatters islets and tarns. */
void relief_speckle(struct draft *draft);

/* Digs a rough hollow down below the water, or with a negative radius heaps up an islet. The
 * radius is in parts of a block. */
void relief_dig(struct draft *draft, struct point middle, int32_t radius);

/* Lowers the values so that this share of them stay above 0. */
void blocks_keep_highest(const struct draft *draft, int32_t *values, int32_t permille);

/* drainage.c: sets where each block drains to, its flow, and the distances to water. */
void drainage_find(struct draft *draft);

/* Lets the sea into the greater valleys. */
void drainage_drown_fjords(struct draft *draft);

/* Finds the cheapest way from every block to one that `previous` marks with NO_BLOCK, given the
 * cost of entering each. If `adds_up` is false, only the dearest block on the way counts. It sets
 * `previous` to the next block on the way, and lists the blocks as it reaches them in `order`. */
void blocks_flood(const struct draft *draft, const int32_t *costs, bool adds_up, int32_t *previous,
                  int32_t *order);

/* lowlands.c: chooses the lowlands. */
void lowlands_choose(struct draft *draft);

/* sounds.c: among isles, cuts sounds between most of the lowlands. */
void sounds_cut(struct draft *draft);

/* lowlands.c: lifts the lowlands that are too wet. */
void lowlands_lift(struct draft *draft);

/* Digs a lake for each lowland that has no water to fish in. */
void lowlands_water(struct draft *draft);

/* Keeps the lowlands, and a way between them, free of mountains. */
void lowlands_reserve(struct draft *draft);

/* surface.c: gives every cell its elevation, and covers it with grass, marsh, beach, lake or sea.
 */
void surface_lay(struct draft *draft);

/* Turns every lake that touches the edge of the map into sea. */
void surface_find_sea(const struct country *country);

/* Heaps the ground around a spring into a hill, so that no river rises in a flat meadow. */
void surface_heap_spring(const struct draft *draft, struct point spring);

/* The value at a cell, between those of the blocks around it. */
int32_t blocks_blend(const struct draft *draft, const int32_t *values, struct point cell);

/* cliffs.c: cuts them where the land is craggy. */
void cliffs_cut(struct draft *draft);

/* Grasses over the cliffs that are smaller than that. */
void cliffs_drop_scraps(const struct country *country, int32_t fewest_cells);

/* rivers.c: draws the rivers with their fords and falls, and lists them as features. */
void rivers_run(struct draft *draft);

/* Half the width of a river with that flow, in parts of a column. */
int32_t river_radius(const struct draft *draft, int32_t flow);

/* fords.c: lays one through that cell, if the river is narrow there and has two good banks. */
bool ford_lay(const struct country *country, struct point at);

/* peaks.c: raises the mountains, and the falls where rivers rise under them. */
void peaks_raise(struct draft *draft);

/* features.c: adds a feature with no size yet, and returns it, or NO_FEATURE if there is no room.
 */
int32_t feature_add(struct country *country, enum feature_kind kind, struct point anchor);

/* Finds all the features but rivers. */
void features_find(struct country *country);
