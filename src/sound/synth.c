#include "beds.h"
#include "calls.h"
#include "tune.h"

#include "thorp/base/memory.h"

#include <string.h>

enum { FIRST_NOTE_TICKS = 2 * TICKS_PER_SECOND };

struct synth {
    struct beds beds;
    struct calls calls;
    struct tune tune;
    struct voices voices;
    struct mix mix;
    float volume; /* at the end of the last tick */
};

struct synth *synth_create(uint64_t seed)
{
    struct synth *synth = memory_allocate(1, sizeof *synth);
    struct dice *dice[] = {&synth->beds.dice, &synth->calls.dice, &synth->tune.dice,
                           &synth->voices.dice};
    for (int32_t i = 0; i < COUNT_OF(dice); i++)
        dice[i]->hash = hash_add(seed, i);
    synth->tune.wait_ticks = FIRST_NOTE_TICKS;
    return synth;
}

static uint8_t *put_number(uint8_t *bytes, uint32_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *bytes++ = (uint8_t)(number >> 8 * i);
    return bytes;
}

/* A quiet sample is left as it is, and a loud one is bent smoothly to stay within the limit. */
static int16_t limit(float sample)
{
    const float part = sample * INT16_MAX / SOUND_LOUDEST;
    return (int16_t)(SOUND_LOUDEST * part / sqrtf(1 + part * part));
}

void synth_play(struct synth *synth, const struct soundscape *soundscape, bool is_last,
                struct sound_tick *sound)
{
    memset(&synth->mix, 0, sizeof synth->mix);
    tune_play(&synth->tune, soundscape, &synth->voices);
    calls_play(&synth->calls, soundscape, &synth->voices);
    voices_mix(&synth->voices, &synth->mix);
    beds_mix(&synth->beds, soundscape, &synth->mix);

    uint8_t *bytes = sound->bytes;
    for (int32_t frame = 0; frame < SOUND_TICK_FRAMES; frame++) {
        const float part = (float)frame / SOUND_TICK_FRAMES;
        const float volume = fmaxf(synth->volume, part) * (is_last ? 1 - part : 1);
        for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
            bytes = put_number(bytes, (uint16_t)limit(volume * synth->mix.samples[frame][channel]),
                               sizeof(int16_t));
    }
    synth->volume = is_last ? 0 : 1;
}

void wav_header(int32_t ticks, uint8_t header[WAV_HEADER_BYTES])
{
    enum { FORMAT_BYTES = 16, PLAIN_SAMPLES = 1, FRAME_BYTES = SOUND_CHANNELS * sizeof(int16_t) };
    const uint32_t data_bytes =
        (uint32_t)min64((int64_t)ticks * SOUND_TICK_FRAMES * FRAME_BYTES, UINT32_MAX);
    const struct {
        const char *tag; /* that goes before it, or NULL */
        uint32_t number;
        size_t size;
    } fields[] = {
        {"RIFF", (uint32_t)min64((int64_t)data_bytes + WAV_HEADER_BYTES - 8, UINT32_MAX), 4},
        {"WAVEfmt ", FORMAT_BYTES, 4},
        {NULL, PLAIN_SAMPLES, 2},
        {NULL, SOUND_CHANNELS, 2},
        {NULL, SOUND_RATE, 4},
        {NULL, SOUND_RATE * FRAME_BYTES, 4},
        {NULL, FRAME_BYTES, 2},
        {NULL, 8 * sizeof(int16_t), 2},
        {"data", data_bytes, 4},
    };
    for (int32_t i = 0; i < COUNT_OF(fields); i++) {
        for (const char *letter = fields[i].tag; letter && *letter; letter++)
            *header++ = (uint8_t)*letter;
        header = put_number(header, fields[i].number, fields[i].size);
    }
}
