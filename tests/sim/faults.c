/* What must never be so, checked from the saved state and not from the rules' own counts. */
#include "trial.h"

#include "thorp/sim/traffic.h"

enum {
    LONGEST_STATE_TICKS = 900,
    LONGEST_JOURNEY_TICKS = 1500,
    LONGEST_LIFE_TICKS = LIFE_TICKS + 1600
};

/* Somebody whom the player put down on a vacant plot may still be walking off it. */
static bool is_in_walls(const struct world *world, const struct villager *villager, struct point at)
{
    const struct found found = world_find(world, world_building_at(world, at));
    if (!found.district || land_marking(world->land, villager->walk.from) == MARKING_PLOT)
        return false;
    const struct plot *plot = &world->land->plans[found.district->index].plots[found.slot];
    return rect_contains(building_walls(&found.district->buildings[found.slot], plot), at);
}

bool is_swimming(const struct world *world, const struct villager *villager)
{
    const struct land *land = world->land;
    const struct point at = villager_position(world, villager);
    const bool wading = land_cover(land, at) == COVER_FORD && world->tick < villager->walk.end;
    return land_is_water(land, at) && land_marking(land, at) != MARKING_STREET && !wading &&
           walk_stage(land, &villager->walk, world->tick) == WALK_ON_FOOT;
}

static const char *villager_fault(const struct world *world, const struct villager *villager)
{
    const struct point at = villager_position(world, villager);
    const bool is_afoot = !villager_aboard(world, villager);
    if (is_afoot && is_swimming(world, villager))
        return "a villager is in the water";
    if (is_afoot && is_in_walls(world, villager, at))
        return "a villager is in a wall";
    const tick_t longest =
        villager->state == STATE_TRAVELLING ? LONGEST_JOURNEY_TICKS : LONGEST_STATE_TICKS;
    if (villager->wake <= world->tick || villager->wake - world->tick > longest)
        return "a villager is stuck";
    return world->tick - villager->born > LONGEST_LIFE_TICKS ? "a villager will not die" : NULL;
}

static bool census_has_kin_right(const struct district *district, int32_t slot)
{
    const struct census *census = &district->census;
    const struct villager *villager = &district->villagers[slot];
    int32_t partner = NO_SLOT;
    for (int32_t other = 0; villager->id && other < TOWN_VILLAGERS_MAX; other++) {
        if (villager->partner.id && district->villagers[other].id == villager->partner.id &&
            district->villagers[other].partner.id == villager->id)
            partner = other;
    }
    return (set_has(census->coupled, slot) ? census->partners[slot] : NO_SLOT) == partner &&
           set_has(census->men, slot) == (villager->id && name_sex(villager->name) == SEX_MALE) &&
           census->families[slot] == (villager->id ? villager->name.family : 0);
}

static const char *people_fault(const struct world *world, const struct district *district)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &district->villagers[slot];
        const char *fault = villager->id ? villager_fault(world, villager) : NULL;
        if (fault)
            return fault;
        if (!census_has_kin_right(district, slot))
            return "the census of couples and families is wrong";
        count += villager->id != ID_NONE;
    }
    if (count > TOWN_VILLAGERS && world->line_count == 0)
        return "a town outgrew its cap by itself";
    return count == district->census.villagers ? NULL : "the census of villagers is wrong";
}

static const char *forest_fault(const struct world *world, const struct district *district)
{
    const struct plan *plan = &world->land->plans[district->index];
    int32_t wild = 0;
    int32_t planted = 0;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status != TREE_GROWING)
            continue;
        *(tree_slot_is_planted(slot) ? &planted : &wild) += 1;
        if (land_is_water(world->land, tree->at))
            return "a tree is in the water";
        for (struct plot_set homes = district->census.homes; plot_set_any(homes);) {
            if (rect_overlaps(tree_area(tree->at), plan->plots[plot_set_take(&homes)].area))
                return "a tree hides a house";
        }
    }
    const int32_t cap = map_rules[world->land->map].trees;
    if (wild > cap || planted > PLANTED_MAX)
        return "too many trees";
    return wild + planted == district->census.trees ? NULL : "the census of trees is wrong";
}

static const char *town_fault(const struct world *world, const struct district *district)
{
    const struct town *town = &district->town;
    int32_t counts[BUILDING_COUNT] = {0};
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status != STATUS_VACANT && building->status != STATUS_RUINED &&
            ++counts[building->kind] > (building->kind == BUILDING_HOUSE ? TOWN_HOUSES : 1))
            return "too many buildings of a kind";
    }
    const bool burning = plot_set_any(district->census.burning);
    if (burning ? district->timers[TIMER_FIRE] == TICK_NEVER : town->fortune == FORTUNE_FIRE)
        return "a fire will never end";
    if (town->goods[GOOD_FOOD].amount < 0 || town->goods[GOOD_WOOD].amount < 0)
        return "a store is negative";
    if (town->status == TOWN_FALLEN && world->tick - town->fell > 2 * TICKS_PER_HOUR)
        return "a town stays dead";
    return NULL;
}

const char *world_fault(const struct world *world)
{
    const char *fault = NULL;
    for (int32_t i = 0; !fault && i < world->land->district_count; i++) {
        fault = people_fault(world, &world->districts[i]);
        fault = fault ? fault : forest_fault(world, &world->districts[i]);
        fault = fault ? fault : town_fault(world, &world->districts[i]);
    }
    return fault;
}
