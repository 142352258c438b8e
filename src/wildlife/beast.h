/* Creatures that go on four legs, on the open ground between a town and its woods. */
#pragma once

#include "locator.h"
#include "motion.h"

struct beast {
    struct schedule schedule;
    const struct act *routine;
    int32_t nearest_percent, furthest_percent; /* of the way from a grove to the square */
    /* A young one may come later. Its routine keeps within the ground that its mother's covers. */
    const struct act *young_routine;
    int32_t young_percent, young_later_ticks;
};

/* Reports one beast as that member of its kind, and its young as the next. */
void locate_beast(const struct locator *locator, const struct beast *beast, int32_t member);
