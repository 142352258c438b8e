/* Creatures of the sea, the rivers, the marshes and the mountains. The land is cut into tracts, and
 * each tract has its own outings, so there are as many of them as there is room for. */
#pragma once

#include "locator.h"
#include "motion.h"

enum { TRACTS_PER_SIDE = 12, TRACTS = TRACTS_PER_SIDE * TRACTS_PER_SIDE }; /* of one district */

#define COVER_SET(cover) (UINT32_C(1) << (cover))

struct wild_habit {
    struct schedule schedule; /* for each tract that has such cover */
    const struct act *routine;
    uint32_t covers; /* where it starts; and where it stays, unless it flies */
    /* The others follow the first, each so much later and a row to one side. */
    int32_t party, lag_ticks;
};

/* The kind's `most` is TRACTS times its party. */
void locate_in_wilds(const struct locator *locator, const struct wild_habit *habit);
