/* Where the rain goes. A flood rises from the sea, always by the lowest block that it has reached,
 * and each block drains back the way that the flood came: so every hollow finds its outlet. */
#include "land/country/making.h"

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

void blocks_flood(const struct draft *draft, const int32_t *costs, bool adds_up, int32_t *previous,
                  int32_t *order)
{
    static const struct point steps[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                         {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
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
        const int32_t so_far = adds_up ? queue.cheapest : 0;
        const struct point at = block_point(draft, block);
        const bool is_inside = block_margin(draft, at) > 0;
        for (int32_t i = 0; i < COUNT_OF(steps); i++) {
            const int32_t other =
                is_inside ? block + steps[i].y * draft->columns + steps[i].x
                          : block_index(draft, point_offset(at, steps[i].x, steps[i].y));
            if (previous[other] == UNREACHED) {
                previous[other] = block;
                queue_push(&queue, other, so_far + clamp32(costs[other], 0, QUEUE_BUCKETS - 1));
            }
        }
    }
    free(queue.next);
}

/* Marks where all water ends: the sea, or if there is none the largest lake. It fills in puddles,
 * and returns false if there was nothing else. */
static bool mark_outlets(struct draft *draft)
{
    enum { DRY, WET, SEEN, OUTLET, PUDDLE_BLOCKS = 11 };
    const struct layer waters = layer_create(draft->columns, draft->rows, DRY);
    for (int32_t block = 0; block < draft->count; block++)
        waters.bytes[block] = (uint8_t)(draft->heights[block] < 0 ? WET : DRY);
    struct region region = {.members = draft->flood_order};
    int32_t largest = 0;
    int32_t largest_size = 0;
    for (int32_t block = 0; block < draft->count; block++) {
        if (waters.bytes[block] != WET)
            continue;
        layer_fill(&waters, block, SEEN, &region);
        if (region.size <= PUDDLE_BLOCKS) {
            for (int32_t i = 0; i < region.size; i++)
                draft->heights[region.members[i]] = 1;
        } else if (region.touches_edge && draft->has_sea) {
            region_paint(&region, &waters, OUTLET);
        }
        if (region.size > largest_size) {
            largest = block;
            largest_size = region.size;
        }
    }
    if (waters.bytes[largest] != OUTLET)
        layer_fill(&waters, largest, OUTLET, &region);
    for (int32_t block = 0; block < draft->count; block++)
        draft->downstream[block] = waters.bytes[block] == OUTLET ? NO_BLOCK : UNREACHED;
    free(waters.bytes);
    return largest_size > PUDDLE_BLOCKS;
}

static struct point lowest_block(const struct draft *draft)
{
    int32_t lowest = 0;
    for (int32_t block = 0; block < draft->count; block++)
        lowest = draft->heights[block] < draft->heights[lowest] ? block : lowest;
    return block_point(draft, lowest);
}

static void measure_to_water(const struct draft *draft)
{
    for (int32_t block = 0; block < draft->count; block++) {
        const bool is_still = draft->heights[block] < 0;
        const bool is_river = draft->flows[block] >= draft->traits[TRAIT_RIVER_FLOW];
        draft->to_still_water.bytes[block] = is_still ? 0 : LAYER_FAR;
        draft->to_water.bytes[block] = is_still || is_river ? 0 : LAYER_FAR;
    }
    blocks_spread(&draft->to_still_water);
    blocks_spread(&draft->to_water);
}

void drainage_find(struct draft *draft)
{
    enum {
        EDGE_BLOCKS = 14,
        EDGE_COST = 3,
        LAKE_COST = 200,
        HEIGHT_PER_COST = 12,
        LAST_LAKE_RADIUS = 6 * UNIT
    };
    while (!mark_outlets(draft))
        relief_dig(draft, lowest_block(draft), LAST_LAKE_RADIUS);
    /* Gullies gather the water of an even slope, and the edge turns it back. */
    int32_t *costs = draft->flows;
    for (int32_t block = 0; block < draft->count; block++) {
        const struct point at = block_point(draft, block);
        if (draft->downstream[block] == NO_BLOCK)
            continue;
        const int32_t gully = abs32(block_noise(draft, NOISE_GULLIES, at, 13, 1)) / 3;
        const int32_t outward =
            max32(0, min32(EDGE_BLOCKS, draft->rows / 4) - block_margin(draft, at));
        costs[block] = LAKE_COST + (draft->heights[block] + gully) / HEIGHT_PER_COST +
                       outward * outward * EDGE_COST;
    }
    blocks_flood(draft, costs, false, draft->downstream, draft->flood_order);
    for (int32_t block = 0; block < draft->count; block++)
        draft->flows[block] = draft->ruggedness[block] > 0 ? 2 : 1;
    for (int32_t i = draft->count - 1; i >= 0; i--) {
        const int32_t block = draft->flood_order[i];
        if (draft->downstream[block] != NO_BLOCK)
            draft->flows[draft->downstream[block]] += draft->flows[block];
    }
    measure_to_water(draft);
}

void drainage_drown_fjords(struct draft *draft)
{
    enum { NARROWEST = 2 * UNIT, WIDEST = 5 * UNIT };
    const int32_t least = draft->traits[TRAIT_FJORD_FLOW];
    for (int32_t block = 0; block < draft->count && least > 0; block++) {
        if (draft->flows[block] < least)
            continue;
        const int32_t radius =
            square_root((int64_t)NARROWEST * NARROWEST * draft->flows[block] / least);
        relief_dig(draft, block_point(draft, block), min32(radius, WIDEST));
    }
}
