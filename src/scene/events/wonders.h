/* The player's wonders: a rain cloud, a bolt, a rainbow and the rest. */
#pragma once

#include "stage.h"

/* Those that still show in the district. */
void wonders_paint(const struct stage *stage, const struct district *district);
