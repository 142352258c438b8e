/* A district's own weather, and what it does to crops and trees. */
#include "nature/growth.h"
#include "town/affairs.h"

static const struct {
    int32_t hastening_ticks; /* that a spell of rain takes off a crop's wait */
    int32_t trees_per_windfall, storm_windfalls;
    int32_t gale_percent; /* of storms */
} sky = {
    .hastening_ticks = 150, .trees_per_windfall = 150, .storm_windfalls = 6, .gale_percent = 30};

static enum weather local_weather(const struct turn *turn)
{
    const enum weather weather = calendar_weather(turn->land, turn->now);
    if (turn->now < turn->district->wonders[WONDER_RAIN].until)
        return WEATHER_RAIN;
    if (turn->town->fortune == FORTUNE_DROUGHT ||
        turn->now < turn->district->wonders[WONDER_SUN].until)
        return WEATHER_CLEAR;
    if (turn->town->fortune == FORTUNE_LONG_WINTER && weather != WEATHER_CLEAR)
        return WEATHER_SNOW;
    return weather;
}

void sky_look(struct turn *turn)
{
    const tick_t next_spell = (turn->now / SPELL_TICKS + 1) * SPELL_TICKS;
    const struct wonder_mark *wonders = turn->district->wonders;
    const tick_t wonder_ends = max64(wonders[WONDER_RAIN].until, wonders[WONDER_SUN].until);
    turn->district->weather = local_weather(turn);
    timer_set(turn, TIMER_SKY,
              wonder_ends > turn->now ? min64(wonder_ends, next_spell) : next_spell);
}

void sky_change(struct turn *turn)
{
    sky_look(turn);
    const enum weather weather = turn->district->weather;
    if (weather_is_wet(weather))
        fields_hasten(turn, sky.hastening_ticks);
    const int32_t windfalls = map_rules[turn->land->map].trees / sky.trees_per_windfall;
    forest_thin(turn, windfalls * (weather == WEATHER_STORM ? sky.storm_windfalls : 1));
    if (weather == WEATHER_STORM && chance(turn, sky.gale_percent))
        forest_flatten(turn);
}
