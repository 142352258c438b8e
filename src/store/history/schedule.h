/* When keyframes are laid, and how they thin out with age. It depends on nothing but the ticks, so
 * every copy lays and drops the same ones. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/land.h"

/* The first tick after `tick` that gets one. */
tick_t schedule_next(enum map_kind map, tick_t tick);

/* Whether the keyframe of that tick is still wanted at `now`. Once it is not, it never is again. */
bool schedule_keeps(enum map_kind map, tick_t tick, tick_t now);
