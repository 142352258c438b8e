/* One moment of a fight as a line of numbers, for somebody who watches from another terminal. */
#include "thorp/ui/fishing_panel.h"

#include <stdlib.h>

enum { SEED_SHOWN = 0xffffff /* it only places the weeds and sparkles */ };

enum part {
    PART_SEED,
    PART_RARITY,
    PART_EASY,
    PART_RESULT,
    PART_STARTED,
    PART_PROGRESS,
    PART_ZONE_BOTTOM,
    PART_ZONE_HEIGHT,
    PART_FISH_HEIGHT,
    PART_FISH_MOVES,
    PART_BEATS,
    PART_ENDED_BEAT,
    PART_LIFTED_BEAT,
    PART_COUNT,
};

/* Each is from 0 to this. */
static const int32_t highest[PART_COUNT] = {
    [PART_SEED] = SEED_SHOWN,
    [PART_RARITY] = RARITY_COUNT - 1,
    [PART_EASY] = 1,
    [PART_RESULT] = FIGHT_CUT,
    [PART_STARTED] = 1,
    [PART_PROGRESS] = FIGHT_FULL,
    [PART_ZONE_BOTTOM] = FIGHT_FULL,
    [PART_ZONE_HEIGHT] = FIGHT_FULL,
    [PART_FISH_HEIGHT] = FIGHT_FULL,
    [PART_FISH_MOVES] = FIGHT_STEPS_MAX,
    [PART_BEATS] = 2 * FIGHT_STEPS_MAX,
    [PART_ENDED_BEAT] = 2 * FIGHT_STEPS_MAX,
    [PART_LIFTED_BEAT] = 2 * FIGHT_STEPS_MAX,
};

struct words fishing_moment_write(const struct fishing_panel *panel)
{
    if (!panel)
        return words_format("-");
    const struct fight *fight = &panel->fight;
    const int32_t parts[PART_COUNT] = {
        [PART_SEED] = (int32_t)(fight->bite.seed & SEED_SHOWN),
        [PART_RARITY] = (int32_t)fight->bite.rarity,
        [PART_EASY] = fight->bite.easy,
        [PART_RESULT] = (int32_t)fight->result,
        [PART_STARTED] = panel->started,
        [PART_PROGRESS] = fight->progress,
        [PART_ZONE_BOTTOM] = fight->zone.bottom,
        [PART_ZONE_HEIGHT] = fight->zone.height,
        [PART_FISH_HEIGHT] = fight->fish.height,
        [PART_FISH_MOVES] = fight->fish.moves,
        [PART_BEATS] = panel->beats,
        [PART_ENDED_BEAT] = panel->ended_beat,
        [PART_LIFTED_BEAT] = panel->lifted_beat,
    };
    struct words moment = {""};
    for (enum part part = 0; part < PART_COUNT; part++)
        words_append(&moment, "%s%d", part > 0 ? " " : "", clamp32(parts[part], 0, highest[part]));
    return moment;
}

static bool read_parts(const char *text, int32_t parts[PART_COUNT])
{
    for (enum part part = 0; part < PART_COUNT; part++) {
        char *end = NULL;
        const long number = strtol(text, &end, 10);
        if (end == text || number < 0 || number > highest[part])
            return false;
        parts[part] = (int32_t)number;
        text = end;
    }
    return !*text && parts[PART_ZONE_BOTTOM] + parts[PART_ZONE_HEIGHT] <= FIGHT_FULL &&
           parts[PART_ENDED_BEAT] <= parts[PART_BEATS];
}

bool fishing_moment_read(const char *moment, struct fishing_panel *panel)
{
    int32_t parts[PART_COUNT];
    if (!read_parts(moment, parts))
        return false;
    const struct bite bite = {.seed = (uint64_t)parts[PART_SEED],
                              .rarity = (enum rarity)parts[PART_RARITY],
                              .easy = parts[PART_EASY],
                              .version = FISHING_VERSION};
    *panel = (struct fishing_panel){
        .setup = {.bite = bite, .is_anothers = true},
        .fight = {.bite = bite,
                  .result = (enum fight_result)parts[PART_RESULT],
                  .progress = parts[PART_PROGRESS],
                  .zone = {.bottom = parts[PART_ZONE_BOTTOM], .height = parts[PART_ZONE_HEIGHT]},
                  .fish = {.height = parts[PART_FISH_HEIGHT], .moves = parts[PART_FISH_MOVES]}},
        .beats = parts[PART_BEATS],
        .ended_beat = parts[PART_ENDED_BEAT],
        .lifted_beat = parts[PART_LIFTED_BEAT],
        .started = parts[PART_STARTED],
    };
    return true;
}
