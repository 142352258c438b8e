#include "dumps.h"

#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "thorp/scene/far.h"
#include "thorp/scene/scene.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "thorp/wildlife/wildlife.h"

void dump_draw_scene(const struct report *report, const struct world *world, struct rect area,
                     struct grid *grid)
{
    if (report->look->zoom == ZOOM_FAR) {
        struct far_view *far = far_view_create();
        far_view_draw(far, world, report->look, area, grid);
        far_view_free(far);
        return;
    }
    const struct view view = {
        .area = area, .origin = point_offset(report->centre, -area.width / 2, -area.height / 2)};
    struct scene *scene = scene_create();
    scene_draw(scene, world, report->look, view, NULL, grid);
    scene_free(scene);
}

void dump_scene_text(const struct report *report, const struct world *world)
{
    if (report->look->zoom == ZOOM_FAR) {
        dump_map_text(report, world);
        return;
    }
    struct grid grid = {0};
    grid_reset(&grid, report->columns, report->rows);
    dump_draw_scene(report, world, grid_bounds(&grid), &grid);
    output_grid(report, &grid);
}

/* Adds an object with the fields that all things have, and returns it. A realm has tens of
 * thousands, which is too many for json_pack. */
static json_t *add_thing(json_t *array, thing_id id, struct point at)
{
    json_t *object = json_object();
    json_object_set_new_nocheck(object, "id", json_integer(id));
    json_object_set_new_nocheck(object, "x", json_integer(at.x));
    json_object_set_new_nocheck(object, "y", json_integer(at.y));
    json_array_append_new(array, object);
    return object;
}

/* `text` may be NULL. */
static void set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new_nocheck(object, key, text ? json_string(text) : json_null());
}

static void add_kin(json_t *object, const struct world *world, const struct villager *villager)
{
    const bool married = world_villager(world, villager->partner.id) != NULL;
    json_object_set_new(object, "partner", dump_id(married ? villager->partner.id : ID_NONE));
    json_t *parents = dump_add_array(object, "parents");
    for (enum sex sex = 0; sex < SEX_COUNT; sex++) {
        if (villager->parents[sex].id != ID_NONE)
            json_array_append_new(parents, json_integer(villager->parents[sex].id));
    }
}

static void add_villagers(json_t *array, const struct world *world, const struct district *district)
{
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &district->villagers[slot];
        if (villager->id == ID_NONE)
            continue;
        const enum trade trade = villager_trade(villager);
        json_t *object = add_thing(array, villager->id, villager_position(world, villager));
        set_text(object, "name", name_of_person(world, villager->name).text);
        json_object_set_new(object, "town", json_integer(district->town.id));
        set_text(object, "state", state_terms[villager->state].name);
        set_text(object, "stage", life_stage_names[villager_stage(villager, world->tick)]);
        set_text(object, "trade", trade == TRADE_NONE ? NULL : trade_names[trade]);
        set_text(object, "task", task_of(villager));
        const struct vehicle *vehicle = villager_aboard(world, villager);
        json_object_set_new(object, "aboard", vehicle ? json_integer(vehicle->id) : json_null());
        add_kin(object, world, villager);
    }
}

static void add_plots(json_t *array, const struct world *world, const struct district *district,
                      bool whole)
{
    static const char *const statuses[STATUS_COUNT] = {
        [STATUS_RISING] = "rising",
        [STATUS_STANDING] = "standing",
        [STATUS_BURNING] = "burning",
        [STATUS_RUINED] = "ruined",
    };
    const struct plan *plan = &world->land->plans[district->index];
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        const bool stands =
            building->status == STATUS_STANDING || building->status == STATUS_BURNING;
        if (building->status == STATUS_VACANT || stands != whole)
            continue;
        struct point at = {0};
        world_locate(world, building->id, &at);
        json_t *object = add_thing(array, building->id, at);
        set_text(object, "kind", building_terms[building->kind].name);
        json_object_set_new(object, "level", json_integer(building->level));
        set_text(object, "status", statuses[building->status]);
    }
}

static void add_buildings(json_t *array, const struct world *world, const struct district *district)
{
    add_plots(array, world, district, true);
}

static void add_sites(json_t *array, const struct world *world, const struct district *district)
{
    add_plots(array, world, district, false);
}

static void add_trees(json_t *array, const struct world *world, const struct district *district)
{
    (void)world;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING)
            set_text(add_thing(array, tree->id, tree->at), "shape", tree_shape_names[tree->shape]);
    }
}

static void add_vehicles(json_t *array, const struct world *world, const struct district *district)
{
    for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        const struct vehicle *vehicle = &district->fleet.vehicles[medium];
        if (vehicle->id == ID_NONE)
            continue;
        const struct sighted_vehicle sighted = vehicle_sight(world, district, medium);
        if (!vehicle_is_seen(&sighted))
            continue;
        json_t *object = add_thing(array, vehicle->id, sighted.at);
        set_text(object, "kind", vehicle_terms[vehicle->kind].name);
        set_text(object, "name", name_of_vehicle(world, vehicle).text);
    }
}

static void add_creature(void *array, const struct creature *creature)
{
    json_t *object = add_thing(array, creature->id, creature->at);
    set_text(object, "kind", creature_term(creature->kind).name);
    set_text(object, "rarity", rarity_names[creature->rarity]);
}

void dump_scene_json(const struct report *report, const struct world *world)
{
    static const struct {
        const char *key;
        void (*add)(json_t *array, const struct world *world, const struct district *district);
    } lists[] = {
        {"villagers", add_villagers}, {"buildings", add_buildings}, {"sites", add_sites},
        {"trees", add_trees},         {"vehicles", add_vehicles},
    };

    json_t *scene = dump_status_object(report, world);
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        json_t *array = dump_add_array(scene, lists[list].key);
        for (int32_t i = 0; i < world->land->district_count; i++)
            lists[list].add(array, world, &world->districts[i]);
    }
    wildlife_each(world, look_time_of_day(report->look, world->tick), WILDLIFE_EVERYWHERE,
                  add_creature, dump_add_array(scene, "creatures"));
    output_json(report, scene);
}
