#include "legends/reading.h"

#include "thorp/base/memory.h"
#include "thorp/lore/players.h"
#include "thorp/lore/sieve.h"
#include "widgets/scroll.h"

#include <stdlib.h>

enum {
    WINDOW_RECORDS = 300,
    MARGIN_ENTRIES = 50, /* any nearer to an end of the window, and it moves */
    PAGE_ENTRIES = 8,
};

struct sifting {
    const struct world *world;
    bool only_viewers;
    const struct sieve *sieve; /* or NULL */
    struct record_list list;
    bool has_more;
};

static bool gather(void *context, const struct record *record)
{
    struct sifting *gathering = context;
    if ((gathering->only_viewers && !record_concerns_viewer(gathering->world, record)) ||
        (gathering->sieve && !sieve_passes(gathering->sieve, gathering->world, record)))
        return true;
    gathering->has_more = gathering->list.count == WINDOW_RECORDS;
    if (!gathering->has_more)
        record_list_add(&gathering->list, record);
    return !gathering->has_more;
}

static struct past_query query_for(const struct entry_window *reading)
{
    static const enum weight least_weights[FILTER_COUNT] = {
        [FILTER_MAIN] = WEIGHT_NOTABLE, [FILTER_TURNING_POINTS] = WEIGHT_TURNING_POINT};
    return (struct past_query){.least_weight = least_weights[reading->filter],
                               .firsts = reading->filter == FILTER_FIRSTS,
                               .about = reading->filter == FILTER_TOWN ? reading->town
                                                                       : (struct name){0}};
}

static void reverse(struct record_list *list)
{
    for (int32_t low = 0, high = list->count - 1; low < high; low++, high--) {
        const struct record record = list->records[low];
        list->records[low] = list->records[high];
        list->records[high] = record;
    }
}

/* Whoever searches for a joke wants to see it each time. */
static void tell(struct entry_window *reading, const struct world *world, bool is_search)
{
    struct teller *teller = is_search ? teller_for_entries(0) : teller_for_page();
    reading->texts = memory_allocate((size_t)reading->count + 1, sizeof *reading->texts);
    for (int32_t i = reading->count - 1; i >= 0; i--)
        reading->texts[i] = teller_tell_entry(teller, world, &reading->entries[i]);
    teller_free(teller);
}

/* Reads backwards or forwards from a record_key, or from the very end or start if that is 0. */
static void read_window(struct entry_window *reading, struct past *past, const struct world *world,
                        bool backwards, int64_t beyond)
{
    struct past_query query = query_for(reading);
    query.newest_first = backwards;
    query.beyond = beyond;
    const bool is_search =
        reading->sieve && sieve_set(reading->sieve, past, world, reading->search.text);
    struct sifting gathering = {.world = world,
                                .only_viewers = reading->filter == FILTER_PLAYERS,
                                .sieve = is_search ? reading->sieve : NULL};
    past_each(past, world, &query, gather, &gathering);
    if (backwards)
        reverse(&gathering.list);
    free(reading->entries);
    free(reading->texts);
    reading->entries = entries_make(gathering.list.records, gathering.list.count, &reading->count);
    reading->has_earlier = backwards ? gathering.has_more : beyond != 0;
    reading->has_later = backwards ? beyond != 0 : gathering.has_more;
    reading->first = 0;
    reading->chosen = backwards ? max32(0, reading->count - 1) : 0;
    tell(reading, world, is_search);
    free(gathering.list.records);
}

void reading_open(struct entry_window *reading, struct past *past, const struct world *world)
{
    read_window(reading, past, world, true, 0);
}

static int64_t key_of(const struct entry_window *reading, int32_t entry)
{
    return record_key(&reading->entries[clamp32(entry, 0, reading->count - 1)].record);
}

/* The last entry that is not after the key. */
static int32_t entry_at(const struct entry_window *reading, int64_t key)
{
    int32_t entry = max32(0, reading->count - 1);
    while (entry > 0 && key_of(reading, entry) > key)
        entry--;
    return entry;
}

void reading_open_at(struct entry_window *reading, struct past *past, const struct world *world,
                     int64_t key)
{
    read_window(reading, past, world, true, key + 1);
    const int32_t edge = reading->chosen - 2 * MARGIN_ENTRIES;
    read_window(reading, past, world, false, edge > 0 ? key_of(reading, edge) : 0);
    reading->chosen = entry_at(reading, key);
}

/* Keeps the same entries on show, with more of the window on one side of them. */
static void move_window(struct entry_window *reading, struct past *past, const struct world *world,
                        bool backwards)
{
    const int64_t first = key_of(reading, reading->first);
    const int64_t chosen = key_of(reading, reading->chosen);
    const int32_t edge = reading->chosen + 2 * (backwards ? MARGIN_ENTRIES : -MARGIN_ENTRIES);
    read_window(reading, past, world, backwards, key_of(reading, edge));
    reading->first = entry_at(reading, first);
    reading->chosen = entry_at(reading, chosen);
}

bool reading_scroll(struct entry_window *reading, struct past *past, const struct world *world,
                    struct key key)
{
    if (!scroll_position(&reading->chosen, reading->count - 1, PAGE_ENTRIES, key))
        return false;
    if (key.code == INPUT_HOME || key.code == INPUT_END)
        read_window(reading, past, world, key.code == INPUT_END, 0);
    else if (reading->has_earlier && reading->chosen < MARGIN_ENTRIES)
        move_window(reading, past, world, true);
    else if (reading->has_later && reading->chosen >= reading->count - MARGIN_ENTRIES)
        move_window(reading, past, world, false);
    return true;
}

void reading_release(struct entry_window *reading)
{
    free(reading->entries);
    free(reading->texts);
    sieve_free(reading->sieve);
    *reading = (struct entry_window){0};
}
