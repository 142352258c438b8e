#include "view/things.h"

#include "thorp/sim/query.h"
#include "view/camera.h"

enum { VILLAGER_ROWS = 2, REACH_COLUMNS = 1 };

/* A walk over the things in an area. */
struct survey_of_things {
    const struct ui *ui;
    const struct world *world;
    struct rect area;
    void (*visit)(void *context, const struct thing *thing);
    void *context;
};

static struct rect one_cell(struct point at)
{
    return (struct rect){at.x, at.y, 1, 1};
}

static int32_t creature_group(enum creature_kind kind)
{
    return kind == CREATURE_FISH ? GROUP_FISH : GROUP_CREATURES + (int32_t)kind;
}

static int32_t group_of(const struct world *world, thing_id id)
{
    struct creature creature;
    if (wildlife_identify(world->land->seed, id, &creature))
        return creature_group(creature.kind);
    switch (id_kind(id)) {
    case THING_VILLAGER:
        return GROUP_VILLAGERS;
    case THING_BUILDING:
        return GROUP_BUILDINGS;
    case THING_DRIFT:
        return GROUP_FLOWERS;
    case THING_TREE:
        return GROUP_TREES;
    default:
        return GROUP_PLACES;
    }
}

static struct thing from_villager(const struct world *world, const struct villager *villager)
{
    const struct point feet = villager_position(world, villager);
    return (struct thing){villager->id, GROUP_VILLAGERS, feet,
                          (struct rect){feet.x, feet.y - VILLAGER_ROWS + 1, 1, VILLAGER_ROWS}};
}

static struct thing from_creature(const struct creature *creature)
{
    return (struct thing){creature->id, creature_group(creature->kind), creature->at,
                          creature_area(creature)};
}

static struct thing from_building(const struct world *world, struct found found)
{
    const struct rect plot = world->land->plans[found.district->index].plots[found.slot].area;
    return (struct thing){found.district->buildings[found.slot].id, GROUP_BUILDINGS,
                          (struct point){rect_centre(plot).x, plot.y + plot.height - 1}, plot};
}

static struct thing from_tree(const struct tree *tree)
{
    return (struct thing){tree->id, GROUP_TREES, tree->at, tree_area(tree->at)};
}

/* Its first open bloom, so that picking them one by one needs no aiming. */
static struct thing from_drift(const struct drift *drift)
{
    struct point at = drift->centre;
    for (int32_t bloom = drift->bloom_count - 1; bloom >= 0; bloom--) {
        if (drift->open >> bloom & 1)
            at = drift->blooms[bloom];
    }
    return (struct thing){drift->id, GROUP_FLOWERS, at, one_cell(at)};
}

bool thing_locate(const struct ui *ui, const struct world *world, thing_id id, struct thing *thing)
{
    struct creature creature;
    if (id == ID_NONE || effects_has_fled(ui->effects, id))
        return false;
    if (wildlife_find(world, ui_time_of_day(ui, world), id, &creature)) {
        *thing = from_creature(&creature);
        return true;
    }
    const struct found found = world_find(world, id);
    struct point at;
    if (!found.district || id_kind(id) == THING_FISH || !world_locate(world, id, &at))
        return false;
    if (id_kind(id) == THING_VILLAGER)
        *thing = from_villager(world, &found.district->villagers[found.slot]);
    else if (id_kind(id) == THING_BUILDING)
        *thing = from_building(world, found);
    else if (id_kind(id) == THING_TREE)
        *thing = from_tree(&found.district->trees[found.slot]);
    else if (id_kind(id) == THING_DRIFT)
        *thing = from_drift(&found.district->drifts[found.slot]);
    else
        *thing = (struct thing){id, GROUP_PLACES, at, one_cell(at)};
    return true;
}

static void offer(const struct survey_of_things *survey, struct thing thing)
{
    if (rect_overlaps(survey->area, thing.area))
        survey->visit(survey->context, &thing);
}

static void offer_creature(void *context, const struct creature *creature)
{
    const struct survey_of_things *survey = context;
    if (!effects_has_fled(survey->ui->effects, creature->id))
        offer(survey, from_creature(creature));
}

