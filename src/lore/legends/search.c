/* Finds subjects by name, in one pass over the world and its annals. */
#include "thorp/lore/subject.h"

#include "names/likeness.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "writing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SEEN_SLOTS = 8192, ID_DIGITS = 18, RANKS_TO_A_LIKENESS = 2 * SUBJECT_KIND_COUNT };

struct subject_candidate {
    struct subject subject;
    int32_t rank;       /* the lowest is best */
    struct record last; /* the latest that names it; it has no serial if the world has it now */
};

struct subject_search {
    const struct world *world;
    struct words wanted; /* folded */
    int32_t steps;       /* taken through the districts: two for each */
    int64_t beyond;      /* the key of the last record read, or 0 */
    int64_t looks_left;
    int32_t count, capacity;
    struct subject_candidate *best;
    uint64_t seen[SEEN_SLOTS]; /* hashes of some that have been weighed, to save doing it again */
};

static enum likeness compare(const struct subject_search *search, const char *name)
{
    return likeness_of(name, search->wanted.text);
}

static enum likeness best_of(enum likeness a, enum likeness b)
{
    return a < b ? a : b;
}

/* Each also answers to its kind, its singular, or the name that it had before the player's. */
static enum likeness weigh(const struct subject_search *search, struct subject subject)
{
    const struct world *world = search->world;
    const enum likeness own = compare(search, subject_name(world, &subject).text);
    if (subject.kind == SUBJECT_FAMILY)
        return best_of(own, compare(search, name_of_family(world->land, subject.name.family).text));
    if (subject.kind == SUBJECT_WORK || subject.kind == SUBJECT_VEHICLE) {
        const struct glossary_entry *terms =
            subject.kind == SUBJECT_WORK ? work_terms : vehicle_terms;
        return compare(search, terms[subject.detail].name) <= LIKE_WORD ? best_of(own, LIKE_KIND)
                                                                        : own;
    }
    if (subject.kind == SUBJECT_COMPANION && compare(search, "companion mossback") <= LIKE_WORD)
        return best_of(own, LIKE_KIND);
    if (subject.name.label == 0)
        return own;
    subject.name.label = 0;
    return best_of(own, compare(search, subject_name(world, &subject).text));
}

static bool is_new(struct subject_search *search, const struct subject *subject)
{
    const uint64_t hash = subject_hash(subject);
    const bool is_new = search->seen[hash % SEEN_SLOTS] != hash;
    search->seen[hash % SEEN_SLOTS] = hash;
    return is_new;
}

/* Among equals, the one that came first stays first. */
static void keep(struct subject_search *search, struct subject_candidate candidate)
{
    if (search->count == search->capacity && search->best[search->count - 1].rank <= candidate.rank)
        return;
    int32_t place = 0;
    while (place < search->count &&
           !subject_is_same(search->world, &search->best[place].subject, &candidate.subject))
        place++;
    if (place < search->count && search->best[place].rank <= candidate.rank)
        return;
    if (place < search->count)
        candidate.last = search->best[place].last;
    else if (search->count < search->capacity)
        search->count++;
    else
        place--;
    for (; place > 0 && search->best[place - 1].rank > candidate.rank; place--)
        search->best[place] = search->best[place - 1];
    search->best[place] = candidate;
}

static void consider(struct subject_search *search, struct subject subject,
                     const struct record *record)
{
    search->looks_left--;
    if (subject.kind == SUBJECT_NONE || !is_new(search, &subject))
        return;
    const enum likeness likeness = weigh(search, subject);
    if (likeness == UNLIKE)
        return;
    /* Of equal likeness, those that a player named come first, and then each kind in turn. */
    const int32_t rank = (int32_t)likeness * RANKS_TO_A_LIKENESS +
                         (subject.name.label ? 0 : SUBJECT_KIND_COUNT) + (int32_t)subject.kind;
    keep(search, (struct subject_candidate){subject, rank, record ? *record : (struct record){0}});
}

