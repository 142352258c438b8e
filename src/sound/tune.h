/* A short phrase now and then. The season gives its scale and pace, and the era its instrument. */
#pragma once

#include "voices.h"

struct tune {
    struct dice dice;
    int32_t wait_ticks; /* until the next note */
    int32_t notes_left; /* of this phrase */
    int32_t degree;     /* of the last note, in steps of the scale from its root */
};

/* Starts the voices of one tick. */
void tune_play(struct tune *tune, const struct soundscape *soundscape, struct voices *voices);
