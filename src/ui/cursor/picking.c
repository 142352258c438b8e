#include "cursor/picking.h"

#include "cursor/features.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "thorp/sim/wishing.h"
#include "view/camera.h"

enum {
    REACH_COLUMNS = 1,
    TOWN_COLUMNS = 24, /* from afar, this near to its square counts as the town */
};

/* A pass over the things in an area. */
struct sweep {
    const struct ui *ui;
    const struct world *world;
    struct rect area;
    void (*visit)(void *context, const struct thing *thing);
    void *context;
};

static void offer(const struct sweep *sweep, struct thing thing)
{
    if (rect_overlaps(sweep->area, thing.area))
        sweep->visit(sweep->context, &thing);
}

static void offer_id(const struct sweep *sweep, thing_id id)
{
    struct thing thing;
    if (thing_locate(sweep->ui, sweep->world, id, &thing))
        offer(sweep, thing);
}

static void offer_creature(void *context, const struct creature *creature)
{
    const struct sweep *sweep = context;
    if (!effects_has_fled(sweep->ui->effects, creature->id))
        offer(sweep, thing_of_creature(creature));
}

static void offer_vehicle(void *context, const struct sighted_vehicle *sighted)
{
    offer_id(context, sighted->vehicle->id);
}

static void sweep_vehicles(struct sweep *sweep)
{
    world_each_vehicle(sweep->world, rect_grow(sweep->area, PLATFORM_COLUMNS, PLATFORM_COLUMNS),
                       offer_vehicle, sweep);
}

static void sweep_living(struct sweep *sweep)
{
    enum { FIGURE_CELLS = CROWD_COLUMNS + 1 };
    const struct world *world = sweep->world;
    const struct rect reach = rect_grow(sweep->area, FIGURE_CELLS, FIGURE_CELLS);
    for (int32_t index = 0; index < world->land->district_count; index++) {
        /* Only travellers are ever outside their own district. */
        const struct district *district = &world->districts[index];
        const struct census *census = &district->census;
        villager_set slots = rect_overlaps(reach, world->land->plans[index].bounds)
                                 ? census->present & ~census->in_state[STATE_IN_HOUSE]
                                 : census->in_state[STATE_TRAVELLING];
        while (slots) {
            const struct villager *villager = &district->villagers[set_take(&slots)];
            if (!villager_aboard(world, villager))
                offer_id(sweep, villager->id);
        }
    }
    offer_id(sweep, COMPANION_ID);
    sweep_vehicles(sweep);
    wildlife_each(world, ui_time_of_day(sweep->ui, world), sweep->area, offer_creature, sweep);
}

static void sweep_district(const struct sweep *sweep, const struct district *district)
{
    const struct plan *plan = &sweep->world->land->plans[district->index];
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT)
            offer_id(sweep, district->buildings[plot].id);
    }
    for (int32_t i = 0; i < sweep->world->keepsake_count; i++) {
        const struct keepsake *keepsake = &sweep->world->keepsakes[i];
        if (keepsake->stands && keepsake->district == district->index)
            offer_id(sweep, keepsake_id(sweep->world, keepsake));
    }
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        if (district->drifts[slot].id != ID_NONE && district->drifts[slot].open)
            offer_id(sweep, district->drifts[slot].id);
    }
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].status == TREE_GROWING &&
            rect_contains(sweep->area, district->trees[slot].at))
            offer_id(sweep, district->trees[slot].id);
    }
}

static void sweep_places(const struct sweep *sweep, const struct district *district)
{
    const struct plan *plan = &sweep->world->land->plans[district->index];
    if (district->town.status != TOWN_WILD)
        offer_id(sweep, district->town.id);
    offer_id(sweep, id_make(THING_WATER, district->index, 0));
    offer_id(sweep, id_make(THING_WOOD, district->index, 0));
    for (int32_t slot = 0; slot < WORK_SLOTS; slot++)
        offer_id(sweep, district->works[slot].id);
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++)
        offer_id(sweep, id_make(THING_FERRY, district->index, side));
    for (int32_t landmark = 0; landmark < plan->landmark_count; landmark++)
        offer_id(sweep, id_make(THING_LANDMARK, district->index, landmark));
}

static void offer_feature(const struct sweep *sweep, int32_t feature)
{
    /* One that a district fishes is offered as that district's water, if that is in the area. */
    const thing_id water = thing_of_feature(sweep->world->land, feature);
    struct point at;
    if (id_kind(water) == THING_FEATURE || !world_locate(sweep->world, water, &at) ||
        !rect_contains(sweep->area, at))
        offer_id(sweep, id_make(THING_FEATURE, 0, feature));
}

