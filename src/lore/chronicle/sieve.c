/* Putting a record into words is slow. So each is worded once for a digest of how its words begin,
 * which is a Bloom filter, and again only when that might have all of the words looked for. */
#include "thorp/lore/sieve.h"

#include "names/likeness.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/subject.h"
#include "thorp/sim/query.h"
#include "wording.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORDS_MAX = 32,
    RENAMED_MAX = 64,
    INDEXED_MAX = 20000,   /* of the latest records, which is some three years of a valley */
    INDEXED_AT_ONCE = 250, /* some 2 ms of work */
    PREFIX_BYTES = 4,
    FILTER_SETS = 8,
};

/* A bit for each typed word. */
typedef uint64_t word_set;

struct bloom {
    uint64_t sets[FILTER_SETS];
};

struct sieve {
    struct words typed; /* folded, and cut into words */
    int32_t word_count;
    struct wanted {
        const char *text;
        struct bloom filter;
    } words[WORDS_MAX];
    int32_t renamed_count;
    struct renamed { /* other records have them under other names */
        struct name name;
        word_set found;
    } renamed[RENAMED_MAX];
    bool is_indexed; /* as far as it ever will be */
    int32_t indexed_count;
    struct indexed { /* newest first */
        int64_t key;
        struct bloom filter;
    } * indexed;
};

/* All that a record can be found by, folded. */
struct haystack {
    char text[3 * WORDS_SIZE];
};

static void add_prefixes(struct bloom *filter, const char *word)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < PREFIX_BYTES && word[i] && word[i] != ' '; i++) {
        hash = hash_add(hash, word[i]);
        filter->sets[hash / SET_SIZE % FILTER_SETS] |= set_of((int32_t)(hash % SET_SIZE));
    }
}

static void add_text(struct haystack *haystack, const char *text)
{
    const size_t used = strlen(haystack->text);
    if (used + 2 >= sizeof haystack->text)
        return;
    haystack->text[used] = ' ';
    text_fold(text, haystack->text + used + 1, sizeof haystack->text - used - 1);
}

static void gather_words(const struct world *world, const struct record *record,
                         struct haystack *haystack)
{
    struct wording wording;
    wording_begin(&wording, world, record);
    wording_list_usual(&wording);
    const char *plain = wording_plain(&wording);
    haystack->text[0] = '\0';
    if (wording.count > 0)
        add_text(haystack, wording_fill(&wording, wording.templates[0]).text);
    if (plain)
        add_text(haystack, wording_fill(&wording, plain).text);

    /* A label is looked for separately, among the renamed. */
    struct subject named[RECORD_SUBJECTS];
    for (int32_t i = subjects_of_record(record, named) - 1; i >= 0; i--) {
        named[i].name.label = 0;
        add_text(haystack, subject_name(world, &named[i]).text);
    }
}

static void index_record(struct indexed *indexed, const struct world *world,
                         const struct record *record)
{
    struct haystack haystack;
    gather_words(world, record, &haystack);
    indexed->key = record_key(record);
    for (const char *at = haystack.text; *at; at++) {
        if (starts_word(haystack.text, at))
            add_prefixes(&indexed->filter, at);
    }
}

struct sieve *sieve_create(void)
{
    struct sieve *sieve = memory_allocate(1, sizeof *sieve);
    sieve->indexed = memory_allocate(INDEXED_MAX, sizeof *sieve->indexed);
    return sieve;
}

bool sieve_index(struct sieve *sieve, struct past *past, const struct world *world)
{
    if (sieve->is_indexed)
        return false;
    struct record *records = memory_allocate(INDEXED_AT_ONCE, sizeof *records);
    const struct past_query query = {
        .newest_first = true,
        .beyond = sieve->indexed_count > 0 ? sieve->indexed[sieve->indexed_count - 1].key : 0};
    const int32_t count = past_read(past, world, &query, records, INDEXED_AT_ONCE);
    for (int32_t i = 0; i < count; i++)
        index_record(&sieve->indexed[sieve->indexed_count++], world, &records[i]);
    free(records);
    sieve->is_indexed =
        count < INDEXED_AT_ONCE || sieve->indexed_count + INDEXED_AT_ONCE > INDEXED_MAX;
    return !sieve->is_indexed;
}

