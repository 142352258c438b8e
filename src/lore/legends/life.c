#include "life.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum {
    SEEKING_TICKS = 256,              /* too short for the graves to forget anybody */
    WATCHING_TICKS = 64,              /* and this for a shelf to lose a record */
    FUNERAL_TICKS = 256,              /* from a death to the last news of it */
    SPELL_DISTRICT_TICKS = 32 * 1024, /* about 5 ms of work */
};

/* A search for the last keyframe from before an id was given out. Serials only rise, so the
 * keyframes can be halved. */
struct keyframe_search {
    struct past *past;
    thing_id id;
    tick_t *ticks;         /* NULL once it is over */
    int32_t before, after; /* it is from the first of these, up to the second */
    int32_t next;          /* to be tried */
};

struct reliving {
    struct life life; /* so far */
    struct keyframe_search search;
    struct flashback *flashback; /* NULL once there is no more to see */
    bool is_born;
    tick_t last_alive, heard_until;
};

static bool has_given_out(const struct world *world, thing_id id)
{
    return world->districts[id_district(id)].serial >= id_serial(id);
}

/* The last keyframe is tried first, as most people who are looked up were born after it. */
static struct keyframe_search search_begin(struct past *past, const struct world *world,
                                           thing_id id)
{
    struct keyframe_search search = {.past = past, .id = id};
    if (id > ID_NONE && id_district(id) < world->land->district_count && has_given_out(world, id)) {
        int32_t count = 0;
        search.ticks = past_keyframes(past, world, &count);
        search.after = count - 1;
        search.next = max32(0, count - 2);
    }
    return search;
}

/* Loads one keyframe, which is slow on a realm. `found` starts as NULL, and keeps the best yet. */
static void search_go_on(struct keyframe_search *search, struct flashback **found)
{
    struct flashback *probe = flashback_begin(search->past, search->ticks[search->next]);
    const bool is_last = search->next == search->before;
    if (is_last || (probe && !has_given_out(probe->world, search->id))) {
        flashback_free(*found);
        *found = probe;
        search->before = search->next;
    } else {
        flashback_free(probe);
        search->after = search->next;
    }
    search->next = (search->before + search->after) / 2;
    if (is_last || (*found && search->next == search->before)) {
        free(search->ticks);
        search->ticks = NULL;
    }
}

/* Returns false if it is at the present already, or cannot go on. */
static bool step(struct flashback *flashback, const struct world *world, tick_t span)
{
    const tick_t now = flashback->world->tick;
    return now < world->tick && flashback_run_to(flashback, min64(now + span, world->tick));
}

struct flashback *flashback_to_making(struct past *past, const struct world *world, thing_id id)
{
    struct keyframe_search search = search_begin(past, world, id);
    struct flashback *flashback = NULL;
    while (search.ticks)
        search_go_on(&search, &flashback);
    while (flashback && !has_given_out(flashback->world, id)) {
        if (!step(flashback, world, SEEKING_TICKS)) {
            flashback_free(flashback);
            return NULL;
        }
    }
    return flashback;
}

/* One who is there already gets their new name. */
static void add_relative(struct relatives *relatives, struct name name)
{
    int32_t place = 0;
    while (place < relatives->count && !name_is_same(relatives->names[place], name))
        place++;
    if (!name_is_set(name) || place == RELATIVES_MAX)
        return;
    relatives->names[place] = name;
    relatives->count = max32(relatives->count, place + 1);
}

static void note_relatives(struct life *life, const struct district *district)
{
    const struct name mother = life->villager.parents[SEX_FEMALE].name;
    for (villager_set present = district->census.present; present;) {
        const struct villager *other = &district->villagers[set_take(&present)];
        if (name_is_same(other->parents[name_sex(life->name)].name, life->name))
            add_relative(&life->children, other->name);
        else if (name_is_same(other->parents[SEX_FEMALE].name, mother) &&
                 !name_is_same(other->name, life->name))
            add_relative(&life->siblings, other->name);
    }
}

