#include "beds.h"

#define PRESENCE_STEP 0.1F /* the most in one tick */

static const struct bed_rule {
    enum ambience ambience;
    int32_t swell_ticks;                                /* about how long each rise or fall takes */
    float low_level, high_level, low_hertz, high_hertz; /* in a lull, and at the top of a swell */
    float width;
} bed_rules[BED_COUNT] = {
    /* clang-format off */
    {.ambience = AMBIENCE_WIND, .swell_ticks = 18, .width = 0.8F,
     .low_level = 0.05F, .high_level = 0.15F, .low_hertz = 160, .high_hertz = 380},
    {.ambience = AMBIENCE_WIND, .swell_ticks = 12, .width = 0.12F,
     .low_level = 0.002F, .high_level = 0.02F, .low_hertz = 480, .high_hertz = 820},
    {.ambience = AMBIENCE_RAIN, .swell_ticks = 25, .width = 1,
     .low_level = 0.022F, .high_level = 0.032F, .low_hertz = 2100, .high_hertz = 2600},
    {.ambience = AMBIENCE_STREAM, .swell_ticks = 1, .width = 0.45F,
     .low_level = 0.016F, .high_level = 0.028F, .low_hertz = 700, .high_hertz = 1250},
    {.ambience = AMBIENCE_WAVES, .swell_ticks = 19, .width = 1,
     .low_level = 0.012F, .high_level = 0.075F, .low_hertz = 300, .high_hertz = 900},
    {.ambience = AMBIENCE_WAVES, .swell_ticks = 30, .width = 1,
     .low_level = 0.04F, .high_level = 0.09F, .low_hertz = 90, .high_hertz = 140},
    /* clang-format on */
};

static float between(float from, float to, float part)
{
    return from + (to - from) * part;
}

/* From 0 to 1. It rises and falls in turn, each time by a different amount. */
static float next_swell(struct bed *bed, const struct bed_rule *rule, struct dice *dice)
{
    if (bed->swell_age == bed->swell_length) {
        bed->swell_from = bed->swell_to;
        bed->swell_to = (random_fraction(dice) + (bed->swell_from < 0.5F ? 1.0F : 0.0F)) / 2;
        bed->swell_age = 0;
        bed->swell_length = rule->swell_ticks / 2 + 1 + dice_below(dice, rule->swell_ticks);
    }
    const float part = (float)++bed->swell_age / (float)bed->swell_length;
    return between(bed->swell_from, bed->swell_to, (1 - cosf(FULL_TURN / 2 * part)) / 2);
}

static void mix_bed(struct bed *bed, const struct bed_rule *rule, struct dice *dice,
                    struct mix *mix)
{
    const float swell = next_swell(bed, rule, dice);
    const float level = bed->presence * between(rule->low_level, rule->high_level, swell);
    const float tuning = noise_tuning(between(rule->low_hertz, rule->high_hertz, swell));
    const bool is_heard = level > 0 || bed->level > 0;
    for (int32_t frame = 0; is_heard && frame < SOUND_TICK_FRAMES; frame++) {
        const float part = (float)frame / SOUND_TICK_FRAMES;
        for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
            mix->samples[frame][channel] +=
                between(bed->level, level, part) * noise_next(&bed->filters[channel], dice,
                                                              between(bed->tuning, tuning, part),
                                                              rule->width);
    }
    bed->level = level;
    bed->tuning = tuning;
}

void beds_mix(struct beds *beds, const struct soundscape *soundscape, struct mix *mix)
{
    for (int32_t i = 0; i < BED_COUNT; i++) {
        struct bed *bed = &beds->all[i];
        const float wanted = fraction_of(soundscape->percents[bed_rules[i].ambience]);
        bed->presence =
            fminf(fmaxf(wanted, bed->presence - PRESENCE_STEP), bed->presence + PRESENCE_STEP);
        mix_bed(bed, &bed_rules[i], &beds->dice, mix);
    }
}
