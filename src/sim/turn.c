/* The event loop. Each timer and villager of a district has one next tick in its queue, and time
 * passes by jumping to the earliest. Whatever runs then sets that slot's next tick. */
#include "turn.h"

#include "companion/habits.h"
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

static void (*const on_timer[TIMER_COUNT])(struct turn *) = {
    [TIMER_SKY] = sky_change,       [TIMER_FORTUNE] = fortune_turn,
    [TIMER_FIRE] = fire_burn,       [TIMER_HUNGER] = hunger_bite,
    [TIMER_COUNCIL] = council_meet, [TIMER_SEEDING] = forest_seed,
    [TIMER_FLOWERS] = flowers_grow, [TIMER_COMPANION] = companion_wake,
};

static struct turn turn_in(const struct world *world, struct district *district)
{
    struct turn turn = {.world = world,
                        .land = world->land,
                        .plan = &world->land->plans[district->index],
                        .district = district,
                        .town = &district->town,
                        .census = &district->census};
    turn_move_to(&turn, world->tick);
    return turn;
}

struct turn turn_begin(struct world *world, int32_t district, enum rule_dice purpose)
{
    struct turn turn = turn_in(world, &world->districts[district]);
    /* The district's serial gives other dice to a later command in the same tick. */
    const thing_id subject = id_make(0, district, turn.district->serial);
    turn.dice = dice_for(world->land->seed, purpose, subject, world->tick);
    return turn;
}

/* The dice depend only on who acts and when, so nothing that went before can shift them. */
static inline void take(struct turn *turn, int32_t queue_slot, tick_t now)
{
    const uint64_t seed = turn->land->seed;
    turn_move_to(turn, now);
    if (queue_slot >= TIMER_COUNT) {
        struct villager *villager = &turn->district->villagers[queue_slot - TIMER_COUNT];
        turn->dice = dice_quick_for(seed, DICE_VILLAGER, villager->id, now);
        villager_wake(turn, villager);
    } else {
        turn->dice =
            dice_quick_for(seed, DICE_TIMER, id_make(queue_slot, turn->district->index, 0), now);
        timer_set(turn, (enum timer)queue_slot, TICK_NEVER);
        on_timer[queue_slot](turn);
    }
}

void turn_take(const struct world *world, struct district *district, int32_t queue_slot, tick_t now)
{
    struct turn turn = turn_in(world, district);
    take(&turn, queue_slot, now);
}

void district_advance(const struct world *world, struct district *district, tick_t until)
{
    struct turn turn = turn_in(world, district);
    const struct queue *queue = &district->queue;
    while (queue_next_tick(queue) <= until)
        take(&turn, queue_next_slot(queue), queue_next_tick(queue));
}

void timer_set(struct turn *turn, enum timer timer, tick_t due)
{
    turn->district->timers[timer] = due;
    queue_set(&turn->district->queue, (int32_t)timer, due);
}
