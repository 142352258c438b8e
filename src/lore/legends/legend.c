#include "writing.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LISTED_BYTES = WORDS_SIZE - LABEL_SIZE - 32 }; /* a list takes no more names beyond this */

void legend_add_fact(struct writing *writing, const char *label, const char *format, ...)
{
    struct legend_page *legend = writing->legend;
    assert(legend->fact_count < LEGEND_FACTS);
    struct legend_line *line = &legend->lines[legend->line_count++];
    legend->fact_count++;
    line->label = label;
    va_list arguments;
    va_start(arguments, format);
    line->text = words_vformat(format, arguments);
    va_end(arguments);
}

/* Whether those bytes are whole words, and no part of a link. */
static bool is_free(const struct legend_line *line, int32_t start, int32_t size)
{
    const char *text = line->text.text;
    bool free = (start == 0 || !text_is_ascii_letter(text[start - 1])) &&
                !text_is_ascii_letter(text[start + size]);
    for (const struct legend_link *link = line->links; link < line->links + line->link_count;
         link++)
        free &= start >= link->start + link->size || start + size <= link->start;
    return free;
}

static bool link_words(struct legend_line *line, struct subject subject, const char *words)
{
    const int32_t size = (int32_t)strlen(words);
    for (const char *at = line->text.text; *at && line->link_count < LEGEND_LINKS; at++) {
        const int32_t start = (int32_t)(at - line->text.text);
        if (text_ascii_lower(*at) != text_ascii_lower(*words) ||
            strncmp(at + 1, words + 1, (size_t)size - 1) != 0 || !is_free(line, start, size))
            continue;
        int32_t place = line->link_count++;
        for (; place > 0 && line->links[place - 1].start > start; place--)
            line->links[place] = line->links[place - 1];
        line->links[place] = (struct legend_link){subject, start, size};
        return true;
    }
    return false;
}

void legend_link(struct writing *writing, struct subject subject)
{
    const struct world *world = writing->world;
    struct legend_page *legend = writing->legend;
    struct legend_line *line = &legend->lines[legend->line_count - 1];
    if (subject.kind == SUBJECT_NONE || subject_is_same(world, &subject, &legend->subject))
        return;
    if (!link_words(line, subject, subject_name(world, &subject).text) &&
        subject.kind == SUBJECT_PERSON)
        link_words(line, subject, name_given(world, subject.name).text);
}

void subject_list_add(const struct world *world, struct subject_list *list, struct subject subject)
{
    for (int32_t i = 0; i < min32(list->count, LEGEND_LINKS); i++) {
        if (subject_is_same(world, &list->subjects[i], &subject))
            return;
    }
    if (subject.kind != SUBJECT_NONE && list->count++ < LEGEND_LINKS)
        list->subjects[list->count - 1] = subject;
}

void legend_add_list(struct writing *writing, const char *label, const struct subject_list *list)
{
    struct words names = {""};
    int32_t named = 0;
    for (; named < min32(list->count, LEGEND_LINKS) && strlen(names.text) < LISTED_BYTES; named++)
        words_append(&names, "%s%s", grammar_separator(named, list->count),
                     subject_name(writing->world, &list->subjects[named]).text);
    if (named == 0)
        return;
    legend_add_fact(writing, label, "%s%s", names.text, named < list->count ? " and others" : "");
    for (int32_t i = 0; i < named; i++)
        legend_link(writing, list->subjects[i]);
}

void legend_add_subject(struct writing *writing, const char *label, struct subject subject)
{
    legend_add_list(writing, label,
                    &(struct subject_list){subject.kind != SUBJECT_NONE, {subject}});
}

void legend_add_deed(struct writing *writing, const char *label, const struct record *record,
                     const char *joint)
{
    if (!record)
        return;
    legend_add_fact(writing, label, "%s%s%s", label_date(record->tick).text, joint,
                    name_of_person(writing->world, record->who).text);
    legend_link(writing, subject_of_person(record->who));
}

void legend_set_span(struct writing *writing, tick_t began, tick_t ended)
{
    struct legend_page *legend = writing->legend;
    const tick_t now = writing->world->tick;
    const tick_t from = max64(0, began);
    if (ended == TICK_NEVER)
        legend->span =
            words_format("%s year %" PRId64 " (%s ago)", legend->is_gone ? "From" : "Since",
                         calendar_year(from), span_describe(now - from).text);
    else
        legend->span = words_format("%s; gone for %s",
                                    words_capitalised(label_year_range(from, ended).text).text,
                                    span_describe(now - ended).text);
}

