/* Carts, ships, trains and what flies. */
#pragma once

#include "stage.h"
#include "thorp/sim/traffic.h"

enum vehicle_layer { VEHICLES_BELOW, VEHICLES_ALOFT };

struct vehicles_in_view {
    int32_t count;
    struct sighted_vehicle list[DISTRICT_MAX * MEDIUM_COUNT];
};

void vehicles_find(struct vehicles_in_view *vehicles, const struct stage *stage);
void vehicles_paint(const struct stage *stage, const struct vehicles_in_view *vehicles,
                    enum vehicle_layer layer);
