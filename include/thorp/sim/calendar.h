/* Days, seasons and weather: functions of the land and the tick. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/land.h"

#define DAY_TICKS    INT64_C(1447)
#define SEASON_TICKS (3 * DAY_TICKS)
#define YEAR_TICKS   (4 * SEASON_TICKS)

/* A day, and so tick 0, starts in the morning. These are the ticks at which its parts begin. */
enum { DAY_EVENING = 700, DAY_DUSK = 815, DAY_NIGHT = 890, DAY_DAWN = 1372 };

enum light { LIGHT_DAWN, LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, LIGHT_COUNT };
enum season {
    SEASON_SPRING = 0,
    SEASON_SUMMER = 1,
    SEASON_AUTUMN = 2,
    SEASON_WINTER = 3,
    SEASON_COUNT
};

enum weather {
    WEATHER_CLEAR = 0,
    WEATHER_CLOUDY = 1,
    WEATHER_RAIN = 2,
    WEATHER_STORM = 3,
    WEATHER_SNOW = 4,
    WEATHER_COUNT,
};

struct season_rule {
    int32_t ripening_ticks; /* of a crop sown now; 0 if none can be */
    int32_t catch_percent;  /* what fishing yields */
};

struct climate_rule {
    int32_t weather_percent[SEASON_COUNT][WEATHER_COUNT]; /* by calendar_felt_season */
    int32_t winter_overrun_ticks;                         /* into autumn, and as far into spring */
    int32_t aurora_percent[SEASON_COUNT];                 /* of nights, while the sky is clear */
};

extern const struct season_rule season_rules[SEASON_COUNT];
extern const struct climate_rule climate_rules[CLIMATE_COUNT];

static inline int32_t calendar_time_of_day(tick_t tick)
{
    return (int32_t)(tick % DAY_TICKS);
}

static inline enum season calendar_season(tick_t tick)
{
    return (enum season)(tick / SEASON_TICKS % SEASON_COUNT);
}

/* The season out of doors, which decides the weather and the look of the land. It is the
 * calendar's, except where winter overruns. Crops keep to the calendar. */
enum season calendar_felt_season(enum climate climate, tick_t tick);

/* The first year is 1. */
static inline int64_t calendar_year(tick_t tick)
{
    return tick / YEAR_TICKS + 1;
}

static inline enum light light_at_time_of_day(int32_t time)
{
    if (time < DAY_NIGHT)
        return time < DAY_DUSK ? LIGHT_DAY : LIGHT_DUSK;
    return time < DAY_DAWN ? LIGHT_NIGHT : LIGHT_DAWN;
}

static inline enum light calendar_light(tick_t tick)
{
    return light_at_time_of_day(calendar_time_of_day(tick));
}

/* The weather holds for one spell, from a multiple of this to the next. */
#define SPELL_TICKS INT64_C(480)

/* The weather over the whole map. A town's own luck can overrule it: see district_weather. */
enum weather calendar_weather(const struct land *land, tick_t tick);

/* Whether an aurora would show, if it were dark. */
bool calendar_has_aurora(const struct land *land, tick_t tick);

static inline bool weather_is_wet(enum weather weather)
{
    return weather == WEATHER_RAIN || weather == WEATHER_STORM;
}
