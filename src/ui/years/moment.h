/* The moment that the years show: finding it, and letting time run on from it. */
#pragma once

#include "thorp/lore/past.h"

/* All zeros is the present. */
struct past_moment {
    bool is_past;
    tick_t tick;     /* that is wanted; the flashback may be on its way there */
    bool has_jumped; /* and no flashback has been chosen for that tick yet */
    struct flashback *flashback;
    enum flashback_outcome outcome;
    tick_t began; /* where the flashback was at the jump */
};

void moment_release(struct past_moment *moment);

/* The world on show stays as it is until moment_approach. */
void moment_go(struct past_moment *moment, tick_t tick);

/* Works towards the wanted tick for one frame. Returns whether the world on show is another. */
bool moment_approach(struct past_moment *moment, struct past *past, const struct world *present);

static inline const struct world *moment_world(const struct past_moment *moment,
                                               const struct world *present)
{
    return moment->flashback ? moment->flashback->world : present;
}

/* Whether the world on show is as near to the wanted tick as it will come. */
static inline bool moment_is_found(const struct past_moment *moment)
{
    return !moment->has_jumped &&
           (moment->outcome == FLASHBACK_ARRIVED || moment->outcome == FLASHBACK_STILL);
}

/* How much of the way from its keyframe it has come. */
int32_t moment_percent_found(const struct past_moment *moment);
