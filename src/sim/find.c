/* Finding a thing by its id or by the cell that it is in. */
#include "thorp/sim/query.h"

#include "thorp/sim/ferry.h"
#include "thorp/sim/traffic.h"
#include "turn.h"

/* The slot of the thing in that district, and where it is; NO_SLOT if it is not there. A villager
 * and a vehicle are slow to place, so that is left to world_locate. */
typedef int32_t finder_fn(const struct world *world, const struct district *district, thing_id id,
                          struct point *at);

static const struct plan *plan_of(const struct world *world, const struct district *district)
{
    return &world->land->plans[district->index];
}

static int32_t find_town(const struct world *world, const struct district *district, thing_id id,
                         struct point *at)
{
    *at = plan_square(plan_of(world, district));
    return district->town.id == id ? 0 : NO_SLOT;
}

static int32_t find_villager(const struct world *world, const struct district *district,
                             thing_id id, struct point *at)
{
    (void)world;
    (void)at;
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        if (district->villagers[slot].id == id)
            return slot;
    }
    return NO_SLOT;
}

static int32_t find_building(const struct world *world, const struct district *district,
                             thing_id id, struct point *at)
{
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT &&
            district->buildings[plot].id == id) {
            const struct rect area = plan_of(world, district)->plots[plot].area;
            *at = point_offset(below_middle(area), 0, -1);
            return plot;
        }
    }
    return NO_SLOT;
}

static int32_t find_tree(const struct world *world, const struct district *district, thing_id id,
                         struct point *at)
{
    (void)world;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].status == TREE_GROWING && district->trees[slot].id == id) {
            *at = district->trees[slot].at;
            return slot;
        }
    }
    return NO_SLOT;
}

static int32_t find_drift(const struct world *world, const struct district *district, thing_id id,
                          struct point *at)
{
    (void)world;
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        if (district->drifts[slot].id == id) {
            *at = district->drifts[slot].centre;
            return slot;
        }
    }
    return NO_SLOT;
}

static int32_t find_water_or_wood(const struct world *world, const struct district *district,
                                  thing_id id, struct point *at)
{
    const struct plan *plan = plan_of(world, district);
    *at = id_kind(id) == THING_WATER ? plan->lake : plan->groves[0];
    return id_serial(id) == 0 ? 0 : NO_SLOT;
}

static int32_t find_landmark(const struct world *world, const struct district *district,
                             thing_id id, struct point *at)
{
    const struct plan *plan = plan_of(world, district);
    if (id_serial(id) >= plan->landmark_count)
        return NO_SLOT;
    *at = rect_centre(plan->landmarks[id_serial(id)].area);
    return (int32_t)id_serial(id);
}

static int32_t find_feature(const struct world *world, const struct district *district, thing_id id,
                            struct point *at)
{
    const struct country *country = &world->land->country;
    if (district->index != 0 || id_serial(id) >= country->feature_count)
        return NO_SLOT;
    *at = country->features[id_serial(id)].anchor;
    return (int32_t)id_serial(id);
}

static int32_t find_ground(const struct world *world, const struct district *district, thing_id id,
                           struct point *at)
{
    const struct land *land = world->land;
    if (district->index != 0 || id_serial(id) / land->width >= land->height)
        return NO_SLOT;
    *at = (struct point){(int32_t)(id_serial(id) % land->width),
                         (int32_t)(id_serial(id) / land->width)};
    return 0;
}

static int32_t find_ferry(const struct world *world, const struct district *district, thing_id id,
                          struct point *at)
{
    const int32_t side = (int32_t)min64(id_serial(id), NEIGHBOUR_MAX);
    struct ferry ferry;
    if (side == NEIGHBOUR_MAX || !district->roads[side] ||
        !ferry_find(world->land, district->index, side, &ferry))
        return NO_SLOT;
    *at = ferry_boat_at(&ferry, 0, world->tick).at;
    return side;
}

static int32_t find_fish(const struct world *world, const struct district *district, thing_id id,
                         struct point *at)
{
    const int32_t slot = (int32_t)(id_serial(id) % LAKE_FISH);
    const struct fish_slot *fish = &district->fish[slot];
    *at = plan_of(world, district)->lake;
    return fish_id(district->index, slot, fish->generation) == id && world->tick >= fish->restocked
               ? slot
               : NO_SLOT;
}

static int32_t find_work(const struct world *world, const struct district *district, thing_id id,
                         struct point *at)
{
    for (int32_t slot = 0; slot < WORK_SLOTS; slot++) {
        if (district->works[slot].id == id) {
            *at = rect_centre(plan_of(world, district)->plots[district->works[slot].plot].area);
            return slot;
        }
    }
    return NO_SLOT;
}

static int32_t find_vehicle(const struct world *world, const struct district *district, thing_id id,
                            struct point *at)
{
    (void)world;
    (void)at;
    for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        if (district->fleet.vehicles[medium].id == id)
            return (int32_t)medium;
    }
    return NO_SLOT;
}

