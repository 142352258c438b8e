/* A byte for each cell or each block of a map, and the image operations that the steps share. */
#pragma once

#include "thorp/base/geometry.h"

#include <stddef.h>

struct layer {
    int32_t width, height;
    uint8_t *bytes; /* row by row */
};

enum { LAYER_FAR = 255 };

/* A layer in which every byte is `value`. Free its bytes. */
struct layer layer_create(int32_t width, int32_t height, uint8_t value);

static inline struct point layer_point(const struct layer *layer, int32_t index)
{
    return (struct point){index % layer->width, index / layer->width};
}

static inline bool layer_is_edge(const struct layer *layer, struct point at)
{
    return at.x == 0 || at.y == 0 || at.x == layer->width - 1 || at.y == layer->height - 1;
}

/* Turns a layer of LAYER_FAR with some low bytes into the distance from those, given the lengths
 * of a step across and a step down. */
void layer_spread(const struct layer *layer, int32_t across, int32_t down);

/* Bytes of one value that are joined by their sides. */
struct region {
    int32_t *members; /* indexes, with room for the whole layer */
    int32_t size;
    bool touches_edge;
};

/* Finds the region that holds `start`, and gives its bytes another value. */
void layer_fill(const struct layer *layer, int32_t start, uint8_t value, struct region *region);

void region_paint(const struct region *region, const struct layer *layer, uint8_t value);

/* The value that this share of the values lie below. */
int32_t quantile(const int32_t *values, int32_t count, int32_t permille);
