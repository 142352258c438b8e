#include "thorp/lore/past.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_RECORDS = 1024 };

static bool is_about(const struct record *record, struct name name)
{
    return name_is_same(name, record->who) || name_is_same(name, record->other) ||
           name_is_same(name, record->town) || name_is_same(name, record->other_town);
}

static bool is_of_kind(const struct past_query *query, enum record_kind kind)
{
    bool found = query->kind_count == 0;
    for (int32_t i = 0; i < query->kind_count; i++)
        found |= query->kinds[i] == kind;
    return found;
}

bool past_query_matches(const struct past_query *query, const struct record *record)
{
    return record->tick >= query->from && (query->before == 0 || record->tick < query->before) &&
           record->weight >= query->least_weight && (record->first || !query->firsts) &&
           (record->players || !query->players) &&
           (!query->in_district || record->district == query->district) &&
           is_of_kind(query, record->kind) &&
           (!name_is_set(query->about) || is_about(record, query->about));
}

static int64_t rank_of(const struct past_query *query, const struct record *record)
{
    return query->newest_first ? -record_key(record) : record_key(record);
}

static int32_t count_before(const struct past_query *query, const struct record *records,
                            int32_t count, int64_t rank)
{
    int32_t low = 0;
    for (int32_t high = count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (rank_of(query, &records[middle]) < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void past_page_add(const struct past_query *query, const struct record *record,
                   struct record *records, int32_t *count, int32_t capacity)
{
    const int64_t rank = rank_of(query, record);
    const int32_t place = count_before(query, records, *count, rank);
    if (place == capacity)
        return;
    if (place == *count || rank_of(query, &records[place]) != rank) {
        *count = min32(*count + 1, capacity);
        memmove(&records[place + 1], &records[place],
                (size_t)(*count - 1 - place) * sizeof *records);
    }
    records[place] = *record;
}

static struct key_range keys_of(const struct past_query *query, tick_t now)
{
    const tick_t end = query->before == 0 ? now + 1 : min64(query->before, now + 1);
    struct key_range keys = {record_key_at(query->from), record_key_at(end) - 1};
    if (query->beyond != 0 && query->newest_first)
        keys.most = min64(keys.most, query->beyond - 1);
    else if (query->beyond != 0)
        keys.least = max64(keys.least, query->beyond + 1);
    return keys;
}

/* Those that the world remembers, in the query's order. The caller frees the array. */
static const struct record **list_remembered(const struct world *world,
                                             const struct past_query *query, int32_t *count)
{
    const struct key_range keys = keys_of(query, world->tick);
    int32_t total = 0;
    const struct record **all = world_chronicle(world, query->from - 1, &total);
    const struct record **wanted =
        memory_allocate((size_t)total + 1, sizeof(const struct record *));
    *count = 0;
    for (int32_t i = 0; i < total; i++) {
        const struct record *record = all[query->newest_first ? total - 1 - i : i];
        const int64_t key = record_key(record);
        if (key < keys.least || key > keys.most || !past_query_matches(query, record))
            continue;
        /* They are in order already, except where the serial in a key wraps round. */
        int32_t place = (*count)++;
        for (; place > 0 && rank_of(query, wanted[place - 1]) > rank_of(query, record); place--)
            wanted[place] = wanted[place - 1];
        wanted[place] = record;
    }
    free((void *)all);
    return wanted;
}

/* Goes through the annals that match a query, reading a page at a time. */
struct annal_cursor {
    struct past *past;
    struct past_query rest;
    tick_t now;
    struct record *page;
    int32_t next, count, capacity;
};

/* The next, without moving past it; NULL at the end. */
static const struct record *peek_annal(struct annal_cursor *cursor)
{
    if (cursor->next == cursor->capacity && cursor->past) {
        cursor->next = 0;
        cursor->count =
            cursor->past->read(cursor->past, &cursor->rest, keys_of(&cursor->rest, cursor->now),
                               cursor->page, cursor->capacity);
        cursor->rest.beyond = record_key(&cursor->page[cursor->capacity - 1]);
    }
    return cursor->next < cursor->count ? &cursor->page[cursor->next] : NULL;
}

/* Merges the annals with what the world remembers. Where both have a record, the world's is used.
 */
static void merge(struct past *past, const struct world *world, const struct past_query *query,
                  int32_t page_records, bool (*visit)(void *context, const struct record *record),
                  void *context)
{
    int32_t count = 0;
    const struct record **remembered = list_remembered(world, query, &count);
    struct annal_cursor annals = {.past = past,
                                  .rest = *query,
                                  .now = world->tick,
                                  .page =
                                      memory_allocate((size_t)page_records, sizeof *annals.page),
                                  .next = page_records,
                                  .capacity = page_records};
    for (int32_t next = 0;;) {
        const struct record *annal = peek_annal(&annals);
        const int64_t annal_rank = annal ? rank_of(query, annal) : INT64_MAX;
        const int64_t rank = next < count ? rank_of(query, remembered[next]) : INT64_MAX;
        const struct record *record =
            next < count && rank <= annal_rank ? remembered[next++] : annal;
        annals.next += annal_rank <= rank;
        if (!record || !visit(context, record))
            break;
    }
    free(annals.page);
    free((void *)remembered);
}

struct filling {
    struct record *records;
    int32_t count, capacity;
};

static bool fill(void *context, const struct record *record)
{
    struct filling *filling = context;
    filling->records[filling->count++] = *record;
    return filling->count < filling->capacity;
}

int32_t past_read(struct past *past, const struct world *world, const struct past_query *query,
                  struct record *records, int32_t capacity)
{
    struct filling filling = {.records = records, .capacity = capacity};
    if (capacity > 0)
        merge(past, world, query, min32(capacity, PAGE_RECORDS), fill, &filling);
    return filling.count;
}

void past_each(struct past *past, const struct world *world, const struct past_query *query,
               bool (*visit)(void *context, const struct record *record), void *context)
{
    merge(past, world, query, PAGE_RECORDS, visit, context);
}

tick_t *past_keyframes(struct past *past, const struct world *world, int32_t *count)
{
    *count = 0;
    tick_t *ticks = past ? past->list_keyframes(past, count) : NULL;
    while (ticks && *count > 0 && ticks[*count - 1] >= world->tick)
        --*count;
    ticks = memory_resize(ticks, (size_t)*count + 1, sizeof *ticks);
    ticks[(*count)++] = world->tick;
    return ticks;
}

struct flashback *flashback_begin(struct past *past, tick_t tick)
{
    return past ? past->begin_flashback(past, tick) : NULL;
}

bool flashback_run_to(struct flashback *flashback, tick_t tick)
{
    enum flashback_outcome outcome = FLASHBACK_UNDER_WAY;
    while (outcome == FLASHBACK_UNDER_WAY)
        outcome = flashback->run(flashback, tick);
    return outcome == FLASHBACK_ARRIVED;
}

void flashback_free(struct flashback *flashback)
{
    if (flashback)
        flashback->free(flashback);
}

const struct sightings *past_sightings(struct past *past)
{
    return past && past->list_sightings ? past->list_sightings(past) : NULL;
}

bool past_add_sighting(struct past *past, struct sighting sighting)
{
    return past && past->keep_sighting && !sightings_find(past_sightings(past), sighting.sight) &&
           past->keep_sighting(past, sighting);
}
