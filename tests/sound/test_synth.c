#include "support/testing.h"

#include "thorp/base/dice.h"
#include "thorp/sound/synth.h"

#include <math.h>
#include <stdlib.h>

enum { TICKS = 20 * TICKS_PER_SECOND, FRAMES = TICKS * SOUND_TICK_FRAMES };

/* It lasts until the next recording. */
static int16_t samples[FRAMES][SOUND_CHANNELS];

/* The soundscapes take turns, every so many ticks. */
static void record_in_turn(struct soundscape first, struct soundscape second, int32_t turn_ticks)
{
    struct synth *synth = synth_create(1);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        struct sound_tick sound;
        synth_play(synth, tick / turn_ticks % 2 ? &second : &first, tick == TICKS - 1, &sound);
        for (size_t i = 0; i < sizeof sound.bytes / 2; i++)
            samples[(size_t)tick * SOUND_TICK_FRAMES + i / 2][i % 2] =
                (int16_t)(sound.bytes[2 * i] | sound.bytes[2 * i + 1] << 8);
    }
    free(synth);
}

static void record(struct soundscape soundscape)
{
    record_in_turn(soundscape, soundscape, TICKS);
}

static double loudness(int32_t channel, int32_t first, int32_t end)
{
    double sum = 0;
    for (int32_t i = first; i < end; i++)
        sum += (double)samples[i][channel] * samples[i][channel];
    return sqrt(sum / (end - first));
}

/* The mean strength of one pitch over stretches of 10 ms, and so of a band round it. */
static double strength_at(double hertz)
{
    enum { STRETCH = SOUND_RATE / 100 };
    double total = 0;
    for (int32_t start = 0; start + STRETCH <= FRAMES; start += STRETCH) {
        double real = 0;
        double imaginary = 0;
        for (int32_t i = 0; i < STRETCH; i++) {
            const double sample = samples[start + i][0] * (1 - cos(2 * M_PI * i / STRETCH));
            real += sample * cos(2 * M_PI * hertz * i / SOUND_RATE);
            imaginary += sample * sin(2 * M_PI * hertz * i / SOUND_RATE);
        }
        total += hypot(real, imaginary);
    }
    return total / FRAMES;
}

static struct soundscape everything(void)
{
    struct soundscape soundscape = {0};
    for (enum ambience ambience = 0; ambience < AMBIENCE_COUNT; ambience++)
        soundscape.percents[ambience] = 100;
    for (enum sounder sounder = 0; sounder < SOUNDER_COUNT; sounder++)
        soundscape.sounders[sounder].is_heard = true;
    return soundscape;
}

static void test_everything_at_once_is_quiet_and_starts_and_ends_in_silence(void **state)
{
    (void)state;
    record(everything());
    for (int32_t i = 0; i < FRAMES; i++)
        assert_true(abs(samples[i][0]) < SOUND_LOUDEST * 3 / 4);
    assert_in_range(loudness(0, 0, FRAMES), INT16_MAX / 100, INT16_MAX / 10);
    assert_true(loudness(0, 0, 20) < 5 && loudness(0, FRAMES - 20, FRAMES) < 15);
}

/* A click has every pitch, so the eighth difference, which leaves only the highest, shows it. */
static int32_t worst_click(void)
{
    static const int32_t weights[] = {1, -8, 28, -56, 70, -56, 28, -8, 1};
    int32_t worst = 0;
    for (int32_t i = 0; i + COUNT_OF(weights) <= FRAMES; i++) {
        int32_t sum = 0;
        for (int32_t j = 0; j < COUNT_OF(weights); j++)
            sum += weights[j] * samples[i + j][0];
        worst = max32(worst, abs(sum));
    }
    return worst;
}

static void test_notes_do_not_click_though_the_view_keeps_changing(void **state)
{
    (void)state;
    enum { SMALL_STEP = 35 * INT16_MAX / 500 }; /* a jump of -54 dB, as the weights show it */
    for (enum era era = ERA_PASTURE; era < ERA_COUNT; era++) {
        if (era == ERA_STEAM) /* a music box has real pitches that high */
            continue;
        record_in_turn((struct soundscape){.era = era, .sounders[SOUNDER_BELL].is_heard = true},
                       (struct soundscape){.era = era, .season = SEASON_AUTUMN, .is_night = true},
                       3);
        assert_in_range(worst_click(), 1, SMALL_STEP);
    }
}

