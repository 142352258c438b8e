#include "calls.h"

/* A few like notes in a row, at a random pitch and from a random side. */
static const struct call_rule {
    enum ambience ambience;
    enum timbre timbre;
    int32_t odds_percent; /* in each tick, where the ambience is full */
    int32_t low_hertz, high_hertz;
    int32_t fewest, most, apart_ms;
    float level, glide;
    float step; /* the ratio of each note's pitch to the last */
} call_rules[] = {
    /* clang-format off */
    /* A sparrow, a trill, a falling song and a two-note call. */
    {.ambience = AMBIENCE_BIRDS, .timbre = TIMBRE_CHIRP, .odds_percent = 8, .level = 0.035F,
     .low_hertz = 2800, .high_hertz = 3500, .glide = 5, .step = 1,
     .fewest = 1, .most = 3, .apart_ms = 190},
    {.ambience = AMBIENCE_BIRDS, .timbre = TIMBRE_CHIRP, .odds_percent = 3, .level = 0.022F,
     .low_hertz = 4200, .high_hertz = 5000, .glide = -7, .step = 0.99F,
     .fewest = 6, .most = 11, .apart_ms = 70},
    {.ambience = AMBIENCE_BIRDS, .timbre = TIMBRE_CHIRP, .odds_percent = 3, .level = 0.03F,
     .low_hertz = 3800, .high_hertz = 4400, .glide = -3, .step = 0.93F,
     .fewest = 4, .most = 7, .apart_ms = 140},
    {.ambience = AMBIENCE_BIRDS, .timbre = TIMBRE_WHISTLE, .odds_percent = 3, .level = 0.028F,
     .low_hertz = 1900, .high_hertz = 2600, .glide = 0.4F, .step = 0.84F,
     .fewest = 2, .most = 2, .apart_ms = 330},

    {.ambience = AMBIENCE_CRICKETS, .timbre = TIMBRE_CRICKET, .odds_percent = 55, .level = 0.014F,
     .low_hertz = 4300, .high_hertz = 4400, .step = 1, .fewest = 3, .most = 4, .apart_ms = 34},
    {.ambience = AMBIENCE_CRICKETS, .timbre = TIMBRE_CRICKET, .odds_percent = 40, .level = 0.008F,
     .low_hertz = 3750, .high_hertz = 3850, .step = 1, .fewest = 4, .most = 6, .apart_ms = 30},
    {.ambience = AMBIENCE_RAIN, .timbre = TIMBRE_DROP, .odds_percent = 100, .level = 0.02F,
     .low_hertz = 1300, .high_hertz = 3000, .glide = 4, .step = 1.17F,
     .fewest = 1, .most = 3, .apart_ms = 83},
    {.ambience = AMBIENCE_STREAM, .timbre = TIMBRE_DROP, .odds_percent = 90, .level = 0.025F,
     .low_hertz = 450, .high_hertz = 1100, .glide = 12, .step = 0.87F,
     .fewest = 1, .most = 3, .apart_ms = 67},
    /* clang-format on */
};

/* A note that comes again and again, for as long as its sounder is heard. */
static const struct beat_rule {
    enum sounder sounder;
    int32_t apart_ticks;
    int32_t waver_percent; /* of its pitch */
    struct sound_note note;
} beat_rules[] = {
    /* clang-format off */
    {.sounder = SOUNDER_AXE, .apart_ticks = 4, .waver_percent = 8,
     .note = {.timbre = TIMBRE_AXE, .hertz = 230, .glide = -1, .level = 0.09F}},
    {.sounder = SOUNDER_BELL, .apart_ticks = 10,
     .note = {.timbre = TIMBRE_BELL, .hertz = 440, .level = 0.06F}},
    {.sounder = SOUNDER_TRAIN, .apart_ticks = 2, .waver_percent = 4,
     .note = {.timbre = TIMBRE_CHUFF, .hertz = 85, .level = 0.08F}},
    {.sounder = SOUNDER_TRAIN, .apart_ticks = 2, .waver_percent = 4,
     .note = {.timbre = TIMBRE_CHUFF, .hertz = 75, .level = 0.045F, .delay_ms = 200}},
    {.sounder = SOUNDER_TRAIN, .apart_ticks = 150,
     .note = {.timbre = TIMBRE_STEAM_WHISTLE, .hertz = 587, .glide = -0.02F, .level = 0.05F}},
    /* clang-format on */
};

static void start_call(const struct call_rule *rule, struct dice *dice, struct voices *voices)
{
    struct sound_note note = {.timbre = rule->timbre, .glide = rule->glide};
    note.hertz = (float)dice_between(dice, rule->low_hertz, rule->high_hertz);
    note.level = rule->level * (1 + random_fraction(dice)) / 2;
    note.right_percent = dice_below(dice, 100);
    note.delay_ms = dice_below(dice, TICK_MILLISECONDS);
    for (int32_t left = dice_between(dice, rule->fewest, rule->most); left > 0; left--) {
        voices_start(voices, note);
        note.hertz *= rule->step;
        note.delay_ms += rule->apart_ms;
    }
}

static void start_beat(const struct beat_rule *rule, struct placed_sound place, struct dice *dice,
                       struct voices *voices)
{
    struct sound_note note = rule->note;
    note.hertz *= fraction_of(100 + dice_between(dice, -rule->waver_percent, rule->waver_percent));
    note.right_percent = place.right_percent;
    voices_start(voices, note);
}

void calls_play(struct calls *calls, const struct soundscape *soundscape, struct voices *voices)
{
    for (const struct beat_rule *rule = beat_rules; rule < beat_rules + COUNT_OF(beat_rules);
         rule++) {
        const struct placed_sound place = soundscape->sounders[rule->sounder];
        if (place.is_heard && calls->heard_ticks[rule->sounder] % rule->apart_ticks == 0)
            start_beat(rule, place, &calls->dice, voices);
    }
    for (enum sounder sounder = 0; sounder < SOUNDER_COUNT; sounder++)
        calls->heard_ticks[sounder] =
            soundscape->sounders[sounder].is_heard ? calls->heard_ticks[sounder] + 1 : 0;
    for (const struct call_rule *rule = call_rules; rule < call_rules + COUNT_OF(call_rules);
         rule++) {
        if (dice_below(&calls->dice, 100 * 100) <
            rule->odds_percent * soundscape->percents[rule->ambience])
            start_call(rule, &calls->dice, voices);
    }
}
