/* Tables that make any walk a few look-ups, derived from the land alone.
 *
 * A district's streets are lanes that meet at junctions, with the time between every two
 * junctions in a table. Every other cell knows its approach: the nearest street cell and the way
 * there. A route is an approach, some stretches of lane, and an approach backwards. */
#pragma once

#include "land/steps.h"

#include "thorp/sim/ferry.h"
#include "thorp/sim/world.h"

#include <stdatomic.h>

enum {
    PACES_PER_TICK = 14, /* times are in paces, so that a road's 40% is a whole number */
    JUNCTION_MAX = 512,
    LANE_MAX = 2 * JUNCTION_MAX,
    PAVING_MAX = 6000,
    PACES_NEVER = 30000,
    NO_WAY_OUT = UINT16_MAX,
};

static_assert(LANE_MAX <= UINT16_MAX, "a paver numbers its lane and junctions in 16 bits");
static_assert(PAVING_MAX < 1 << 13, "an approach numbers its paver in 13 bits");
static_assert(PACES_NEVER <= INT16_MAX,
              "an approach and the table of junctions have 15 bits for a time");

/* A cell of a lane. A junction's cell is in each lane that ends there. */
struct paver {
    int16_t x, y;
    uint16_t lane;
    uint16_t ends[2];    /* the lane's junctions */
    uint16_t to_ends[2]; /* the paces to each */
};

struct lane {
    int32_t ends[2]; /* pavers; those between them are the lane, in order */
};

/* A run of pavers in one lane; `last` may be below `first`. */
struct stretch {
    int32_t first, last;
};

struct junction {
    struct point at;
    struct way_out {
        uint16_t junction; /* at the lane's other end */
        uint16_t paces;    /* NO_WAY_OUT if no lane leaves by this side */
        uint16_t first_paver, last_paver;
    } ways_out[STRAIGHT_STEPS];
};

struct network {
    int32_t paver_count, lane_count, junction_count;
    struct paver *pavers;
    struct lane *lanes;
    struct junction *junctions;
    int16_t *paces; /* from each junction to each, in padded rows */
    int32_t row_length;
};

/* A cell's way to the streets of its district. The map has one for each cell, so it is packed. */
struct approach {
    unsigned paver : 13; /* counted from 1; 0 if there is no way */
    unsigned first_step : 3;
    unsigned no_stopping : 1; /* in a plot or a ford */
    unsigned paces : 15;
};

static_assert(sizeof(struct approach) == sizeof(uint32_t), "an approach is read in one go");

struct routes {
    int32_t district_count;
    struct network *networks;
    /* For each cell. Nobody ever goes to most of them, so one that is off the streets is worked out
     * when it is first wanted. It depends on the land alone, so threads that race write the same.
     */
    _Atomic(struct approach) *approaches;
    uint8_t *next_districts; /* from each district towards each */
};

/* Gives the land its routes, with the networks and the approaches of street cells. The districts
 * are shared out among the pool, which may be NULL. */
void routes_trace(struct land *land, struct pool *pool);

/* Call it once the survey has marked the ways, which must not change afterwards. Returns false if
 * one could lead off the map, or a district cannot be reached from the others. */
bool routes_complete(struct land *land);

/* Works out a cell's approach by following its way, and keeps it. */
struct approach routes_follow_way(const struct land *land, ptrdiff_t cell);

/* Starts to bring into the cache a district's network, and the approaches of an area of the map. */
void routes_prefetch(const struct land *land, int32_t district, struct rect area);

void routes_free(struct routes *routes);

/* The time to cross a cell, against grass. */
static inline int32_t routes_effort_percent(const struct land *land, ptrdiff_t cell)
{
    enum { ROAD_SPEED_PERCENT = 140 };
    const enum ground ground = land->grounds[land->country.elevations[cell]];
    const enum marking marking = land->markings[cell] & MARKING_MASK;
    const int32_t effort = ground_rules[ground].effort_percent;
    const bool road = marking == MARKING_STREET || marking == MARKING_SQUARE;
    return road ? (effort * 100 + ROAD_SPEED_PERCENT - 1) / ROAD_SPEED_PERCENT : effort;
}

