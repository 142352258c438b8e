/* What shows in a town that is raided. */
#pragma once

#include "stage.h"

/* Whether the watch has a fire lit, and where. */
bool raids_find_brazier(const struct district *district, struct point *foot);

/* The watch's fire; and over everybody, the dust of a scuffle. */
void raids_paint_brazier(const struct stage *stage, const struct district *district);
void raids_paint_scuffle(const struct stage *stage, const struct district *district);
