/* Rain, snow and a storm's lightning. */
#pragma once

#include "stage.h"

void rainfall_paint(const struct stage *stage);

/* Lightning that strikes `foot` from that many rows above. */
void rainfall_paint_bolt(const struct stage *stage, struct point foot, int32_t rows);
