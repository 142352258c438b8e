/* Fairs, tourneys, and the bunting at a great occasion. */
#pragma once

#include "stage.h"

/* Paint it before the people, who stand among it. */
void pageants_paint(const struct stage *stage, const struct district *district);
