/* What must hold between the fields of a loaded world. */
#include "people/people.h"
#include "saving/fields.h"

#include "thorp/sim/query.h"

/* A trader, raider or guest is bound for a neighbour, and every other traveller for home. */
static bool target_fits(const struct land *land, const struct district *district,
                        const struct villager *villager)
{
    const struct plan *plan = &land->plans[district->index];
    if (!villager_target_fits(land, plan, villager))
        return false;
    const bool is_out =
        villager->purpose == PURPOSE_RAIDING || villager->purpose == PURPOSE_VISITING;
    if ((is_out || villager->purpose == PURPOSE_MUSTERING) &&
        land_district(land, villager->walk.to) !=
            (is_out ? district->politics.party.to : district->index))
        return false;
    if (villager->purpose == PURPOSE_TRADING || is_out)
        return plan_side_towards(plan, villager->target) != NO_SLOT;
    return villager->state != STATE_TRAVELLING || villager->target == district->index;
}

/* Only a traveller is ever outside their own district, and a walk takes the time that it does. */
static bool walk_fits(const struct land *land, const struct district *district,
                      const struct villager *villager)
{
    const struct walk *walk = &villager->walk;
    if (!walk_can_reach(land, walk->from) || !walk_can_reach(land, walk->to))
        return false;
    const int32_t from = land_district(land, walk->from);
    const int32_t to = land_district(land, walk->to);
    if (from != to && plan_side_towards(&land->plans[from], to) == NO_SLOT)
        return false;
    const bool on_the_road = purpose_is_a_journey(villager->purpose);
    return walk_plan(land, walk->from, walk->to, walk->start).end == walk->end &&
           walk->end <= villager->wake && on_the_road == (villager->state == STATE_TRAVELLING) &&
           (on_the_road || to == district->index);
}

static bool is_standing_house(const struct district *district, int32_t plot)
{
    return district->buildings[plot].status == STATUS_STANDING &&
           district->buildings[plot].kind == BUILDING_HOUSE;
}

static void validate_people(struct codec *codec, const struct land *land,
                            const struct district *district)
{
    bool anybody = false;
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &district->villagers[slot];
        if (villager->id == ID_NONE)
            continue;
        anybody = true;
        codec_require(codec,
                      id_kind(villager->id) == THING_VILLAGER &&
                          id_district(villager->id) < land->district_count,
                      "villager->id");
        codec_require(codec, target_fits(land, district, villager), "villager->target");
        codec_require(codec, walk_fits(land, district, villager), "villager->walk");
        codec_require(codec,
                      villager->home == NO_SLOT || is_standing_house(district, villager->home),
                      "villager->home");
    }
    const enum town_status status = district->town.status;
    codec_require(codec, anybody == (status == TOWN_LIVING || status == TOWN_EXPECTED),
                  "town->status");
}

static void validate_things(struct codec *codec, const struct district *district)
{
    const struct project *project = &district->project;
    codec_require(codec,
                  district->town.status == TOWN_WILD ||
                      is_own(district, district->town.id, THING_TOWN),
                  "town->id");
    if (project->plot != NO_SLOT) {
        const bool enlarging = project->purpose == PURPOSE_ENLARGING;
        codec_require(codec,
                      purpose_is_a_project(project->purpose) &&
                          enlarging == is_standing_house(district, project->plot),
                      "district->project");
    }
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        const struct building *building = &district->buildings[plot];
        codec_require(codec,
                      building->status == STATUS_VACANT ||
                          is_own(district, building->id, THING_BUILDING),
                      "building->id");
    }
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        codec_require(codec, tree->status == TREE_ABSENT || is_own(district, tree->id, THING_TREE),
                      "tree->id");
    }
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        const thing_id id = district->drifts[slot].id;
        codec_require(codec, id == ID_NONE || is_own(district, id, THING_DRIFT), "drift->id");
    }
}

static void validate_lines(struct codec *codec, const struct world *world,
                           const struct district *district)
{
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const uint32_t serial = district->villagers[slot].line;
        codec_require(codec, serial == 0 || world_line(world, serial), "villager->line");
    }
    for (int32_t i = 0; i < district->tally.line_count; i++)
        codec_require(codec, world_line(world, district->tally.lines[i].line), "tally->lines");
}

struct world *world_finish_loading(struct codec *codec, struct world *world, struct error *error)
{
    for (int32_t i = 0; !codec->failed && i < world->land->district_count; i++) {
        validate_people(codec, world->land, &world->districts[i]);
        validate_things(codec, &world->districts[i]);
        validate_lines(codec, world, &world->districts[i]);
    }
    if (!codec_finish(codec, "world", error)) {
        world_free(world);
        return NULL;
    }
    for (int32_t i = 0; i < world->land->district_count; i++)
        census_take(world->land, &world->districts[i]);
    return world;
}
