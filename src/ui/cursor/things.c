#include "cursor/things.h"

#include "cursor/features.h"
#include "thorp/scene/companion.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"

static int32_t creature_group(enum creature_kind kind)
{
    return kind == CREATURE_FISH ? GROUP_FISH : GROUP_CREATURES + (int32_t)kind;
}

int32_t thing_group(const struct world *world, thing_id id)
{
    struct creature creature;
    if (wildlife_identify(world->land->seed, id, &creature))
        return creature_group(creature.kind);
    switch (id_kind(id)) {
    case THING_VILLAGER:
        return GROUP_VILLAGERS;
    case THING_COMPANION:
        return GROUP_COMPANION;
    case THING_VEHICLE:
        return GROUP_VEHICLES;
    case THING_WORK:
        return GROUP_WORKS;
    case THING_KEEPSAKE:
        return GROUP_KEEPSAKES;
    case THING_BUILDING:
        return GROUP_BUILDINGS;
    case THING_DRIFT:
        return GROUP_FLOWERS;
    case THING_TREE:
        return GROUP_TREES;
    case THING_FEATURE:
        return GROUP_FEATURES;
    case THING_TOWN:
        return GROUP_TOWNS;
    default:
        return GROUP_PLACES;
    }
}

/* Where they were last drawn, as a crowd moves apart, unless they have since gone further. */
static struct thing from_villager(const struct ui *ui, const struct world *world,
                                  const struct villager *villager)
{
    const struct point own = villager_position(world, villager);
    struct point feet = own;
    scene_find_villager(ui->scene, villager->id, &feet);
    if (point_distance(own, feet) > CROWD_COLUMNS)
        feet = own;
    return (struct thing){villager->id, GROUP_VILLAGERS, feet, scene_figure_area(feet)};
}

static struct thing from_companion(const struct world *world)
{
    const struct point feet = scene_companion_feet(world);
    return (struct thing){COMPANION_ID, GROUP_COMPANION, feet, scene_companion_area(world, feet)};
}

struct thing thing_of_creature(const struct creature *creature)
{
    return (struct thing){creature->id, creature_group(creature->kind), creature->at,
                          creature_area(creature)};
}

static bool locate_vehicle(const struct world *world, struct found found, struct thing *thing)
{
    /* About the size of their art. */
    static const struct point sizes[MEDIUM_COUNT] = {
        [MEDIUM_ROAD] = {5, 2},
        [MEDIUM_WATER] = {13, 5},
        [MEDIUM_RAIL] = {2 * PLATFORM_COLUMNS + 1, 3},
        [MEDIUM_AIR] = {9, 4},
    };
    const struct sighted_vehicle sighted =
        vehicle_sight(world, found.district, (enum medium)found.slot);
    const struct point size = sizes[found.slot];
    const struct point at = point_offset(sighted.at, 0, -sighted.height_rows);
    *thing = (struct thing){sighted.vehicle->id, GROUP_VEHICLES, at,
                            (struct rect){at.x - size.x / 2, at.y - size.y + 1, size.x, size.y}};
    return vehicle_is_seen(&sighted);
}

/* A building or a great work. It is aimed at in the middle of its front. */
static struct thing from_plot(const struct world *world, thing_id id,
                              const struct district *district, int32_t plot)
{
    const struct rect area = world->land->plans[district->index].plots[plot].area;
    return (struct thing){id, thing_group(world, id),
                          (struct point){rect_centre(area).x, area.y + area.height - 1}, area};
}

static struct thing from_tree(const struct tree *tree)
{
    return (struct thing){tree->id, GROUP_TREES, tree->at, tree_extent(tree)};
}

/* Its first open bloom, so that picking them one by one needs no aiming. */
static struct thing from_drift(const struct drift *drift)
{
    struct point at = drift->centre;
    for (int32_t bloom = drift->bloom_count - 1; bloom >= 0; bloom--) {
        if (drift->open >> bloom & 1)
            at = drift->blooms[bloom];
    }
    return (struct thing){drift->id, GROUP_FLOWERS, at, rect_of_cell(at)};
}

static struct thing from_place(const struct world *world, thing_id id, struct point at)
{
    return (struct thing){id, thing_group(world, id), at, rect_of_cell(at)};
}

bool thing_locate(const struct ui *ui, const struct world *world, thing_id id, struct thing *thing)
{
    struct creature creature;
    if (id == ID_NONE || effects_has_fled(ui->effects, id))
        return false;
    if (wildlife_find(world, ui_time_of_day(ui, world), id, &creature)) {
        *thing = thing_of_creature(&creature);
        return true;
    }
    if (id_kind(id) == THING_FEATURE) {
        const bool exists = id_serial(id) < world->land->country.feature_count;
        if (exists)
            *thing = from_place(world, id, features_cell(ui, world, (int32_t)id_serial(id)));
        return exists;
    }
    const struct found found = world_find(world, id);
    struct point at;
    if (!found.district || id_kind(id) == THING_FISH || !world_locate(world, id, &at))
        return false;
    if (id_kind(id) == THING_VEHICLE)
        return locate_vehicle(world, found, thing);
    if (id_kind(id) == THING_VILLAGER)
        *thing = from_villager(ui, world, &found.district->villagers[found.slot]);
    else if (id == COMPANION_ID)
        *thing = from_companion(world);
    else if (id_kind(id) == THING_BUILDING)
        *thing = from_plot(world, id, found.district, found.slot);
    else if (id_kind(id) == THING_WORK)
        *thing = from_plot(world, id, found.district, found.district->works[found.slot].plot);
    else if (id_kind(id) == THING_TREE)
        *thing = from_tree(&found.district->trees[found.slot]);
    else if (id_kind(id) == THING_KEEPSAKE)
        *thing = (struct thing){id, GROUP_KEEPSAKES, at, keepsake_area(at)};
    else if (id_kind(id) == THING_DRIFT)
        *thing = from_drift(&found.district->drifts[found.slot]);
    else
        *thing = from_place(world, id, at);
    return true;
}
