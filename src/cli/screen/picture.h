/* Saving what is on the screen. */
#pragma once

#include "thorp/cli/options.h"

/* Writes the grid as a new SVG file in the folder `pictures`, beside the worlds. Either way, the
 * outcome is a line for the player. */
bool picture_save(const struct grid *grid, const struct look *look, const struct world *world,
                  struct point centre, struct error *outcome);
