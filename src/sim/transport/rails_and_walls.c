/* Which of the surveyed railways and walls are built, and the trees that give way to them. */
#include "land/polyline.h"
#include "land/steps.h"
#include "nature/growth.h"
#include "transport/transport.h"

struct rail_visit {
    const struct land *land;
    int32_t district;
    enum rails rails;
    void (*visit)(void *context, struct point at, enum rails rails);
    void *context;
};

static void visit_rail(void *context, struct point at, int32_t run)
{
    const struct rail_visit *rail = context;
    (void)run;
    if (land_contains(rail->land, at) && land_district(rail->land, at) == rail->district &&
        !marking_is_reserved(land_marking(rail->land, at)))
        rail->visit(rail->context, at, rail->rails);
}

static bool keeps_a_train(const struct district *district)
{
    return district->fleet.vehicles[MEDIUM_RAIL].id != ID_NONE;
}

/* The track runs on past each end, for the front of the train. */
static void visit_railway(const struct polyline *line, struct rail_visit *rail)
{
    const int32_t columns = polyline_columns(line);
    polyline_each_cell(line, visit_rail, rail);
    for (int32_t beyond = 1; beyond <= PLATFORM_COLUMNS; beyond++) {
        visit_rail(rail, polyline_point(line, -beyond), 0);
        visit_rail(rail, polyline_point(line, columns + beyond), 0);
    }
}

void world_each_rail(const struct world *world, int32_t district,
                     void (*visit)(void *context, struct point at, enum rails rails), void *context)
{
    const struct land *land = world->land;
    const bool in_use = world->districts[district].fleet.clearings & CLEARING_RAILS;
    struct rail_visit rail = {land, district, in_use ? RAILS_IN_USE : RAILS_OVERGROWN, visit,
                              context};
    for (int32_t i = 0; i < land->railway_count; i++) {
        if (world->transport.is_laid[i] &&
            passage_other_end(&land->railways[i], district) != NO_SLOT)
            visit_railway(&land->railways[i].line, &rail);
    }
}

struct wall_visit {
    const struct world *world;
    int32_t district;
    bool ruined;
    bool may_meet_rails; /* on the run in hand */
    void (*visit)(void *context, struct point at, enum wall_piece piece, bool ruined);
    void *context;
};

/* Only that district's lines count, unless it is NO_SLOT. */
static bool meets_rails(const struct world *world, int32_t district, struct rect area)
{
    for (int32_t i = 0; i < world->land->railway_count; i++) {
        const struct passage *railway = &world->land->railways[i];
        if (world->transport.is_laid[i] &&
            (district == NO_SLOT || passage_other_end(railway, district) != NO_SLOT) &&
            polyline_meets(&railway->line, area))
            return true;
    }
    return false;
}

static bool can_bear_a_wall(const struct land *land, struct point at)
{
    return !land_is_water(land, at) && cover_rules[land_cover(land, at)].can_walk;
}

static void visit_wall(void *context, struct point at, int32_t run)
{
    struct wall_visit *wall = context;
    const struct land *land = wall->world->land;
    const struct point *ends = &land->plans[wall->district].wall.points[run - 1];
    const struct point along = {sign32(ends[1].x - ends[0].x), sign32(ends[1].y - ends[0].y)};
    if (point_equal(at, ends[0])) {
        wall->may_meet_rails = meets_rails(
            wall->world, NO_SLOT, polyline_run_area(&land->plans[wall->district].wall, run));
        return;
    }
    if (!can_bear_a_wall(land, at) ||
        (wall->may_meet_rails &&
         meets_rails(wall->world, land_district(land, at), (struct rect){at.x, at.y, 1, 1})))
        return;
    enum wall_piece piece = along.x ? WALL_LEVEL : WALL_UPRIGHT;
    if (land_marking(land, at) == MARKING_STREET)
        piece = WALL_GATE;
    else if (point_equal(at, ends[1]) ||
             !can_bear_a_wall(land, point_offset(at, along.x, along.y)) ||
             !can_bear_a_wall(land, point_offset(at, -along.x, -along.y)))
        piece = WALL_TOWER;
    wall->visit(wall->context, at, piece, wall->ruined);
}

static bool has_ruined_gatehouse(const struct plan *plan, const struct district *district)
{
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_RUINED && building->kind == BUILDING_GATEHOUSE)
            return true;
    }
    return false;
}

void world_each_wall(const struct world *world, int32_t district,
                     void (*visit)(void *context, struct point at, enum wall_piece piece,
                                   bool ruined),
                     void *context)
{
    const struct district *owner = &world->districts[district];
    const struct plan *plan = &world->land->plans[district];
    struct wall_visit wall = {.world = world,
                              .district = district,
                              .ruined = owner->census.standing[BUILDING_GATEHOUSE] == NO_SLOT,
                              .visit = visit,
                              .context = context};
    if (!wall.ruined || has_ruined_gatehouse(plan, owner))
        polyline_each_cell(&plan->wall, visit_wall, &wall);
}

/* Returns whether any of the district's lines is in use. */
static bool lay_rails(struct world *world, int32_t index)
{
    struct district *district = &world->districts[index];
    bool in_use = false;
    for (int32_t i = 0; i < world->land->railway_count; i++) {
        const int32_t end = passage_other_end(&world->land->railways[i], index);
        if (end == NO_SLOT)
            continue;
        struct district *other = &world->districts[end];
        bool *is_laid = &world->transport.is_laid[i];
        if (!*is_laid && keeps_a_train(district) && other->town.status == TOWN_LIVING) {
            *is_laid = true;
            district->census.revision++;
            other->census.revision++;
            other->fleet.due = min64(other->fleet.due, world->tick);
        }
        in_use = in_use || (*is_laid && (keeps_a_train(district) || keeps_a_train(other)));
    }
    return in_use;
}

void clearings_review(struct world *world, struct turn *turn)
{
    struct fleet *fleet = &turn->district->fleet;
    const bool has_rails = lay_rails(world, turn->district->index);
    const bool has_wall = turn->census->standing[BUILDING_GATEHOUSE] != NO_SLOT;
    const uint8_t clearings = (has_rails ? CLEARING_RAILS : 0) | (has_wall ? CLEARING_WALL : 0);
    if (clearings == fleet->clearings)
        return;
    fleet->clearings = clearings;
    turn->census->revision++;
    for (int32_t slot = 0; slot < turn->plan->spot_count; slot++) {
        if (turn->plan->spots[slot].clearings & clearings && census_is_growing(turn->census, slot))
            forest_fell(turn, slot, TREE_ABSENT);
    }
}
