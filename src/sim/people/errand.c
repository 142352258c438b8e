/* Entering a state, going somewhere, and finding a place to stand. */
#include "people/people.h"

static inline void enter(struct turn *turn, struct villager *villager, enum state state,
                         tick_t wake)
{
    const int32_t slot = villager->slot;
    turn->census->in_state[villager->state] &= ~set_of(slot);
    turn->census->in_state[state] |= set_of(slot);
    villager->state = state;
    villager->wake = max64(wake, turn->now + 1);
    queue_set(&turn->district->queue, queue_slot_of_villager(slot), villager->wake);
}

void villager_walk(struct turn *turn, struct villager *villager, enum state state, struct point to,
                   int32_t linger_ticks)
{
    const struct point from = villager_here(turn, villager);
    turn->census->stands[stand_number(villager->walk.to)]--;
    turn->census->stands[stand_number(to)]++;
    villager->walk = walk_plan(turn->land, from, to, turn->now);
    enter(turn, villager, state, villager->walk.end + linger_ticks);
}

void villager_set_down(struct turn *turn, struct villager *villager, struct point at)
{
    turn->census->stands[stand_number(villager->walk.to)]--;
    turn->census->stands[stand_number(at)]++;
    villager->walk = (struct walk){at, at, turn->now, turn->now};
}

void villager_stay(struct turn *turn, struct villager *villager, enum state state, int32_t ticks)
{
    enter(turn, villager, state, turn->now + ticks);
}

/* A person is tall, so they also take the cells above and below their feet. */
static inline bool is_taken(const struct census *census, struct point at)
{
    const uint32_t cell = stand_number(at);
    return census->stands[cell] | census->stands[(cell - 1) % STAND_CELLS] |
           census->stands[(cell + 1) % STAND_CELLS];
}

bool stand_is_taken(const struct turn *turn, struct point at)
{
    return is_taken(turn->census, at);
}

struct point free_stand(struct turn *turn, struct point anchor, int32_t spread_columns)
{
    enum { ATTEMPTS = 48 };
    for (uint32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        const int32_t reach = spread_columns + (int32_t)(attempt / 2);
        const int32_t rows = (int32_t)((uint32_t)reach / 3);
        const int32_t across = roll(turn, -reach, reach);
        const struct point at = point_offset(anchor, across, roll(turn, 0, rows));
        if (!is_taken(turn->census, at) && land_has_footing(turn->land, turn->district->index, at))
            return at;
    }
    return plan_square(turn->plan);
}
