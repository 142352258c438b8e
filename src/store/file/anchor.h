/* The anchor ties a tick to a time on the wall clock. From then the world takes a step every
 * TICK_MILLISECONDS: of `speed` ticks while the lease lasts, and of one tick ever after. */
#pragma once

#include "thorp/base/span.h"

/* Milliseconds since 1970, UTC. */
typedef int64_t wall_t;

#define WALL_SECOND   INT64_C(1000)
#define WALL_FARTHEST (INT64_C(1) << 52) /* either side of 1970; no sum of a few overflows */

#define LEASE_STEPS      (6 * TICKS_PER_SECOND)
#define LEASE_STEPS_MOST (15 * TICKS_PER_MINUTE) /* of a long pause */

struct anchor {
    tick_t tick;
    wall_t time;
    int64_t speed, lease_steps;
};

bool anchor_is_valid(struct anchor anchor);

/* The same course of time, anchored at its last step before `time`. Steps before the anchor count
 * one tick each, so the tick may be negative. */
struct anchor anchor_at(struct anchor anchor, wall_t time);

/* When the world comes to that tick. */
wall_t anchor_time_of(struct anchor anchor, tick_t tick);

/* The speed at the anchor's own time. */
int32_t anchor_speed(struct anchor anchor);
