/* The country: heights, waters and mountains, and the places among them that have names. It is
 * made before any town is thought of, and never changes. Every enum here is saved by number. */
#pragma once

#include "thorp/base/geometry.h"

#include <stddef.h>
#include <stdint.h>

enum land_shape {
    SHAPE_RIVER = 0,
    SHAPE_COAST = 1,
    SHAPE_LAKES = 2,
    SHAPE_HIGHLAND = 3,
    SHAPE_FJORD = 4,
    SHAPE_ISLES = 5,
    SHAPE_COUNT,
};

enum climate {
    CLIMATE_TEMPERATE = 0,
    CLIMATE_NORTHERN = 1,
    CLIMATE_SOUTHERN = 2,
    CLIMATE_COUNT,
};

/* A cell is water if and only if its elevation is below this: 0.22 of 256. Rivers are cut down
 * to it, however high their banks are. */
enum { WATER_LEVEL = 56 };

enum cover {
    COVER_GRASS = 0, /* open ground of any height */
    COVER_SEA = 1,
    COVER_LAKE = 2,
    COVER_RIVER = 3,
    COVER_FORD = 4,
    COVER_WATERFALL = 5,
    COVER_MARSH = 6,
    COVER_BEACH = 7,
    COVER_CLIFF = 8,    /* a wall of rock that faces south, as the picture shows it */
    COVER_MOUNTAIN = 9, /* all that a peak hides in the picture */
    COVER_SNOW = 10,    /* the part of a mountain that is white all year */
    COVER_COUNT,
};

struct cover_rule {
    bool is_water, flows;
    bool can_walk;   /* with no bridge or boat */
    bool can_bridge; /* a road may be built over it */
    bool can_build;  /* on it, and plough or plant it */
};

extern const struct cover_rule cover_rules[COVER_COUNT];

/* The words for --land and --climate. */
extern const char *const shape_names[SHAPE_COUNT];
extern const char *const climate_names[CLIMATE_COUNT];

/* The way that a river runs. */
enum current { CURRENT_EAST = 0, CURRENT_SOUTH = 1, CURRENT_WEST = 2, CURRENT_NORTH = 3 };

/* A byte of `covers` is an enum cover, plus an enum current times COVER_LIMIT where it flows. */
enum { COVER_LIMIT = 16, COVER_BYTE_MAX = 4 * COVER_LIMIT - 1 };

enum feature_kind {
    FEATURE_RANGE = 0,
    FEATURE_RIVER = 1,
    FEATURE_BAY = 2,
    FEATURE_LAKE = 3,
    FEATURE_ISLE = 4,
    FEATURE_MARSH = 5,
    FEATURE_FALLS = 6,
    FEATURE_KIND_COUNT,
};

enum { NO_FEATURE = -1, FEATURE_MAX = 2000, PEAK_MAX = 6000, LOWLAND_MAX = 100 };

/* A place with a name. */
struct feature {
    enum feature_kind kind;
    int32_t name_seed;   /* not negative; those of one kind count up from a number of the seed's */
    struct point anchor; /* one of its cells, near the middle, for a label or the camera */
    int32_t size;        /* a river's length in columns, a range's peaks, a fall's rows, or cells */
    int32_t outlet;      /* the river, lake or bay that a river ends in, the river of a fall, or
                            NO_FEATURE */
};

/* A mountain, seen from the south as houses are. */
struct peak {
    struct point foot;     /* the middle of its lowest row */
    int32_t columns, rows; /* from the foot to either side, and to the summit */
    int32_t snow_rows;     /* from the summit down */
};

/* The part of one column that a peak fills, in half rows from the top of the map. */
struct peak_slice {
    int32_t top, bottom; /* the first that it fills and the first below; equal if it fills none */
    int32_t snow_line;   /* the first below the snow */
};

struct peak_slice peak_slice(const struct peak *peak, int32_t x);

enum { BLOCK_COLUMNS = 4, BLOCK_ROWS = 2 }; /* a block of cells looks square */

struct country {
    uint64_t seed;
    enum land_shape shape;
    enum climate climate;
    int32_t width, height;
    uint8_t *elevations, *covers; /* a byte for each cell, row by row */
    uint16_t *blocks;             /* for each block, row by row, its feature counted from 1, or 0 */
    int32_t feature_count, peak_count;
    struct feature *features; /* room for FEATURE_MAX */
    struct peak *peaks;       /* room for PEAK_MAX; from north to south */
    /* The middles of gentle places by fishable water, far apart, as many as were asked for. They
     * are advice for the survey, and are not saved. */
    int32_t lowland_count;
    struct point lowlands[LOWLAND_MAX];
};

struct country_order {
    uint64_t seed;
    enum land_shape shape;
    enum climate climate;
    int32_t width, height; /* 168 by 56 at the least */
    int32_t towns;         /* to leave room for, from 1 to LOWLAND_MAX */
};

/* What a seed chooses when the player does not. */
enum land_shape shape_of_seed(uint64_t seed);
enum climate climate_of_seed(uint64_t seed);

/* Makes the country. Release it with country_release. */
void country_generate(struct country *country, const struct country_order *order);

/* An empty country of that seed, shape, climate and size, for a loader to fill. */
void country_allocate(struct country *country, const struct country_order *order);
void country_release(struct country *country);

/* Gives covers and features to an allocated country that has only its elevations, and changes
 * none of those. It finds sea, lakes, beaches, bays and isles, and nothing that bars a way. */
void country_derive(struct country *country);

static inline int32_t country_block_count(const struct country *country)
{
    return ((country->width + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS) *
           ((country->height + BLOCK_ROWS - 1) / BLOCK_ROWS);
}

static inline bool country_contains(const struct country *country, struct point at)
{
    return rect_contains((struct rect){0, 0, country->width, country->height}, at);
}

/* The point is on the map. */
static inline ptrdiff_t country_index(const struct country *country, struct point at)
{
    return (ptrdiff_t)at.y * country->width + at.x;
}

/* These take any point. To the rules, sea lies beyond the edge. */

static inline enum cover country_cover(const struct country *country, struct point at)
{
    return country_contains(country, at)
               ? (enum cover)(country->covers[country_index(country, at)] % COVER_LIMIT)
               : COVER_SEA;
}

/* It means something only where the cover flows. */
static inline enum current country_current(const struct country *country, struct point at)
{
    return country_contains(country, at)
               ? (enum current)(country->covers[country_index(country, at)] / COVER_LIMIT)
               : CURRENT_SOUTH;
}

/* The feature that a cell belongs to, or NO_FEATURE. */
int32_t country_feature_at(const struct country *country, struct point at);

/* How thickly trees would grow there if left alone, from 0 to 100. */
int32_t country_woodland_percent(const struct country *country, struct point at);
