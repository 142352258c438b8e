/* Gathers the same trouble in several towns into one entry. */
#include "thorp/lore/teller.h"

#include "language/labels.h"
#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

/* One that a wonder ended is a story of its own. */
static bool is_trouble(const struct record *record)
{
    if (record->kind == RECORD_FAMINE)
        return true;
    return (record->kind == RECORD_FORTUNE_BEGAN || record->kind == RECORD_FORTUNE_ENDED) &&
           fortune_rules[record->detail].hard && !cause_is_gift(record->cause);
}

static bool has_town(const struct chronicle_entry *entry, struct name town)
{
    bool found = name_is_same(entry->record.town, town);
    for (int32_t i = 0; i < min32(entry->town_count, ENTRY_TOWNS); i++)
        found |= name_is_same(entry->towns[i], town);
    return found;
}

/* The entry that tells of the same trouble in another town, or NULL. */
static struct chronicle_entry *find_same_trouble(struct chronicle_entry *entries, int32_t count,
                                                 const struct record *record)
{
    for (int32_t i = count - 1; i >= 0; i--) {
        const struct record *earlier = &entries[i].record;
        if (record->tick - earlier->tick > SAME_TROUBLE_TICKS)
            break;
        if (earlier->kind == record->kind && earlier->detail == record->detail &&
            is_trouble(earlier))
            return has_town(&entries[i], record->town) ? NULL : &entries[i];
    }
    return NULL;
}

static void add_town(struct chronicle_entry *entry, const struct record *record)
{
    if (entry->town_count < ENTRY_TOWNS)
        entry->towns[entry->town_count] = record->town;
    entry->town_count++;
    entry->record.first |= record->first;
    if (record->weight > entry->record.weight)
        entry->record.weight = record->weight;
    if (record->kind == RECORD_FORTUNE_ENDED)
        entry->record.count =
            (int32_t)min64((int64_t)entry->record.count + record->count, RECORD_COUNT_MAX);
}

struct chronicle_entry *entries_make(const struct record *records, int32_t record_count,
                                     int32_t *count)
{
    struct chronicle_entry *entries = memory_allocate((size_t)record_count + 1, sizeof *entries);
    *count = 0;
    for (int32_t i = 0; i < record_count; i++) {
        const struct record *record = &records[i];
        struct chronicle_entry *same =
            is_trouble(record) ? find_same_trouble(entries, *count, record) : NULL;
        if (same)
            add_town(same, record);
        else
            entries[(*count)++].record = *record;
    }
    return entries;
}

struct chronicle_entry entry_with(const struct world *world, const struct record *record)
{
    struct chronicle_entry entry = {.record = *record};
    if (!is_trouble(record))
        return entry;
    int32_t count = 0;
    const struct record **recent =
        world_chronicle(world, record->tick - SAME_TROUBLE_TICKS - 1, &count);
    for (int32_t i = 0; i < count; i++) {
        if (is_trouble(recent[i]) && find_same_trouble(&entry, 1, recent[i]))
            add_town(&entry, recent[i]);
    }
    free((void *)recent);
    return entry;
}
