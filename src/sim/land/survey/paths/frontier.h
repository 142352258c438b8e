/* The cells that a search has yet to look at, roughly cheapest first. Costs that differ by less
 * than FRONTIER_GRAIN share a bucket, which is exact as long as no step is cheaper than that. */
#pragma once

#include "thorp/base/arithmetic.h"

enum { FRONTIER_GRAIN = 24, FRONTIER_BUCKETS = 64 };

/* A zeroed frontier is an empty one. */
struct frontier {
    struct frontier_entry {
        int32_t cell, next;
    } * entries; /* chained by bucket; 0 ends a chain */
    int32_t used, capacity, waiting;
    int32_t spare;    /* the head of a chain of entries that can be used again */
    int32_t cheapest; /* no entry is in a bucket before this */
    int32_t heads[FRONTIER_BUCKETS];
};

/* Empties it for a search in which nothing costs less than `cost`. */
void frontier_restart(struct frontier *frontier, int32_t cost);
void frontier_release(struct frontier *frontier);

/* Makes room for another entry, and returns it. */
int32_t frontier_grow(struct frontier *frontier);

static inline void frontier_push(struct frontier *frontier, int32_t cell, int32_t cost)
{
    const int32_t entry = frontier->spare ? frontier->spare : frontier_grow(frontier);
    frontier->spare = frontier->entries[entry].next;
    const int32_t bucket = clamp32(cost / FRONTIER_GRAIN, frontier->cheapest,
                                   frontier->cheapest + FRONTIER_BUCKETS - 1);
    int32_t *head = &frontier->heads[(uint32_t)bucket % FRONTIER_BUCKETS];
    frontier->entries[entry] = (struct frontier_entry){cell, *head};
    *head = entry;
    frontier->waiting++;
}

/* Returns false when it is empty. */
static inline bool frontier_pop(struct frontier *frontier, int32_t *cell)
{
    if (frontier->waiting == 0)
        return false;
    while (frontier->heads[(uint32_t)frontier->cheapest % FRONTIER_BUCKETS] == 0)
        frontier->cheapest++;
    int32_t *head = &frontier->heads[(uint32_t)frontier->cheapest % FRONTIER_BUCKETS];
    const int32_t entry = *head;
    *cell = frontier->entries[entry].cell;
    *head = frontier->entries[entry].next;
    frontier->entries[entry].next = frontier->spare;
    frontier->spare = entry;
    frontier->waiting--;
    return true;
}
