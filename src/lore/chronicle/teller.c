#include "thorp/lore/teller.h"

#include "heard.h"
#include "language/grammar.h"
#include "language/labels.h"
#include "tellings/tellings.h"
#include "thorp/base/memory.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "wording.h"

#include <stdlib.h>
#include <string.h>

enum { HOUR_MS = 60 * 60 * 1000 };
enum { REMEMBERED_ENTRIES = 2000 }; /* far more than a page, and it bounds the memory */

struct teller {
    int64_t now;                   /* in entries or in milliseconds, as are the spans */
    int64_t joke_span, words_span; /* for how long a template and a sentence count as heard */
    bool rations;                  /* it spreads out a kind's jokes once they run short */
    struct heard heard;
};

static struct teller *teller_create(struct teller setup)
{
    struct teller *teller = memory_allocate(1, sizeof *teller);
    *teller = setup;
    return teller;
}

struct teller *teller_for_entries(int32_t jokes_apart)
{
    return teller_create(
        (struct teller){.joke_span = jokes_apart, .words_span = REMEMBERED_ENTRIES});
}

struct teller *teller_for_news(void)
{
    return teller_create(
        (struct teller){.joke_span = HOUR_MS, .words_span = HOUR_MS, .rations = true});
}

void teller_free(struct teller *teller)
{
    if (teller)
        heard_release(&teller->heard);
    free(teller);
}

static bool has_heard(const struct teller *teller, uint64_t hash)
{
    return heard_has(&teller->heard, hash, teller->now);
}

static void hear(struct teller *teller, uint64_t hash, int64_t span)
{
    heard_add(&teller->heard, hash, teller->now, teller->now + span);
}

/* The hash of the sentence that starts at `*text`, which it moves to the next. */
static uint64_t take_sentence(const char **text)
{
    uint64_t hash = 0;
    for (bool ended = false; **text && !ended; ++*text) {
        hash = hash * 131 + (unsigned char)**text;
        ended = strchr(".!?", **text) && (*text)[1] == ' ';
    }
    *text += **text == ' ';
    return hash_mix(hash);
}

/* Takes the words as said, unless one of their sentences has been. */
static bool try_to_say(struct teller *teller, const char *text)
{
    for (const char *rest = text; *rest;) {
        if (has_heard(teller, take_sentence(&rest)))
            return false;
    }
    for (const char *rest = text; *rest;)
        hear(teller, take_sentence(&rest), teller->words_span);
    return true;
}

static uint64_t joke_hash(const char *template)
{
    return hash_mix((uintptr_t) template);
}

static uint64_t kind_hash(const struct wording *wording)
{
    return hash_add(0, wording->record->kind);
}

/* While over half of a kind's jokes are left, any may be told. The rest have to last the hour. */
static bool may_joke(const struct teller *teller, const struct wording *wording)
{
    int32_t left = 0;
    for (int32_t i = 0; i < wording->count; i++)
        left += !has_heard(teller, joke_hash(wording->templates[i]));
    const bool is_rationed =
        teller->rations && 2 * left <= wording->count && wording->record->weight == WEIGHT_NEWS;
    return left > 0 && !(is_rationed && has_heard(teller, kind_hash(wording)));
}

static bool try_jokes(struct teller *teller, const struct wording *wording, struct words *words)
{
    for (int32_t i = 0; i < wording->count; i++) {
        const uint64_t joke = joke_hash(wording->templates[i]);
        if (has_heard(teller, joke))
            continue;
        *words = wording_fill(wording, wording->templates[i]);
        if (try_to_say(teller, words->text)) {
            hear(teller, joke, teller->joke_span);
            hear(teller, kind_hash(wording), teller->joke_span * 3 / 2 / wording->count);
            return true;
        }
    }
    return false;
}

/* The first sentence of a text, without its full stop. */
static struct words first_clause(const char *text)
{
    const char *end = strstr(text, ". ");
    return words_format("%.*s", (int)(end ? (size_t)(end - text) : strlen(text) - 1), text);
}

/* Adds as much of the date as it takes for the sentence to be new. */
static struct words say_plainly(struct teller *teller, struct words plain, tick_t tick)
{
    if (try_to_say(teller, plain.text))
        return plain;
    const struct words clause = first_clause(plain.text);
    const struct words date = label_date(tick);
    struct words words = words_format("%s, in the %s.", clause.text, date.text);
    for (int32_t times = 2; !try_to_say(teller, words.text); times++)
        words = words_format("%s, for the %s time in the %s.", clause.text,
                             grammar_ordinal(times).text, date.text);
    return words;
}

static struct words tell(struct teller *teller, const struct wording *wording, const char *plain)
{
    struct words words = {""};
    if (wording->count == 0 || (may_joke(teller, wording) && try_jokes(teller, wording, &words)))
        return words;
    return say_plainly(teller, wording_fill(wording, plain ? plain : wording->templates[0]),
                       wording->record->tick);
}

static struct words tell_record(struct teller *teller, const struct world *world,
                                const struct record *record)
{
    struct wording wording;
    wording_begin(&wording, world, record);
    wording_list_usual(&wording);
    return tell(teller, &wording, wording_plain(&wording));
}

/* "Alderwick, Oakley and two more towns" */
static struct words list_towns(const struct world *world, const struct chronicle_entry *entry)
{
    struct words list = name_of_town(world, entry->record.town);
    const int32_t named = entry->town_count > ENTRY_TOWNS ? 1 : entry->town_count;
    const int32_t items = 1 + named + (named < entry->town_count);
    for (int32_t i = 0; i < named; i++)
        words_append(&list, "%s%s", grammar_separator(i + 1, items),
                     name_of_town(world, entry->towns[i]).text);
    if (named < entry->town_count)
        words_append(&list, " and %s more towns", grammar_cardinal(entry->town_count - named).text);
    return list;
}

static struct words tell_entry(struct teller *teller, const struct world *world,
                               const struct chronicle_entry *entry)
{
    if (entry->town_count == 0)
        return tell_record(teller, world, &entry->record);
    struct wording wording;
    wording_begin(&wording, world, &entry->record);
    blanks_set(&wording.blanks, "towns", list_towns(world, entry).text);
    wording_list(&wording, shared_tellings[entry->record.kind]);
    return tell(teller, &wording, wording_plain(&wording));
}

struct words teller_tell_entry(struct teller *teller, const struct world *world,
                               const struct chronicle_entry *entry)
{
    teller->now++;
    return tell_entry(teller, world, entry);
}

struct words teller_tell_plainly(struct teller *teller, const struct world *world,
                                 const struct record *record)
{
    return say_plainly(teller, chronicle_fact(world, record), record->tick);
}

struct words teller_tell_news(struct teller *teller, const struct world *world,
                              const struct record *record, int64_t now_ms)
{
    teller->now = max64(teller->now, now_ms);
    const struct chronicle_entry entry = entry_with(world, record);
    return tell_entry(teller, world, &entry);
}

bool teller_has_joke(const struct teller *teller, const struct world *world,
                     const struct record *record, int64_t now_ms)
{
    struct teller then = *teller;
    struct wording wording;
    then.now = max64(teller->now, now_ms);
    wording_begin(&wording, world, record);
    wording_list_usual(&wording);
    return may_joke(&then, &wording);
}
