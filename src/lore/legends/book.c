#include "thorp/lore/book.h"

#include "language/grammar.h"
#include "language/group.h"
#include "language/labels.h"
#include "thorp/base/memory.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "writing.h"

#include <stdlib.h>

enum {
    CHAPTER_ENTRIES = 16,
    JOKES_APART = 7 * CHAPTER_ENTRIES,
    HOUSES = 12,   /* that held office longest */
    FOUNDERS = 12, /* of the players' latest lines */
};

/* How long a house has held office, in all of its reigns. */
struct tenure {
    struct subject house;
    tick_t ticks;
};

struct planning {
    const struct world *world;
    struct book *book;
    int32_t tenure_count;
    struct tenure *tenures;
};

static void add_subject(struct planning *planning, struct subject subject)
{
    struct book *book = planning->book;
    for (int32_t i = 0; i < book->subject_count; i++) {
        if (subject_is_same(planning->world, &book->subjects[i], &subject))
            return;
    }
    if (subject.kind == SUBJECT_NONE)
        return;
    book->subjects =
        memory_resize(book->subjects, (size_t)book->subject_count + 1, sizeof *book->subjects);
    book->subjects[book->subject_count++] = subject;
}

/* It does nothing unless that is later than the latest chapter. */
static void add_chapter(struct book *book, struct chapter chapter)
{
    struct chapter *last =
        book->chapter_count > 0 ? &book->chapters[book->chapter_count - 1] : NULL;
    if (last &&
        (chapter.round < last->round || (chapter.round == last->round && chapter.era <= last->era)))
        return;
    if (last) {
        chapter.before = last->before;
        last->before = chapter.from;
    }
    book->chapters =
        memory_resize(book->chapters, (size_t)book->chapter_count + 1, sizeof *book->chapters);
    book->chapters[book->chapter_count++] = chapter;
}

static void add_tenure(struct planning *planning, uint16_t family, tick_t ticks)
{
    int32_t place = 0;
    while (place < planning->tenure_count && planning->tenures[place].house.name.family != family)
        place++;
    if (place == planning->tenure_count) {
        planning->tenures = memory_resize(planning->tenures, (size_t)++planning->tenure_count,
                                          sizeof *planning->tenures);
        planning->tenures[place] = (struct tenure){.house = subject_of_family(family)};
    }
    planning->tenures[place].ticks += ticks;
}

static bool plan_record(void *context, const struct record *record)
{
    struct planning *planning = context;
    if (record->kind == RECORD_ERA_BEGAN || record->kind == RECORD_ROUND_BEGAN)
        add_chapter(planning->book, (struct chapter){.era = (enum era)record->detail,
                                                     .round = record->count,
                                                     .from = record->tick,
                                                     .district = record->district});
    else if (record->kind == RECORD_WORK_BEGUN)
        add_subject(planning, subject_of_record(record));
    else if (record->kind == RECORD_REIGN_BEGAN)
        add_tenure(planning, record->other.family, record->count * YEAR_TICKS);
    else if (record_founds_town(record))
        add_subject(planning, subject_of_town(record->town));
    if (record->kind == RECORD_WORLD_BEGAN)
        planning->book->chapters[0].district = record->district;
    return true;
}

static int compare_tenures(const void *a, const void *b)
{
    const struct tenure *first = a;
    const struct tenure *second = b;
    if (first->ticks != second->ticks)
        return first->ticks > second->ticks ? -1 : 1;
    return first->house.name.family - second->house.name.family;
}

static void plan_present(struct planning *planning)
{
    const struct world *world = planning->world;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        const struct government *government = &district->politics.government;
        if (town_is_on_map(&district->town))
            add_subject(planning, subject_of_town(district->town.name));
        if (district->town.status == TOWN_LIVING)
            add_tenure(planning, government->house, world->tick - government->since);
    }
    if (planning->tenure_count > 0)
        qsort(planning->tenures, (size_t)planning->tenure_count, sizeof *planning->tenures,
              compare_tenures);
    for (int32_t i = 0; i < min32(HOUSES, planning->tenure_count); i++)
        add_subject(planning, planning->tenures[i].house);
    for (int32_t i = max32(0, world->line_count - FOUNDERS); i < world->line_count; i++)
        add_subject(planning, subject_of_person(world->lines[i].founder.name));
}

struct words chapter_title(const struct chapter *chapter)
{
    return words_capitalised(era_terms[chapter->era].name);
}

struct words chapter_people(const struct chapter *chapter)
{
    return words_format("the %s people", grammar_ordinal(chapter->round).text);
}

struct words chapter_years(const struct chapter *chapter)
{
    return label_year_range(chapter->from, max64(chapter->from, chapter->before - 1));
}

