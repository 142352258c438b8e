/* A district's plan: where its town's square, plots, fields and woods lie, or will. An enum whose
 * numbers are written out is saved by them, so none may change or be used again. */
#pragma once

#include "thorp/base/geometry.h"
#include "thorp/sim/plot_set.h"

#include <assert.h>

enum {
    PLOT_WIDTH = 9, /* the least, of a plot that is built on */
    PLOT_HEIGHT = 5,
    PLOT_SQUARE = 0, /* the plot at the head of the square: a campfire, then a well */
    PLOT_JETTY = 1,  /* its area is the planks, over water, and its door their landward end */
    PLOT_FIRST_FREE = 2,
    PLOT_MAX = 64,
    FIELD_MAX = 6,
    SHORE_MAX = 6,
    GROVE_COUNT = 4,
    LANDMARK_MAX = 3,
    NEIGHBOUR_MAX = 8,
    SPOT_MAX = 900,
    LATTICE_COLUMNS = 64, /* of spots: more than any town's woods span */
    LATTICE_ROWS = 32,
    NO_SLOT = -1,
};

static_assert(PLOT_MAX + FIELD_MAX <= PLOT_SET_SIZE,
              "a set of sites has room for every plot and field");
static_assert(SPOT_MAX < INT16_MAX, "the lattice numbers a spot in 16 bits");

enum plot_purpose {
    PLOT_FOR_BUILDING = 0,
    PLOT_FOR_PASTURE = 1,
    PLOT_FOR_QUARRY = 2,
    PLOT_FOR_HARBOUR = 3, /* on the bank of water that would float a ship */
    PLOT_FOR_STATION = 4, /* the track runs PLATFORM_ROWS below its door */
    PLOT_FOR_GREAT_WORK = 5,
    PLOT_FOR_LIGHTHOUSE = 6, /* on the bank too */
    PLOT_PURPOSE_COUNT,
};

enum { PLATFORM_ROWS = 3, PLATFORM_COLUMNS = 10 }; /* the track is level that far each way */

enum { LINE_POINT_MAX = 64 };

/* Straight runs from each point to the next. */
struct polyline {
    int32_t count;
    struct point points[LINE_POINT_MAX];
};

/* The course of a train or a ship. */
struct passage {
    int32_t districts[2]; /* at its ends; the same twice if it leads to no other town */
    bool leads_away;      /* to the open sea, or off the map */
    struct polyline line;
};

struct plot {
    struct point door; /* the street cell below the middle of the area */
    struct rect area;
    enum plot_purpose purpose;
    int32_t remoteness; /* columns from the square, as they seem in a town of this form */
};

/* Where a fisher stands. */
struct shore {
    struct point at;
    int32_t facing; /* the water is to the left (-1) or the right (1) */
};

enum landmark_kind { LANDMARK_STONES = 0, LANDMARK_SPRING = 1, LANDMARK_WRECK = 2, LANDMARK_COUNT };

enum { LANDMARK_WIDTH = 7, LANDMARK_HEIGHT = 3 };

struct landmark {
    enum landmark_kind kind;
    struct rect area; /* a visitor stands below its middle */
};

/* What a town clears a strip of trees for. */
enum clearing { CLEARING_RAILS = 1 << 0, CLEARING_WALL = 1 << 1 };

/* Where a wild tree can grow. */
struct spot {
    struct point at;
    int32_t soil_percent; /* a seed's chance of taking */
    /* The rest is derived. */
    uint8_t clearings;     /* that a tree here would stand in, as a set of enum clearing */
    struct plot_set sites; /* that it would hide; the fields count from PLOT_MAX */
};

enum {
    LAKE_RADIUS = 48, /* the most columns from plan.lake, or half as many rows, that are charted */
    LAKE_COLUMNS = 2 * LAKE_RADIUS + 1,
    LAKE_CLEARANCE = 2,  /* columns of open water on both sides of every charted cell */
    RIVER_CLEARANCE = 1, /* the same, in a river */
};

enum bank { BANK_NORTH, BANK_SOUTH, BANK_COUNT };

static inline int32_t bank_direction(enum bank bank)
{
    return bank == BANK_NORTH ? -1 : 1;
}

/* The part of a town's water that no jetty or bridge will cover: a spine of cells that touch, and
 * a reach above and below it. In wide water the spine runs east along one row. In a river or an
 * inlet it follows the channel, and has no reach. */
struct open_water {
    int32_t length; /* of the spine; 0 if there is no room to swim */
    struct point spine[LAKE_COLUMNS];
    /* Rows from the spine. It is 0 at both ends, and neighbours differ by 1 at most. */
    int32_t reach[BANK_COUNT][LAKE_COLUMNS];
};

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

/* What lies round a town, which suggests how its people will live. */
enum landscape {
    LANDSCAPE_WATERSIDE = 0,
    LANDSCAPE_OPEN = 1,
    LANDSCAPE_FOREST = 2,
    LANDSCAPE_COUNT,
};

struct plan {
    enum town_form form;
    enum landscape landscape;
    enum water_kind water;
    struct rect square;  /* open ground where people gather */
    struct point lake;   /* a cell in the middle of the water that the town fishes */
    int32_t lake_radius; /* columns from there that its fish keep within, up to LAKE_RADIUS */
    struct point view;   /* the middle of an 80x24 screen that shows square, shore and trees */
    struct point groves[GROVE_COUNT];
    /* A side is an index into these two. Any side may have no neighbour. */
    int32_t neighbours[NEIGHBOUR_MAX]; /* the districts that a road or ferry leads to, or NO_SLOT */
    struct point gates[NEIGHBOUR_MAX]; /* the road's last cell here: at a border, or a landing */
    int32_t plot_count, field_count, shore_count, landmark_count, spot_count;
    struct plot plots[PLOT_MAX];
    struct rect fields[FIELD_MAX];
    struct shore shores[SHORE_MAX];
    struct landmark landmarks[LANDMARK_MAX];
    struct polyline wall;        /* a closed ring of level and upright runs, or no points */
    struct spot spots[SPOT_MAX]; /* the nearest to the square come first */
    /* The rest is derived. */
    struct rect bounds; /* holds all of the district's cells */
    struct open_water open_water;
    int16_t lattice[LATTICE_ROWS][LATTICE_COLUMNS]; /* the spot at each node, counted from 1 */
};

static inline bool plan_has_plot_for(const struct plan *plan, enum plot_purpose purpose)
{
    int32_t plot = plan->plot_count - 1;
    while (plot >= 0 && plan->plots[plot].purpose != purpose)
        plot--;
    return plot >= 0;
}

/* The side on which that district lies, or NO_SLOT if it is no neighbour. */
static inline int32_t plan_side_towards(const struct plan *plan, int32_t district)
{
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        if (plan->neighbours[side] == district)
            return side;
    }
    return NO_SLOT;
}

/* The first plot of that purpose, or NO_SLOT. */
static inline int32_t plan_first_plot(const struct plan *plan, enum plot_purpose purpose)
{
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (plan->plots[plot].purpose == purpose)
            return plot;
    }
    return NO_SLOT;
}
