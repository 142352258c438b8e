/* Ranges, rivers and bays, which may be far larger than the view. */
#pragma once

#include "state.h"

/* Sets the flag of each feature that has a cell on the screen. */
void features_find_in_sight(const struct ui *ui, const struct world *world,
                            bool shows[FEATURE_MAX]);

/* Where to point at a feature: the cursor if that is on it, or else a part of it that shows. */
struct point features_cell(const struct ui *ui, const struct world *world, int32_t feature);
