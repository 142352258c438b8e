#include "anchor.h"

#include "thorp/base/arithmetic.h"

bool anchor_is_valid(struct anchor anchor)
{
    return anchor.tick >= 0 && anchor.tick <= TICK_LAST && anchor.time >= -WALL_FARTHEST &&
           anchor.time <= WALL_FARTHEST && anchor.speed >= SPEED_PAUSED &&
           anchor.speed <= SPEED_FASTEST && anchor.lease_steps >= 0 &&
           anchor.lease_steps <= LEASE_STEPS_MOST;
}

struct anchor anchor_at(struct anchor anchor, wall_t time)
{
    const int64_t steps = floor_divide(time - anchor.time, TICK_MILLISECONDS);
    const int64_t leased = clamp64(steps, 0, anchor.lease_steps);
    anchor.tick = min64(anchor.tick + leased * anchor.speed + steps - leased, TICK_LAST);
    anchor.time += steps * TICK_MILLISECONDS;
    anchor.lease_steps -= leased;
    return anchor;
}

wall_t anchor_time_of(struct anchor anchor, tick_t tick)
{
    const tick_t ahead = tick - anchor.tick;
    const tick_t leased = anchor.lease_steps * anchor.speed;
    int64_t steps = ahead;
    if (ahead > leased)
        steps = anchor.lease_steps + ahead - leased;
    else if (ahead > 0)
        steps = (ahead + anchor.speed - 1) / anchor.speed;
    return anchor.time + steps * TICK_MILLISECONDS;
}

int32_t anchor_speed(struct anchor anchor)
{
    return anchor.lease_steps > 0 ? (int32_t)anchor.speed : SPEED_NORMAL;
}