struct book book_plan(struct past *past, const struct world *world)
{
    const struct land *land = world->land;
    struct book book = {.teller = teller_for_entries(JOKES_APART)};
    struct planning planning = {.world = world, .book = &book};
    add_chapter(&book, (struct chapter){.era = ERA_TIMBER, .round = 1, .before = world->tick + 1});
    past_each(past, world, &(struct past_query){0}, plan_record, &planning);
    plan_present(&planning);
    free(planning.tenures);

    /* It is named after the first town, as that is called now. */
    const struct town *town = &world->districts[book.chapters[0].district].town;
    const bool stands = book.subject_count == 0 || name_is_same(book.subjects[0].name, town->name);
    book.title = words_format(
        "The Book of %s", name_of_town(world, stands ? town->name : book.subjects[0].name).text);
    book.subtitle = words_format(
        "The history of a %s land, in %s%s", climate_names[land->country.climate],
        calendar_year(world->tick) > 1 ? "the " : "", label_year_range(0, world->tick).text);
    return book;
}

void book_release(struct book *book)
{
    free(book->chapters);
    free(book->subjects);
    teller_free(book->teller);
    *book = (struct book){0};
}

/* A fact that lists the subjects of the records of one kind. */
static void add_roll(struct writing *writing, const char *label, enum record_kind kind)
{
    struct subject_list list = {0};
    for (int32_t i = 0; i < writing->records.count; i++) {
        const struct record *record = &writing->records.records[i];
        const bool founds = kind == RECORD_TOWN_FOUNDED && record_founds_town(record);
        if (record->kind != kind && !founds)
            continue;
        subject_list_add(writing->world, &list,
                         founds || kind == RECORD_TOWN_FELL ? subject_of_town(record->town)
                         : kind == RECORD_REIGN_BEGAN       ? subject_of_family(record->who.family)
                                                            : subject_of_record(record));
    }
    legend_add_list(writing, label, &list);
}

static void add_strife(struct writing *writing)
{
    static const struct {
        enum record_kind kind;
        const char *one, *many;
    } dealings[] = {{RECORD_FRIENDSHIP, "friendship", "friendships"},
                    {RECORD_FEUD, "feud", "feuds"},
                    {RECORD_RAID, "raid", "raids"},
                    {RECORD_TREATY, "treaty", "treaties"}};
    struct word_group group = {0};
    for (int32_t k = 0; k < COUNT_OF(dealings); k++) {
        int32_t count = 0;
        for (int32_t i = 0; i < writing->records.count; i++)
            count += writing->records.records[i].kind == dealings[k].kind;
        if (count > 0)
            group_add(&group, words_count(count, dealings[k].one, dealings[k].many).text);
    }
    if (group.count > 0)
        legend_add_fact(writing, "dealings", "%s", group_tell(&group, GROUP_KEPT).text);
}

/* The chapter opens with the record of its era, and not with others of the same tick. */
static bool gather_lasting(void *context, const struct record *record)
{
    struct record_list *list = context;
    const bool opens = record->kind == RECORD_ERA_BEGAN || record->kind == RECORD_ROUND_BEGAN;
    if (record_is_annal(record))
        record_list_add(list, record);
    if (opens && record->tick == list->records[0].tick && list->records[0].kind != record->kind) {
        list->records[list->count - 1] = list->records[0];
        list->records[0] = *record;
    }
    return true;
}

struct legend_page *book_write_chapter(struct book *book, struct past *past,
                                       const struct world *world, const struct chapter *chapter)
{
    struct legend_page *page = memory_allocate(1, sizeof *page);
    struct writing writing = {.past = past, .world = world, .legend = page};
    past_each(past, world, &(struct past_query){.from = chapter->from, .before = chapter->before},
              gather_lasting, &writing.records);
    page->title = chapter_title(chapter);
    if (chapter->round > 1)
        words_append(&page->title, " of %s", chapter_people(chapter).text);
    page->summary = words_sentence(era_terms[chapter->era].summary);
    page->span = words_capitalised(chapter_years(chapter).text);
    add_roll(&writing, "founded", RECORD_TOWN_FOUNDED);
    add_roll(&writing, "fell", RECORD_TOWN_FELL);
    add_roll(&writing, "crafts", RECORD_DISCOVERY);
    add_roll(&writing, "finished", RECORD_WORK_FINISHED);
    add_roll(&writing, "in office", RECORD_REIGN_BEGAN);
    add_strife(&writing);
    legend_add_entries(&writing, book->teller, CHAPTER_ENTRIES);
    free(writing.records.records);
    return page;
}
