#include "anchor.h"

#include "thorp/store/keeper.h"

bool anchor_is_valid(struct anchor anchor)
{
    return anchor.tick >= 0 && anchor.tick <= TICK_LAST && anchor.time >= -WALL_FARTHEST &&
           anchor.time <= WALL_FARTHEST && anchor.speed >= SPEED_PAUSED &&
           anchor.speed <= SPEED_FASTEST && anchor.lease_steps >= 0 &&
           anchor.lease_steps <= LEASE_STEPS_MOST;
}

struct anchor anchor_at(struct anchor anchor, wall_t now)
{
    const int64_t steps = max64(0, (now - anchor.time) / TICK_MILLISECONDS);
    const int64_t leased = min64(steps, anchor.lease_steps);
    anchor.tick = min64(anchor.tick + leased * anchor.speed + steps - leased, TICK_LAST);
    anchor.time += steps * TICK_MILLISECONDS;
    anchor.lease_steps -= leased;
    return anchor;
}

int32_t anchor_speed(struct anchor anchor)
{
    return anchor.lease_steps > 0 ? (int32_t)anchor.speed : SPEED_NORMAL;
}
