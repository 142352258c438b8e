/* Gradient noise. Unlike value noise it shows no grid, and the lines where it is zero wind as
 * ranges and straits do. It can be read at any fraction of a lattice step, so it can be bent. */
#pragma once

#include "thorp/base/dice.h"

enum {
    GRADIENT_STEP = 256, /* from one lattice point to the next */
    GRADIENT_SIDE = 64,  /* lattice points, after which it repeats */
    GRADIENT_ONE = 4096, /* it seldom strays further than this from 0 */
};

struct gradient {
    int8_t slopes[GRADIENT_SIDE][GRADIENT_SIDE][2];
    int32_t origin_x, origin_y; /* or it would be zero in the same places for every seed */
};

void gradient_roll(struct gradient *gradient, struct dice dice);

/* Noise that varies about as fast as its lattice. Each `layer` is unlike the others. Each further
 * octave is twice as fine and half as strong. */
int32_t gradient_noise(const struct gradient *gradient, int32_t layer, int32_t x, int32_t y,
                       int32_t octaves);
