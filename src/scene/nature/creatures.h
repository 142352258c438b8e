/* The wildlife in view. */
#pragma once

#include "stage.h"
#include "thorp/scene/scene.h"

enum creature_layer {
    CREATURES_BELOW, /* in the water or on the ground: before the villagers */
    CREATURES_ABOVE, /* in the air: after them */
};

/* `touches` may be NULL. */
void creatures_paint(const struct stage *stage, const struct touches *touches,
                     enum creature_layer layer);
