/* Putting a record into words is slow. So names are looked at first, and a record is worded only
 * if some telling of its kind has the words that its names lack. */
#include "thorp/lore/sieve.h"

#include "details.h"
#include "names/likeness.h"
#include "tellings.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/subject.h"
#include "thorp/sim/query.h"
#include "wording.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_MAX = 16, MEMO_SLOTS = 4096, RENAMED_MAX = 64 };

/* A bit for each typed word. */
typedef uint32_t word_set;

struct sieve {
    struct words typed; /* folded, and cut at its spaces */
    const char *words[WORDS_MAX];
    int32_t word_count;
    word_set all;
    word_set of_land; /* in the name of a place, which any record may mention */
    int32_t renamed_count;
    struct renamed { /* other records have them under other names */
        struct name name;
        word_set found;
    } renamed[RENAMED_MAX];
    struct memo {
        uint64_t hash; /* of a subject, or of a kind and its detail */
        word_set found;
    } memos[MEMO_SLOTS];
};

/* Those that start a word of the text; or if it is a template, those that are anywhere in it. */
static word_set words_in(const struct sieve *sieve, const char *text, bool is_template)
{
    struct words folded;
    text_fold(text, folded.text, sizeof folded.text);
    word_set found = 0;
    for (int32_t i = 0; i < sieve->word_count; i++) {
        const enum likeness likeness = likeness_of(folded.text, sieve->words[i]);
        found |= (word_set)(likeness <= (is_template ? LIKE_PART : LIKE_WORD)) << i;
    }
    return found;
}

static void find_words_of_land(struct sieve *sieve, const struct land *land)
{
    for (int32_t feature = 0; feature < land->country.feature_count; feature++)
        sieve->of_land |= words_in(sieve, name_of_feature(land, feature).text, false);
    for (int32_t i = 0; i < land->district_count; i++) {
        sieve->of_land |= words_in(sieve, name_of_water(land, i).text, false) |
                          words_in(sieve, name_of_wood(land, i).text, false);
        for (int32_t landmark = 0; landmark < land->plans[i].landmark_count; landmark++)
            sieve->of_land |= words_in(sieve, name_of_landmark(land, i, landmark).text, false);
    }
}

struct renaming {
    struct sieve *sieve;
    const struct world *world;
};

static void note_label(const struct renaming *renaming, struct name name)
{
    struct sieve *sieve = renaming->sieve;
    const char *label = name.label ? world_label(renaming->world, name) : NULL;
    const word_set found = label ? words_in(sieve, label, false) : 0;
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

static bool note_labels(void *renaming, const struct record *record)
{
    note_label(renaming, record->who);
    note_label(renaming, record->town);
    return true;
}

/* Naming somebody makes a record, and a town's label stays on the map. */
static void find_renamed(struct sieve *sieve, struct past *past, const struct world *world)
{
    struct renaming renaming = {sieve, world};
    word_set of_labels = 0;
    for (int32_t i = 0; i < world->label_count; i++)
        of_labels |= words_in(sieve, world->labels[i].text, false);
    if (of_labels == 0)
        return;
    for (int32_t i = 0; i < world->land->district_count; i++)
        note_label(&renaming, world->districts[i].town.name);
    past_each(past, world, &(struct past_query){.players = true, .newest_first = true}, note_labels,
              &renaming);
}

struct sieve *sieve_create(struct past *past, const struct world *world, const char *typed)
{
    struct sieve *sieve = memory_allocate(1, sizeof *sieve);
    text_fold(typed, sieve->typed.text, sizeof sieve->typed.text);
    for (char *word = sieve->typed.text; *word && sieve->word_count < WORDS_MAX;) {
        sieve->all |= 1U << sieve->word_count;
        sieve->words[sieve->word_count++] = word;
        word += strcspn(word, " ");
        if (*word)
            *word++ = '\0';
    }
    if (sieve->word_count == 0) {
        free(sieve);
        return NULL;
    }
    find_words_of_land(sieve, world->land);
    find_renamed(sieve, past, world);
    return sieve;
}

void sieve_free(struct sieve *sieve)
{
    free(sieve);
}

static word_set words_of_subject(struct sieve *sieve, const struct world *world,
                                 struct subject subject)
{
    const uint64_t hash = subject_hash(&subject);
    struct memo *memo = &sieve->memos[hash % MEMO_SLOTS];
    if (memo->hash == hash)
        return memo->found;
    *memo = (struct memo){hash, words_in(sieve, subject_name(world, &subject).text, false)};
    for (int32_t i = 0; i < sieve->renamed_count; i++) {
        if (name_is_same(sieve->renamed[i].name, subject.name))
            memo->found |= sieve->renamed[i].found;
    }
    if (subject.name.label) {
        subject.name.label = 0;
        memo->found |= words_in(sieve, subject_name(world, &subject).text, false);
    }
    return memo->found;
}

static word_set words_of_templates(const struct sieve *sieve, const char *const *templates)
{
    word_set found = 0;
    for (; templates && *templates; templates++)
        found |= words_in(sieve, *templates, true);
    return found;
}

/* Those that some record of this kind, detail and cause could have, besides its names. */
static word_set words_of_kind(struct sieve *sieve, const struct world *world,
                              const struct record *record)
{
    const uint64_t kind_hash = hash_add(1, record->kind);
    struct memo *memo = &sieve->memos[kind_hash % MEMO_SLOTS];
    if (memo->hash != kind_hash)
        *memo =
            (struct memo){kind_hash, words_of_templates(sieve, tellings_of(record->kind)) |
                                         words_of_templates(sieve, plain_tellings[record->kind])};
    const word_set of_kind = memo->found;
    const uint64_t hash = hash_add(hash_add(kind_hash, record->detail), record->cause);
    memo = &sieve->memos[hash % MEMO_SLOTS];
    if (memo->hash != hash) {
        struct record first = *record; /* which may have a story of its own */
        first.first = true;
        first.count = max32(1, first.count);
        *memo = (struct memo){hash, words_of_templates(sieve, TEMPLATES(details_story(&first)))};
        struct wording wording;
        wording_begin(&wording, world, record);
        for (int32_t i = 0; i < wording.blanks.count; i++)
            memo->found |= words_in(sieve, wording.blanks.blanks[i].text, false);
    }
    return of_kind | memo->found;
}

bool sieve_passes(struct sieve *sieve, const struct world *world, const struct record *record)
{
    if (!sieve)
        return true;
    struct subject named[RECORD_SUBJECTS];
    word_set found = 0;
    for (int32_t i = subjects_of_record(record, named) - 1; i >= 0; i--)
        found |= words_of_subject(sieve, world, named[i]);
    if (found == sieve->all)
        return true;
    if ((found | sieve->of_land | words_of_kind(sieve, world, record)) != sieve->all)
        return false;
    struct wording wording;
    wording_begin(&wording, world, record);
    wording_list_usual(&wording);
    const char *const told[] = {wording.count > 0 ? wording.templates[0] : NULL,
                                wording_plain(&wording)};
    for (int32_t i = 0; i < COUNT_OF(told) && found != sieve->all; i++)
        found |= told[i] ? words_in(sieve, wording_fill(&wording, told[i]).text, false) : 0;
    return found == sieve->all;
}