/* The paces of a step between cells of those efforts. On grass, two columns or one row take a
 * second. */
static inline int32_t routes_paces_between(int32_t effort, int32_t other_effort, int32_t step)
{
    static const int32_t grass_paces[STEP_COUNT] = {35, 70, 35, 70, 78, 78, 78, 78};
    return grass_paces[step] * (effort + other_effort) / 200;
}

/* The paces that one step takes, the same in both directions. */
static inline int32_t routes_step_paces(const struct land *land, ptrdiff_t from, int32_t step)
{
    const ptrdiff_t to = from + step_cells(step, land->width);
    return routes_paces_between(routes_effort_percent(land, from), routes_effort_percent(land, to),
                                step);
}

/* Fills in the district's network, and the approaches of its street cells. Streets that do not
 * lead to the square, or that there is no room for, are left out. */
void network_trace(const struct land *land, int32_t district);

static inline int16_t *paces_from(const struct network *network, int32_t junction)
{
    return &network->paces[(ptrdiff_t)junction * network->row_length];
}

static inline int32_t paces_along_lane(const struct paver *from, const struct paver *to)
{
    return from->lane == to->lane ? abs32(from->to_ends[0] - to->to_ends[0]) : INT32_MAX;
}

/* From a junction to a paver, entering its lane by that end. */
static inline int32_t paces_entering_by(const struct network *network, int32_t junction,
                                        int32_t end, const struct paver *to)
{
    return paces_from(network, junction)[to->ends[end]] + to->to_ends[end];
}

/* From one paver to another, leaving the first's lane by that end. */
static inline int32_t paces_leaving_by(const struct network *network, const struct paver *from,
                                       int32_t end, const struct paver *to)
{
    return from->to_ends[end] + min32(paces_entering_by(network, from->ends[end], 0, to),
                                      paces_entering_by(network, from->ends[end], 1, to));
}

/* The paces of the quickest way between two pavers. */
static inline int32_t network_paces(const struct network *network, int32_t from, int32_t to)
{
    const struct paver *start = &network->pavers[from];
    const struct paver *finish = &network->pavers[to];
    return min32(paces_along_lane(start, finish),
                 min32(paces_leaving_by(network, start, 0, finish),
                       paces_leaving_by(network, start, 1, finish)));
}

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

/* It has no paver unless the cell is a street, or has been asked for before. */
static inline struct approach routes_kept_approach(const struct land *land, ptrdiff_t cell)
{
    return atomic_load_explicit(&land->routes->approaches[cell], memory_order_relaxed);
}

static inline void routes_keep_approach(const struct land *land, ptrdiff_t cell,
                                        struct approach approach)
{
    atomic_store_explicit(&land->routes->approaches[cell], approach, memory_order_relaxed);
}

/* The masks only tell the compiler that each number fits. */
static inline struct approach approach_make(int32_t paver, int32_t paces, int32_t first_step,
                                            bool no_stopping)
{
    return (struct approach){.paver = (uint32_t)paver & 0x1fff,
                             .first_step = (uint32_t)first_step & 0x7,
                             .no_stopping = no_stopping,
                             .paces = (uint32_t)paces & 0x7fff};
}

/* The cell is on the map. */
static inline struct approach routes_approach(const struct land *land, struct point at)
{
    const ptrdiff_t cell = land_index(land, at);
    const struct approach kept = routes_kept_approach(land, cell);
    return kept.paver ? kept : routes_follow_way(land, cell);
}

/* The paver nearest to a cell that can be reached. */
static inline int32_t routes_paver(const struct land *land, struct point at)
{
    return (int32_t)routes_approach(land, at).paver - 1;
}

/* Whether somebody bound for this district may stop there. */
static inline bool land_has_footing(const struct land *land, int32_t district, struct point at)
{
    if (!land_contains(land, at) || land->districts[land_index(land, at)] != district)
        return false;
    const struct approach approach = routes_approach(land, at);
    return approach.paver != 0 && !approach.no_stopping;
}
