/* The land: its terrain, and for each district a survey of where a town's streets, plots and
 * fields would lie. It is made once from the seed and never changes, so copies of a world share
 * it, and a route across it is the same for ever. */
#pragma once

#include "thorp/base/geometry.h"
#include "thorp/sim/country.h"
#include "thorp/sim/plot_set.h"

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

enum map_kind { MAP_GLADE, MAP_VALLEY, MAP_REALM, MAP_COUNT };

struct map_rule {
    const char *name;
    int32_t columns, rows; /* of districts */
    int32_t district_width, district_height;
    int32_t trees;        /* the most that grow by themselves in one district */
    int32_t tree_columns; /* between one tree and the next, in the thick of a wood */
    int32_t bay_columns;  /* the deepest that the sea bites into the coast */
    bool starts_settled;  /* in every district, not just one */
};

extern const struct map_rule map_rules[MAP_COUNT];

enum landscape { LANDSCAPE_LAKELAND, LANDSCAPE_HIGHLAND, LANDSCAPE_DEEP_FOREST, LANDSCAPE_COUNT };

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
    const char *name;
    int32_t top;            /* it lies below this elevation, out of 256 */
    int32_t effort_percent; /* the time to cross it, against grass */
};

extern const struct ground_rule ground_rules[GROUND_COUNT];

/* What the survey keeps a cell for. Nothing shows there until a town uses it. */
enum marking {
    MARKING_NONE,
    MARKING_STREET, /* a bridge, over water */
    MARKING_SQUARE,
    MARKING_FIELD,
    MARKING_PLOT, /* no route crosses one */
    MARKING_COUNT,
};

enum {
    DISTRICT_MAX = 100,
    PLOT_WIDTH = 9,
    PLOT_HEIGHT = 5,
    PLOT_SQUARE = 0, /* the plot at the head of the square: a campfire, then a well */
    PLOT_JETTY = 1,  /* its area is the planks, over water, and its door their landward end */
    PLOT_FIRST_FREE = 2,
    PLOT_MAX = 36,
    FIELD_MAX = 6,
    SHORE_MAX = 6,
    GROVE_COUNT = 4,
    LANDMARK_MAX = 3,
    SPOT_MAX = 900,
    LATTICE_COLUMNS = 64, /* of spots: more than any district has */
    LATTICE_ROWS = 32,
    NO_SLOT = -1,
};

static_assert(PLOT_MAX + FIELD_MAX <= PLOT_SET_SIZE, "a set of sites holds every plot and field");
static_assert(DISTRICT_MAX <= 100, "an id has two digits for its district");

struct plot {
    struct point door; /* the street cell below the middle of the area */
    struct rect area;
};

/* Where a fisher stands. */
struct shore {
    struct point at;
    int32_t facing; /* the water is to the left (-1) or the right (1) */
};

enum landmark_kind { LANDMARK_STONES, LANDMARK_SPRING, LANDMARK_WRECK, LANDMARK_COUNT };

enum { LANDMARK_WIDTH = 7, LANDMARK_HEIGHT = 3 };

struct landmark {
    enum landmark_kind kind;
    struct rect area; /* a visitor stands below its middle */
};

/* Where a wild tree can grow. */
struct spot {
    struct point at;
    int32_t soil_percent; /* a seed's chance of taking */
    /* The rest is derived. */
    struct plot_set sites; /* that a tree here would hide; the fields count from PLOT_MAX */
};

enum {
    LAKE_RADIUS = 48, /* columns from plan.lake, or half as many rows, that are charted */
    LAKE_COLUMNS = 2 * LAKE_RADIUS + 1,
    LAKE_CLEARANCE = 2, /* columns of open water on both sides of every charted cell */
};

enum bank { BANK_NORTH, BANK_SOUTH, BANK_COUNT };

static inline int32_t bank_direction(enum bank bank)
{
    return bank == BANK_NORTH ? -1 : 1;
}

