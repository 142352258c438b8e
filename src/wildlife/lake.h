/* Swimming round a district's lake. */
#pragma once

#include "locator.h"

/* NULL if the lake is nowhere near the locator's area, or has no room to swim in. */
const struct open_water *lake_in_reach(const struct locator *locator);

/* A way round a lake, out along one bank and back along the other. */
struct circuit {
    int32_t percent;    /* of the way from the spine to the bank */
    enum bank eastward; /* the bank that it follows going east */
};

static inline int32_t lake_lap_steps(const struct open_water *lake)
{
    return 2 * (lake->length - 1);
}

/* A swimmer that has gone so many steps from the spine's west end, where all circuits meet. */
struct creature lake_swim(const struct open_water *lake, struct circuit circuit, int64_t steps);
