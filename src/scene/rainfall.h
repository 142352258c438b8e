/* Rain, snow and a storm's lightning. */
#pragma once

#include "stage.h"

void rainfall_paint(const struct stage *stage);
