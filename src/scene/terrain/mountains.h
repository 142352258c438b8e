/* Peaks, lit from the west. */
#pragma once

#include "ground.h"

/* Stands the peaks over the tiles of the view. */
void mountains_lay(const struct stage *stage, struct tile *tiles);
