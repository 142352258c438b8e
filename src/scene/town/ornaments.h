/* What stands about a district besides its buildings: lamps, landmarks and signs of fortune. */
#pragma once

#include "stage.h"

enum { LAMP_MAX = PLOT_MAX + 2 };

/* Where the town's lamp posts stand. Returns how many there are. */
int32_t ornaments_lamps(const struct stage *stage, const struct district *district,
                        struct point lamps[LAMP_MAX]);

/* Those that trees and buildings may hide. */
void ornaments_paint_behind(const struct stage *stage, const struct district *district);

void ornaments_paint_in_front(const struct stage *stage, const struct district *district);
