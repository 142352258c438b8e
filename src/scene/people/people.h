/* Villagers, what they are doing, and the marks that single some of them out. */
#pragma once

#include "crowd.h"

void people_paint(const struct stage *stage, const struct crowd *crowd);

/* The cell at the top of their head. */
struct point people_top(const struct stage *stage, const struct person *person);
