/* Walking. A route depends on the land and its two ends alone, so a walk is four numbers. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/land.h"

/* Somebody who stands still is at the end of a finished walk. */
struct walk {
    struct point from, to;
    tick_t start, end;
};

/* Whether one can walk from here to the district's square. */
bool walk_can_reach(const struct land *land, struct point at);

/* Both ends can be reached, and lie in one district or in two that are neighbours. A walk
 * that takes a ferry includes the wait for it, so its length depends on `start` too. */
int32_t walk_ticks(const struct land *land, struct point from, struct point to, tick_t start);

static inline struct walk walk_plan(const struct land *land, struct point from, struct point to,
                                    tick_t start)
{
    return (struct walk){from, to, start, start + walk_ticks(land, from, to, start)};
}

/* The same as walk_position, for a tick before the walk's end. */
struct point walk_position_under_way(const struct land *land, const struct walk *walk, tick_t now);

/* Where the walker's feet are at any tick. */
static inline struct point walk_position(const struct land *land, const struct walk *walk,
                                         tick_t now)
{
    return now >= walk->end ? walk->to : walk_position_under_way(land, walk, now);
}

enum walk_stage { WALK_ON_FOOT, WALK_AT_LANDING, WALK_ON_PIER, WALK_ABOARD };

/* What a walker has to do with a ferry at that tick. */
enum walk_stage walk_stage(const struct land *land, const struct walk *walk, tick_t now);