/* The part of a lake that no jetty or bridge will cover: a spine along one row, and a reach above
 * and below it. */
struct open_water {
    struct point west; /* the spine's first cell */
    int32_t columns;   /* 0 if there is no room to swim */
    /* Rows from the spine. It is 0 at both ends, and neighbours differ by 1 at most. */
    int32_t reach[BANK_COUNT][LAKE_COLUMNS];
};

enum side { SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NORTH, SIDE_COUNT };

static inline enum side side_opposite(enum side side)
{
    return (enum side)((side + 2) % SIDE_COUNT);
}

/* The water that a town fishes. */
enum water_kind { WATER_LAKE = 0, WATER_RIVER = 1, WATER_SEA = 2, WATER_KIND_COUNT };

/* The shape that a town takes from its site. */
enum town_form {
    TOWN_FORM_LAKESIDE = 0,  /* gathered on one shore */
    TOWN_FORM_RIVERSIDE = 1, /* strung along the banks */
    TOWN_FORM_HARBOUR = 2,   /* a crescent round the quay */
    TOWN_FORM_HILL = 3,      /* terraces that climb from the water */
    TOWN_FORM_STREET = 4,    /* one long street that leads inland */
    TOWN_FORM_GREEN = 5,     /* a ring round a wide green */
    TOWN_FORM_COUNT,
};

struct plan {
    enum town_form form;
    enum water_kind water;
    struct rect square; /* open ground where people gather */
    struct point lake;  /* a cell in the middle of the water that the town fishes */
    struct point view;  /* the middle of an 80x24 screen that shows square, shore and trees */
    struct point groves[GROVE_COUNT];
    struct point gates[SIDE_COUNT]; /* where the road to that neighbour leaves the district */
    int32_t plot_count, field_count, shore_count, landmark_count, spot_count;
    struct plot plots[PLOT_MAX];
    struct rect fields[FIELD_MAX];
    struct shore shores[SHORE_MAX];
    struct landmark landmarks[LANDMARK_MAX];
    struct spot spots[SPOT_MAX]; /* the nearest to the square come first */
    /* The rest is derived. */
    struct rect bounds;             /* holds all of the district's cells */
    int32_t neighbours[SIDE_COUNT]; /* districts, or NO_SLOT */
    struct open_water open_water;
    int16_t lattice[LATTICE_ROWS][LATTICE_COLUMNS]; /* the spot at each node, counted from 1 */
};

/* The side on which that district lies, or SIDE_COUNT if it is no neighbour. */
static inline enum side plan_side_towards(const struct plan *plan, int32_t district)
{
    enum side side = SIDE_EAST;
    while (side < SIDE_COUNT && plan->neighbours[side] != district)
        side++;
    return side;
}

/* Names and fish are drawn from lists by number, so a longer list would change them all. A land
 * keeps to the edition of the lists that it was made with, and new entries go in a later one. */
enum { LAND_EDITION = 2 };

struct land {
    uint64_t seed;
    int32_t edition; /* from 1 to LAND_EDITION */
    enum map_kind map;
    enum landscape landscape;
    int32_t width, height, district_count;
    int32_t first_district; /* where the first town stands */
    struct country country;
    uint8_t *markings, *districts; /* a byte for each cell, row by row */
    struct plan *plans;
    /* The rest is derived. */
    uint8_t grounds[256]; /* an enum ground for each elevation */
    struct routes *routes;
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
    return rect_contains((struct rect){0, 0, land->width, land->height}, at);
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
    return land_contains(land, at) ? (enum marking)land->markings[land_index(land, at)]
                                   : MARKING_NONE;
}

static inline int32_t land_district(const struct land *land, struct point at)
{
    at = (struct point){clamp32(at.x, 0, land->width - 1), clamp32(at.y, 0, land->height - 1)};
    return land->districts[land_index(land, at)];
}
