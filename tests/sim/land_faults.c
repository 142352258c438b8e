/* What must never be so of a land, checked from its cells and not from the survey's own notes. */
#include "land_faults.h"

#include "land/polyline.h"
#include "land/routes.h"
#include "thorp/sim/snapshot.h"

#include <stdlib.h>

enum { FEWEST_PLOTS = 24, LONGEST_JOURNEY_TICKS = 1200, SHORTEST_SWIM = 6 };

static struct point cell_of(struct rect area, int32_t cell)
{
    return (struct point){area.x + cell % area.width, area.y + cell / area.width};
}

static bool is_ground_marked(const struct land *land, int32_t district, struct rect area,
                             enum marking marking)
{
    for (int32_t cell = 0; cell < area.width * area.height; cell++) {
        const struct point at = cell_of(area, cell);
        if (land_is_water(land, at) || !cover_rules[land_cover(land, at)].can_walk ||
            land_marking(land, at) != marking || land_district(land, at) != district ||
            land_has_wildwood(land, at))
            return false;
    }
    return true;
}

static bool is_on_a_street(const struct land *land, struct point at)
{
    return land_marking(land, at) == MARKING_STREET && walk_can_reach(land, at) &&
           routes_approach(land, at).paces == 0U;
}

static const char *plots_fault(const struct land *land, int32_t district)
{
    const struct plan *plan = &land->plans[district];
    int32_t for_buildings = 0;
    for (int32_t i = 0; i < plan->plot_count; i++) {
        const struct plot *plot = &plan->plots[i];
        for_buildings += plot->purpose == PLOT_FOR_BUILDING;
        if (!is_on_a_street(land, plot->door))
            return "a door is on no street";
        if (i != PLOT_JETTY && !is_ground_marked(land, district, plot->area, MARKING_PLOT))
            return "a plot is on unfit ground";
        for (int32_t other = 0; other < i; other++) {
            if (rect_overlaps(plot->area, plan->plots[other].area))
                return "two plots overlap";
        }
    }
    for (int32_t i = 0; i < plan->field_count; i++) {
        if (!is_ground_marked(land, district, plan->fields[i], MARKING_FIELD) ||
            !is_on_a_street(land, field_gate(plan, i)))
            return "a field is on unfit ground, or on no street";
    }
    return for_buildings < FEWEST_PLOTS || plan->field_count < FIELD_MAX
               ? "a town has too little room"
               : NULL;
}

static const char *water_fault(const struct land *land, const struct plan *plan)
{
    static const enum cover covers[WATER_KIND_COUNT] = {
        [WATER_LAKE] = COVER_LAKE, [WATER_RIVER] = COVER_RIVER, [WATER_SEA] = COVER_SEA};
    const struct open_water *water = &plan->open_water;
    if (land_cover(land, plan->lake) != covers[plan->water])
        return "a town's water is not of its kind";
    for (int32_t i = 0; i < water->length; i++) {
        if (!land_is_water(land, water->spine[i]) ||
            land_marking(land, water->spine[i]) != MARKING_NONE ||
            (i > 0 && steps_between(water->spine[i - 1], water->spine[i]) != 1))
            return "fish would leave the open water, or jump";
    }
    for (int32_t i = 0; i < plan->shore_count; i++) {
        if (!land_is_water(land, point_offset(plan->shores[i].at, plan->shores[i].facing, 0)))
            return "a fisher would face dry land";
    }
    return water->length < SHORTEST_SWIM || plan->shore_count == 0 ? "a town cannot fish" : NULL;
}

/* Follows a traveller tick by tick. */
static const char *journey_fault(const struct land *land, const struct plan *from,
                                 const struct plan *to)
{
    const struct walk walk = walk_plan(land, plan_square(from), plan_square(to), 0);
    if (walk.end > LONGEST_JOURNEY_TICKS)
        return "a neighbour is too far away";
    struct point last = walk.from;
    for (tick_t tick = 1; tick <= walk.end; tick++) {
        const struct point at = walk_position(land, &walk, tick);
        const struct cover_rule *cover = &cover_rules[land_cover(land, at)];
        const enum walk_stage stage = walk_stage(land, &walk, tick);
        if (steps_between(last, at) > 1)
            return "a traveller jumps";
        if (stage == WALK_ABOARD && !cover->is_water)
            return "a ferry runs aground";
        if (stage == WALK_ON_FOOT && !is_on_a_street(land, at))
            return "a traveller leaves the road";
        last = at;
    }
    return NULL;
}

