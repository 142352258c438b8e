#include "thorp/fishing/rules.h"

#include <assert.h>

static const struct fish_rule fish_1[RARITY_COUNT] = {
    [RARITY_COMMON] = {.zone_permille = 345,
                       .speed_permille = 280,
                       .reach_permille = 520,
                       .dart_percent = 15,
                       .vigour_percent = 45,
                       .rest_ms = 700,
                       .fill_ms = 6200,
                       .drain_ms = 5600,
                       .derby_points = 100},
    [RARITY_UNCOMMON] = {.zone_permille = 280,
                         .speed_permille = 330,
                         .reach_permille = 500,
                         .dart_percent = 20,
                         .vigour_percent = 45,
                         .rest_ms = 650,
                         .fill_ms = 6900,
                         .drain_ms = 7200,
                         .derby_points = 200},
    [RARITY_RARE] = {.zone_permille = 230,
                     .speed_permille = 330,
                     .reach_permille = 500,
                     .dart_percent = 25,
                     .vigour_percent = 30,
                     .rest_ms = 600,
                     .fill_ms = 7300,
                     .drain_ms = 7200,
                     .derby_points = 400},
    [RARITY_LEGENDARY] = {.zone_permille = 200,
                          .speed_permille = 305,
                          .reach_permille = 520,
                          .dart_percent = 35,
                          .vigour_percent = 20,
                          .rest_ms = 550,
                          .fill_ms = 7900,
                          .drain_ms = 7000,
                          .derby_points = 800},
};

static const int32_t derby_odds_1[DERBY_FISH][RARITY_COUNT] = {
    {[RARITY_COMMON] = 100},
    {[RARITY_COMMON] = 50, [RARITY_UNCOMMON] = 50},
    {[RARITY_UNCOMMON] = 100},
    {[RARITY_UNCOMMON] = 40, [RARITY_RARE] = 60},
    {[RARITY_RARE] = 50, [RARITY_LEGENDARY] = 50},
};

static const struct fishing_rules version_1 = {
    .fish = fish_1,
    .tackle = {.gravity_permille = 1450,
               .lift_permille = 1600,
               .drag_percent = 320,
               .bounce_percent = 45,
               .tap_permille = 385,
               .repeat_ms = 100},
    .easy = {.zone_percent = 120, .speed_percent = 65, .drain_percent = 100, .points_percent = 25},
    .start_permille = 300,
    .grace_ms = 1000,
    .tiring_ms = 6500,
    .derby_odds = derby_odds_1,
};

/* Holding a key is no easier than tapping it. */
static const struct fishing_rules version_2 = {
    .fish = fish_1,
    .tackle = {.gravity_permille = 1450,
               .lift_permille = 1600,
               .drag_percent = 320,
               .bounce_percent = 45,
               .tap_permille = 440,
               .repeat_ms = 100,
               .stroke_ms = 100},
    .easy = {.zone_percent = 120, .speed_percent = 65, .drain_percent = 100, .points_percent = 25},
    .start_permille = 300,
    .grace_ms = 1000,
    .tiring_ms = 6500,
    .derby_odds = derby_odds_1,
};

const struct fishing_rules *fishing_rules(int32_t version)
{
    static const struct fishing_rules *const versions[FISHING_VERSION] = {&version_1, &version_2};
    assert(version >= 1 && version <= FISHING_VERSION);
    return versions[version - 1];
}
