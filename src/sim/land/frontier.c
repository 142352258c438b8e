#include "land/frontier.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

void frontier_restart(struct frontier *frontier, int32_t cost)
{
    *frontier = (struct frontier){.entries = frontier->entries,
                                  .capacity = frontier->capacity,
                                  .cheapest = cost / FRONTIER_GRAIN};
}

void frontier_release(struct frontier *frontier)
{
    free(frontier->entries);
    *frontier = (struct frontier){0};
}

void frontier_push(struct frontier *frontier, int32_t cell, int32_t cost)
{
    if (++frontier->used >= frontier->capacity) {
        frontier->capacity = max32(1024, 2 * frontier->capacity);
        frontier->entries =
            memory_resize(frontier->entries, (size_t)frontier->capacity, sizeof *frontier->entries);
    }
    const int32_t bucket = clamp32(cost / FRONTIER_GRAIN, frontier->cheapest,
                                   frontier->cheapest + FRONTIER_BUCKETS - 1);
    int32_t *head = &frontier->heads[(uint32_t)bucket % FRONTIER_BUCKETS];
    frontier->entries[frontier->used] = (struct frontier_entry){cell, *head};
    *head = frontier->used;
    frontier->waiting++;
}

bool frontier_pop(struct frontier *frontier, int32_t *cell)
{
    if (frontier->waiting == 0)
        return false;
    while (frontier->heads[(uint32_t)frontier->cheapest % FRONTIER_BUCKETS] == 0)
        frontier->cheapest++;
    int32_t *head = &frontier->heads[(uint32_t)frontier->cheapest % FRONTIER_BUCKETS];
    *cell = frontier->entries[*head].cell;
    *head = frontier->entries[*head].next;
    frontier->waiting--;
    return true;
}
