/* The wildlife in view. */
#pragma once

#include "stage.h"

enum creature_layer {
    CREATURES_BELOW, /* in the water or on the ground: before the villagers */
    CREATURES_ABOVE, /* in the air: after them */
};

void creatures_paint(const struct stage *stage, enum creature_layer layer);
