/* A soundscape as 16-bit stereo samples, all computed. It reads no clock and opens no device. */
#pragma once

#include "thorp/sound/soundscape.h"

enum {
    SOUND_RATE = 22050,
    SOUND_CHANNELS = 2,
    SOUND_TICK_FRAMES = SOUND_RATE * TICK_MILLISECONDS / 1000,
    SOUND_LOUDEST = 16000, /* no sample goes further from 0 */
    WAV_HEADER_BYTES = 44,
};

/* One tick of sound, as a WAV file holds it: left, then right, each with its low byte first. */
struct sound_tick {
    uint8_t bytes[sizeof(int16_t) * SOUND_CHANNELS * SOUND_TICK_FRAMES];
};

struct synth;

/* The seed chooses the tune and the birds' songs. Release it with free. */
struct synth *synth_create(uint64_t seed);

/* The next tick. The first rises from silence, and one that `is_last` falls to it. */
void synth_play(struct synth *synth, const struct soundscape *soundscape, bool is_last,
                struct sound_tick *sound);

/* What goes before that many ticks in a WAV file. If they are too many for one, it is the header of
 * a stream with no stated end. */
void wav_header(int32_t ticks, uint8_t header[WAV_HEADER_BYTES]);
