/* Each returns the first thing that must never be so, or NULL. */
#pragma once

#include "trial.h"

const char *land_fault(const struct land *land);

/* Whether a road had to be cut through rock or over the sea. It is no fault, but it is rare. */
bool land_has_a_cutting(const struct land *land);

/* Of a new world, at 80x24. */
const char *first_screen_fault(const struct world *world);
