#include "locator.h"

struct dice locator_dice(const struct locator *locator, enum wildlife_dice purpose, int64_t subject,
                         int64_t count)
{
    const thing_id about = id_make((int32_t)locator->kind, locator->district->index, subject);
    return dice_for(locator->land->seed, (int32_t)purpose, about, count);
}

void locator_report(const struct locator *locator, int64_t brood, int32_t member,
                    struct creature creature)
{
    const int64_t serial = (brood * locator->rule->most + member) % ID_SERIAL_LAST;
    const int32_t kind = THING_SCENERY + (int32_t)locator->kind;
    locator_report_id(locator, id_make(kind, locator->district->index, serial), creature);
}

void locator_report_id(const struct locator *locator, thing_id id, struct creature creature)
{
    creature.kind = locator->kind;
    if (!rect_overlaps(creature_area(&creature), locator->area) || stray_find(locator->world, id))
        return;
    struct creature whole;
    wildlife_identify(locator->land->seed, id, &whole);
    whole.at = creature.at;
    whole.facing = creature.facing;
    whole.young |= creature.young;
    whole.shorn = creature.shorn;
    whole.pose = creature.pose;
    whole.pose_ticks = creature.pose_ticks;
    locator->visit(locator->context, &whole);
}

bool locator_in_hours(const struct locator *locator, struct hours hours, int32_t ticks_ago)
{
    /* If the viewer has fixed the light, the time of day was the same earlier. */
    const bool passing = locator->time_of_day == calendar_time_of_day(locator->world->tick);
    const int32_t then = locator->time_of_day - (passing ? ticks_ago : 0);
    return floor_modulo(then - hours.from, DAY_TICKS) <=
           floor_modulo(hours.until - 1 - hours.from, DAY_TICKS);
}

bool locator_outing(const struct locator *locator, const struct schedule *schedule, int64_t series,
                    struct outing *outing)
{
    struct dice phase = locator_dice(locator, DICE_PHASE, series, 0);
    const tick_t clock = locator->world->tick + dice_below(&phase, schedule->period_ticks);
    outing->number = clock / schedule->period_ticks;
    outing->age_ticks = (int32_t)(clock % schedule->period_ticks);
    outing->start = max64(0, locator->world->tick - outing->age_ticks);
    if (!locator_in_hours(locator, schedule->hours, outing->age_ticks))
        return false;

    outing->dice = locator_dice(locator, DICE_OUTING, series, outing->number);
    const enum season season = calendar_felt_season(locator->land->country.climate, outing->start);
    if (!dice_percent(&outing->dice, schedule->percent[season]))
        return false;
    return !schedule->shuns_rain || !weather_is_wet(calendar_weather(locator->land, outing->start));
}

struct point roll_near(struct dice *dice, struct point at, int32_t columns, int32_t rows)
{
    at.x += dice_between(dice, -columns, columns);
    at.y += dice_between(dice, -rows, rows);
    return at;
}
