#include "chronicle/excerpt.h"

#include "thorp/base/memory.h"
#include "thorp/lore/players.h"
#include "thorp/lore/sieve.h"
#include "widgets/scroll.h"

#include <stdlib.h>

enum {
    EXCERPT_RECORDS = 300,
    MARGIN_ENTRIES = 50, /* any nearer to either end, and more is read */
    PAGE_ENTRIES = 8,
};

struct sifting {
    const struct world *world;
    bool only_viewers;
    const struct sieve *sieve; /* or NULL */
    struct record_list list;
    bool has_more;
};

static bool sift(void *context, const struct record *record)
{
    struct sifting *sifting = context;
    if ((sifting->only_viewers && !record_concerns_viewer(sifting->world, record)) ||
        (sifting->sieve && !sieve_passes(sifting->sieve, sifting->world, record)))
        return true;
    sifting->has_more = sifting->list.count == EXCERPT_RECORDS;
    if (!sifting->has_more)
        record_list_add(&sifting->list, record);
    return !sifting->has_more;
}

static struct past_query query_for(const struct excerpt *excerpt)
{
    static const enum weight least_weights[FILTER_COUNT] = {
        [FILTER_MAIN] = WEIGHT_NOTABLE, [FILTER_TURNING_POINTS] = WEIGHT_TURNING_POINT};
    return (struct past_query){.least_weight = least_weights[excerpt->filter],
                               .firsts = excerpt->filter == FILTER_FIRSTS,
                               .about = excerpt->filter == FILTER_TOWN ? excerpt->town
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

/* A page avoids telling a joke twice, but a search must show the words that it matched. */
static void put_into_words(struct excerpt *excerpt, const struct world *world, bool is_search)
{
    struct teller *teller = is_search ? teller_for_entries(0) : teller_for_page();
    excerpt->texts = memory_allocate((size_t)excerpt->count + 1, sizeof *excerpt->texts);
    for (int32_t i = excerpt->count - 1; i >= 0; i--)
        excerpt->texts[i] = teller_tell_entry(teller, world, &excerpt->entries[i]);
    teller_free(teller);
}

/* Reads backwards or forwards from a record_key, or from the very end or start if that is 0. */
static void read_beyond(struct excerpt *excerpt, struct past *past, const struct world *world,
                        bool backwards, int64_t beyond)
{
    struct past_query query = query_for(excerpt);
    query.newest_first = backwards;
    query.beyond = beyond;
    const bool is_search =
        excerpt->sieve && sieve_set(excerpt->sieve, past, world, excerpt->search.text);
    struct sifting sifting = {.world = world,
                              .only_viewers = excerpt->filter == FILTER_PLAYERS,
                              .sieve = is_search ? excerpt->sieve : NULL};
    past_each(past, world, &query, sift, &sifting);
    if (backwards)
        reverse(&sifting.list);
    free(excerpt->entries);
    free(excerpt->texts);
    excerpt->entries = entries_make(sifting.list.records, sifting.list.count, &excerpt->count);
    excerpt->has_earlier = backwards ? sifting.has_more : beyond != 0;
    excerpt->has_later = backwards ? beyond != 0 : sifting.has_more;
    excerpt->first = 0;
    excerpt->chosen = backwards ? max32(0, excerpt->count - 1) : 0;
    put_into_words(excerpt, world, is_search);
    free(sifting.list.records);
}

void excerpt_open(struct excerpt *excerpt, struct past *past, const struct world *world)
{
    read_beyond(excerpt, past, world, true, 0);
}

static int64_t key_of(const struct excerpt *excerpt, int32_t entry)
{
    return record_key(&excerpt->entries[clamp32(entry, 0, excerpt->count - 1)].record);
}

/* The last entry that is not after the key. */
static int32_t entry_at(const struct excerpt *excerpt, int64_t key)
{
    int32_t entry = max32(0, excerpt->count - 1);
    while (entry > 0 && key_of(excerpt, entry) > key)
        entry--;
    return entry;
}

void excerpt_open_at(struct excerpt *excerpt, struct past *past, const struct world *world,
                     int64_t key)
{
    read_beyond(excerpt, past, world, true, key + 1);
    const int32_t edge = excerpt->chosen - 2 * MARGIN_ENTRIES;
    read_beyond(excerpt, past, world, false, edge > 0 ? key_of(excerpt, edge) : 0);
    excerpt->chosen = entry_at(excerpt, key);
}

/* Keeps the same entries on show, with more entries on one side of them. */
static void read_further(struct excerpt *excerpt, struct past *past, const struct world *world,
                         bool backwards)
{
    const int64_t first = key_of(excerpt, excerpt->first);
    const int64_t chosen = key_of(excerpt, excerpt->chosen);
    const int32_t edge = excerpt->chosen + 2 * (backwards ? MARGIN_ENTRIES : -MARGIN_ENTRIES);
    read_beyond(excerpt, past, world, backwards, key_of(excerpt, edge));
    excerpt->first = entry_at(excerpt, first);
    excerpt->chosen = entry_at(excerpt, chosen);
}

bool excerpt_scroll(struct excerpt *excerpt, struct past *past, const struct world *world,
                    struct key key)
{
    if (!scroll_position(&excerpt->chosen, excerpt->count - 1, PAGE_ENTRIES, key))
        return false;
    if (key.code == INPUT_HOME || key.code == INPUT_END)
        read_beyond(excerpt, past, world, key.code == INPUT_END, 0);
    else if (excerpt->has_earlier && excerpt->chosen < MARGIN_ENTRIES)
        read_further(excerpt, past, world, true);
    else if (excerpt->has_later && excerpt->chosen >= excerpt->count - MARGIN_ENTRIES)
        read_further(excerpt, past, world, false);
    return true;
}

void excerpt_release(struct excerpt *excerpt)
{
    free(excerpt->entries);
    free(excerpt->texts);
    sieve_free(excerpt->sieve);
    *excerpt = (struct excerpt){0};
}