/* Returns whether they are alive in that world. */
static bool observe(struct life *life, const struct world *world)
{
    const struct found found = world_find(world, life->name.id);
    if (found.district) {
        life->villager = found.district->villagers[found.slot];
        life->name = life->villager.name;
        life->was_reeve |= name_is_same(found.district->politics.government.reeve, life->name);
        life->town = found.district->town.name;
        life->at = villager_position(world, &life->villager);
        add_relative(&life->partners, life->villager.partner.name);
    }
    for (int32_t i = 0; i < world->land->district_count; i++)
        note_relatives(life, &world->districts[i]);
    return found.district != NULL;
}

/* Keeps the records in order, and each once. */
static bool add_record(void *context, const struct record *record)
{
    struct record_list *records = &((struct life *)context)->records;
    int32_t place = records->count;
    while (place > 0 && record_key(&records->records[place - 1]) > record_key(record))
        place--;
    if (place > 0 && record_key(&records->records[place - 1]) == record_key(record)) {
        records->records[place - 1] = *record;
        return true;
    }
    record_list_add(records, record);
    for (int32_t i = records->count - 1; i > place; i--)
        records->records[i] = records->records[i - 1];
    records->records[place] = *record;
    return true;
}

/* Returns whether there is more to see. */
static bool relive_a_step(struct reliving *reliving, const struct world *world)
{
    struct life *life = &reliving->life;
    const struct world *then = reliving->flashback->world;
    if (!has_given_out(then, life->name.id))
        return step(reliving->flashback, world, SEEKING_TICKS);
    if (observe(life, then) || !reliving->is_born)
        reliving->last_alive = then->tick;
    reliving->is_born = true;
    past_each(NULL, then, &(struct past_query){.about = life->name, .from = reliving->heard_until},
              add_record, life);
    reliving->heard_until = then->tick;
    return then->tick < reliving->last_alive + FUNERAL_TICKS &&
           step(reliving->flashback, world, WATCHING_TICKS);
}

struct reliving *reliving_begin(struct past *past, const struct world *world, struct name name)
{
    struct reliving *reliving = memory_allocate(1, sizeof *reliving);
    reliving->life.name = name;
    reliving->search = search_begin(past, world, name.id);
    return reliving;
}

bool reliving_go_on(struct reliving *reliving, const struct world *world)
{
    if (reliving->search.ticks) {
        search_go_on(&reliving->search, &reliving->flashback);
        return reliving->search.ticks || reliving->flashback;
    }
    if (!reliving->flashback)
        return false;
    const tick_t until =
        reliving->flashback->world->tick + SPELL_DISTRICT_TICKS / world->land->district_count;
    while (relive_a_step(reliving, world)) {
        if (reliving->flashback->world->tick >= until)
            return true;
    }
    flashback_free(reliving->flashback);
    reliving->flashback = NULL;
    return false;
}

void reliving_free(struct reliving *reliving)
{
    if (!reliving)
        return;
    flashback_free(reliving->flashback);
    free(reliving->search.ticks);
    free(reliving->life.records.records);
    free(reliving);
}

/* For a life that could not be watched, and for what came after it. */
static void read_records(struct life *life)
{
    for (int32_t i = 0; i < life->records.count; i++) {
        const struct record *record = &life->records.records[i];
        const bool is_who = name_is_same(record->who, life->name);
        if (is_who && record->who.label > life->name.label)
            life->name = record->who;
        if (is_who && life->villager.id == ID_NONE) {
            life->town = record->town;
            life->at = record->at;
        }
        if (record->kind == RECORD_WEDDING)
            add_relative(&life->partners, is_who ? record->other : record->who);
        if (record->kind == RECORD_BIRTH && !is_who)
            add_relative(&life->children, record->who);
    }
}

struct life life_so_far(const struct reliving *reliving, struct past *past,
                        const struct world *world)
{
    struct life life = reliving->life;
    life.records = (struct record_list){0};
    for (int32_t i = 0; i < reliving->life.records.count; i++)
        record_list_add(&life.records, &reliving->life.records.records[i]);
    past_each(past, world, &(struct past_query){.about = life.name}, add_record, &life);
    read_records(&life);
    observe(&life, world);
    return life;
}

struct life life_recompute(struct past *past, const struct world *world, struct name name)
{
    struct reliving *reliving = reliving_begin(past, world, name);
    while (reliving_go_on(reliving, world))
        continue;
    const struct life life = life_so_far(reliving, past, world);
    reliving_free(reliving);
    return life;
}
