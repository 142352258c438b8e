/* Creatures of the sea, the rivers, the marshes and the mountains. A district is cut into sectors,
 * and each has its own outings, so there are as many creatures as there is room for. */
#pragma once

#include "locator.h"
#include "motion.h"

enum { SECTORS_PER_SIDE = 12, SECTORS = SECTORS_PER_SIDE * SECTORS_PER_SIDE }; /* of one district */

#define COVER_SET(cover) (UINT32_C(1) << (cover))

struct wild_habit {
    struct schedule schedule; /* for each sector that has such cover */
    const struct act *routine;
    uint32_t covers;   /* where it starts; and where it stays, unless it flies */
    int32_t lag_ticks; /* in a party, each follows the last so much later, and a row to one side */
};

/* A kind's `locate`, for `habit.wild`. Its `most` is SECTORS times the size of a party. */
void locate_in_wilds(const struct locator *locator);
