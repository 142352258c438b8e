/* Creatures that go on four legs, on the open ground between a town and its woods. */
#pragma once

#include "locator.h"
#include "motion.h"

struct beast_habit {
    struct schedule schedule;
    const struct act *routine;
    int32_t nearest_percent, furthest_percent; /* of the way from a grove to the square */
    /* A young one may come later. Its routine keeps within the ground that its mother's covers. */
    const struct act *young_routine;
    int32_t young_percent, young_later_ticks;
};

/* A routine for the young of any beast that goes five columns or more. */
extern const struct act calf_routine[];

/* A kind's `locate`, for `habit.beast`. A kind that has young has one grown beast. */
void locate_beasts(const struct locator *locator);
