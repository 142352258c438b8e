#include "locator.h"

#include "thorp/base/memory.h"

#include <assert.h>
#include <stdlib.h>

static_assert((int32_t)CREATURE_KIND_COUNT < (int32_t)SET_SIZE, "kinds are passed as a set");

enum { CREATURE_REACH_MAX = 64 }; /* columns: more than any rule's range and width together */

#define POINT_TO_RULE(kind, number, rule) [kind] = &(rule),
const struct creature_rule *const creature_rules[CREATURE_KIND_COUNT] = {
    CREATURE_KINDS(POINT_TO_RULE)};

static bool lives_in(enum creature_kind kind, const struct world *world, int32_t district)
{
    const struct creature_rule *rule = creature_rules[kind];
    return set_has(rule->climates, (int32_t)world->land->country.climate) ||
           (rule->brought_by & world->districts[district].fleet.finds);
}

static void locate_district(struct locator *locator, int32_t district)
{
    locator->land = locator->world->land;
    locator->district = &locator->world->districts[district];
    locator->plan = &locator->land->plans[district];
    locator->rule = creature_rules[locator->kind];
    locator->rule->locate(locator);
}

/* The area, widened by as far as a creature of that rule can show from its district. */
static struct rect within_range(struct rect area, const struct creature_rule *rule)
{
    return rect_grow(area, rule->range + rule->width, rule->range / 2 + rule->height);
}

void wildlife_each_of_kinds(const struct world *world, int32_t time_of_day, struct rect area,
                            uint64_t kinds, creature_visitor *visit, void *context)
{
    const struct land *land = world->land;
    const struct rect widest = rect_grow(area, CREATURE_REACH_MAX, CREATURE_REACH_MAX / 2);
    int32_t districts[DISTRICT_MAX];
    int32_t count = 0;
    for (int32_t district = 0; district < land->district_count; district++) {
        if (rect_overlaps(widest, land->plans[district].bounds))
            districts[count++] = district;
    }
    struct locator locator = {.world = world,
                              .time_of_day = time_of_day,
                              .area = area,
                              .visit = visit,
                              .context = context};
    for (int32_t i = 0; i < STRAY_MAX && world->strays[i].id != ID_NONE; i++) {
        struct creature stray;
        if (stray_locate(world, &world->strays[i], &stray) && set_has(kinds, stray.kind) &&
            rect_overlaps(creature_area(&stray), area))
            visit(context, &stray);
    }
    while (kinds) {
        locator.kind = (enum creature_kind)set_take(&kinds);
        const struct rect near = within_range(area, creature_rules[locator.kind]);
        for (int32_t i = 0; i < count; i++) {
            if (lives_in(locator.kind, world, districts[i]) &&
                rect_overlaps(near, land->plans[districts[i]].bounds))
                locate_district(&locator, districts[i]);
        }
    }
}

struct list {
    struct creature *creatures;
    int32_t count, capacity;
};

static void append(void *context, const struct creature *creature)
{
    struct list *list = context;
    list->creatures = memory_grow(list->creatures, &list->capacity, list->count, sizeof *creature);
    list->creatures[list->count++] = *creature;
}

static int by_kind_then_id(const void *left, const void *right)
{
    const struct creature *a = left;
    const struct creature *b = right;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

struct creature *wildlife_list(const struct world *world, int32_t time_of_day, struct rect area,
                               int32_t *count)
{
    struct list list = {.creatures = memory_allocate(1, sizeof(struct creature)), .capacity = 1};
    wildlife_each(world, time_of_day, area, append, &list);
    qsort(list.creatures, (size_t)list.count, sizeof(struct creature), by_kind_then_id);
    *count = list.count;
    return list.creatures;
}

static void keep_if_sought(void *context, const struct creature *creature)
{
    struct creature *sought = context;
    if (creature->id == sought->id)
        *sought = *creature;
}

bool wildlife_find(const struct world *world, int32_t time_of_day, thing_id id,
                   struct creature *creature)
{
    const struct stray *stray = stray_find(world, id);
    if (stray)
        return stray_locate(world, stray, creature);
    if (!wildlife_identify(world->land->seed, id, creature) ||
        id_district(id) >= world->land->district_count ||
        !lives_in(creature->kind, world, id_district(id)))
        return false;
    struct locator locator = {
        .world = world,
        .kind = creature->kind,
        .time_of_day = time_of_day,
        .area = WILDLIFE_EVERYWHERE,
        .visit = keep_if_sought,
        .context = creature,
    };
    locate_district(&locator, id_district(id));
    return creature->facing != 0; /* only one that was reported faces either way */
}

bool wildlife_identify(uint64_t world_seed, thing_id id, struct creature *creature)
{
    *creature = (struct creature){.id = id};
    if (id_kind(id) == THING_FISH) {
        const struct fish_glimpse fish = fish_glimpse(world_seed, id);
        creature->kind = CREATURE_FISH;
        creature->rarity = fish.rarity;
        creature->seed = fish.seed;
        return true;
    }

    const int32_t kind = id_kind(id) - THING_SCENERY;
    if (kind < 0 || kind >= CREATURE_KIND_COUNT || kind == CREATURE_FISH)
        return false;
    const struct creature_rule *rule = creature_rules[kind];
    struct dice dice = dice_for(world_seed, DICE_IDENTITY, id, 0);
    creature->kind = (enum creature_kind)kind;
    creature->rarity = rule->legendary ? RARITY_LEGENDARY : rarity_roll(&dice);
    creature->seed = dice_bits(&dice);
    creature->young = id_serial(id) % rule->most >= rule->most - rule->young;
    return true;
}
