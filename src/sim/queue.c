#include "thorp/sim/queue.h"

void queue_clear(struct queue *queue)
{
    *queue = (struct queue){0};
    for (int32_t slot = 0; slot < QUEUE_SLOTS; slot++)
        queue_set(queue, slot, TICK_NEVER);
}
