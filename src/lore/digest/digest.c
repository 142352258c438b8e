#include "thorp/lore/digest.h"

#include "language/grammar.h"
#include "language/group.h"
#include "language/labels.h"
#include "parts.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum {
    TOWNS_NAMED = 3,
    NOTICEABLE_PERCENT = 20,
    GENERATION_TICKS = LIFE_TICKS / 2,
    ROUNDED_FROM = 20
};

void digest_take_mark(const struct world *world, struct digest_mark *mark)
{
    const struct totals totals = world_totals(world);
    *mark = (struct digest_mark){.tick = world->tick,
                                 .villagers = totals.villagers,
                                 .trees = totals.trees,
                                 .births = totals.births,
                                 .deaths = totals.deaths};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        const struct town *town = &district->town;
        for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++)
            mark->records[kind] += district->tally.records[kind];
        if (town->status == TOWN_LIVING)
            mark->towns[i] =
                (struct town_mark){.id = town->id,
                                   .name = town->name,
                                   .age = town->age,
                                   .house = district->politics.government.house,
                                   .banner = district_banner(world, i),
                                   .reigns = district->tally.records[RECORD_REIGN_BEGAN]};
    }
    if (world_companion(world))
        mark->companion = *world_companion(world);
    digest_mark_own(world, mark);
}

void digest_add(struct digest *digest, enum tone tone, struct words words)
{
    if (digest->count < DIGEST_LINES)
        digest->lines[digest->count++] = (struct digest_line){tone, words};
}

static void tell_how_long(const struct absence *absence, enum digest_reason reason,
                          struct digest *digest)
{
    static const char *const openings[] = {[DIGEST_SKIPPED] = "You skipped",
                                           [DIGEST_AWAY] = "You were away for",
                                           [DIGEST_RECENT] = "Looking back over"};
    const tick_t now = absence->world->tick;
    digest_add(digest, TONE_PLAIN,
               words_format("%s %s. It is %s.", openings[reason],
                            span_describe(now - absence->before->tick).text, label_date(now).text));
}

/* The towns in one mark that are not in the other. */
struct town_list {
    int32_t count, first_district;
    struct words names; /* "Alderwick, Oakley and two more" */
};

static struct town_list towns_only_in(const struct world *world, const struct digest_mark *these,
                                      const struct digest_mark *others)
{
    struct word_group names = {0};
    struct town_list list = {0};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (these->towns[i].id == ID_NONE || these->towns[i].id == others->towns[i].id)
            continue;
        list.first_district = list.count++ == 0 ? i : list.first_district;
        group_add(&names, name_of_town(world, these->towns[i].name).text);
    }
    list.names = group_tell(&names, TOWNS_NAMED);
    return list;
}

static enum cause cause_of_fall(const struct absence *absence, int32_t district)
{
    for (int32_t i = 0; i < absence->record_count; i++) {
        const struct record *record = absence->records[i];
        if (record->kind == RECORD_TOWN_FELL && record->district == district &&
            record->town.seed == absence->before->towns[district].name.seed)
            return record->cause;
    }
    return CAUSE_NONE;
}

static void tell_falls(const struct absence *absence, struct digest *digest)
{
    const struct town_list fallen = towns_only_in(absence->world, absence->before, &absence->after);
    const int64_t unseen = absence_count(absence, RECORD_TOWN_FELL) - fallen.count;
    struct words words = {""};
    if (fallen.count > 0) {
        const char *hardship = hardship_names[cause_of_fall(absence, fallen.first_district)];
        const bool explained = fallen.count == 1 && hardship;
        words = words_format("%s fell%s%s.", fallen.names.text, explained ? " to " : "",
                             explained ? hardship : "");
    }
    if (unseen > 0 && fallen.count > 0)
        words_append(&words, " %s came and went.",
                     words_capitalised(words_count(unseen, "other", "others").text).text);
    else if (unseen > 0)
        words = words_format("%s rose and fell in the meantime.",
                             words_capitalised(words_count(unseen, "town", "towns").text).text);
    if (*words.text)
        digest_add(digest, TONE_BAD, words);
}

static void tell_foundings(const struct absence *absence, struct digest *digest)
{
    const struct world *world = absence->world;
    const struct town_list founded = towns_only_in(world, &absence->after, absence->before);
    const struct town *first = &world->districts[founded.first_district].town;
    if (founded.count == 1)
        digest_add(digest, TONE_GOOD,
                   words_format("%s %s %s, now %s.", name_of_person(world, first->founder).text,
                                first->former.label ? "rebuilt" : "founded", founded.names.text,
                                grammar_a(label_town(first)).text));
    else if (founded.count > 1)
        digest_add(digest, TONE_GOOD, words_format("%s are new on the map.", founded.names.text));
}

