#include "thorp/sim/ferry.h"

#include "land/steps.h"

static const struct {
    int32_t ticks_per_100_columns;
    int32_t interval_ticks; /* between departures; a longer crossing has more boats */
    int32_t rest_ticks;     /* the least that a boat lies at a berth */
    int32_t pier_ticks;     /* to walk from a landing to its berth */
} timetable = {
    .ticks_per_100_columns = 125, .interval_ticks = 160, .rest_ticks = 10, .pier_ticks = 7};

/* The first landing is in the district with the lower number, so both banks see the same line. */
bool ferry_find(const struct land *land, int32_t district, int32_t side, struct ferry *ferry)
{
    const int32_t neighbour = land->plans[district].neighbours[side];
    if (neighbour == NO_SLOT)
        return false;
    const struct plan *other = &land->plans[neighbour];
    const struct point here = land->plans[district].gates[side];
    const struct point there = other->gates[plan_side_towards(other, district)];
    if (steps_between(here, there) <= 1)
        return false;
    const int32_t home = neighbour < district;
    const int32_t ticks = point_distance(here, there) * timetable.ticks_per_100_columns / 100;
    const int32_t boats = 2 * (ticks + timetable.rest_ticks) / timetable.interval_ticks + 1;
    *ferry = (struct ferry){.landings = {home ? there : here, home ? here : there},
                            .crossing_ticks = ticks,
                            .turn_ticks = boats * timetable.interval_ticks / 2,
                            .boats = boats,
                            .home = home};
    return true;
}

tick_t ferry_next_departure(const struct ferry *ferry, tick_t now)
{
    const int32_t first = ferry->home * ferry->turn_ticks;
    return now + floor_modulo(first - now, timetable.interval_ticks);
}

/* Always one of the cells that the survey found to be water, or a landing. */
static struct point on_course(const struct ferry *ferry, int32_t from, int32_t ticks)
{
    const int32_t cells = steps_between(ferry->landings[0], ferry->landings[1]);
    const int32_t gone = from ? ferry->crossing_ticks - ticks : ticks;
    return point_along(ferry->landings[0], ferry->landings[1],
                       (gone * cells + ferry->crossing_ticks / 2) / ferry->crossing_ticks, cells);
}

struct point ferry_passenger(const struct ferry *ferry, int32_t ticks)
{
    return on_course(ferry, ferry->home, ticks);
}

static int32_t pier_ticks(const struct ferry *ferry)
{
    return min32(timetable.pier_ticks, ferry->crossing_ticks / 2);
}

bool ferry_is_aboard(const struct ferry *ferry, int32_t ticks)
{
    return ticks >= pier_ticks(ferry) && ticks <= ferry->crossing_ticks - pier_ticks(ferry);
}

struct ferry_boat ferry_boat_at(const struct ferry *ferry, int32_t boat, tick_t now)
{
    const int32_t round_ticks = 2 * ferry->turn_ticks;
    const int32_t into_round =
        (int32_t)floor_modulo(now - (tick_t)boat * timetable.interval_ticks, round_ticks);
    const int32_t from = into_round / ferry->turn_ticks;
    const int32_t ticks = into_round % ferry->turn_ticks;
    const int32_t afloat =
        clamp32(ticks, pier_ticks(ferry), ferry->crossing_ticks - pier_ticks(ferry));
    return (struct ferry_boat){.at = on_course(ferry, from, afloat),
                               .facing =
                                   ferry->landings[from].x < ferry->landings[!from].x ? 1 : -1,
                               .under_way = afloat == ticks};
}
