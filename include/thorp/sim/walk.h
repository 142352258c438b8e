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
struct walk walk_plan(const struct land *land, struct point from, struct point to, tick_t start);

/* Where the walker's feet are at any tick. */
struct point walk_position(const struct land *land, const struct walk *walk, tick_t now);

enum walk_stage { WALK_ON_FOOT, WALK_AT_LANDING, WALK_ON_PIER, WALK_ABOARD };

/* What a walker has to do with a ferry at that tick. */
enum walk_stage walk_stage(const struct land *land, const struct walk *walk, tick_t now);