static void consider_person(struct subject_search *search, struct name name,
                            const struct record *record)
{
    consider(search, subject_of_person(name), record);
    consider(search, subject_of_family(name.family), record);
}

static bool consider_record(void *context, const struct record *record)
{
    struct subject_search *search = context;
    struct subject named[RECORD_SUBJECTS];
    const int32_t count = subjects_of_record(record, named);
    for (int32_t i = 0; i < count; i++)
        consider(search, named[i], record);
    consider(search, subject_of_family(record->who.family), record);
    search->beyond = record_key(record);
    return search->looks_left > 0;
}

static void consider_things(struct subject_search *search, const struct district *district)
{
    const struct world *world = search->world;
    consider(search, subject_of_thing(world, district->town.id), NULL);
    for (int32_t i = 0; i < WORK_SLOTS; i++)
        consider(search, subject_of_thing(world, district->works[i].id), NULL);
    for (int32_t i = 0; i < MEDIUM_COUNT; i++)
        consider(search, subject_of_thing(world, district->fleet.vehicles[i].id), NULL);
    consider(search, subject_of_thing(world, district->companion.id), NULL);
    for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].stature != STATURE_COMMON)
            consider(search, subject_of_thing(world, district->trees[slot].id), NULL);
    }
    for (craft_set known = district->knowledge.known; known;)
        consider(search, subject_of_craft((enum craft)set_take(&known)), NULL);
    for (villager_set present = district->census.present; present;)
        consider_person(search, district->villagers[set_take(&present)].name, NULL);
}

/* The dead whom no kept record may name. */
static void consider_remembered(struct subject_search *search, const struct district *district)
{
    const struct record here = {.tick = search->world->tick, .town = district->town.name};
    for (int32_t i = 0; i < GRAVE_MAX; i++)
        consider_person(search, district->graves[i].who.name, &here);
    for (villager_set present = district->census.present; present;) {
        const struct villager *villager = &district->villagers[set_take(&present)];
        for (int32_t side = 0; side < SEX_COUNT; side++) {
            consider_person(search, villager->parents[side].name, &here);
            consider_person(search, villager->grandparents[side][SEX_FEMALE], &here);
            consider_person(search, villager->grandparents[side][SEX_MALE], &here);
        }
    }
}

static struct name latest_name(struct past *past, const struct world *world,
                               const struct subject *subject)
{
    struct name name = subject->name;
    const thing_id id = subject_in_world(world, subject);
    if (id != ID_NONE)
        return subject_of_thing(world, id).name;
    struct record latest;
    const struct past_query query = {.about = name, .newest_first = true};
    if (name.label == 0 || past_read(past, world, &query, &latest, 1) == 0)
        return name;
    const struct name names[] = {latest.who, latest.other, latest.town, latest.other_town};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (name_is_same(names[i], name) && names[i].label > name.label)
            name = names[i];
    }
    return name;
}

static struct words describe(const struct world *world, const struct subject_candidate *candidate)
{
    const struct subject *subject = &candidate->subject;
    const struct record *last = &candidate->last;
    const char *kind = subject->kind == SUBJECT_WORK      ? work_terms[subject->detail].name
                       : subject->kind == SUBJECT_VEHICLE ? vehicle_terms[subject->detail].name
                                                          : subject_kind_names[subject->kind];
    if (subject->kind == SUBJECT_CRAFT || subject->kind == SUBJECT_FAMILY ||
        subject_in_world(world, subject) != ID_NONE)
        return words_of(kind);
    if (subject->kind == SUBJECT_TREE)
        return words_format("lost tree");
    if (subject->kind == SUBJECT_WORK)
        return words_format("lost %s; now %s", kind, successor_of_work(world, last->at).words.text);
    if (subject->kind == SUBJECT_TOWN)
        return words_format(
            "fallen; now %s",
            successor_of_town(world, site_of_town(world, subject->name)).words.text);
    const struct subject home = subject_of_town(last->town);
    struct words words = words_format(
        "%s %s, year %" PRId64,
        subject->kind == SUBJECT_PERSON ? "late of" : words_format("old %s of", kind).text,
        subject_name(world, &home).text, calendar_year(last->tick));
    if (home.kind != SUBJECT_NONE && subject_in_world(world, &home) == ID_NONE)
        words_append(&words, "; now %s",
                     successor_of_town(world, site_of_town(world, home.name)).words.text);
    return words;
}

