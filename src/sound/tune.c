#include "tune.h"

#define NOTE_LEVEL  0.05F
#define BASS_LEVEL  0.035F
#define NIGHT_SHARE 0.7F

enum {
    SCALE_STEPS = 5,
    OCTAVE_SEMITONES = 12,
    HIGHEST_DEGREE = 8,
    FEWEST_NOTES = 4,
    MOST_NOTES = 8,
    SHORTEST_REST_TICKS = 8 * TICKS_PER_SECOND,
    LONGEST_REST_TICKS = 22 * TICKS_PER_SECOND,
    LONG_NOTE_PERCENT = 30,
    MIDDLE_PERCENT = 50,
};

/* Scales of five notes, in which no two clash. */
static const struct key_rule {
    float root_hertz;
    int32_t semitones[SCALE_STEPS];
    int32_t beat_ticks;
} keys[SEASON_COUNT] = {
    [SEASON_SPRING] = {.root_hertz = 392.0F, .semitones = {0, 2, 4, 7, 9}, .beat_ticks = 2},
    [SEASON_SUMMER] = {.root_hertz = 293.7F, .semitones = {0, 2, 5, 7, 9}, .beat_ticks = 3},
    [SEASON_AUTUMN] = {.root_hertz = 246.9F, .semitones = {0, 3, 5, 7, 10}, .beat_ticks = 4},
    [SEASON_WINTER] = {.root_hertz = 329.6F, .semitones = {0, 3, 5, 8, 10}, .beat_ticks = 5},
};

static const enum timbre instruments[ERA_COUNT] = {
    [ERA_TIMBER] = TIMBRE_PIPE,   [ERA_PASTURE] = TIMBRE_LYRE,    [ERA_STONE] = TIMBRE_ORGAN,
    [ERA_SAIL] = TIMBRE_DULCIMER, [ERA_STEAM] = TIMBRE_MUSIC_BOX, [ERA_STARS] = TIMBRE_GLASS,
    [ERA_GREEN] = TIMBRE_KALIMBA,
};

static void start_note(const struct soundscape *soundscape, int32_t degree, float level,
                       struct voices *voices)
{
    const struct key_rule *key = &keys[soundscape->season];
    const int32_t step = (int32_t)floor_modulo(degree, SCALE_STEPS);
    const int32_t semitones =
        (degree - step) / SCALE_STEPS * OCTAVE_SEMITONES + key->semitones[step];
    voices_start(voices, (struct sound_note){
                             .timbre = instruments[soundscape->era],
                             .hertz = key->root_hertz * exp2f((float)semitones / OCTAVE_SEMITONES),
                             .level = level * (soundscape->is_night ? NIGHT_SHARE : 1),
                             .right_percent = MIDDLE_PERCENT});
}

/* It mostly moves by a step, turns back at the ends of its range, and closes on the root. */
static int32_t next_degree(struct tune *tune)
{
    static const int32_t moves[] = {-2, -1, -1, -1, 1, 1, 1, 2};
    if (tune->notes_left == 1)
        return tune->degree > SCALE_STEPS / 2 ? SCALE_STEPS : 0;
    const int32_t move = moves[dice_below(&tune->dice, COUNT_OF(moves))];
    const bool fits = tune->degree + move >= 0 && tune->degree + move <= HIGHEST_DEGREE;
    return tune->degree + (fits ? move : -move);
}

void tune_play(struct tune *tune, const struct soundscape *soundscape, struct voices *voices)
{
    if (--tune->wait_ticks > 0)
        return;
    if (tune->notes_left == 0) {
        tune->notes_left = dice_between(&tune->dice, FEWEST_NOTES, MOST_NOTES);
        start_note(soundscape, -SCALE_STEPS, BASS_LEVEL, voices);
    }
    tune->degree = next_degree(tune);
    start_note(soundscape, tune->degree, NOTE_LEVEL, voices);
    const int32_t beats = dice_percent(&tune->dice, LONG_NOTE_PERCENT) ? 2 : 1;
    tune->wait_ticks = --tune->notes_left > 0
                           ? beats * keys[soundscape->season].beat_ticks
                           : dice_between(&tune->dice, SHORTEST_REST_TICKS, LONGEST_REST_TICKS);
}