void legend_set_place(struct writing *writing, struct point at)
{
    writing->legend->has_place = true;
    writing->legend->at = at;
}

const struct record *legend_first(const struct writing *writing, enum record_kind kind)
{
    for (int32_t i = 0; i < writing->records.count; i++) {
        if (writing->records.records[i].kind == kind)
            return &writing->records.records[i];
    }
    return NULL;
}

const struct record *legend_last(const struct writing *writing, enum record_kind kind)
{
    for (int32_t i = writing->records.count - 1; i >= 0; i--) {
        if (writing->records.records[i].kind == kind)
            return &writing->records.records[i];
    }
    return NULL;
}

/* A telling may leave out the very one whose legend this is, and then the bare facts are better. */
static struct words tell(const struct writing *writing, struct teller *teller,
                         const struct chronicle_entry *entry)
{
    const struct world *world = writing->world;
    const struct subject *subject = &writing->legend->subject;
    const struct record *record = &entry->record;
    const struct words told = teller_tell_entry(teller, world, entry);
    const struct name own = name_is_same(record->who, subject->name) ? record->who : record->other;
    if (subject->kind != SUBJECT_PERSON)
        return told;
    const struct words given = name_given(world, own);
    return !strstr(told.text, given.text) && strstr(chronicle_fact(world, record).text, given.text)
               ? teller_tell_plainly(teller, world, record)
               : told;
}

void legend_add_entries(struct writing *writing, struct teller *teller, int32_t most)
{
    struct legend_page *legend = writing->legend;
    legend->untold = max32(0, writing->records.count - most);
    records_keep_best(&writing->records, most);
    int32_t count = 0;
    struct chronicle_entry *entries =
        entries_make(writing->records.records, writing->records.count, &count);
    for (const struct chronicle_entry *entry = entries; entry < entries + count; entry++) {
        struct legend_line *line = &legend->lines[legend->line_count++];
        line->record = entry->record;
        line->text = tell(writing, teller, entry);
        struct subject named[RECORD_SUBJECTS];
        const int32_t named_count = subjects_of_record(&line->record, named);
        for (int32_t i = 0; i < named_count; i++)
            legend_link(writing, named[i]);
        for (int32_t i = 0; i < min32(entry->town_count, ENTRY_TOWNS); i++)
            legend_link(writing, subject_of_town(entry->towns[i]));
        legend_link(writing, subject_of_family(line->record.who.family));
        legend_link(writing, subject_of_family(line->record.other.family));
    }
    free(entries);
}

struct legend_page *legend_write(struct past *past, const struct world *world,
                                 const struct subject *subject)
{
    return legend_write_so_far(past, world, subject, NULL);
}

struct legend_page *legend_write_so_far(struct past *past, const struct world *world,
                                        const struct subject *subject,
                                        const struct reliving *reliving)
{
    static void (*const writers[SUBJECT_KIND_COUNT])(struct writing *) = {
        [SUBJECT_TOWN] = legend_write_town,           [SUBJECT_WORK] = legend_write_work,
        [SUBJECT_CRAFT] = legend_write_craft,         [SUBJECT_FAMILY] = legend_write_family,
        [SUBJECT_VEHICLE] = legend_write_vehicle,     [SUBJECT_PERSON] = legend_write_person,
        [SUBJECT_COMPANION] = legend_write_companion, [SUBJECT_TREE] = legend_write_tree,
    };
    assert(subject->kind != SUBJECT_NONE);
    struct legend_page *legend = memory_allocate(1, sizeof *legend);
    struct writing writing = {.past = past, .world = world, .reliving = reliving, .legend = legend};
    legend->subject = *subject;
    legend->id = subject_in_world(world, subject);
    if (subject->kind != SUBJECT_PERSON)
        writing.records = subject_records(past, world, subject);
    writers[subject->kind](&writing);
    legend->title = subject_name(world, &legend->subject);
    if (!subject_bears_name(&legend->subject))
        legend->title = words_capitalised(legend->title.text);
    struct teller *teller = teller_for_page();
    legend_add_entries(&writing, teller, LEGEND_ENTRIES);
    teller_free(teller);
    free(writing.records.records);
    return legend;
}