static void tell_growth(const struct absence *absence, struct digest *digest)
{
    int32_t count = 0;
    const struct town_mark *best = NULL;
    for (int32_t i = 0; i < absence->world->land->district_count; i++) {
        const struct town_mark *before = &absence->before->towns[i];
        const struct town_mark *after = &absence->after.towns[i];
        if (after->id == ID_NONE || after->id != before->id || after->age <= before->age)
            continue;
        count++;
        if (!best || after->age > best->age)
            best = after;
    }
    if (!best)
        return;
    struct words words =
        words_format("%s grew into %s", name_of_town(absence->world, best->name).text,
                     grammar_a(age_terms[best->age].name).text);
    if (count > 1)
        words_append(&words, ", and %s grew too", words_count(count - 1, "other", "others").text);
    words_append(&words, ".");
    digest_add(digest, TONE_GOOD, words);
}

/* To two figures. */
static int64_t roughly(int64_t number)
{
    int64_t unit = 1;
    while (number / unit >= 100)
        unit *= 10;
    return (number + unit / 2) / unit * unit;
}

static void tell_people(const struct absence *absence, struct digest *digest)
{
    const int32_t before = absence->before->villagers;
    const int32_t after = absence->after.villagers;
    const int64_t births = absence->after.births - absence->before->births;
    const int64_t deaths = absence->after.deaths - absence->before->deaths;
    const int64_t newcomers = after - before - births + deaths;
    struct words words = words_format("Population %s", words_number(after).text);
    if (after != before)
        words_append(&words, ", %s from %s", after > before ? "up" : "down",
                     words_number(before).text);
    const bool dwindled = after * 100 < before * (100 - NOTICEABLE_PERCENT);
    const int64_t generations = (absence->world->tick - absence->before->tick) / GENERATION_TICKS;
    if (generations > 1) {
        words_append(&words, ", after %s%s generations.", generations > ROUNDED_FROM ? "some " : "",
                     grammar_cardinal(roughly(generations)).text);
        digest_add(digest, dwindled ? TONE_BAD : TONE_PLAIN, words);
        return;
    }
    const struct {
        int64_t count;
        const char *verb;
    } changes[] = {{births, "born"}, {deaths, "died"}, {newcomers, "came"}};
    int32_t listed = 0;
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        if (changes[i].count > 0)
            words_append(&words, "%s %s %s", listed++ ? "," : ":",
                         words_number(changes[i].count).text, changes[i].verb);
    }
    words_append(&words, listed == 0 && after == before ? ", as before." : ".");
    digest_add(digest, dwindled ? TONE_BAD : TONE_PLAIN, words);
}

static void tell_woods(const struct absence *absence, struct digest *digest)
{
    const int32_t before = absence->before->trees;
    const int32_t after = absence->after.trees;
    if (abs32(after - before) * 100 > before * NOTICEABLE_PERCENT)
        digest_add(digest, after > before ? TONE_GOOD : TONE_BAD,
                   words_format("The woods %s from %s trees to %s.",
                                after > before ? "spread" : "thinned", words_number(before).text,
                                words_number(after).text));
}

static void copy_lines(struct digest *to, const struct digest *from, int32_t first, int32_t end)
{
    for (int32_t i = first; i < end; i++)
        digest_add(to, from->lines[i].tone, from->lines[i].words);
}

/* A small window shows only the first few lines, so the lesser firsts make way for what is the
 * player's own. */
static void tell_firsts_and_own(const struct absence *absence, struct digest *digest)
{
    enum { LINES_IN_SIGHT = 7, LEADING_FIRSTS = 2 };
    struct digest firsts = {0};
    struct digest own = {0};
    digest_tell_firsts(absence, &firsts);
    digest_tell_houses(absence, &own);
    digest_tell_trees(absence, &own);
    digest_tell_wish(absence, &own);
    digest_tell_companion(absence, &own);
    const int32_t leading =
        min32(firsts.count, max32(LEADING_FIRSTS, LINES_IN_SIGHT - digest->count - own.count));
    copy_lines(digest, &firsts, 0, leading);
    copy_lines(digest, &own, 0, own.count);
    copy_lines(digest, &firsts, leading, firsts.count);
}

void digest_write(const struct world *world, const struct digest_mark *mark,
                  enum digest_reason reason, struct digest *digest)
{
    static void (*const parts[])(const struct absence *, struct digest *) = {
        digest_tell_warning,    tell_firsts_and_own,         tell_falls,  tell_foundings,
        digest_tell_dealings,   digest_tell_reigns,          tell_growth, tell_people,
        digest_tell_hard_times, digest_tell_present_trouble, tell_woods,  digest_tell_highlights,
    };
    struct absence absence = {.world = world, .before = mark};
    digest_take_mark(world, &absence.after);
    absence.records = world_chronicle(world, mark->tick, &absence.record_count);
    digest->count = 0;
    tell_how_long(&absence, reason, digest);
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        parts[i](&absence, digest);
    free((void *)absence.records);
}
