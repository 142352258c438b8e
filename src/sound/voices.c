#include "voices.h"

/* A partial above this would alias: it would be heard as another pitch. */
#define HIGHEST_HERTZ (0.45F * SOUND_RATE)

/* The share of a sound that the right ear gets: at the far left, and more by the far right. */
#define PAN_LEAST 0.2F
#define PAN_RANGE 0.6F

enum { FRAMES_PER_MS = SOUND_RATE / 1000 };

/* A note rises, and then falls to nothing by its end, while each partial also fades by itself. */
static const struct timbre_rule {
    int32_t rise_ms, length_ms;
    struct partial {
        float ratio, level; /* of the note's */
        int32_t fade_ms;    /* to about a third */
    } partials[PARTIALS];
    float breath_level, breath_hertz; /* noise that fades as the first partial does */
} timbres[TIMBRE_COUNT] = {
    /* clang-format off */
    [TIMBRE_PIPE] = {.rise_ms = 90, .length_ms = 1500, .breath_level = 0.08F, .breath_hertz = 1800,
        .partials = {{1, 1, 1500}, {2, 0.12F, 900}, {3, 0.08F, 700}}},
    [TIMBRE_LYRE] = {.rise_ms = 8, .length_ms = 2400,
        .partials = {{1, 1, 800}, {2, 0.45F, 400}, {3, 0.2F, 220}, {4, 0.08F, 140}}},
    [TIMBRE_ORGAN] = {.rise_ms = 220, .length_ms = 2400,
        .partials = {{1, 0.7F, 2500}, {0.5F, 0.35F, 2500}, {2, 0.3F, 2000}, {3, 0.12F, 1500}}},
    [TIMBRE_DULCIMER] = {.rise_ms = 6, .length_ms = 2600,
        .partials = {{1, 0.55F, 900}, {1.004F, 0.45F, 900}, {2, 0.4F, 550}, {3, 0.25F, 350},
                     {5, 0.1F, 180}}},
    [TIMBRE_MUSIC_BOX] = {.rise_ms = 6, .length_ms = 2200,
        .partials = {{2, 0.9F, 650}, {4, 0.15F, 300}, {8.3F, 0.08F, 80}}},
    [TIMBRE_GLASS] = {.rise_ms = 400, .length_ms = 3600,
        .partials = {{1, 0.5F, 2600}, {1.006F, 0.4F, 2600}, {2.003F, 0.25F, 2000},
                     {4, 0.06F, 1400}}},
    [TIMBRE_KALIMBA] = {.rise_ms = 7, .length_ms = 2000,
        .partials = {{1, 1.1F, 600}, {3, 0.1F, 160}, {5.9F, 0.14F, 60}}},

    [TIMBRE_CHIRP] = {.rise_ms = 10, .length_ms = 75, .partials = {{1, 1, 120}}},
    [TIMBRE_WHISTLE] = {.rise_ms = 40, .length_ms = 280,
        .partials = {{1, 1, 600}, {2, 0.06F, 300}}},
    [TIMBRE_CRICKET] = {.rise_ms = 7, .length_ms = 26, .partials = {{1, 1, 100}}},
    [TIMBRE_DROP] = {.rise_ms = 5, .length_ms = 60, .partials = {{1, 1, 25}}},
    [TIMBRE_AXE] = {.rise_ms = 4, .length_ms = 220, .breath_level = 0.9F, .breath_hertz = 1100,
        .partials = {{1, 1, 35}, {2.3F, 0.6F, 25}, {3.9F, 0.35F, 15}}},
    /* The hum, the prime, the minor third, the fifth and the nominal. */
    [TIMBRE_BELL] = {.rise_ms = 6, .length_ms = 5000,
        .partials = {{0.5F, 0.5F, 2600}, {1, 0.6F, 1500}, {1.19F, 0.5F, 1100}, {1.5F, 0.2F, 700},
                     {2, 0.6F, 600}}},
    [TIMBRE_CHUFF] = {.rise_ms = 20, .length_ms = 190, .breath_level = 2.5F, .breath_hertz = 650,
        .partials = {{1, 0.4F, 80}}},
    [TIMBRE_STEAM_WHISTLE] = {.rise_ms = 120, .length_ms = 1400, .breath_level = 0.3F,
        .breath_hertz = 2000, .partials = {{1, 0.6F, 2500}, {1.19F, 0.5F, 2500}, {1.5F, 0.4F, 2500}}},
    /* clang-format on */
};

void voices_start(struct voices *voices, struct sound_note note)
{
    struct voice *voice = voices->all;
    while (voice->length > 0) {
        if (++voice == voices->all + VOICES_MOST)
            return;
    }
    *voice = (struct voice){.note = note,
                            .age = -note.delay_ms * FRAMES_PER_MS,
                            .length = timbres[note.timbre].length_ms * FRAMES_PER_MS};
    for (int32_t i = 0; i < PARTIALS; i++)
        voice->levels[i] = 1;
}

/* A curve with no corner at either end. */
static float envelope(const struct voice *voice, int32_t rise)
{
    const float part = voice->age < rise
                           ? (float)voice->age / (float)rise
                           : (float)(voice->length - voice->age) / (float)(voice->length - rise);
    return part * part * (3 - 2 * part);
}

static float next_tone(struct voice *voice, const struct partial *partials)
{
    float sum = 0;
    for (int32_t i = 0; i < PARTIALS && partials[i].fade_ms > 0; i++) {
        const float hertz = voice->note.hertz * partials[i].ratio;
        if (hertz > HIGHEST_HERTZ)
            continue;
        sum += partials[i].level * voice->levels[i] * sinf(FULL_TURN * voice->phases[i]);
        voice->levels[i] -= voice->levels[i] / (float)(partials[i].fade_ms * FRAMES_PER_MS);
        voice->phases[i] += hertz / SOUND_RATE;
        if (voice->phases[i] >= 1)
            voice->phases[i] -= 1;
    }
    return sum;
}

static void mix_voice(struct voice *voice, struct dice *dice, struct mix *mix)
{
    const struct timbre_rule *timbre = &timbres[voice->note.timbre];
    const float right = PAN_LEAST + PAN_RANGE * fraction_of(voice->note.right_percent);
    const float gains[SOUND_CHANNELS] = {sqrtf(1 - right), sqrtf(right)};
    const float glide = exp2f(voice->note.glide / SOUND_RATE);
    const float tuning = noise_tuning(timbre->breath_hertz);
    for (int32_t frame = 0; frame < SOUND_TICK_FRAMES && voice->age < voice->length; frame++) {
        if (++voice->age <= 0)
            continue;
        float sample = next_tone(voice, timbre->partials);
        if (timbre->breath_level > 0)
            sample += timbre->breath_level * voice->levels[0] *
                      noise_next(&voice->breath, dice, tuning, 1);
        sample *= voice->note.level * envelope(voice, timbre->rise_ms * FRAMES_PER_MS);
        for (int32_t channel = 0; channel < SOUND_CHANNELS; channel++)
            mix->samples[frame][channel] += gains[channel] * sample;
        voice->note.hertz *= glide;
    }
    if (voice->age == voice->length)
        voice->length = 0;
}

void voices_mix(struct voices *voices, struct mix *mix)
{
    for (int32_t i = 0; i < VOICES_MOST; i++) {
        if (voices->all[i].length > 0)
            mix_voice(&voices->all[i], &voices->dice, mix);
    }
}