static void test_the_wind_rises_slowly(void **state)
{
    (void)state;
    enum { TURN = 4, EDGE = TURN * SOUND_TICK_FRAMES }; /* before the tune starts */
    record_in_turn((struct soundscape){0}, (struct soundscape){.percents[AMBIENCE_WIND] = 100},
                   TURN);
    assert_true(20 * loudness(0, EDGE, EDGE + 100) <
                loudness(0, 2 * EDGE - SOUND_TICK_FRAMES, 2 * EDGE));
}

static void test_each_sound_is_at_its_own_pitch(void **state)
{
    (void)state;
    static const struct {
        struct soundscape soundscape;
        double hertz;
    } sounds[] = {
        {{.percents[AMBIENCE_WIND] = 100}, 280},
        {{.percents[AMBIENCE_RAIN] = 100}, 2400},
        {{.percents[AMBIENCE_STREAM] = 100}, 1000},
        {{.percents[AMBIENCE_WAVES] = 100}, 120},
        {{.percents[AMBIENCE_BIRDS] = 100}, 3400},
        {{.percents[AMBIENCE_CRICKETS] = 100}, 4350},
        {{.sounders[SOUNDER_AXE].is_heard = true}, 230},
        {{.sounders[SOUNDER_BELL].is_heard = true}, 220},
        {{.sounders[SOUNDER_TRAIN].is_heard = true}, 80},
    };
    for (int32_t i = 0; i < COUNT_OF(sounds); i++) {
        record((struct soundscape){.era = ERA_STEAM});
        const double without = strength_at(sounds[i].hertz);
        struct soundscape soundscape = sounds[i].soundscape;
        soundscape.era = ERA_STEAM;
        record(soundscape);
        if (strength_at(sounds[i].hertz) < 2 * without)
            fail_msg("sound %d adds little at %.0f Hz", i, sounds[i].hertz);
    }
}

static void test_a_sound_comes_from_its_side(void **state)
{
    (void)state;
    record((struct soundscape){.sounders[SOUNDER_BELL] = {.is_heard = true, .right_percent = 99}});
    assert_true(loudness(1, 0, FRAMES) > 1.5 * loudness(0, 0, FRAMES));
}

static void test_the_tune_is_sparse_and_differs_with_each_season_and_era(void **state)
{
    (void)state;
    uint64_t hashes[SEASON_COUNT + ERA_COUNT - 1];
    for (int32_t i = 0; i < COUNT_OF(hashes); i++) {
        record(i < ERA_COUNT ? (struct soundscape){.era = (enum era)i}
                             : (struct soundscape){.season = (enum season)(i - ERA_COUNT + 1)});
        int32_t silent_ticks = 0;
        for (int32_t start = 0; start < FRAMES; start += SOUND_TICK_FRAMES)
            silent_ticks += loudness(0, start, start + SOUND_TICK_FRAMES) < 1;
        assert_in_range(silent_ticks, TICKS / 5, TICKS - 10);
        hashes[i] = hash_bytes(0, samples, sizeof samples);
        for (int32_t j = 0; j < i; j++)
            assert_int_not_equal(hashes[i], hashes[j]);
    }
}

static void test_the_header_states_the_length_or_that_there_is_no_end(void **state)
{
    (void)state;
    uint8_t header[WAV_HEADER_BYTES];
    wav_header(1, header);
    assert_memory_equal(header,
                        "RIFF\x0c\x45\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x22\x56\0\0\x88\x58\x01\0"
                        "\x04\0\x10\0data\xe8\x44\0\0",
                        WAV_HEADER_BYTES);
    wav_header(INT32_MAX, header);
    assert_memory_equal(header + WAV_HEADER_BYTES - 4, "\xff\xff\xff\xff", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_everything_at_once_is_quiet_and_starts_and_ends_in_silence),
        cmocka_unit_test(test_notes_do_not_click_though_the_view_keeps_changing),
        cmocka_unit_test(test_the_wind_rises_slowly),
        cmocka_unit_test(test_each_sound_is_at_its_own_pitch),
        cmocka_unit_test(test_a_sound_comes_from_its_side),
        cmocka_unit_test(test_the_tune_is_sparse_and_differs_with_each_season_and_era),
        cmocka_unit_test(test_the_header_states_the_length_or_that_there_is_no_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
