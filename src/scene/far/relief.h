/* The land summed up for each dot. It never changes, so it is worked out once for a room. */
#pragma once

#include "projection.h"

enum surface {
    SURFACE_MARGIN, /* beyond the edge of a land that does not end in sea */
    SURFACE_WATER,
    SURFACE_RIVER,
    SURFACE_FALLS,
    SURFACE_BEACH,
    SURFACE_MARSH,
    SURFACE_CLIFF,
    SURFACE_MOUNTAIN,
    SURFACE_GRASS,
    SURFACE_COUNT,
};

struct relief_dot {
    uint8_t surface;   /* an enum surface */
    uint8_t elevation; /* the mean of its water if it is water, and otherwise of its dry land */
    uint8_t water_percent;
    uint8_t wild_trees, wild_shape; /* of the wildwood: how many, and an enum tree_shape */
    int16_t light_percent; /* more or less than on level ground; the sun is in the north-west */
};

static inline bool surface_is_wet(enum surface surface)
{
    return surface == SURFACE_WATER || surface == SURFACE_RIVER || surface == SURFACE_FALLS;
}

/* A relief_dot for each dot of the room, row by row, in an array that the caller frees. A river
 * makes every dot that it touches wet, so it is unbroken at any scale. Only the smallest scales
 * leave short ones out. */
struct relief_dot *relief_measure(const struct land *land, const struct projection *projection);
