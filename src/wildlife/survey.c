#include "survey.h"

struct dice survey_dice(const struct survey *survey, enum wildlife_dice purpose, int64_t subject,
                        int64_t count)
{
    const thing_id about = id_make((int32_t)survey->kind, survey->district->index, subject);
    return dice_for(survey->land->seed, (int32_t)purpose, about, count);
}

void survey_report(const struct survey *survey, int64_t brood, int32_t member,
                   struct creature creature)
{
    const int64_t serial = (brood * survey->rule->most + member) % ID_SERIAL_LAST;
    const int32_t kind = THING_SCENERY + (int32_t)survey->kind;
    survey_report_id(survey, id_make(kind, survey->district->index, serial), creature);
}

void survey_report_id(const struct survey *survey, thing_id id, struct creature creature)
{
    creature.kind = survey->kind;
    if (!rect_overlaps(creature_area(&creature), survey->area))
        return;
    struct creature whole;
    wildlife_identify(survey->land->seed, id, &whole);
    whole.at = creature.at;
    whole.facing = creature.facing;
    whole.pose = creature.pose;
    whole.pose_ticks = creature.pose_ticks;
    survey->visit(survey->context, &whole);
}

bool survey_in_hours(const struct survey *survey, struct hours hours, int32_t ticks_ago)
{
    /* A light that the viewer has chosen stands still, so it was the same a while ago. */
    const bool passing = survey->time_of_day == calendar_time_of_day(survey->world->tick);
    const int32_t then = survey->time_of_day - (passing ? ticks_ago : 0);
    return floor_modulo(then - hours.from, DAY_TICKS) <=
           floor_modulo(hours.until - 1 - hours.from, DAY_TICKS);
}

bool survey_outing(const struct survey *survey, const struct schedule *schedule, int64_t lane,
                   struct outing *outing)
{
    struct dice phase = survey_dice(survey, DICE_PHASE, lane, 0);
    const tick_t clock = survey->world->tick + dice_below(&phase, schedule->period_ticks);
    outing->number = clock / schedule->period_ticks;
    outing->age_ticks = (int32_t)(clock % schedule->period_ticks);
    outing->start = max64(0, survey->world->tick - outing->age_ticks);
    if (!survey_in_hours(survey, schedule->hours, outing->age_ticks))
        return false;

    outing->dice = survey_dice(survey, DICE_OUTING, lane, outing->number);
    if (!dice_percent(&outing->dice, schedule->percent[calendar_season(outing->start)]))
        return false;
    return !schedule->shuns_rain ||
           !weather_is_wet(calendar_weather(survey->land->seed, outing->start));
}

struct point roll_near(struct dice *dice, struct point at, int32_t columns, int32_t rows)
{
    at.x += dice_between(dice, -columns, columns);
    at.y += dice_between(dice, -rows, rows);
    return at;
}