static int32_t find_companion(const struct world *world, const struct district *district,
                              thing_id id, struct point *at)
{
    if (district->companion.id != id)
        return NO_SLOT;
    *at = companion_position(world, &district->companion);
    return 0;
}

static int32_t find_keepsake(const struct world *world, const struct district *district,
                             thing_id id, struct point *at)
{
    const int64_t index = id_serial(id) - 1;
    if (index < 0 || index >= world->keepsake_count ||
        world->keepsakes[index].district != district->index)
        return NO_SLOT;
    *at = world->keepsakes[index].at;
    return (int32_t)index;
}

static struct found find(const struct world *world, thing_id id, struct point *at)
{
    static finder_fn *const finders[] = {
        [THING_TOWN] = find_town,           [THING_VILLAGER] = find_villager,
        [THING_BUILDING] = find_building,   [THING_TREE] = find_tree,
        [THING_DRIFT] = find_drift,         [THING_WATER] = find_water_or_wood,
        [THING_WOOD] = find_water_or_wood,  [THING_LANDMARK] = find_landmark,
        [THING_FISH] = find_fish,           [THING_WORK] = find_work,
        [THING_FEATURE] = find_feature,     [THING_GROUND] = find_ground,
        [THING_FERRY] = find_ferry,         [THING_VEHICLE] = find_vehicle,
        [THING_COMPANION] = find_companion, [THING_KEEPSAKE] = find_keepsake,
    };
    const int32_t count = world->land->district_count;
    if (id <= 0 || id_kind(id) < THING_TOWN || id_kind(id) >= COUNT_OF(finders) ||
        !finders[id_kind(id)] || id_district(id) >= count)
        return (struct found){0};
    const bool may_have_moved = id_kind(id) == THING_VILLAGER || id_kind(id) == THING_COMPANION;
    for (int32_t i = 0; i < (may_have_moved ? count : 1); i++) {
        const struct district *district = &world->districts[(id_district(id) + i) % count];
        const int32_t slot = finders[id_kind(id)](world, district, id, at);
        if (slot != NO_SLOT)
            return (struct found){district, slot};
    }
    return (struct found){0};
}

struct found world_find(const struct world *world, thing_id id)
{
    struct point unused;
    return find(world, id, &unused);
}

bool world_locate(const struct world *world, thing_id id, struct point *at)
{
    struct point place = {0};
    const struct found found = find(world, id, &place);
    if (!found.district)
        return false;
    if (id_kind(id) == THING_VILLAGER) {
        place = villager_position(world, &found.district->villagers[found.slot]);
    } else if (id_kind(id) == THING_VEHICLE) {
        const struct sighted_vehicle sighted =
            vehicle_sight(world, found.district, (enum medium)found.slot);
        place = point_offset(sighted.at, 0, -sighted.height_rows);
    }
    *at = place;
    return true;
}

const struct villager *world_villager(const struct world *world, thing_id id)
{
    const struct found found =
        id_kind(id) == THING_VILLAGER ? world_find(world, id) : (struct found){0};
    return found.district ? &found.district->villagers[found.slot] : NULL;
}

const struct grave *world_grave(const struct world *world, thing_id id)
{
    for (int32_t i = 0; id != ID_NONE && i < world->land->district_count * GRAVE_MAX; i++) {
        const struct grave *grave = &world->districts[i / GRAVE_MAX].graves[i % GRAVE_MAX];
        if (grave->who.id == id)
            return grave;
    }
    return NULL;
}

thing_id world_building_at(const struct world *world, struct point at)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    const struct plan *plan = plan_of(world, district);
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT &&
            rect_contains(plan->plots[plot].area, at))
            return district->buildings[plot].id;
    }
    return ID_NONE;
}

/* The tree with its foot there, or else the foremost whose crown covers the cell. */
thing_id world_tree_at(const struct world *world, struct point at)
{
    const struct tree *best = NULL;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (!rect_contains(rect_grow(world->land->plans[i].bounds, TREE_WIDTH, TREE_HEIGHT), at))
            continue;
        for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
            const struct tree *tree = &world->districts[i].trees[slot];
            if (tree->status != TREE_GROWING || !rect_contains(tree_area(tree->at), at))
                continue;
            if (point_equal(tree->at, at))
                return tree->id;
            const bool in_crown =
                at.y < tree->at.y && tree_look(tree, slot, world->tick) != LOOK_SAPLING;
            best = in_crown && (!best || tree->at.y > best->at.y) ? tree : best;
        }
    }
    return best ? best->id : ID_NONE;
}

thing_id world_work_at(const struct world *world, struct point at)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id != ID_NONE &&
            rect_contains(plan_of(world, district)->plots[work->plot].area, at))
            return work->id;
    }
    return ID_NONE;
}

thing_id world_drift_at(const struct world *world, struct point at)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        const struct drift *drift = &district->drifts[slot];
        for (uint64_t open = drift->id == ID_NONE ? 0 : drift->open; open;) {
            if (point_equal(drift->blooms[set_take(&open)], at))
                return drift->id;
        }
    }
    return ID_NONE;
}
