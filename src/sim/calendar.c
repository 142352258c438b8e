#include "thorp/sim/calendar.h"

#include "turn.h"

const struct season_rule season_rules[SEASON_COUNT] = {
    [SEASON_SPRING] = {.name = "spring",
                       .ripening_ticks = 1100,
                       .catch_percent = 100,
                       .weather_odds = {[WEATHER_CLEAR] = 50,
                                        [WEATHER_CLOUDY] = 29,
                                        [WEATHER_RAIN] = 18,
                                        [WEATHER_STORM] = 3}},
    [SEASON_SUMMER] = {.name = "summer",
                       .ripening_ticks = 800,
                       .catch_percent = 100,
                       .weather_odds = {[WEATHER_CLEAR] = 68,
                                        [WEATHER_CLOUDY] = 19,
                                        [WEATHER_RAIN] = 7,
                                        [WEATHER_STORM] = 6}},
    [SEASON_AUTUMN] = {.name = "autumn",
                       .ripening_ticks = 900,
                       .catch_percent = 120,
                       .weather_odds = {[WEATHER_CLEAR] = 40,
                                        [WEATHER_CLOUDY] = 35,
                                        [WEATHER_RAIN] = 18,
                                        [WEATHER_STORM] = 7}},
    [SEASON_WINTER] =
        {.name = "winter",
         .ripening_ticks = 0,
         .catch_percent = 60,
         .weather_odds = {[WEATHER_CLEAR] = 40, [WEATHER_CLOUDY] = 28, [WEATHER_SNOW] = 32}},
};

const char *const light_names[LIGHT_COUNT] = {
    [LIGHT_DAWN] = "dawn", [LIGHT_DAY] = "day", [LIGHT_DUSK] = "dusk", [LIGHT_NIGHT] = "night"};

const char *const weather_names[WEATHER_COUNT] = {
    [WEATHER_CLEAR] = "clear", [WEATHER_CLOUDY] = "cloudy", [WEATHER_RAIN] = "rain",
    [WEATHER_STORM] = "storm", [WEATHER_SNOW] = "snow",
};

enum light calendar_light(tick_t tick)
{
    const int32_t time = calendar_time_of_day(tick);
    if (time < DAY_NIGHT)
        return time < DAY_DUSK ? LIGHT_DAY : LIGHT_DUSK;
    return time < DAY_DAWN ? LIGHT_NIGHT : LIGHT_DAWN;
}

enum weather calendar_weather(uint64_t seed, tick_t tick)
{
    const int64_t spell = tick / SPELL_TICKS;
    if (spell == 0)
        return WEATHER_CLEAR; /* every world opens on a fine morning */
    struct dice dice = dice_for(seed, DICE_WEATHER, spell, 0);
    const struct season_rule *season = &season_rules[calendar_season(spell * SPELL_TICKS)];
    return (enum weather)dice_weighted(&dice, season->weather_odds, WEATHER_COUNT);
}
