/* The cells that a search has yet to look at, roughly cheapest first. Costs that differ by less
 * than FRONTIER_GRAIN share a bucket, which is exact as long as no step is cheaper than that. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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

void frontier_push(struct frontier *frontier, int32_t cell, int32_t cost);

/* Returns false when it is empty. */
bool frontier_pop(struct frontier *frontier, int32_t *cell);
