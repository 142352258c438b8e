/* Which of a district's timers and villagers is due next. It is a tournament in heats of four, so
 * the answer depends on who is due when, and never on the order in which they were queued. */
#pragma once

#include "thorp/base/arithmetic.h"
#include "thorp/base/span.h"

enum { QUEUE_HEAT = 4, QUEUE_SLOTS = QUEUE_HEAT * QUEUE_HEAT * QUEUE_HEAT };

/* Each entry is tick * QUEUE_SLOTS + slot, and the least in a heat goes through to the next. */
struct queue {
    int64_t winner;
    int64_t final[QUEUE_HEAT];
    int64_t semifinals[QUEUE_SLOTS / QUEUE_HEAT];
    int64_t heats[QUEUE_SLOTS];
};

/* Makes every slot due at TICK_NEVER. */
void queue_clear(struct queue *queue);

/* Puts the winner of a heat in its place in a round, and returns the least of its rivals there. */
static inline int64_t queue_enter(int64_t *round, size_t place, int64_t entry)
{
    round[place] = entry;
    return min64(round[place ^ 1], min64(round[place ^ 2], round[place ^ 3]));
}

/* The slot seldom wins, so that is a branch. A processor then starts on the next turn while it is
 * still working out `due`, which for a walk waits on several tables. */
static inline void queue_set(struct queue *queue, int32_t slot, tick_t due)
{
    const size_t place = (uint32_t)slot;
    const int64_t entry = due * QUEUE_SLOTS + slot;
    int64_t rival = queue_enter(queue->heats, place, entry);
    rival = min64(rival, queue_enter(queue->semifinals, place / QUEUE_HEAT, min64(entry, rival)));
    rival = min64(rival,
                  queue_enter(queue->final, place / QUEUE_HEAT / QUEUE_HEAT, min64(entry, rival)));
    queue->winner = rival;
    if (entry < rival) {
        __asm__ volatile(""); /* or the compiler takes the branch out */
        queue->winner = entry;
    }
}

static inline tick_t queue_next_tick(const struct queue *queue)
{
    return (tick_t)((uint64_t)queue->winner / QUEUE_SLOTS);
}

/* The lowest of the slots that are due at queue_next_tick. */
static inline int32_t queue_next_slot(const struct queue *queue)
{
    return (int32_t)((uint64_t)queue->winner % QUEUE_SLOTS);
}
