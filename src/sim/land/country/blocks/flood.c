/* A priority flood over the blocks, with a bucket queue. */
#include "land/country/generate.h"
#include "land/steps.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { UNREACHED = -2, QUEUE_BUCKETS = 4096 };

/* Blocks in order of cost, and first come first served among equals. Costs wrap round. */
struct flood_queue {
    int32_t heads[QUEUE_BUCKETS], tails[QUEUE_BUCKETS];
    int32_t *next;
    int32_t cheapest;
};

static void queue_push(struct flood_queue *queue, int32_t block, int32_t cost)
{
    const int32_t bucket = cost % QUEUE_BUCKETS;
    queue->next[block] = NO_BLOCK;
    if (queue->heads[bucket] == NO_BLOCK)
        queue->heads[bucket] = block;
    else
        queue->next[queue->tails[bucket]] = block;
    queue->tails[bucket] = block;
    queue->cheapest = min32(queue->cheapest, cost);
}

/* The queue is not empty. */
static int32_t queue_pop(struct flood_queue *queue)
{
    while (queue->heads[queue->cheapest % QUEUE_BUCKETS] == NO_BLOCK)
        queue->cheapest++;
    int32_t *head = &queue->heads[queue->cheapest % QUEUE_BUCKETS];
    const int32_t block = *head;
    *head = queue->next[block];
    return block;
}

void blocks_flood(const struct draft *draft, const int32_t *costs, enum flood_cost by,
                  int32_t *previous, int32_t *order)
{
    struct flood_queue queue = {.next = memory_allocate((size_t)draft->count, sizeof(int32_t))};
    for (int32_t bucket = 0; bucket < QUEUE_BUCKETS; bucket++)
        queue.heads[bucket] = NO_BLOCK;
    for (int32_t block = 0; block < draft->count; block++) {
        if (previous[block] == NO_BLOCK)
            queue_push(&queue, block, 0);
        else
            previous[block] = UNREACHED;
    }
    for (int32_t reached = 0; reached < draft->count; reached++) {
        const int32_t block = order[reached] = queue_pop(&queue);
        const int32_t so_far = by == FLOOD_BY_SUM ? queue.cheapest : 0;
        const struct point at = block_point(draft, block);
        const bool is_inside = block_margin(draft, at) > 0;
        for (int32_t step = 0; step < STEP_COUNT; step++) {
            const int32_t other = is_inside ? block + step_cells(step, draft->columns)
                                            : block_index(draft, step_from(at, step));
            if (previous[other] == UNREACHED) {
                previous[other] = block;
                queue_push(&queue, other, so_far + clamp32(costs[other], 0, QUEUE_BUCKETS - 1));
            }
        }
    }
    free(queue.next);
}
