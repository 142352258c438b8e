#include "thorp/sim/calendar.h"

#include "turn.h"

const struct season_rule season_rules[SEASON_COUNT] = {
    [SEASON_SPRING] = {.ripening_ticks = 1100, .catch_percent = 100},
    [SEASON_SUMMER] = {.ripening_ticks = 800, .catch_percent = 100},
    [SEASON_AUTUMN] = {.ripening_ticks = 900, .catch_percent = 120},
    [SEASON_WINTER] = {.ripening_ticks = 0, .catch_percent = 60},
};

/* The weather's columns are clear, cloudy, rain, storm and snow. */
/* clang-format off */
const struct climate_rule climate_rules[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .weather_percent = {
            [SEASON_SPRING] = {50, 29, 18,  3,  0},
            [SEASON_SUMMER] = {68, 19,  7,  6,  0},
            [SEASON_AUTUMN] = {40, 35, 18,  7,  0},
            [SEASON_WINTER] = {40, 28,  0,  0, 32},
        },
    },
    [CLIMATE_NORTHERN] = {
        .weather_percent = {
            [SEASON_SPRING] = {44, 36, 18,  2,  0},
            [SEASON_SUMMER] = {56, 28, 13,  3,  0},
            [SEASON_AUTUMN] = {30, 40, 22,  8,  0},
            [SEASON_WINTER] = {40, 18,  0,  0, 42},
        },
        .winter_overrun_ticks = DAY_TICKS,
        .aurora_percent = {40, 15, 60, 85},
    },
    [CLIMATE_SOUTHERN] = {
        .weather_percent = {
            [SEASON_SPRING] = {66, 20, 12,  2,  0},
            [SEASON_SUMMER] = {88,  7,  1,  4,  0},
            [SEASON_AUTUMN] = {58, 20, 12, 10,  0},
            [SEASON_WINTER] = {44, 26, 25,  5,  0},
        },
    },
};
/* clang-format on */

enum season calendar_felt_season(enum climate climate, tick_t tick)
{
    const tick_t overrun = climate_rules[climate].winter_overrun_ticks;
    const tick_t time = tick % YEAR_TICKS;
    const bool lingers = time < overrun && tick >= YEAR_TICKS;
    return lingers || time >= SEASON_WINTER * SEASON_TICKS - overrun
               ? SEASON_WINTER
               : (enum season)(time / SEASON_TICKS);
}

enum weather calendar_weather(const struct land *land, tick_t tick)
{
    const int64_t spell = tick / SPELL_TICKS;
    if (spell == 0)
        return WEATHER_CLEAR; /* every world opens on a fine morning */
    const enum climate climate = land->country.climate;
    const enum season season = calendar_felt_season(climate, spell * SPELL_TICKS);
    struct dice dice = dice_for(land->seed, DICE_WEATHER, spell, 0);
    return (enum weather)dice_weighted(&dice, climate_rules[climate].weather_percent[season],
                                       WEATHER_COUNT);
}

bool calendar_has_aurora(const struct land *land, tick_t tick)
{
    const struct climate_rule *rule = &climate_rules[land->country.climate];
    struct dice dice = dice_for(land->seed, DICE_WEATHER, tick / DAY_TICKS, 1);
    return dice_percent(&dice, rule->aurora_percent[calendar_season(tick)]) &&
           calendar_weather(land, tick) == WEATHER_CLEAR;
}
