/* Town walls. */
#pragma once

#include "stage.h"

/* They hide what is painted later and stands behind them. */
void walls_paint(const struct stage *stage, const struct district *district);