struct subject_search *subject_search_begin(const char *typed, int32_t capacity)
{
    struct subject_search *search = memory_allocate(1, sizeof *search);
    search->wanted = words_folded(typed);
    search->capacity = capacity;
    search->best = memory_allocate((size_t)capacity, sizeof *search->best);
    return search;
}

bool subject_search_on(struct subject_search *search, struct past *past, const struct world *world,
                       int64_t looks)
{
    if (!*search->wanted.text || search->capacity == 0)
        return true;
    const int32_t districts = world->land->district_count;
    search->world = world;
    search->looks_left = looks;
    for (; search->looks_left > 0 && search->steps < 2 * districts; search->steps++) {
        if (search->steps < districts)
            consider_things(search, &world->districts[search->steps]);
        else
            consider_remembered(search, &world->districts[search->steps - districts]);
    }
    const struct past_query rest = {.newest_first = true, .beyond = search->beyond};
    if (search->looks_left > 0)
        past_each(past, world, &rest, consider_record, search);
    return search->looks_left > 0;
}

int32_t subject_search_matches(const struct subject_search *search, struct past *past,
                               const struct world *world, struct subject_match *matches)
{
    for (int32_t i = 0; i < search->count; i++) {
        struct subject_candidate candidate = search->best[i];
        if (subject_bears_name(&candidate.subject))
            candidate.subject.name = latest_name(past, world, &candidate.subject);
        matches[i] = (struct subject_match){.subject = candidate.subject,
                                            .name = subject_name(world, &candidate.subject),
                                            .what = describe(world, &candidate),
                                            .is_whole = candidate.rank < RANKS_TO_A_LIKENESS};
    }
    return search->count;
}

void subject_search_free(struct subject_search *search)
{
    if (search)
        free(search->best);
    free(search);
}

int32_t subject_search(struct past *past, const struct world *world, const char *typed,
                       struct subject_match *matches, int32_t capacity)
{
    struct subject_search *search = subject_search_begin(typed, capacity);
    subject_search_on(search, past, world, INT64_MAX);
    const int32_t count = subject_search_matches(search, past, world, matches);
    subject_search_free(search);
    return count;
}

/* "Ada Holt" is somebody obscure before it is Ada Holtby. */
static struct subject find_by_name(struct past *past, const struct world *world, const char *typed)
{
    struct subject_match match = {0};
    subject_search(past, world, typed, &match, 1);
    if (match.is_whole ||
        (match.subject.kind != SUBJECT_NONE && match.subject.kind != SUBJECT_PERSON))
        return match.subject;
    const struct subject obscure = subject_recall(past, world, typed);
    return obscure.kind == SUBJECT_NONE ? match.subject : obscure;
}

bool subject_look_up(struct past *past, const struct world *world, const char *typed,
                     struct subject *subject, struct error *error)
{
    const char *digits = text_skip_blanks(typed);
    const size_t size = strspn(digits, "0123456789");
    const bool is_id = size > 0 && size <= ID_DIGITS && !*text_skip_blanks(digits + size);
    *subject = is_id ? subject_of_id(past, world, strtoll(digits, NULL, 10)) : (struct subject){0};
    if (subject->kind == SUBJECT_NONE)
        *subject = find_by_name(past, world, typed);
    if (subject->kind != SUBJECT_NONE)
        return true;
    if (is_id)
        return error_set(
            error, "no person, town, great work or vehicle that can be recalled has the id %.*s",
            (int)size, digits);
    return error_set(error,
                     "no person, family, town, great work, craft, vehicle, companion or tree on "
                     "record is called "
                     "'%.100s'; for somebody obscure who died over %s ago, give their id",
                     typed, span_describe(subject_recall_span(world)).text);
}
