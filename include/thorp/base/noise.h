/* Smooth value noise in integers. */
#pragma once

#include <stdint.h>

enum { NOISE_ONE = 4096 }; /* noise runs from 0 to NOISE_ONE - 1 */

/* Noise whose lattice points are `wavelength` apart on both axes. */
int32_t noise_value(uint64_t seed, int32_t x, int32_t y, int32_t wavelength);

struct fractal {
    uint64_t seed;
    int32_t wavelength; /* of the first octave, in columns */
    int32_t octaves;    /* each has half the wavelength of the one before, and 0.35 of its weight */
};

/* Fractal noise at a cell, corrected for cells being twice as tall as wide. */
int32_t noise_fractal(const struct fractal *fractal, int32_t x, int32_t y);
