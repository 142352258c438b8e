/* Carts, ships, trains and what flies. */
#pragma once

#include "stage.h"

enum vehicle_layer { VEHICLES_BELOW, VEHICLES_ALOFT };

void vehicles_paint(const struct stage *stage, enum vehicle_layer layer);