void sieve_free(struct sieve *sieve)
{
    if (sieve)
        free(sieve->indexed);
    free(sieve);
}

static word_set words_in(const struct sieve *sieve, const char *folded)
{
    word_set found = 0;
    for (int32_t i = 0; i < sieve->word_count; i++)
        found |= has_word_starting(folded, sieve->words[i].text) ? set_of(i) : 0;
    return found;
}

static word_set words_in_label(const struct sieve *sieve, const char *label)
{
    return words_in(sieve, words_folded(label).text);
}

struct labelling {
    struct sieve *sieve;
    const struct world *world;
};

static void note_label(const struct labelling *labelling, struct name name)
{
    struct sieve *sieve = labelling->sieve;
    const char *label = name.label ? world_label(labelling->world, name) : NULL;
    const word_set found = label ? words_in_label(sieve, label) : 0;
    if (found == 0)
        return;
    int32_t place = 0;
    while (place < sieve->renamed_count && !name_is_same(sieve->renamed[place].name, name))
        place++;
    if (place == RENAMED_MAX)
        return;
    sieve->renamed_count = max32(sieve->renamed_count, place + 1);
    sieve->renamed[place].name = name;
    sieve->renamed[place].found |= found;
}

static bool note_labels(void *labelling, const struct record *record)
{
    note_label(labelling, record->who);
    note_label(labelling, record->town);
    return true;
}

/* Naming somebody makes a record, and a town's label stays on the map. */
static void find_renamed(struct sieve *sieve, struct past *past, const struct world *world)
{
    struct labelling labelling = {sieve, world};
    word_set of_labels = 0;
    for (int32_t i = 0; i < world->label_count; i++)
        of_labels |= words_in_label(sieve, world->labels[i].text);
    if (of_labels == 0)
        return;
    for (int32_t i = 0; i < world->land->district_count; i++)
        note_label(&labelling, world->districts[i].town.name);
    past_each(past, world, &(struct past_query){.players = true, .newest_first = true}, note_labels,
              &labelling);
}

bool sieve_set(struct sieve *sieve, struct past *past, const struct world *world, const char *typed)
{
    sieve->word_count = sieve->renamed_count = 0;
    sieve->typed = words_folded(typed);
    for (char *word = sieve->typed.text; *word && sieve->word_count < WORDS_MAX;) {
        struct wanted *wanted = &sieve->words[sieve->word_count++];
        *wanted = (struct wanted){.text = word};
        add_prefixes(&wanted->filter, word);
        word += strcspn(word, " ");
        if (*word)
            *word++ = '\0';
    }
    find_renamed(sieve, past, world);
    return sieve->word_count > 0;
}

static word_set words_of_renamed(const struct sieve *sieve, const struct record *record)
{
    word_set found = 0;
    for (int32_t i = 0; i < sieve->renamed_count; i++) {
        const struct past_query about = {.about = sieve->renamed[i].name};
        found |= past_query_matches(&about, record) ? sieve->renamed[i].found : 0;
    }
    return found;
}

static int compare_to_indexed(const void *wanted, const void *indexed)
{
    const int64_t key = *(const int64_t *)wanted;
    const int64_t other = ((const struct indexed *)indexed)->key;
    return (key < other) - (key > other);
}

static bool might_have(const struct sieve *sieve, const struct record *record, word_set words)
{
    const struct indexed *indexed =
        bsearch(&(int64_t){record_key(record)}, sieve->indexed, (size_t)sieve->indexed_count,
                sizeof *sieve->indexed, compare_to_indexed);
    uint64_t lacking = 0;
    while (indexed && words) {
        const struct bloom *wanted = &sieve->words[set_take(&words)].filter;
        for (int32_t i = 0; i < FILTER_SETS; i++)
            lacking |= wanted->sets[i] & ~indexed->filter.sets[i];
    }
    return lacking == 0;
}

bool sieve_passes(const struct sieve *sieve, const struct world *world, const struct record *record)
{
    const word_set needed = (set_of(sieve->word_count) - 1) & ~words_of_renamed(sieve, record);
    if (needed == 0 || !might_have(sieve, record, needed))
        return needed == 0;
    struct haystack haystack;
    gather_words(world, record, &haystack);
    return (needed & ~words_in(sieve, haystack.text)) == 0;
}
