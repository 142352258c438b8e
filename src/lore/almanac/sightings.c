#include "thorp/lore/sightings.h"

#include "language/labels.h"
#include "language/measures.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

static_assert((int)CREATURE_KIND_COUNT <= SIGHT_KINDS, "each creature has a sight of its own");

const struct sighting *sightings_find(const struct sightings *sightings, sight_id sight)
{
    for (int32_t i = 0; sightings && i < sightings->count; i++) {
        if (sightings->list[i].sight == sight)
            return &sightings->list[i];
    }
    return NULL;
}

static sight_id sight_of(enum sight_class class, int32_t kind)
{
    return SIGHT_KINDS * (int32_t) class + kind;
}

bool sighting_of_thing(const struct world *world, thing_id id, struct point at,
                       struct sighting *sighting)
{
    struct creature creature;
    const struct found found = world_find(world, id);
    const struct district *district = found.district;
    *sighting = (struct sighting){.tick = world->tick, .at = at};
    if (wildlife_identify(world->land->seed, id, &creature))
        sighting->sight = sight_of(SIGHT_CREATURE, creature.kind);
    else if (district && id_kind(id) == THING_LANDMARK)
        sighting->sight = sight_of(SIGHT_LANDMARK,
                                   world->land->plans[district->index].landmarks[found.slot].kind);
    else if (district && id_kind(id) == THING_VEHICLE)
        sighting->sight = sight_of(SIGHT_VEHICLE, district->fleet.vehicles[found.slot].kind);
    else if (district && id_kind(id) == THING_WORK)
        sighting->sight = sight_of(SIGHT_WORK, district->works[found.slot].kind);
    else
        return false;
    return true;
}

/* Each of these names a sight and hints at it, and returns whether the land could have it. */

static bool describe_creature(const struct world *world, int32_t kind, struct sight_entry *sight)
{
    const struct creature_rule *rule = creature_rules[kind];
    const struct glossary_entry term = creature_term((enum creature_kind)kind);
    const bool is_native = set_has(rule->climates, (int32_t)world->land->country.climate);
    *sight = (struct sight_entry){.class_name = rule->rare_sight ? "rare sight" : "creature",
                                  .name = term.name,
                                  .note = words_of(term.summary)};
    return is_native || rule->brought_by;
}

static bool describe_landmark(const struct world *world, int32_t kind, struct sight_entry *sight)
{
    *sight = (struct sight_entry){.class_name = "landmark", .name = landmark_nouns[kind]};
    for (int32_t i = 0; i < world->land->district_count * LANDMARK_MAX; i++) {
        const struct plan *plan = &world->land->plans[i / LANDMARK_MAX];
        const struct landmark *landmark = &plan->landmarks[i % LANDMARK_MAX];
        if (i % LANDMARK_MAX < plan->landmark_count && (int32_t)landmark->kind == kind) {
            sight->note =
                words_format("there is talk of something %s",
                             measure_whereabouts(world, rect_centre(landmark->area)).text);
            return true;
        }
    }
    return false;
}

static bool describe_vehicle(const struct world *world, int32_t kind, struct sight_entry *sight)
{
    (void)world;
    *sight = (struct sight_entry){
        .class_name = "vehicle",
        .name = vehicle_terms[kind].name,
        .note = words_format("it comes with %s", craft_terms[vehicle_rules[kind].craft].name)};
    return true;
}

static bool describe_work(const struct world *world, int32_t kind, struct sight_entry *sight)
{
    (void)world;
    *sight = (struct sight_entry){
        .class_name = "great work",
        .name = work_terms[kind].name,
        .note =
            words_format("in %s, it %s", era_terms[craft_rules[work_rules[kind].craft].era].name,
                         work_terms[kind].summary)};
    return true;
}

static const struct {
    int32_t kinds;
    bool (*describe)(const struct world *world, int32_t kind, struct sight_entry *sight);
} classes[SIGHT_CLASS_COUNT] = {
    [SIGHT_CREATURE] = {.kinds = CREATURE_KIND_COUNT, .describe = describe_creature},
    [SIGHT_LANDMARK] = {.kinds = LANDMARK_COUNT, .describe = describe_landmark},
    [SIGHT_VEHICLE] = {.kinds = VEHICLE_KIND_COUNT, .describe = describe_vehicle},
    [SIGHT_WORK] = {.kinds = WORK_KIND_COUNT, .describe = describe_work},
};

/* Returns whether it belongs in the list at all. */
static bool describe(const struct world *world, const struct sightings *sightings, sight_id id,
                     struct sight_entry *sight)
{
    if (id % SIGHT_KINDS >= classes[id / SIGHT_KINDS].kinds)
        return false;
    const bool is_possible = classes[id / SIGHT_KINDS].describe(world, id % SIGHT_KINDS, sight);
    const struct sighting *sighting = sightings_find(sightings, id);
    if (!sighting || sighting->tick > world->tick)
        return is_possible;
    sight->sighting = sighting;
    sight->note = words_format("%s, %s", label_date(sighting->tick).text,
                               measure_whereabouts(world, sighting->at).text);
    return true;
}

void sights_each(const struct world *world, const struct sightings *sightings,
                 void (*visit)(void *context, const struct sight_entry *sight), void *context)
{
    struct sight_entry sight;
    for (sight_id id = 0; id < SIGHT_MAX; id++) {
        if (describe(world, sightings, id, &sight) && sight.sighting)
            visit(context, &sight);
    }
    for (sight_id id = 0; id < SIGHT_MAX; id++) {
        if (describe(world, sightings, id, &sight) && !sight.sighting)
            visit(context, &sight);
    }
}

struct score {
    int32_t seen, all;
};

static void count_sight(void *context, const struct sight_entry *sight)
{
    struct score *score = context;
    score->seen += sight->sighting != NULL;
    score->all++;
}

struct words sightings_score(const struct world *world, const struct sightings *sightings)
{
    struct score score = {0};
    sights_each(world, sightings, count_sight, &score);
    return words_format("%d of %d", score.seen, score.all);
}

static void add_row(void *context, const struct sight_entry *sight)
{
    table_add_row(context, "%s\t%s\t%s", sight->sighting ? sight->name : "?", sight->class_name,
                  sight->note.text);
}

void sightings_page(struct page *page, const struct world *world, const struct sightings *sightings,
                    int32_t columns)
{
    struct table table = {
        .name = "sightings",
        .title = SIGHTINGS_TITLE,
        .preface = words_format("You have seen %s. To note one down, inspect it: press 4, and ] "
                                "steps from kind to kind.",
                                sightings_score(world, sightings).text),
        .headings = {"sight", "sort", "notes"}};
    sights_each(world, sightings, add_row, &table);
    page_add_table(page, &table, columns);
    table_release(&table);
}
