/* Which of a district's timers and villagers is due next. It is a knockout tournament, so the
 * answer depends on who is due when, and never on the order in which they were queued. */
#pragma once

#include "thorp/base/span.h"

enum { QUEUE_ROUNDS = 6, QUEUE_SLOTS = 1 << QUEUE_ROUNDS };

struct queue {
    int64_t entries[2 * QUEUE_SLOTS]; /* tick * QUEUE_SLOTS + slot; the winner is at 1 */
};

/* Makes every slot due at TICK_NEVER. */
void queue_clear(struct queue *queue);

static inline void queue_set(struct queue *queue, int32_t slot, tick_t due)
{
    int64_t winner = due * QUEUE_SLOTS + slot;
    size_t at = (size_t)slot + QUEUE_SLOTS;
#pragma GCC unroll 6
    for (int32_t round = 0; round < QUEUE_ROUNDS; round++, at /= 2) {
        const int64_t rival = queue->entries[at ^ 1];
        queue->entries[at] = winner;
        winner = winner < rival ? winner : rival;
    }
    queue->entries[1] = winner;
}

static inline tick_t queue_next_tick(const struct queue *queue)
{
    return (tick_t)((uint64_t)queue->entries[1] / QUEUE_SLOTS);
}

/* The lowest of the slots that are due at queue_next_tick. */
static inline int32_t queue_next_slot(const struct queue *queue)
{
    return (int32_t)((uint64_t)queue->entries[1] % QUEUE_SLOTS);
}
