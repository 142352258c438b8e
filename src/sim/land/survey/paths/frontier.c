#include "land/survey/paths/frontier.h"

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

int32_t frontier_grow(struct frontier *frontier)
{
    frontier->entries = memory_grow(frontier->entries, &frontier->capacity, ++frontier->used,
                                    sizeof *frontier->entries);
    frontier->entries[frontier->used].next = 0;
    return frontier->used;
}
