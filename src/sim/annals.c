#include "annals.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

void record_list_add(struct record_list *list, const struct record *record)
{
    list->records = memory_grow(list->records, &list->capacity, list->count, sizeof *record);
    list->records[list->count++] = *record;
}

void world_collect_annals(struct world *world)
{
    if (!world->annals)
        world->annals = memory_allocate((size_t)world->land->district_count, sizeof *world->annals);
}

void annals_offer(const struct world *world, const struct record *record, bool is_first)
{
    if (!world->annals || !record_is_annal(record))
        return;
    struct record annal = *record;
    annal.first = is_first;
    record_list_add(&world->annals[record->district], &annal);
}

void world_take_annals(struct world *world, struct record_list *list)
{
    for (int32_t i = 0; world->annals && i < world->land->district_count; i++) {
        struct record_list *collected = &world->annals[i];
        for (int32_t taken = 0; taken < collected->count; taken++)
            record_list_add(list, &collected->records[taken]);
        collected->count = 0;
    }
}

void annals_release(struct world *world)
{
    for (int32_t i = 0; world->annals && i < world->land->district_count; i++)
        free(world->annals[i].records);
    free(world->annals);
}
