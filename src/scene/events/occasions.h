/* Weddings, funerals and fireworks. */
#pragma once

#include "stage.h"

/* What people gather around, to be painted before them. */
void occasions_paint_props(const struct stage *stage, const struct district *district);

/* What is in the air. */
void occasions_paint_overhead(const struct stage *stage, const struct district *district);
