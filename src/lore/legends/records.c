/* Gathers the records of one subject, and picks those that make the best story. */
#include "thorp/lore/legend.h"

#include "life.h"
#include "tellings/tellings.h"
#include "thorp/base/dice.h"
#include "thorp/base/memory.h"
#include "writing.h"

#include <stdlib.h>
#include <string.h>

struct gathering {
    const struct world *world;
    const struct subject *subject;
    struct record_list list;
};

static bool gather_all(void *context, const struct record *record)
{
    record_list_add(&((struct gathering *)context)->list, record);
    return true;
}

static bool is_chiefly_about(const struct gathering *gathering, const struct record *record)
{
    struct subject subjects[RECORD_SUBJECTS];
    return subjects_of_record(record, subjects) > 0 &&
           subject_is_same(gathering->world, gathering->subject, subjects);
}

static bool gather_chief(void *context, const struct record *record)
{
    return !is_chiefly_about(context, record) || gather_all(context, record);
}

/* Whether `who` did it, and did not merely see it: then even the bare facts name them. */
static bool names_doer(enum record_kind kind)
{
    const char *plain = plain_tellings[kind] ? plain_tellings[kind][0] : "{who}";
    return record_is_political(kind) || strstr(plain, "{who}") || strstr(plain, "{famil");
}

struct subject subject_of_record(const struct record *record)
{
    struct subject named[RECORD_SUBJECTS] = {0};
    subjects_of_record(record, named);
    const bool is_witness = named[0].kind == SUBJECT_PERSON && !names_doer(record->kind);
    return is_witness && name_is_set(record->town) ? subject_of_town(record->town) : named[0];
}

static bool gather_family(void *context, const struct record *record)
{
    const struct gathering *gathering = context;
    const struct subject family = subject_of_family(record->who.family);
    const struct subject other = subject_of_family(record->other.family);
    if ((names_doer(record->kind) &&
         subject_is_same(gathering->world, gathering->subject, &family)) ||
        (record->kind == RECORD_REIGN_BEGAN &&
         subject_is_same(gathering->world, gathering->subject, &other)))
        gather_all(context, record);
    return true;
}

/* A launch tower's story goes on to its ship, until the round ends. */
static bool gather_work(void *context, const struct record *record)
{
    const struct gathering *gathering = context;
    const bool is_of_ship = record->kind == RECORD_BOARDING || record->kind == RECORD_LAUNCH;
    if (gathering->subject->detail != WORK_LAUNCH_TOWER || gathering->list.count == 0)
        return gather_chief(context, record);
    if (is_of_ship || is_chiefly_about(gathering, record))
        gather_all(context, record);
    return record->kind != RECORD_LAUNCH;
}

/* The enum vehicle_kind that a record tells of, or -1. */
static int32_t vehicle_of(const struct record *record)
{
    switch (record->kind) {
    case RECORD_VEHICLE_BUILT:
    case RECORD_VOYAGE_BEGAN:
    case RECORD_VOYAGE_LOST:
        return record->detail;
    case RECORD_VOYAGE_RETURNED:
        return min32(record->count, VEHICLE_KIND_COUNT - 1);
    case RECORD_FREIGHT:
        return record->detail / FREIGHT_GOODS;
    default:
        return -1;
    }
}

/* A town has one vehicle for each medium, so its records run from its building to the next's.
 * The record that ended it comes last. */
static bool gather_vehicle(void *context, const struct record *record)
{
    const struct gathering *gathering = context;
    const int32_t own = gathering->subject->detail;
    const int32_t kind = vehicle_of(record);
    const bool is_replaced = record->kind == RECORD_VEHICLE_BUILT &&
                             vehicle_rules[kind].medium == vehicle_rules[own].medium &&
                             !is_chiefly_about(gathering, record);
    const bool ends = is_replaced || record->kind == RECORD_TOWN_FELL ||
                      (record->kind == RECORD_VOYAGE_LOST && kind == own);
    if (ends || kind == own)
        gather_all(context, record);
    return !ends;
}

/* The record of a tree's loss has no name in it, only the cell. */
static bool gather_tree(void *context, const struct record *record)
{
    const struct record_list *list = &((struct gathering *)context)->list;
    const struct record *last = list->count > 0 ? &list->records[list->count - 1] : NULL;
    if (record->kind == RECORD_TREE_LOST && last && last->kind == RECORD_TREE_GREW &&
        point_equal(record->at, last->at))
        return gather_all(context, record);
    return gather_chief(context, record);
}

