#include "thorp/sim/walk.h"

#include "land/making.h"
#include "land/routes.h"

bool walk_can_reach(const struct land *land, struct point at)
{
    return land_contains(land, at) && routes_paver(land, at) >= 0;
}

int32_t land_next_district(const struct land *land, int32_t from, int32_t to)
{
    return land->routes->next_districts[from * land->district_count + to];
}

/* The part of a route that lies in one district. */
struct leg {
    struct point from, to;
};

static const struct network *network_at(const struct land *land, struct point at)
{
    return &land->routes->networks[land_district(land, at)];
}

static int32_t approach_paces(const struct land *land, struct point at)
{
    return (int32_t)routes_approach(land, at).paces;
}

/* Both approaches are to that network, and of different cells. */
static inline int32_t paces_between(const struct network *network, struct approach from,
                                    struct approach to)
{
    return (int32_t)from.paces + (int32_t)to.paces +
           network_paces(network, (int32_t)from.paver - 1, (int32_t)to.paver - 1);
}

static int32_t leg_paces(const struct land *land, struct leg leg)
{
    if (point_equal(leg.from, leg.to))
        return 0;
    return paces_between(network_at(land, leg.from), routes_approach(land, leg.from),
                         routes_approach(land, leg.to));
}

static int32_t ticks_for(int32_t paces)
{
    return (int32_t)((uint32_t)(paces + PACES_PER_TICK - 1) / PACES_PER_TICK);
}

static bool is_local(const struct land *land, const struct walk *walk)
{
    return land_district(land, walk->from) == land_district(land, walk->to);
}

/* A walk to a neighbour: a leg to the gate, a crossing, and a leg from the other gate. */
struct journey {
    struct leg out, in;
    bool by_ferry;
    struct ferry ferry;
    int32_t arrives, leaves, lands; /* paces from the start: at the gate, from it, at the other */
};

static struct journey plan_journey(const struct land *land, const struct walk *walk)
{
    enum { BORDER_PACES = 3 * PACES_PER_TICK };
    const int32_t here = land_district(land, walk->from);
    const int32_t there = land_district(land, walk->to);
    const int32_t side = plan_side_towards(&land->plans[here], there);
    const int32_t far_side = plan_side_towards(&land->plans[there], here);
    struct journey journey = {.out = {walk->from, land->plans[here].gates[side]},
                              .in = {land->plans[there].gates[far_side], walk->to}};
    journey.arrives = leg_paces(land, journey.out);
    journey.leaves = journey.lands = journey.arrives + BORDER_PACES;
    journey.by_ferry = ferry_find(land, here, side, &journey.ferry);
    if (journey.by_ferry) {
        const tick_t departure =
            ferry_next_departure(&journey.ferry, walk->start + ticks_for(journey.arrives));
        journey.leaves = (int32_t)(departure - walk->start) * PACES_PER_TICK;
        journey.lands = journey.leaves + journey.ferry.crossing_ticks * PACES_PER_TICK;
    }
    return journey;
}

/* Kept apart, so that the many walks between known places of one town do not pay for its stack. */
__attribute__((noinline)) static int32_t any_walk_ticks(const struct land *land, struct point from,
                                                        struct point to, tick_t start)
{
    const struct walk walk = {from, to, start, start};
    if (is_local(land, &walk))
        return ticks_for(leg_paces(land, (struct leg){from, to}));
    const struct journey journey = plan_journey(land, &walk);
    return ticks_for(journey.lands + leg_paces(land, journey.in));
}

int32_t walk_ticks(const struct land *land, struct point from, struct point to, tick_t start)
{
    const ptrdiff_t from_cell = land_index(land, from);
    const ptrdiff_t to_cell = land_index(land, to);
    if (from_cell == to_cell)
        return 0;
    const struct approach first = routes_kept_approach(land, from_cell);
    const struct approach last = routes_kept_approach(land, to_cell);
    const uint8_t district = land->districts[from_cell];
    if (first.paver && last.paver && district == land->districts[to_cell])
        return ticks_for(paces_between(&land->routes->networks[district], first, last));
    return any_walk_ticks(land, from, to, start);
}

static struct point nearer_street(const struct land *land, struct point at)
{
    return step_from(at, (int32_t)routes_approach(land, at).first_step);
}

/* Where somebody is who has walked that far from `at` towards the street. */
static struct point leaving(const struct land *land, struct point at, int32_t paces)
{
    const int32_t left = approach_paces(land, at) - paces;
    while (approach_paces(land, nearer_street(land, at)) >= left)
        at = nearer_street(land, at);
    return at;
}

/* Where somebody is who has walked that far from the street towards `at`. */
static struct point arriving(const struct land *land, struct point at, int32_t paces)
{
    while (approach_paces(land, at) > paces)
        at = nearer_street(land, at);
    return at;
}

static int32_t paces_apart(const struct paver *a, const struct paver *b)
{
    return abs32(a->to_ends[0] - b->to_ends[0]);
}

static struct point along_leg(const struct land *land, struct leg leg, int32_t paces)
{
    if (paces < approach_paces(land, leg.from))
        return leaving(land, leg.from, paces);
    paces -= approach_paces(land, leg.from);
    const struct network *network = network_at(land, leg.from);
    struct course course =
        course_begin(network, routes_paver(land, leg.from), routes_paver(land, leg.to));
    do {
        const struct paver *first = &network->pavers[course.stretch.first];
        const int32_t length = paces_apart(first, &network->pavers[course.stretch.last]);
        if (paces < length) {
            const int32_t onward = sign32(course.stretch.last - course.stretch.first);
            const struct paver *reached = first;
            while (paces_apart(first, reached + onward) <= paces)
                reached += onward;
            return paver_point(reached);
        }
        paces -= length;
    } while (course_go_on(&course));
    return arriving(land, leg.to, paces);
}

struct point walk_position_under_way(const struct land *land, const struct walk *walk, tick_t now)
{
    if (now <= walk->start)
        return walk->from;
    const int32_t paces = (int32_t)(now - walk->start) * PACES_PER_TICK;
    if (is_local(land, walk))
        return along_leg(land, (struct leg){walk->from, walk->to}, paces);
    const struct journey journey = plan_journey(land, walk);
    if (paces < journey.arrives)
        return along_leg(land, journey.out, paces);
    if (paces < journey.leaves)
        return journey.out.to;
    if (paces < journey.lands)
        return ferry_passenger(&journey.ferry, (paces - journey.leaves) / PACES_PER_TICK);
    return along_leg(land, journey.in, paces - journey.lands);
}

enum walk_stage walk_stage(const struct land *land, const struct walk *walk, tick_t now)
{
    if (now < walk->start || now >= walk->end || is_local(land, walk))
        return WALK_ON_FOOT;
    const struct journey journey = plan_journey(land, walk);
    const int32_t paces = (int32_t)(now - walk->start) * PACES_PER_TICK;
    if (!journey.by_ferry || paces < journey.arrives || paces >= journey.lands)
        return WALK_ON_FOOT;
    if (paces < journey.leaves)
        return WALK_AT_LANDING;
    const bool aboard = ferry_is_aboard(&journey.ferry, (paces - journey.leaves) / PACES_PER_TICK);
    return aboard ? WALK_ABOARD : WALK_ON_PIER;
}
