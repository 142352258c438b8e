#include "thorp/lore/subject.h"

#include "life.h"
#include "thorp/base/dice.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "writing.h"
#include "yours/parts.h"

#include <string.h>

const char *const subject_kind_names[SUBJECT_KIND_COUNT] = {
    [SUBJECT_NONE] = "nothing",        [SUBJECT_TOWN] = "town",     [SUBJECT_WORK] = "work",
    [SUBJECT_CRAFT] = "craft",         [SUBJECT_FAMILY] = "family", [SUBJECT_VEHICLE] = "vehicle",
    [SUBJECT_COMPANION] = "companion", [SUBJECT_PERSON] = "person", [SUBJECT_TREE] = "tree",
};

/* The companion has a name too, and is neither a person nor a town. */
static struct subject subject_of_name(struct name name, enum thing_kind bearer,
                                      enum subject_kind kind)
{
    const bool fits = name.id == ID_NONE || id_kind(name.id) == (int32_t)bearer;
    return (struct subject){.kind = name_is_set(name) && fits ? kind : SUBJECT_NONE, .name = name};
}

struct subject subject_of_person(struct name name)
{
    return subject_of_name(name, THING_VILLAGER, SUBJECT_PERSON);
}

struct subject subject_of_town(struct name name)
{
    return subject_of_name(name, THING_TOWN, SUBJECT_TOWN);
}

struct subject subject_of_family(uint16_t family)
{
    return (struct subject){.kind = family ? SUBJECT_FAMILY : SUBJECT_NONE, .name.family = family};
}

struct subject subject_of_craft(enum craft craft)
{
    return (struct subject){.kind = craft == CRAFT_NONE ? SUBJECT_NONE : SUBJECT_CRAFT,
                            .detail = (int32_t)craft};
}

static struct subject subject_of_work(int32_t district, int32_t kind, struct name builder)
{
    return (struct subject){
        .kind = SUBJECT_WORK, .name = builder, .detail = kind, .district = district};
}

static struct subject subject_of_vehicle(int32_t district, int32_t kind, struct name builder,
                                         tick_t built)
{
    return (struct subject){.kind = SUBJECT_VEHICLE,
                            .name = builder,
                            .detail = kind,
                            .district = district,
                            .built = built};
}

static struct subject subject_of_companion(struct name name)
{
    return subject_of_name(name, THING_COMPANION, SUBJECT_COMPANION);
}

static struct subject subject_of_tree(int32_t district, int32_t place, int32_t shape)
{
    return (struct subject){
        .kind = SUBJECT_TREE, .detail = shape, .district = district, .place = place};
}

static struct subject subject_if_named_tree(struct found found)
{
    const struct tree *tree = found.district ? &found.district->trees[found.slot] : NULL;
    if (!tree || tree->stature == STATURE_COMMON)
        return (struct subject){0};
    return subject_of_tree(found.district->index, found.slot - SPOT_MAX, (int32_t)tree->shape);
}

static struct subject subject_in_district(const struct district *district, thing_id id)
{
    if (district->town.id == id)
        return subject_of_town(district->town.name);
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id == id)
            return subject_of_work(district->index, (int32_t)work->kind, work->builder);
    }
    for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        const struct vehicle *vehicle = &district->fleet.vehicles[medium];
        if (vehicle->id == id)
            return subject_of_vehicle(district->index, (int32_t)vehicle->kind, vehicle->builder,
                                      vehicle->built);
    }
    return (struct subject){0};
}

struct subject subject_of_thing(const struct world *world, thing_id id)
{
    if (id <= ID_NONE || id_district(id) >= world->land->district_count)
        return (struct subject){0};
    if (id == COMPANION_ID && world_companion(world))
        return subject_of_companion(world_companion(world)->name);
    if (id_kind(id) == THING_TREE)
        return subject_if_named_tree(world_find(world, id));
    if (id_kind(id) != THING_VILLAGER)
        return subject_in_district(&world->districts[id_district(id)], id);
    const struct villager *villager = world_villager(world, id);
    const struct grave *grave = world_grave(world, id);
    return subject_of_person(villager ? villager->name
                             : grave  ? grave->who.name
                                      : (struct name){0});
}

struct subject subject_of_id(struct past *past, const struct world *world, thing_id id)
{
    struct subject subject = subject_of_thing(world, id);
    const int32_t kind = id_kind(id);
    if (subject.kind != SUBJECT_NONE || (kind != THING_VILLAGER && kind != THING_TOWN &&
                                         kind != THING_WORK && kind != THING_VEHICLE))
        return subject;
    struct flashback *flashback = flashback_to_making(past, world, id);
    if (flashback)
        subject = subject_of_thing(flashback->world, id);
    flashback_free(flashback);
    return subject;
}

