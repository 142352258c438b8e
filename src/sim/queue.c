#include "thorp/sim/queue.h"

#include "thorp/base/arithmetic.h"

void queue_clear(struct queue *queue)
{
    for (int32_t slot = 0; slot < QUEUE_SLOTS; slot++)
        queue->entries[QUEUE_SLOTS + slot] = TICK_NEVER * QUEUE_SLOTS + slot;
    for (ptrdiff_t at = QUEUE_SLOTS - 1; at > 0; at--)
        queue->entries[at] = min64(queue->entries[2 * at], queue->entries[2 * at + 1]);
}
