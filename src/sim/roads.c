/* Which of the surveyed streets are there to be seen: those on the way between two places that
 * are in use. So a town's roads spread as it does, and need no state of their own. */
#include "thorp/sim/query.h"

#include "land/routes.h"
#include "thorp/base/memory.h"
#include "turn.h"

#include <stdlib.h>

enum { PLACE_MAX = PLOT_MAX + WORK_SLOTS + FIELD_MAX + NEIGHBOUR_MAX + GROVE_COUNT + 2 };

static const enum town_age bridging_age = AGE_VILLAGE;

struct place {
    int32_t paver;
    enum road_kind kind; /* the way between two places is of the lesser of their kinds */
};

/* All that a district's roads are traced from, besides the land. */
struct places {
    const struct land *land;
    bool has_bridges;
    int32_t count;
    int32_t first_spoke; /* from here on they are joined to the first place alone */
    struct place list[PLACE_MAX];
};

static void add_place(struct places *places, struct point at, enum road_kind kind)
{
    if (walk_can_reach(places->land, at))
        places->list[places->count++] = (struct place){routes_paver(places->land, at), kind};
}

static void list_places(const struct world *world, int32_t index, struct places *places)
{
    const struct district *district = &world->districts[index];
    const struct plan *plan = &world->land->plans[index];
    *places =
        (struct places){.land = world->land, .has_bridges = district->town.age >= bridging_age};
    if (district->town.status == TOWN_WILD)
        return;
    const bool living = district->town.status == TOWN_LIVING;
    const enum road_kind street = living ? ROAD_STREET : ROAD_TRACK;
    const enum road_kind best = living && district->town.age >= AGE_TOWN ? ROAD_PAVED : street;
    add_place(places, plan_square(plan), best);
    for (int32_t plot = PLOT_JETTY; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status != STATUS_VACANT && building->built < district->town.founded)
            add_place(places, plan->plots[plot].door, ROAD_TRACK);
        else if (plot == PLOT_JETTY && living)
            add_place(places, plan->plots[plot].door, street);
        else if (building->status != STATUS_VACANT)
            add_place(places, plan->plots[plot].door, best);
    }
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id != ID_NONE)
            add_place(places, plan->plots[work->plot].door, work->ruined ? ROAD_TRACK : best);
    }
    for (int32_t field = 0; field < plan->field_count; field++) {
        if (district->fields[field].crop != CROP_WILD)
            add_place(places, field_gate(plan, field), street);
    }
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        if (district->roads[side])
            add_place(places, plan->gates[side], street);
    }
    places->first_spoke = places->count;
    for (int32_t grove = 0; living && grove < GROVE_COUNT; grove++)
        add_place(places, plan->groves[grove], ROAD_TRACK);
}

uint64_t world_roads_stamp(const struct world *world, int32_t district)
{
    struct places places;
    list_places(world, district, &places);
    return hash_bytes(hash_add(hash_add(1, places.has_bridges), places.first_spoke), places.list,
                      (size_t)places.count * sizeof *places.list);
}

/* For each kind of road, the end of the longest worn stretch that starts at a paver, or 0. */
struct wear {
    uint16_t ends[ROAD_PAVED + 1];
};

static void wear_stretch(struct wear *wear, struct stretch stretch, enum road_kind kind)
{
    uint16_t *end = &wear[min32(stretch.first, stretch.last)].ends[kind];
    *end = (uint16_t)max32(*end, max32(stretch.first, stretch.last) + 1);
}

/* Most ways share most of their length, so each stops where it joins one that is as good.
 * `trodden` has, for each goal and junction, 0 or one more than the kind of the way between. */
static void tread(const struct network *network, struct place from, struct place to,
                  struct wear *wear, uint8_t *trodden)
{
    const enum road_kind kind = from.kind < to.kind ? from.kind : to.kind;
    struct course course = course_begin(network, from.paver, to.paver);
    wear_stretch(wear, course.stretch, kind);
    if (course.most_to_come == 0)
        return;
    wear_stretch(wear, course.last, kind);
    trodden += (ptrdiff_t)course.goal * network->junction_count;
    while (course.junction != course.goal && trodden[course.junction] <= kind) {
        trodden[course.junction] = (uint8_t)(1 + kind);
        course_go_on(&course);
        wear_stretch(wear, course.stretch, kind);
    }
}

/* Gives each paver 0, or one more than the kind of the best way between two places that uses it. */
static void grade_pavers(const struct network *network, const struct places *places, uint8_t *kinds)
{
    const size_t junctions = (size_t)network->junction_count;
    uint8_t *trodden = memory_allocate(junctions * junctions + 1, sizeof *trodden);
    struct wear *wear = memory_allocate((size_t)network->paver_count + 1, sizeof *wear);
    for (int32_t i = 1; i < places->first_spoke; i++) {
        for (int32_t other = 0; other < i; other++)
            tread(network, places->list[i], places->list[other], wear, trodden);
    }
    for (int32_t i = places->first_spoke; i < places->count; i++)
        tread(network, places->list[0], places->list[i], wear, trodden);

    for (int32_t kind = ROAD_TRACK; kind <= ROAD_PAVED; kind++) {
        for (int32_t paver = 0, end = 0; paver < network->paver_count; paver++) {
            end = max32(end, wear[paver].ends[kind]);
            if (paver < end)
                kinds[paver] = (uint8_t)(1 + kind);
        }
    }
    free(wear);
    free(trodden);
}

/* A street wades a river until its town is old enough to bridge it, and a track always does. */
static enum road_kind kind_at(const struct places *places, struct point at, enum road_kind kind)
{
    const struct cover_rule *cover = &cover_rules[land_cover(places->land, at)];
    if (!cover->is_water)
        return kind;
    const bool bridged = kind != ROAD_TRACK && places->has_bridges;
    return cover->flows && !bridged ? ROAD_FORD : ROAD_BRIDGE;
}

static void visit_roads(const struct places *places, int32_t district, road_visit_fn *visit,
                        void *context)
{
    const struct network *network = &places->land->routes->networks[district];
    uint8_t kinds[PAVING_MAX] = {0};
    grade_pavers(network, places, kinds);
    /* A junction is in several lanes, so the better kinds come last and win. */
    for (int32_t kind = ROAD_TRACK; kind <= ROAD_PAVED; kind++) {
        for (int32_t paver = 0; paver < network->paver_count; paver++) {
            if (kinds[paver] != 1 + kind)
                continue;
            const struct point at = paver_point(&network->pavers[paver]);
            visit(context, at, kind_at(places, at, (enum road_kind)kind));
        }
    }
}

void world_each_road(const struct world *world, int32_t district, road_visit_fn *visit,
                     void *context)
{
    struct places places;
    list_places(world, district, &places);
    visit_roads(&places, district, visit, context);
}

void world_each_main_road(const struct world *world, int32_t district, road_visit_fn *visit,
                          void *context)
{
    struct places places;
    list_places(world, district, &places);
    places.first_spoke = min32(1, places.count);
    visit_roads(&places, district, visit, context);
}