static void survey_living(struct survey_of_things *survey)
{
    enum { FIGURE_CELLS = 3 };
    const struct world *world = survey->world;
    const struct rect reach = rect_grow(survey->area, FIGURE_CELLS, FIGURE_CELLS);
    for (int32_t index = 0; index < world->land->district_count; index++) {
        /* Only travellers are ever outside their own district. */
        const struct district *district = &world->districts[index];
        const struct census *census = &district->census;
        villager_set slots = rect_overlaps(reach, world->land->plans[index].bounds)
                                 ? census->present & ~census->in_state[STATE_IN_HOUSE]
                                 : census->in_state[STATE_TRAVELLING];
        while (slots)
            offer(survey, from_villager(world, &district->villagers[set_take(&slots)]));
    }
    wildlife_each(world, ui_time_of_day(survey->ui, world), survey->area, offer_creature, survey);
}

static void offer_place(const struct survey_of_things *survey, thing_id id)
{
    struct thing thing;
    if (thing_locate(survey->ui, survey->world, id, &thing))
        offer(survey, thing);
}

static void survey_district(const struct survey_of_things *survey, const struct district *district)
{
    const struct plan *plan = &survey->world->land->plans[district->index];
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT)
            offer(survey, from_building(survey->world, (struct found){district, plot}));
    }
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        if (district->drifts[slot].id != ID_NONE && district->drifts[slot].open)
            offer(survey, from_drift(&district->drifts[slot]));
    }
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].status == TREE_GROWING)
            offer(survey, from_tree(&district->trees[slot]));
    }
    if (district->town.status != TOWN_WILD)
        offer_place(survey, district->town.id);
    offer_place(survey, id_make(THING_WATER, district->index, 0));
    offer_place(survey, id_make(THING_WOOD, district->index, 0));
    for (int32_t landmark = 0; landmark < plan->landmark_count; landmark++)
        offer_place(survey, id_make(THING_LANDMARK, district->index, landmark));
}

struct nearest {
    struct point to;
    thing_id id;
    int32_t distance;
};

static void keep_nearest(void *context, const struct thing *thing)
{
    struct nearest *nearest = context;
    const int32_t distance =
        rect_contains(thing->area, nearest->to) ? 0 : point_distance(thing->at, nearest->to);
    if (nearest->id == ID_NONE || distance < nearest->distance)
        *nearest = (struct nearest){nearest->to, thing->id, distance};
}

thing_id thing_alive_at(const struct ui *ui, const struct world *world, struct point at)
{
    struct nearest nearest = {.to = at};
    survey_living(&(struct survey_of_things){ui, world, rect_grow(one_cell(at), REACH_COLUMNS, 0),
                                             keep_nearest, &nearest});
    return nearest.id;
}

struct search {
    const struct world *world;
    struct step step;
    struct rect view;
    struct thing from;
    struct thing next, first; /* the best after `from`, and the best of the rest, to go round to */
};

/* Whether `a` comes before `b` in the search's direction. A kind is entered at its first. */
static bool precedes(const struct search *search, const struct thing *a, const struct thing *b)
{
    if (a->group != b->group)
        return (b->group - a->group) * search->step.direction > 0;
    return search->step.by_kind || search->step.direction > 0 ? a->id < b->id : a->id > b->id;
}

static void keep_next(void *context, const struct thing *thing)
{
    struct search *search = context;
    if (thing->group >= search->step.end_group || !rect_contains(search->view, thing->at))
        return;
    const bool follows = search->from.id != ID_NONE && precedes(search, &search->from, thing) &&
                         !(search->step.by_kind && thing->group == search->from.group);
    struct thing *best = follows ? &search->next : &search->first;
    if ((best->id == ID_NONE || precedes(search, thing, best)) &&
        !scene_cloud_at(search->world, thing->at))
        *best = *thing;
}

thing_id thing_after(const struct ui *ui, const struct world *world, thing_id from,
                     struct step step)
{
    struct search search = {.world = world,
                            .step = step,
                            .view = rect_grow(view_bounds(camera_view(ui, world)), -1, 0),
                            .from = {.id = from, .group = group_of(world, from)}};
    struct survey_of_things survey = {ui, world, search.view, keep_next, &search};
    survey_living(&survey);
    for (int32_t index = 0; index < world->land->district_count; index++) {
        if (rect_overlaps(search.view, world->land->plans[index].bounds))
            survey_district(&survey, &world->districts[index]);
    }
    return search.next.id != ID_NONE ? search.next.id : search.first.id;
}
