#include "land/survey/frontier.h"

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

static int32_t take_entry(struct frontier *frontier)
{
    const int32_t spare = frontier->spare;
    if (spare) {
        frontier->spare = frontier->entries[spare].next;
        return spare;
    }
    if (++frontier->used >= frontier->capacity) {
        frontier->capacity = max32(1024, 2 * frontier->capacity);
        frontier->entries =
            memory_resize(frontier->entries, (size_t)frontier->capacity, sizeof *frontier->entries);
    }
    return frontier->used;
}

void frontier_push(struct frontier *frontier, int32_t cell, int32_t cost)
{
    const int32_t entry = take_entry(frontier);
    const int32_t bucket = clamp32(cost / FRONTIER_GRAIN, frontier->cheapest,
                                   frontier->cheapest + FRONTIER_BUCKETS - 1);
    int32_t *head = &frontier->heads[(uint32_t)bucket % FRONTIER_BUCKETS];
    frontier->entries[entry] = (struct frontier_entry){cell, *head};
    *head = entry;
    frontier->waiting++;
}

bool frontier_pop(struct frontier *frontier, int32_t *cell)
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
