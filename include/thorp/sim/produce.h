/* What is grown in the fields. It decides how they look and what they are called; to the rules,
 * every crop is just food. */
#pragma once

#include "thorp/sim/world.h"

enum produce {
    PRODUCE_WHEAT,
    PRODUCE_CABBAGES,
    PRODUCE_PUMPKINS,
    PRODUCE_BARLEY,
    PRODUCE_FLAX,
    PRODUCE_TURNIPS,
    PRODUCE_GRAPES,
    PRODUCE_SUNFLOWERS,
    PRODUCE_LAVENDER,
    PRODUCE_MELONS,
    PRODUCE_MAIZE, /* from here on, they come only with a voyage */
    PRODUCE_POTATOES,
    PRODUCE_TOMATOES,
    PRODUCE_TULIPS,
    PRODUCE_TEA,
    PRODUCE_COUNT,
};

/* What was last sown in a field. A crop that a voyage has brought spreads to every town. */
enum produce field_produce(const struct world *world, const struct district *district,
                           int32_t field);

bool climate_grows_produce(enum climate climate, enum produce produce);
