#include "motion.h"

/* One coordinate of a quadratic Bezier curve, to the nearest cell. */
static int32_t bend(int32_t from, int32_t via, int32_t to, int64_t gone, int64_t left)
{
    const int64_t whole = (gone + left) * (gone + left);
    const int64_t sum = left * left * from + 2 * left * gone * via + gone * gone * to;
    return (int32_t)floor_divide(sum + whole / 2, whole);
}

struct creature flight_follow(const struct flight *flight, int32_t age_ticks)
{
    const int32_t gone = min32(age_ticks, flight->ticks);
    const int32_t left = flight->ticks - gone;
    const int32_t heading =
        left * (flight->via.x - flight->from.x) + gone * (flight->to.x - flight->via.x);
    return (struct creature){
        .at = {bend(flight->from.x, flight->via.x, flight->to.x, gone, left),
               bend(flight->from.y, flight->via.y, flight->to.y, gone, left)},
        .facing = heading < 0 ? -1 : 1,
        .pose = left > 0 ? POSE_MOVING : POSE_STILL,
        .pose_ticks = left > 0 ? age_ticks : age_ticks - gone,
    };
}

bool routine_follow(const struct act *routine, struct placement placement, int32_t age_ticks,
                    struct creature *creature)
{
    *creature = (struct creature){.at = placement.start, .facing = placement.forwards};
    for (const struct act *act = routine; act->ticks > 0 && age_ticks >= 0; act++) {
        const int32_t gone = min32(age_ticks, act->ticks);
        const int32_t columns = placement.forwards * act->columns;
        creature->at =
            point_offset(creature->at, columns * gone / act->ticks, act->rows * gone / act->ticks);
        if (columns != 0)
            creature->facing = sign32(columns);
        if (age_ticks < act->ticks) {
            creature->pose = act->pose;
            creature->pose_ticks = age_ticks;
            return true;
        }
        age_ticks -= act->ticks;
    }
    return false;
}

int32_t routine_ticks(const struct act *routine)
{
    int32_t ticks = 0;
    for (const struct act *act = routine; act->ticks > 0; act++)
        ticks += act->ticks;
    return ticks;
}

struct rect routine_bounds(const struct act *routine, struct placement placement)
{
    struct point at = placement.start;
    struct point least = at;
    struct point most = at;
    for (const struct act *act = routine; act->ticks > 0; act++) {
        at = point_offset(at, placement.forwards * act->columns, act->rows);
        least = (struct point){min32(least.x, at.x), min32(least.y, at.y)};
        most = (struct point){max32(most.x, at.x), max32(most.y, at.y)};
    }
    return (struct rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}
