/* Tables that make any walk a few look-ups, derived from the land alone.
 *
 * A district's streets are lanes that meet at junctions, with the time between every two
 * junctions in a table. Every other cell knows its approach: the nearest street cell and the way
 * there. A route is an approach, some stretches of lane, and an approach backwards. */
#pragma once

#include "land/patch.h"

enum {
    PACES_PER_TICK = 14, /* times are in paces, so that a road's 40% is a whole number */
    JUNCTION_MAX = 200,
    LANE_MAX = 2 * JUNCTION_MAX,
    PAVING_MAX = 4000,
    PACES_NEVER = 30000,
};

/* A cell of a lane. A junction's cell is in each lane that ends there. */
struct paver {
    int16_t x, y;
    uint16_t lane;
    uint8_t ends[2];     /* the lane's junctions */
    uint16_t to_ends[2]; /* the paces to each */
};

struct lane {
    int32_t ends[2]; /* pavers; those between them are the lane, in order */
};

struct junction {
    struct point at;
    int32_t lanes[STRAIGHT_STEPS]; /* leaving by each side, or NO_SLOT */
};

struct network {
    int32_t paver_count, lane_count, junction_count;
    struct paver *pavers;
    struct lane *lanes;
    struct junction *junctions;
    int16_t *paces; /* from each junction to each, in padded rows */
    int32_t row_length;
};

/* All that a walk asks about a cell, side by side: a realm does not fit in a processor's cache. */
struct approach {
    uint16_t paver; /* in the cell's own district, counted from 1; 0 if there is no way */
    uint16_t paces;
    uint8_t district;
    uint8_t first_step;
    bool in_plot;
    uint8_t effort_percent; /* against grass */
};

struct routes {
    int32_t district_count;
    struct network *networks;
    struct approach *approaches; /* for each cell */
};

void routes_build(struct land *land);
void routes_free(struct routes *routes);

/* The paces that one step takes, the same in both directions. */
int32_t routes_step_paces(const struct land *land, struct point from, int32_t step);

/* Fills in the district's network, and the approaches of its street cells. Streets that do not
 * lead to the square, or that there is no room for, are left out. */
void network_trace(const struct land *land, int32_t district, struct routes *routes);

/* The paces of the quickest way between two pavers. */
int32_t network_paces(const struct network *network, int32_t from, int32_t to);

/* A run of pavers in one lane; `last` may be below `first`. */
struct stretch {
    int32_t first, last;
};

/* The quickest way between two pavers, one stretch at a time. */
struct course {
    const struct network *network;
    struct stretch stretch; /* the present one */
    struct stretch last;
    int32_t junction, goal; /* where the present stretch ends, and where the last begins */
    int32_t most_to_come;
};

struct course course_begin(const struct network *network, int32_t from, int32_t to);

/* Moves to the next stretch, if there is one. */
bool course_go_on(struct course *course);

static inline struct point paver_point(const struct paver *paver)
{
    return (struct point){paver->x, paver->y};
}

/* The cell is on the map. */
static inline const struct approach *routes_approach(const struct land *land, struct point at)
{
    return &land->routes->approaches[land_index(land, at)];
}

/* The paver nearest to a cell that can be reached. */
static inline int32_t routes_paver(const struct land *land, struct point at)
{
    return routes_approach(land, at)->paver - 1;
}