static void sweep_features(const struct sweep *sweep)
{
    bool shows[FEATURE_MAX] = {0};
    features_find_in_sight(sweep->ui, sweep->world, shows);
    for (int32_t feature = 0; feature < sweep->world->land->country.feature_count; feature++) {
        if (shows[feature])
            offer_feature(sweep, feature);
    }
}

struct nearest {
    struct point to;
    thing_id id;
    int32_t distance;
};

static void keep_nearest(void *context, const struct thing *thing)
{
    struct nearest *nearest = context;
    /* The companion is large, and gives way to anybody who stands before it. */
    const int32_t distance = rect_contains(thing->area, nearest->to)
                                 ? thing->group == GROUP_COMPANION
                                 : point_distance(thing->at, nearest->to);
    if (nearest->id == ID_NONE || distance < nearest->distance)
        *nearest = (struct nearest){nearest->to, thing->id, distance};
}

thing_id thing_alive_at(const struct ui *ui, const struct world *world, struct point at)
{
    struct nearest nearest = {.to = at};
    sweep_living(&(struct sweep){ui, world, rect_grow(rect_of_cell(at), REACH_COLUMNS, 0),
                                 keep_nearest, &nearest});
    return nearest.id;
}

thing_id thing_place_near(const struct ui *ui, const struct world *world, struct point at)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    const struct rect square = world->land->plans[district->index].square;
    if (town_is_on_map(&district->town) && point_distance(at, rect_centre(square)) <= TOWN_COLUMNS)
        return district->town.id;
    const struct point scale = camera_scale(ui, world);
    struct nearest nearest = {.to = at};
    sweep_places(&(struct sweep){ui, world, rect_grow(rect_of_cell(at), 2 * scale.x, scale.y),
                                 keep_nearest, &nearest},
                 district);
    return nearest.id;
}

thing_id thing_work_below(const struct world *world, struct point at)
{
    thing_id work = ID_NONE;
    for (int32_t rows = 0; rows <= WORK_ROWS / 2 && work == ID_NONE; rows++)
        work = world_work_at(world, point_offset(at, 0, rows));
    return work;
}

struct thing_search {
    const struct world *world;
    struct step step;
    struct rect view;
    struct thing from;
    struct thing next;  /* the earliest that comes after `from` */
    struct thing first; /* the earliest of the others, for going round if there is no such */
};

/* Whether `a` comes before `b` in the search's direction. A kind is entered at its first. */
static bool precedes(const struct thing_search *search, const struct thing *a,
                     const struct thing *b)
{
    if (a->group != b->group)
        return (b->group - a->group) * search->step.direction > 0;
    return search->step.by_kind || search->step.direction > 0 ? a->id < b->id : a->id > b->id;
}

/* The others are too large for a cloud to hide. */
static bool can_be_hidden(const struct thing *thing)
{
    return !group_is_region(thing->group) && thing->group != GROUP_VEHICLES &&
           thing->group != GROUP_WORKS;
}

static void keep_next(void *context, const struct thing *thing)
{
    struct thing_search *search = context;
    if (thing->group >= search->step.end_group || !rect_contains(search->view, thing->at))
        return;
    const bool follows = search->from.id != ID_NONE && precedes(search, &search->from, thing) &&
                         !(search->step.by_kind && thing->group == search->from.group);
    struct thing *best = follows ? &search->next : &search->first;
    if ((best->id == ID_NONE || precedes(search, thing, best)) &&
        (!can_be_hidden(thing) || !scene_cloud_at(search->world, thing->at)))
        *best = *thing;
}

thing_id thing_after(const struct ui *ui, const struct world *world, thing_id from,
                     struct step step)
{
    const bool near = step.near || !camera_is_far(ui);
    struct thing_search search = {.world = world,
                                  .step = step,
                                  .view =
                                      near ? camera_aimable(ui, world) : camera_sight(ui, world),
                                  .from = {.id = from, .group = thing_group(world, from)}};
    if (!near && from == ID_NONE) /* start with the towns */
        search.from = (struct thing){.id = INT64_MAX, .group = GROUP_TOWNS - 1};
    struct sweep sweep = {ui, world, search.view, keep_next, &search};
    if (near)
        sweep_living(&sweep);
    else
        sweep_vehicles(&sweep);
    for (int32_t index = 0; index < world->land->district_count; index++) {
        if (!rect_overlaps(search.view, world->land->plans[index].bounds))
            continue;
        if (near)
            sweep_district(&sweep, &world->districts[index]);
        sweep_places(&sweep, &world->districts[index]);
    }
    if (step.end_group > GROUP_FEATURES)
        sweep_features(&sweep);
    return search.next.id != ID_NONE ? search.next.id : search.first.id;
}
