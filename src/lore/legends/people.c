/* The legends of a person and of a family. */
#include "writing.h"

#include "language/grammar.h"
#include "language/group.h"
#include "language/labels.h"
#include "life.h"
#include "portraits/portrait.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

#include <stdlib.h>
#include <string.h>

/* The most that a page lists: of a family's notable people, and of a person's earlier names. */
enum { WORTHIES = 8, OTHER_NAMES = 4 };

/* Their own record of that kind, and not one that they only appear in. */
static const struct record *own_record(const struct writing *writing, enum record_kind kind)
{
    for (int32_t i = 0; i < writing->records.count; i++) {
        const struct record *record = &writing->records.records[i];
        if (record->kind == kind && name_is_same(record->who, writing->legend->subject.name))
            return record;
    }
    return NULL;
}

static void add_other_names(struct writing *writing)
{
    const struct name name = writing->legend->subject.name;
    struct word_group others = {0};
    if (name.label)
        group_add(&others, name_of_person(writing->world,
                                          (struct name){.seed = name.seed, .family = name.family})
                               .text);
    for (int32_t i = 0; i < writing->records.count; i++) {
        const struct name earlier = writing->records.records[i].who;
        if (name_is_same(earlier, name) && earlier.label != name.label)
            group_add(&others, name_of_person(writing->world, earlier).text);
    }
    if (others.count > 0)
        legend_add_fact(writing, "once", "called %s", group_tell(&others, OTHER_NAMES).text);
}

static void add_event(struct writing *writing, const char *label, const struct record *record,
                      const char *how)
{
    legend_add_fact(writing, label, "%s, in %s%s", label_date(record->tick).text,
                    name_of_town(writing->world, record->town).text, how);
    legend_link(writing, subject_of_town(record->town));
}

/* Returns when they were born or first heard of. */
static tick_t add_beginning(struct writing *writing, const struct life *life)
{
    const struct record *birth = own_record(writing, RECORD_BIRTH);
    const struct villager *villager = &life->villager;
    if (birth) {
        add_event(writing, "born", birth, "");
        return birth->tick;
    }
    if (villager->id == ID_NONE)
        return writing->records.count > 0 ? writing->records.records[0].tick : TICK_NEVER;
    legend_add_fact(writing, "born", "%s%s", label_origin(villager->born).text,
                    name_is_set(villager->parents[SEX_FEMALE].name) ? "" : ", far away");
    return villager->born;
}

/* Returns when they died or left, if that is known. */
static tick_t add_end(struct writing *writing, tick_t born)
{
    const struct record *death = own_record(writing, RECORD_DEATH);
    const struct record *boarding = own_record(writing, RECORD_BOARDING);
    const struct grave *grave = world_grave(writing->world, writing->legend->subject.name.id);
    if (boarding) {
        add_event(writing, "left", boarding, ", for the stars");
        return boarding->tick;
    }
    if (death) {
        struct words how =
            words_format(", of %s", cause_names[death->cause ? death->cause : CAUSE_OLD_AGE]);
        if (born < death->tick)
            words_append(&how, ", aged %s", label_age(death->tick - born).text);
        add_event(writing, "died", death, how.text);
        return death->tick;
    }
    if (grave)
        legend_add_fact(writing, "died", "%s", label_date(grave->died).text);
    return grave ? grave->died : TICK_NEVER;
}

static void add_people(struct writing *writing, const char *label, const struct name *names,
                       int32_t count)
{
    struct subject_list list = {0};
    for (int32_t i = 0; i < count; i++)
        subject_list_add(writing->world, &list, subject_of_person(names[i]));
    legend_add_list(writing, label, &list);
}

static void add_kin(struct writing *writing, const struct life *life)
{
    const struct villager *villager = &life->villager;
    const struct record *birth = own_record(writing, RECORD_BIRTH);
    const struct name parents[] = {birth ? birth->other : villager->parents[SEX_FEMALE].name,
                                   villager->parents[SEX_MALE].name};
    const struct name forebears[] = {villager->grandparents[0][0], villager->grandparents[0][1],
                                     villager->grandparents[1][0], villager->grandparents[1][1]};
    legend_add_subject(writing, "family", subject_of_family(life->name.family));
    add_people(writing, "parents", parents, COUNT_OF(parents));
    add_people(writing, "forebears", forebears, COUNT_OF(forebears));
    add_people(writing, "siblings", life->siblings.names, life->siblings.count);
    add_people(writing, "married", life->partners.names, life->partners.count);
    add_people(writing, "children", life->children.names, life->children.count);

    const struct line *line = villager->line ? world_line(writing->world, villager->line) : NULL;
    if (line && !name_is_same(line->founder.name, life->name))
        legend_add_subject(writing, "line of", subject_of_person(line->founder.name));
}

static struct words describe_person(const struct writing *writing, const struct life *life)
{
    const struct villager *villager = &life->villager;
    const enum trade trade = villager_trade(villager);
    const bool is_master = trade != TRADE_NONE && villager->practice[trade] >= MASTER_TASKS;
    const bool is_child =
        villager->id != ID_NONE && villager->wake - villager->born < CHILDHOOD_TICKS;
    struct words words =
        words_format("%s%s", is_master ? "master " : "", is_child ? "child" : trade_names[trade]);
    if (life->was_reeve)
        words =
            trade == TRADE_NONE ? words_format("reeve") : words_format("%s, and reeve", words.text);
    if (name_is_set(life->town))
        words_append(&words, " of %s", name_of_town(writing->world, life->town).text);
    return words_capitalised(words.text);
}

