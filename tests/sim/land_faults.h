/* Each returns the first thing that must never be so, or NULL. */
#pragma once

#include "trial.h"

const char *land_fault(const struct land *land);

/* Of a new world, at 80x24. */
const char *first_screen_fault(const struct world *world);
