/* Villagers, what they are doing, and the marks that single some of them out. */
#pragma once

#include "crowd.h"

void people_paint(const struct stage *stage, const struct crowd *crowd);

/* The pointers over whatever the stage's touches name. They go over all else. */
void people_paint_pointers(const struct stage *stage, const struct crowd *crowd);
