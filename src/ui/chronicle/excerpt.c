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
    LOOKS_A_FRAME = 300, /* records that a search tries, which is some 2 ms of work */
};

/* A pass that keeps the records which the excerpt's filter and search let through. */
struct sifting {
    const struct world *world;
    bool only_viewers;
    const struct sieve *sieve; /* or NULL */
    int32_t most_looks;        /* before it stops */
    struct record_list list;
    bool has_more;
    int64_t stopped_at; /* the record_key at which it ran out of looks, or 0 */
};

static bool sift(void *context, const struct record *record)
{
    struct sifting *sifting = context;
    if ((!sifting->only_viewers || record_concerns_viewer(sifting->world, record)) &&
        (!sifting->sieve || sieve_passes(sifting->sieve, sifting->world, record))) {
        sifting->has_more = sifting->list.count == EXCERPT_RECORDS;
        if (sifting->has_more)
            return false;
        record_list_add(&sifting->list, record);
    }
    if (--sifting->most_looks == 0)
        sifting->stopped_at = record_key(record);
    return sifting->most_looks > 0;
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

static struct sifting sifting_for(const struct excerpt *excerpt, struct past *past,
                                  const struct world *world)
{
    const bool is_search =
        excerpt->sieve && sieve_set(excerpt->sieve, past, world, excerpt->search.text);
    return (struct sifting){.world = world,
                            .only_viewers = excerpt->filter == FILTER_PLAYERS,
                            .sieve = is_search ? excerpt->sieve : NULL,
                            .most_looks = INT32_MAX};
}

/* Sifts backwards or forwards from a record_key, or from the very end or start if that is 0. */
static void sift_beyond(struct sifting *sifting, const struct excerpt *excerpt, struct past *past,
                        bool backwards, int64_t beyond)
{
    struct past_query query = query_for(excerpt);
    query.newest_first = backwards;
    query.beyond = beyond;
    past_each(past, sifting->world, &query, sift, sifting);
}

/* Makes the entries from what was sifted, and chooses the one that was found first. */
static void take_entries(struct excerpt *excerpt, struct sifting *sifting, bool backwards)
{
    if (backwards)
        reverse(&sifting->list);
    free(excerpt->entries);
    free(excerpt->texts);
    excerpt->entries = entries_make(sifting->list.records, sifting->list.count, &excerpt->count);
    if (backwards)
        reverse(&sifting->list);
    excerpt->first = 0;
    excerpt->chosen = backwards ? max32(0, excerpt->count - 1) : 0;
    put_into_words(excerpt, sifting->world, sifting->sieve != NULL);
}

static void end_search(struct excerpt *excerpt)
{
    free(excerpt->matches.records);
    excerpt->matches = (struct record_list){0};
    excerpt->searched_to = 0;
}

static void read_beyond(struct excerpt *excerpt, struct past *past, const struct world *world,
                        bool backwards, int64_t beyond)
{
    struct sifting sifting = sifting_for(excerpt, past, world);
    end_search(excerpt);
    sift_beyond(&sifting, excerpt, past, backwards, beyond);
    take_entries(excerpt, &sifting, backwards);
    excerpt->has_earlier = backwards ? sifting.has_more : beyond != 0;
    excerpt->has_later = backwards ? beyond != 0 : sifting.has_more;
    free(sifting.list.records);
}

/* Reads on back from `searched_to`. What is chosen stays so, as entries come only before it. */
void excerpt_search_on(struct excerpt *excerpt, struct past *past, const struct world *world)
{
    const int32_t entries_after_chosen = max32(0, excerpt->count - 1 - excerpt->chosen);
    const bool is_start = !excerpt_is_searching(excerpt);
    struct sifting sifting = sifting_for(excerpt, past, world);
    sifting.list = excerpt->matches;
    sifting.most_looks = sifting.sieve ? LOOKS_A_FRAME : INT32_MAX;
    sift_beyond(&sifting, excerpt, past, true, excerpt->searched_to);
    if (is_start || sifting.list.count > excerpt->matches.count) {
        take_entries(excerpt, &sifting, true);
        excerpt->chosen = max32(0, excerpt->chosen - (is_start ? 0 : entries_after_chosen));
    }
    excerpt->has_earlier = sifting.has_more;
    excerpt->has_later = false;
    excerpt->matches = sifting.list;
    excerpt->searched_to = sifting.stopped_at;
    if (!excerpt_is_searching(excerpt))
        end_search(excerpt);
}

void excerpt_open(struct excerpt *excerpt, struct past *past, const struct world *world)
{
    end_search(excerpt);
    excerpt_search_on(excerpt, past, world);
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
    if (key.code == INPUT_END)
        excerpt_open(excerpt, past, world);
    else if (key.code == INPUT_HOME)
        read_beyond(excerpt, past, world, false, 0);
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
    end_search(excerpt);
    sieve_free(excerpt->sieve);
    *excerpt = (struct excerpt){0};
}
