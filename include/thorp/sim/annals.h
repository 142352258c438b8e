/* Annals: the records that are kept for ever. A world has room for only a few, so it hands each to
 * whoever is running it. That changes nothing in the world, and no rule may read them. */
#pragma once

#include "thorp/sim/snapshot.h"

/* Turning points, what concerns a player, and the kinds whose rule says `is_annal`. */
bool record_is_annal(const struct record *record);

/* A number that no other record of the world has, and that rises with the tick. */
static inline int64_t record_key(const struct record *record)
{
    enum { DISTRICTS = 128, SERIALS = 1 << 15 };
    return (record->tick * DISTRICTS + record->district) * SERIALS + record->serial % SERIALS;
}

/* No record of that tick or later has a lower key, and every earlier one has. */
static inline int64_t record_key_at(tick_t tick)
{
    return record_key(&(struct record){.tick = clamp64(tick, 0, TICK_LAST + 1)});
}

/* All zeros is an empty list. Free `records` to release it. */
struct record_list {
    struct record *records;
    int32_t count, capacity;
};

void record_list_add(struct record_list *list, const struct record *record);

/* From now on the world collects its annals. A copy of it does not. */
void world_collect_annals(struct world *world);

/* Moves those collected so far to the end of the list, in order within each district. One that
 * proves to be a first comes a second time, at the next epoch, with `first` set. */
void world_take_annals(struct world *world, struct record_list *list);

struct bytes record_save(const struct record *record);

/* Validates every value. */
bool record_load(const struct land *land, const uint8_t *data, size_t size, struct record *record);