static void add_whereabouts(struct writing *writing, const struct life *life)
{
    const struct subject home = subject_of_town(life->town);
    const struct words name = subject_name(writing->world, &home);
    const struct successor now =
        successor_of_town(writing->world, site_of_town(writing->world, life->town));
    legend_set_place(writing, life->at);
    if (!writing->legend->is_gone)
        legend_add_fact(writing, "now", "lives in %s", name.text);
    else if (!subject_is_same(writing->world, &home, &now.subject))
        legend_add_fact(writing, "now", "where %s stood, there is %s", name.text, now.words.text);
    else if (strcmp(now.words.text, subject_name(writing->world, &now.subject).text) == 0)
        legend_add_fact(writing, "now", "%s still stands", name.text);
    else
        legend_add_fact(writing, "now", "%s lies in ruins", name.text);
    legend_link(writing, home);
    if (!subject_is_same(writing->world, &home, &now.subject))
        legend_link(writing, now.subject);
}

void legend_write_person(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const struct life life =
        writing->reliving ? life_so_far(writing->reliving, writing->past, writing->world)
                          : life_recompute(writing->past, writing->world, legend->subject.name);
    writing->records = life.records;
    legend->subject.name = life.name;
    legend->is_gone = legend->id == ID_NONE;
    legend->id = life.name.id;
    legend->summary = describe_person(writing, &life);
    legend->portrait = portrait_of_person(
        life.name,
        legend->is_gone ? STAGE_ADULT : villager_stage(&life.villager, writing->world->tick));
    add_other_names(writing);
    const tick_t born = add_beginning(writing, &life);
    const tick_t died = add_end(writing, life.villager.id == ID_NONE ? TICK_NEVER : born);
    if (born != TICK_NEVER)
        legend_set_span(writing, born, died);
    add_kin(writing, &life);
    if (name_is_set(life.town))
        add_whereabouts(writing, &life);
}

static bool is_of_family(const struct writing *writing, uint16_t family)
{
    const struct subject subject = subject_of_family(family);
    return subject_is_same(writing->world, &subject, &writing->legend->subject);
}

static void add_living(struct writing *writing)
{
    const struct world *world = writing->world;
    struct subject_list living = {0};
    struct subject_list homes = {0};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (villager_set present = district->census.present; present;) {
            const struct villager *villager = &district->villagers[set_take(&present)];
            if (!is_of_family(writing, villager->name.family))
                continue;
            subject_list_add(world, &living, subject_of_person(villager->name));
            subject_list_add(world, &homes, subject_of_town(district->town.name));
            legend_set_place(writing, villager_position(world, villager));
        }
    }
    writing->legend->is_gone = living.count == 0;
    writing->legend->summary = living.count > 0 ? words_format("A family of %s living",
                                                               grammar_cardinal(living.count).text)
                                                : words_format("A family that has died out");
    if (living.count == 0)
        legend_add_fact(writing, "now", "nobody bears the name");
    legend_add_list(writing, "live in", &homes);
    legend_add_list(writing, "living", &living);
}

static void add_worthies(struct writing *writing)
{
    struct record_list best = {0};
    for (int32_t i = 0; i < writing->records.count; i++) {
        const struct record *record = &writing->records.records[i];
        if (record->weight > WEIGHT_NEWS && is_of_family(writing, record->who.family))
            record_list_add(&best, record);
    }
    records_keep_best(&best, WORTHIES);
    struct subject_list worthies = {0};
    for (int32_t i = 0; i < best.count; i++)
        subject_list_add(writing->world, &worthies, subject_of_person(best.records[i].who));
    legend_add_list(writing, "of note", &worthies);
    free(best.records);
}

void legend_write_family(struct writing *writing)
{
    const struct record_list *records = &writing->records;
    struct subject_list founded = {0};
    struct subject_list ruled = {0};
    struct subject_list works = {0};
    struct subject_list crafts = {0};
    for (const struct record *record = records->records; record < records->records + records->count;
         record++) {
        if (!is_of_family(writing, record->who.family))
            continue;
        if (record_founds_town(record) || record->kind == RECORD_REIGN_BEGAN)
            subject_list_add(writing->world, &ruled, subject_of_town(record->town));
        if (record_founds_town(record))
            subject_list_add(writing->world, &founded, subject_of_town(record->town));
        if (record->kind == RECORD_WORK_BEGUN)
            subject_list_add(writing->world, &works, chief_subject(record));
        if (record->kind == RECORD_DISCOVERY)
            subject_list_add(writing->world, &crafts, chief_subject(record));
        legend_set_place(writing, record->at);
    }
    add_living(writing);
    legend_add_list(writing, "founded", &founded);
    legend_add_list(writing, "reeves of", &ruled);
    legend_add_list(writing, "works", &works);
    legend_add_list(writing, "invented", &crafts);
    add_worthies(writing);
    writing->legend->portrait =
        portrait_of_emblem(writing->legend->is_gone ? EMBLEM_GRAVE : EMBLEM_TOWN);
    if (records->count > 0)
        legend_set_span(writing, records->records[0].tick, TICK_NEVER);
}
