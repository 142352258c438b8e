#include "heard.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { FEWEST_SLOTS = 64, SLOTS_FOR_EACH = 4 };

/* The slot that has the hash, or the empty one where it would go. */
static struct hearing *slot_for(const struct heard *heard, uint64_t hash)
{
    uint64_t slot = hash % (uint64_t)heard->capacity;
    while (heard->slots[slot].hash != 0 && heard->slots[slot].hash != hash)
        slot = (slot + 1) % (uint64_t)heard->capacity;
    return &heard->slots[slot];
}

/* Moves what is still remembered into a table with room to spare. */
static void rebuild(struct heard *heard, int64_t now)
{
    const struct heard old = *heard;
    heard->used = 0;
    for (int32_t i = 0; i < old.capacity; i++)
        heard->used += old.slots[i].until > now;
    heard->capacity = FEWEST_SLOTS + SLOTS_FOR_EACH * heard->used;
    heard->slots = memory_allocate((size_t)heard->capacity, sizeof *heard->slots);
    for (int32_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].until > now)
            *slot_for(heard, old.slots[i].hash) = old.slots[i];
    }
    free(old.slots);
}

bool heard_has(const struct heard *heard, uint64_t hash, int64_t now)
{
    return heard->used > 0 && slot_for(heard, hash | 1)->until > now;
}

void heard_add(struct heard *heard, uint64_t hash, int64_t now, int64_t until)
{
    if (2 * heard->used >= heard->capacity)
        rebuild(heard, now);
    struct hearing *slot = slot_for(heard, hash | 1);
    heard->used += slot->hash == 0;
    *slot = (struct hearing){hash | 1, until};
}

void heard_release(struct heard *heard)
{
    free(heard->slots);
    *heard = (struct heard){0};
}