struct subject chief_subject(const struct record *record)
{
    switch (record->kind) {
    case RECORD_WORK_BEGUN:
        return subject_of_work(record->district, record->detail, record->who);
    case RECORD_WORK_STAGE:
    case RECORD_WORK_FINISHED:
        return subject_of_work(record->district, record->detail, record->other);
    case RECORD_VEHICLE_BUILT:
        return subject_of_vehicle(record->district, record->detail, record->who, record->tick);
    case RECORD_DISCOVERY:
    case RECORD_CRAFT_TAUGHT:
        return subject_of_craft((enum craft)record->detail);
    case RECORD_FAMILY_LEADS:
        return subject_of_family(record->who.family);
    case RECORD_COMPANION_CAME:
    case RECORD_COMPANION_GREW:
    case RECORD_COMPANION_LEARNED:
    case RECORD_COMPANION_DEED:
        return subject_of_companion(record->other);
    case RECORD_TREE_GREW:
        return subject_of_tree(record->district,
                               clamp32(record->count / STATURE_COUNT, 0, PLANTED_MAX - 1),
                               record->detail);
    default:
        return (struct subject){0};
    }
}

int32_t subjects_of_record(const struct record *record, struct subject subjects[RECORD_SUBJECTS])
{
    /* Only a place has no family. */
    const struct subject all[RECORD_SUBJECTS] = {
        chief_subject(record), subject_of_person(record->who),
        record->other.family ? subject_of_person(record->other) : subject_of_town(record->other),
        subject_of_town(record->town), subject_of_town(record->other_town)};
    int32_t count = 0;
    for (int32_t i = 0; i < RECORD_SUBJECTS; i++) {
        if (all[i].kind != SUBJECT_NONE)
            subjects[count++] = all[i];
    }
    return count;
}

bool subject_is_same(const struct world *world, const struct subject *a, const struct subject *b)
{
    if (a->kind != b->kind || a->detail != b->detail || a->district != b->district)
        return false;
    if (a->kind == SUBJECT_TREE)
        return a->place == b->place;
    if (a->kind == SUBJECT_FAMILY)
        return strcmp(name_of_family(world->land, a->name.family).text,
                      name_of_family(world->land, b->name.family).text) == 0;
    return a->kind == SUBJECT_CRAFT || (name_is_same(a->name, b->name) && a->built == b->built);
}

uint64_t subject_hash(const struct subject *subject)
{
    const struct name name = subject->name;
    const int64_t parts[] = {name.label, subject->kind, subject->detail, subject->district,
                             subject->place};
    uint64_t hash = (uint64_t)name.seed << 16 | name.family;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_add(hash, parts[i]);
    return hash;
}

struct words subject_name(const struct world *world, const struct subject *subject)
{
    switch (subject->kind) {
    case SUBJECT_TOWN:
        return name_of_town(world, subject->name);
    case SUBJECT_WORK:
        return name_of_work(world, (enum work_kind)subject->detail, subject->name);
    case SUBJECT_CRAFT:
        return words_of(craft_terms[subject->detail].name);
    case SUBJECT_FAMILY:
        return name_of_house(world->land, subject->name.family);
    case SUBJECT_VEHICLE:
        return name_of_vehicle(world,
                               &(struct vehicle){.id = id_make(THING_VEHICLE, subject->district, 0),
                                                 .kind = (enum vehicle_kind)subject->detail,
                                                 .builder = subject->name});
    case SUBJECT_TREE:
        return name_of_planted(world->land, subject->district, subject->place,
                               (enum tree_shape)subject->detail);
    default:
        return name_of_person(world, subject->name);
    }
}

static thing_id if_same(const struct world *world, const struct subject *subject, thing_id id)
{
    const struct subject there = subject_of_thing(world, id);
    return subject_is_same(world, subject, &there) ? id : ID_NONE;
}

thing_id subject_in_world(const struct world *world, const struct subject *subject)
{
    const struct district *district = &world->districts[subject->district];
    if (subject->kind == SUBJECT_COMPANION)
        return if_same(world, subject, COMPANION_ID);
    if (subject->kind == SUBJECT_TREE)
        return if_same(world, subject, district->trees[SPOT_MAX + subject->place].id);
    thing_id id = ID_NONE;
    if (subject->kind == SUBJECT_PERSON && world_villager(world, subject->name.id))
        id = subject->name.id;
    for (int32_t i = 0; subject->kind == SUBJECT_TOWN && i < world->land->district_count; i++)
        id = id ? id : if_same(world, subject, world->districts[i].town.id);
    for (int32_t i = 0; subject->kind == SUBJECT_WORK && i < WORK_SLOTS; i++)
        id = id ? id : if_same(world, subject, district->works[i].id);
    for (int32_t i = 0; subject->kind == SUBJECT_VEHICLE && i < MEDIUM_COUNT; i++)
        id = id ? id : if_same(world, subject, district->fleet.vehicles[i].id);
    return id;
}
