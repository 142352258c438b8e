/* The land: a country, and for each district a survey of where a town's streets, plots and
 * fields would lie. It is made once and never changes, so copies of a world share it, and a route
 * across it is the same for ever. An enum whose numbers are written out is saved by them. */
#pragma once

#include "thorp/sim/country.h"
#include "thorp/sim/plan.h"

#include <stddef.h>

enum map_kind { MAP_GLADE = 0, MAP_VALLEY = 1, MAP_REALM = 2, MAP_COUNT };

struct map_rule {
    const char *name;
    int32_t width, height, towns; /* of a new land; a saved one has its own */
    int32_t trees;                /* the most that grow by themselves in one town's woods */
    int32_t spots;                /* where they can */
    int32_t tree_columns;         /* between one tree and the next, in the thick of a wood */
    int32_t woods_columns;        /* across a town and its woods */
    int32_t great_works;          /* that each town keeps ground for */
    bool starts_settled;          /* in every district, not just one */
};

extern const struct map_rule map_rules[MAP_COUNT];

/* Bands of elevation, from the lowest up. */
enum ground {
    GROUND_DEEP,
    GROUND_WATER,
    GROUND_SHALLOWS,
    GROUND_SAND,
    GROUND_LOW_GRASS,
    GROUND_GRASS,
    GROUND_HIGH_GRASS,
    GROUND_HILL,
    GROUND_ROCK,
    GROUND_COUNT,
};

struct ground_rule {
    int32_t top;            /* it lies below this elevation, out of 256 */
    int32_t effort_percent; /* the time to cross it, against grass */
};

extern const struct ground_rule ground_rules[GROUND_COUNT];

/* What the survey keeps a cell for. Nothing shows there until a town uses it. */
enum marking {
    MARKING_NONE = 0,
    MARKING_STREET = 1, /* a ford or a bridge, over water */
    MARKING_SQUARE = 2,
    MARKING_FIELD = 3,
    MARKING_PLOT = 4, /* no route crosses one */
    MARKING_COUNT,
};

/* Whether it is a part of a town's own ground, as opposed to open country or a way through it. */
static inline bool marking_is_reserved(enum marking marking)
{
    return marking != MARKING_NONE && marking != MARKING_STREET;
}

/* The parts of a byte of `markings`. */
enum {
    MARKING_MASK = 0x07,
    MARKING_WILDWOOD = 0x08, /* the foot of a tree of the wildwood is here */
    MARKING_WAY_SHIFT = 4,   /* the step towards the nearest street, counted from 1, or 0 */
};

enum {
    DISTRICT_MAX = 100,
    RAILWAY_MAX = DISTRICT_MAX * NEIGHBOUR_MAX / 2,
    SEA_LANE_MAX = 3 * DISTRICT_MAX
};

static_assert((int)MARKING_COUNT <= MARKING_MASK + 1, "a marking has three bits");
static_assert(DISTRICT_MAX <= 100, "an id has two digits for its district");

/* Names and fish are drawn from lists by number, so a longer list would change them all. A land
 * keeps to the edition of the lists that it was made with, and new entries go in a later one. */
enum { LAND_EDITION = 2 };

struct land {
    uint64_t seed;
    int32_t edition; /* from 1 to LAND_EDITION */
    enum map_kind map;
    int32_t width, height, district_count;
    int32_t tree_columns;   /* between the nodes of the lattice of spots */
    int32_t first_district; /* where the first town stands */
    struct country country;
    uint8_t *markings, *districts; /* a byte for each cell, row by row */
    struct plan *plans;
    int32_t railway_count, sea_lane_count;
    struct passage
        *railways; /* between platforms, by level and upright lines; room for RAILWAY_MAX */
    struct passage *sea_lanes; /* between berths; room for SEA_LANE_MAX */
    /* The rest is derived. */
    uint8_t grounds[256]; /* an enum ground for each elevation */
    struct routes *routes;
    struct land *before; /* just after a second survey, the land as it was; otherwise NULL */
    uint64_t hash;
    int32_t users;
};

/* All that decides what a new land is like. */
struct land_order {
    uint64_t seed;
    enum map_kind map;
    enum land_shape shape;
    enum climate climate;
};

/* An order in which the seed has chosen the shape and the climate. Overwrite either at will. */
struct land_order land_order_for_seed(uint64_t seed, enum map_kind map);

/* The order that a land was made to. */
struct land_order land_order_of(const struct land *land);

/* The land of an order, with one user. */
struct land *land_make(struct land_order order);

/* The land that a seed chooses, with one user. */
struct land *land_generate(uint64_t seed, enum map_kind map);

/* Adds a user. */
struct land *land_share(struct land *land);

/* Frees the land once its last user lets go. `land` may be NULL. */
void land_release(struct land *land);

static inline bool land_contains(const struct land *land, struct point at)
{
    return (uint32_t)at.x < (uint32_t)land->width && (uint32_t)at.y < (uint32_t)land->height;
}

/* The nearest cell of the map. */
static inline struct point land_clamp(const struct land *land, struct point at)
{
    return (struct point){clamp32(at.x, 0, land->width - 1), clamp32(at.y, 0, land->height - 1)};
}

/* The point is on the map. */
static inline ptrdiff_t land_index(const struct land *land, struct point at)
{
    return (ptrdiff_t)at.y * land->width + at.x;
}

/* These take any point: deep sea lies beyond the edge, and belongs to the nearest district. */

static inline int32_t land_elevation(const struct land *land, struct point at)
{
    return land_contains(land, at) ? land->country.elevations[land_index(land, at)] : 0;
}

static inline enum cover land_cover(const struct land *land, struct point at)
{
    return country_cover(&land->country, at);
}

static inline enum ground land_ground(const struct land *land, struct point at)
{
    return (enum ground)land->grounds[land_elevation(land, at)];
}

static inline bool land_is_water(const struct land *land, struct point at)
{
    return land_ground(land, at) <= GROUND_SHALLOWS;
}

static inline enum marking land_marking(const struct land *land, struct point at)
{
    return land_contains(land, at)
               ? (enum marking)(land->markings[land_index(land, at)] & MARKING_MASK)
               : MARKING_NONE;
}

/* Whether a tree of the wildwood has its foot there. The wildwood is the forest beyond any town's
 * woods. It is scenery: nobody fells it, and no rule reads it. */
static inline bool land_has_wildwood(const struct land *land, struct point at)
{
    return land_contains(land, at) && land->markings[land_index(land, at)] & MARKING_WILDWOOD;
}

static inline int32_t land_district(const struct land *land, struct point at)
{
    at = land_clamp(land, at);
    return land->districts[land_index(land, at)];
}
