/* Sounds that start and die away: a note, a chirp, a blow of the axe. */
#pragma once

#include "waves.h"

enum timbre {
    TIMBRE_PIPE,
    TIMBRE_LYRE,
    TIMBRE_ORGAN,
    TIMBRE_DULCIMER,
    TIMBRE_MUSIC_BOX,
    TIMBRE_GLASS,
    TIMBRE_KALIMBA,
    TIMBRE_CHIRP,
    TIMBRE_WHISTLE,
    TIMBRE_CRICKET,
    TIMBRE_DROP,
    TIMBRE_AXE,
    TIMBRE_BELL,
    TIMBRE_CHUFF,
    TIMBRE_STEAM_WHISTLE,
    TIMBRE_COUNT,
};

struct sound_note {
    enum timbre timbre;
    float hertz;
    float glide; /* octaves a second */
    float level;
    int32_t right_percent;
    int32_t delay_ms; /* from the start of the next tick that is mixed */
};

enum { PARTIALS = 5, VOICES_MOST = 48 };

struct voice {
    struct sound_note note;
    int32_t age;    /* in frames; it is negative while the note waits */
    int32_t length; /* in frames; 0 if the voice is free */
    float phases[PARTIALS], levels[PARTIALS];
    struct noise_band breath;
};

/* Zeroed, they are all free. */
struct voices {
    struct voice all[VOICES_MOST];
    struct dice dice;
};

/* With no voice free the note is left out, since cutting another short would click. */
void voices_start(struct voices *voices, struct sound_note note);

void voices_mix(struct voices *voices, struct mix *mix);
