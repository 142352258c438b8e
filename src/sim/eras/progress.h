/* The rules of progress: learning, great works, rounds and firsts. */
#pragma once

#include "turn.h"

#include "thorp/sim/outlook.h"

/* schedule.c: when each craft is due */

/* The learning at which the district finds each craft of its era, if it has that craft's spur. */
struct craft_schedule {
    tick_t due[CRAFT_END];
};

void schedule_make(const struct world *world, const struct district *district,
                   struct craft_schedule *schedule);

/* The crafts of its era that the district could learn now. */
craft_set crafts_within_reach(const struct world *world, const struct district *district);

/* learning.c */

/* Adds an epoch of each town's learning, and takes up whatever comes of it. */
void learning_step(struct world *world);

/* Brings the town's next discovery that much nearer, at the usual pace. */
void learning_add(struct turn *turn, tick_t ticks);

/* Puts a craft to use at once, if it is not in use. The town has somebody grown. */
void learning_hurry_craft(struct turn *turn, enum craft craft);

/* A trader may pass a craft on. It is an epoch. */
void learning_spread(struct turn *from, struct turn *to, struct name trader);

/* Settlers take with them what their town knows. */
void learning_carry(const struct turn *from, struct turn *to);

/* works.c */

/* Begins one, if this round is to have it and the town can. It runs at an epoch. */
void works_consider(struct turn *turn);

/* The same, to outdo a rival: the town will find a craft of its era early for the purpose. */
void works_rush(struct turn *turn);

/* Whether it has a launch tower from which the starship has yet to leave. */
bool district_awaits_launch(const struct district *district, tick_t now);

/* A builder has done a spell at a great work, which finishes a stage that is due and paid for. */
void work_advance(struct turn *turn, struct work *work, const struct villager *builder);

static inline struct work *work_rising(const struct turn *turn)
{
    const struct work *work = district_rising_work(turn->district);
    return work ? &turn->district->works[work - turn->district->works] : NULL;
}

/* rounds.c */

void round_begin_first(struct world *world);

/* The launch, word from the ship, the green era and the next round. It runs at each epoch. */
void round_review(struct world *world);

/* A later people may dig something up. */
void round_dig(struct turn *turn);

/* firsts.c */

/* Takes all that the world has now as nothing new. */
void firsts_assume(struct world *world);

/* Whether the world had never had such a record, as of the last epoch. */
bool first_is_unclaimed(const struct world *world, const struct record *record);

/* Keeps this epoch's firsts for ever. Where two districts claim one, the lower gets it. */
void firsts_settle(struct world *world);