static const char *railway_fault(const struct land *land, const struct polyline *railway)
{
    for (int32_t i = 1; i < railway->count; i++) {
        const int32_t cells = steps_between(railway->points[i - 1], railway->points[i]);
        for (int32_t cell = 0; cell <= cells; cell++) {
            const struct point at =
                point_along(railway->points[i - 1], railway->points[i], cell, cells);
            if (land_marking(land, at) > MARKING_STREET)
                return "a railway runs through a plot or a field";
        }
    }
    return NULL;
}

static const char *sea_lane_fault(const struct land *land, const struct polyline *lane)
{
    for (int32_t columns = 0; columns <= polyline_columns(lane); columns++) {
        if (!land_is_water(land, polyline_point(lane, columns)))
            return "a ship would run aground";
    }
    return NULL;
}

/* Loading checks that every town can be reached from every other. */
static bool survives_saving(const struct land *land)
{
    const struct bytes bytes = land_save(land);
    struct land *loaded = land_load(bytes.data, bytes.size, NULL);
    const bool same = loaded && loaded->hash == land->hash;
    land_release(loaded);
    free(bytes.data);
    return same;
}

const char *land_fault(const struct land *land)
{
    const char *fault = survives_saving(land) ? NULL : "it cannot be loaded again";
    for (int32_t district = 0; !fault && district < land->district_count; district++) {
        const struct plan *plan = &land->plans[district];
        fault = plots_fault(land, district);
        fault = fault ? fault : water_fault(land, plan);
        for (int32_t side = 0; !fault && side < NEIGHBOUR_MAX; side++) {
            if (plan->neighbours[side] > district)
                fault = journey_fault(land, plan, &land->plans[plan->neighbours[side]]);
        }
    }
    for (int32_t i = 0; !fault && i < land->railway_count; i++)
        fault = railway_fault(land, &land->railways[i].line);
    for (int32_t i = 0; !fault && i < land->sea_lane_count; i++)
        fault = sea_lane_fault(land, &land->sea_lanes[i].line);
    return fault;
}

bool land_has_a_cutting(const struct land *land)
{
    for (struct point at = {0}; at.y < land->height; at.y++) {
        for (at.x = 0; at.x < land->width; at.x++) {
            if (land_marking(land, at) == MARKING_STREET &&
                !cover_rules[land_cover(land, at)].can_bridge)
                return true;
        }
    }
    return false;
}

const char *first_screen_fault(const struct world *world)
{
    enum { FEWEST_HOUSES = 3, FEWEST_TREES = 5, LEAST_WATER = 60, MOST_WATER = 900 };
    const struct plan *plan = &world->land->plans[world->land->first_district];
    const struct district *district = &world->districts[world->land->first_district];
    const struct rect screen = {plan->view.x - 40, plan->view.y - 10, 80, 21};
    int32_t houses = 0;
    int32_t trees = 0;
    int32_t water = 0;
    for (struct plot_set homes = district->census.homes; plot_set_any(homes);)
        houses += rect_contains(screen, rect_centre(plan->plots[plot_set_take(&homes)].area));
    for (int32_t slot = 0; slot < plan->spot_count; slot++)
        trees += district->trees[slot].status == TREE_GROWING &&
                 rect_contains(screen, district->trees[slot].at);
    for (int32_t cell = 0; cell < screen.width * screen.height; cell++)
        water += land_is_water(world->land, cell_of(screen, cell));
    const struct rect square = rect_intersection(screen, plan->square);
    if (square.width * square.height < SQUARE_WIDTH * SQUARE_HEIGHT || houses < FEWEST_HOUSES)
        return "the first screen shows too little of the town";
    if (water < LEAST_WATER || water > MOST_WATER)
        return "the first screen shows too little water, or too much";
    return trees < FEWEST_TREES ? "the first screen shows too few trees" : NULL;
}
