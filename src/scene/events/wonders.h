#pragma once

#include "stage.h"

/* Those of the player's wonders that still show in the district. */
void wonders_paint(const struct stage *stage, const struct district *district);
