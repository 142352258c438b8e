/* The pieces that every sound is made from. A level of 1 is the loudest that a sample can be. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/sound/synth.h"

#include <math.h>

#define FULL_TURN 6.2831853F

/* One tick, to which each sound adds itself. */
struct mix {
    float samples[SOUND_TICK_FRAMES][SOUND_CHANNELS];
};

static inline float fraction_of(int32_t percent)
{
    return (float)percent / 100;
}

/* From 0 to 1. */
static inline float random_fraction(struct dice *dice)
{
    return (float)dice_below(dice, UINT16_MAX) / UINT16_MAX;
}

/* A state-variable filter, through which white noise passes. */
struct noise_band {
    float low, band;
};

/* For a frequency below 3,600 Hz, above which the filter is unstable. */
static inline float noise_tuning(float hertz)
{
    return 2 * sinf(FULL_TURN / 2 * hertz / SOUND_RATE);
}

/* The next sample of noise around the tuning. `width` is at most 1; less gives a clearer pitch. */
static inline float noise_next(struct noise_band *filter, struct dice *dice, float tuning,
                               float width)
{
    const float white = 2 * random_fraction(dice) - 1;
    filter->low += tuning * filter->band;
    filter->band += tuning * (white - filter->low - width * filter->band);
    return filter->band;
}
