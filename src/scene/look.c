#include "thorp/scene/look.h"

enum { MINUTES_PER_DAY = 24 * 60, NOON = 300, MIDNIGHT = 1100 };

/* Where the hours of the viewer's own day fall in the world's, counting on from its morning. */
static const struct {
    int32_t minutes, time_of_day;
} clock_marks[] = {
    {.minutes = 7 * 60, .time_of_day = 0},
    {.minutes = 19 * 60, .time_of_day = DAY_DUSK},
    {.minutes = 20 * 60 + 30, .time_of_day = DAY_NIGHT},
    {.minutes = MINUTES_PER_DAY + 5 * 60 + 30, .time_of_day = DAY_DAWN},
    {.minutes = MINUTES_PER_DAY + 7 * 60, .time_of_day = DAY_TICKS},
};

static int32_t follow_clock(int32_t minutes)
{
    const int32_t morning = clock_marks[0].minutes;
    minutes = morning + (int32_t)floor_modulo(minutes - morning, MINUTES_PER_DAY);
    int32_t i = 0;
    while (minutes >= clock_marks[i + 1].minutes)
        i++;
    const int32_t ticks = clock_marks[i + 1].time_of_day - clock_marks[i].time_of_day;
    const int32_t length = clock_marks[i + 1].minutes - clock_marks[i].minutes;
    return clock_marks[i].time_of_day + ticks * (minutes - clock_marks[i].minutes) / length;
}

int32_t look_time_of_day(const struct look *look, tick_t tick)
{
    switch (look->light) {
    case SHOW_DAY:
        return NOON;
    case SHOW_NIGHT:
        return MIDNIGHT;
    case SHOW_CLOCK:
        return follow_clock(look->clock_minutes);
    default:
        return look->steadiness == STEADY_NOTHING ? calendar_time_of_day(tick) : NOON;
    }
}
