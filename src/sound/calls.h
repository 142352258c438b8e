/* When creatures, drops and things make their sounds. */
#pragma once

#include "voices.h"

struct calls {
    struct dice dice;
    int32_t heard_ticks[SOUNDER_COUNT]; /* without a break */
};

/* Starts the voices of one tick. */
void calls_play(struct calls *calls, const struct soundscape *soundscape, struct voices *voices);
