/* Wind, rain and water: bands of noise that swell and sink. */
#pragma once

#include "waves.h"

enum { BED_COUNT = 6 };

/* Zeroed, they are silent. */
struct beds {
    struct bed {
        float presence;      /* it follows the soundscape, slowly */
        float level, tuning; /* at the end of the last tick */
        float swell_from, swell_to;
        int32_t swell_age, swell_length; /* in ticks */
        struct noise_band filters[SOUND_CHANNELS];
    } all[BED_COUNT];
    struct dice dice;
};

void beds_mix(struct beds *beds, const struct soundscape *soundscape, struct mix *mix);
