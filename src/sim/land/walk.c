#include "thorp/sim/walk.h"

#include "land/making.h"
#include "land/routes.h"

bool walk_can_reach(const struct land *land, struct point at)
{
    return land_contains(land, at) && routes_paver(land, at) >= 0;
}

bool land_has_footing(const struct land *land, int32_t district, struct point at)
{
    return walk_can_reach(land, at) && routes_approach(land, at)->district == district &&
           !routes_approach(land, at)->in_plot;
}

/* The part of a route that lies in one district. */
struct leg {
    struct point from, to;
};

/* One leg, or two that end and begin on either side of a border. */
static inline int32_t split_route(const struct land *land, struct point from, struct point to,
                                  struct leg legs[2])
{
    const int32_t here = routes_approach(land, from)->district;
    const int32_t there = routes_approach(land, to)->district;
    legs[0] = (struct leg){from, to};
    if (here == there)
        return 1;
    const enum side side = plan_side_towards(&land->plans[here], there);
    legs[0].to = land->plans[here].gates[side];
    legs[1] = (struct leg){land->plans[there].gates[side_opposite(side)], to};
    return 2;
}

static const struct network *network_at(const struct land *land, struct point at)
{
    return &land->routes->networks[routes_approach(land, at)->district];
}

static int32_t approach_paces(const struct land *land, struct point at)
{
    return routes_approach(land, at)->paces;
}

static inline int32_t leg_paces(const struct land *land, struct leg leg)
{
    if (point_equal(leg.from, leg.to))
        return 0;
    return approach_paces(land, leg.from) + approach_paces(land, leg.to) +
           network_paces(network_at(land, leg.from), routes_paver(land, leg.from),
                         routes_paver(land, leg.to));
}

enum { BORDER_PACES = 3 * PACES_PER_TICK };

struct walk walk_plan(const struct land *land, struct point from, struct point to, tick_t start)
{
    struct leg legs[2];
    const bool abroad = split_route(land, from, to, legs) == 2;
    const int32_t paces =
        leg_paces(land, legs[0]) + (abroad ? BORDER_PACES + leg_paces(land, legs[1]) : 0);
    return (struct walk){from, to, start, start + (paces + PACES_PER_TICK - 1) / PACES_PER_TICK};
}

static struct point nearer_street(const struct land *land, struct point at)
{
    return step_from(at, routes_approach(land, at)->first_step);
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

struct point walk_position(const struct land *land, const struct walk *walk, tick_t now)
{
    if (now >= walk->end)
        return walk->to;
    if (now <= walk->start)
        return walk->from;
    struct leg legs[2];
    const bool abroad = split_route(land, walk->from, walk->to, legs) == 2;
    const int32_t paces = (int32_t)(now - walk->start) * PACES_PER_TICK;
    const int32_t at_home = leg_paces(land, legs[0]);
    if (paces < at_home)
        return along_leg(land, legs[0], paces);
    if (!abroad || paces < at_home + BORDER_PACES)
        return legs[0].to;
    return along_leg(land, legs[1], paces - at_home - BORDER_PACES);
}