struct record_list subject_records(struct past *past, const struct world *world,
                                   const struct subject *subject)
{
    static bool (*const gatherers[SUBJECT_KIND_COUNT])(void *, const struct record *) = {
        [SUBJECT_NONE] = gather_chief,    [SUBJECT_TOWN] = gather_all,
        [SUBJECT_WORK] = gather_work,     [SUBJECT_CRAFT] = gather_chief,
        [SUBJECT_FAMILY] = gather_family, [SUBJECT_VEHICLE] = gather_vehicle,
        [SUBJECT_COMPANION] = gather_all, [SUBJECT_TREE] = gather_tree,
    };
    if (subject->kind == SUBJECT_PERSON)
        return life_recompute(past, world, subject->name).records;
    const struct past_query query = {
        .from = subject->built,
        .about = subject_bears_name(subject) ? subject->name : (struct name){0},
        .in_district = subject->kind == SUBJECT_WORK || subject->kind == SUBJECT_VEHICLE ||
                       subject->kind == SUBJECT_TREE,
        .district = subject->district};
    struct gathering gathering = {.world = world, .subject = subject};
    past_each(past, world, &query, gatherers[subject->kind], &gathering);
    return gathering.list;
}

/* How much a kind adds to a story, where its weight does not say. */
static const int32_t interests[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = 900,   [RECORD_ROUND_BEGAN] = 900,    [RECORD_LAUNCH] = 900,
    [RECORD_TOWN_FELL] = 400,     [RECORD_TOWN_FOUNDED] = 300,   [RECORD_TOWN_RESETTLED] = 300,
    [RECORD_WORK_FINISHED] = 300, [RECORD_LINE_FOUNDED] = 100,   [RECORD_DISCOVERY] = 80,
    [RECORD_ERA_BEGAN] = 10,      [RECORD_VOYAGE_RETURNED] = 70, [RECORD_SHIP_WORD] = 70,
    [RECORD_AGE_REACHED] = 15,    [RECORD_SETTLERS_LEFT] = 20,   [RECORD_LANDMARK] = 20,
    [RECORD_FORTUNE_BEGAN] = 5,   [RECORD_FORTUNE_ENDED] = 15,   [RECORD_FIRE] = 4,
    [RECORD_FIRE_ENDED] = 8,      [RECORD_WORK_STAGE] = 6,       [RECORD_WONDER] = 8,
    [RECORD_REIGN_BEGAN] = 70,    [RECORD_FEUD] = 100,           [RECORD_TREATY] = 70,
    [RECORD_RAID] = 50,           [RECORD_FRIENDSHIP] = 80,      [RECORD_BANNER_JOINED] = 150,
    [RECORD_BANNER_LEFT] = 150,   [RECORD_QUARREL] = 30,         [RECORD_MUSTER] = 4,
    [RECORD_RACE_WON] = 100,
};

/* Chance settles ties, so that those chosen are spread over the years. */
static int64_t interest_of(const struct record *record)
{
    static const int32_t by_weight[WEIGHT_COUNT] = {
        [WEIGHT_NEWS] = 3, [WEIGHT_NOTABLE] = 12, [WEIGHT_TURNING_POINT] = 60};
    enum { TIES = 1024 };
    const int64_t usual =
        interests[record->kind] ? interests[record->kind] : by_weight[record->weight];
    return usual * (1 + record->first + record->players) * TIES +
           (int64_t)(hash_mix((uint64_t)record_key(record)) % TIES);
}

void records_keep_best(struct record_list *list, int32_t most)
{
    if (list->count <= most)
        return;
    int64_t *left = memory_allocate((size_t)list->count, sizeof *left); /* 0 once it is chosen */
    for (int32_t i = 0; i < list->count; i++)
        left[i] = interest_of(&list->records[i]);
    left[0] = INT32_MAX; /* a story needs its beginning */

    /* Each of a kind makes the next less interesting. */
    int32_t chosen[RECORD_KIND_COUNT] = {0};
    for (int32_t round = 0; round < most; round++) {
        int32_t best = 0;
        for (int32_t i = 1; i < list->count; i++) {
            if (left[i] * (1 + chosen[list->records[best].kind]) >
                left[best] * (1 + chosen[list->records[i].kind]))
                best = i;
        }
        left[best] = 0;
        chosen[list->records[best].kind]++;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        if (left[i] == 0)
            list->records[kept++] = list->records[i];
    }
    list->count = kept;
    free(left);
}
