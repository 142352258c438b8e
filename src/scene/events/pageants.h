/* Fairs, tourneys, and the bunting at a great occasion. */
#pragma once

#include "stage.h"

enum { FAIR_STALLS = 4 };

struct point pageants_stall_foot(struct rect square, int32_t stall);

/* Paint it before the people, who stand among it. */
void pageants_paint(const struct stage *stage, const struct district *district);
