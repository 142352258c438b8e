/* The pace of a replay: quick between the firsts, and slow at each. */
#pragma once

#include "thorp/sim/world.h"

struct time_lapse {
    const struct record *firsts; /* all that it will pass */
    int32_t first_count;
    tick_t cruising, lingering; /* ticks in a frame */
};

/* The tick to show in the frame after that of `tick`. */
tick_t time_lapse_next(const struct time_lapse *lapse, tick_t tick);

/* The first that it lingers on at that tick, or NULL. Of several, it is a great one. */
const struct record *time_lapse_first_at(const struct time_lapse *lapse, tick_t tick);

/* Whether it is worth going to look at. */
bool time_lapse_is_great(const struct record *first);
