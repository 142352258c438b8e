/* The player's flowers and trees. */
#include "commands/commands.h"
#include "nature/growth.h"
#include "spiral.h"

struct road_search {
    struct point at;
    bool found;
};

static void look_for_road(void *context, struct point at, enum road_kind kind)
{
    struct road_search *search = context;
    search->found = search->found || (kind != ROAD_TRACK && point_equal(at, search->at));
}

bool is_road(const struct world *world, struct point at)
{
    const struct district *district = district_at(world, at);
    struct road_search search = {at,
                                 district->town.status == TOWN_LIVING &&
                                     rect_contains(world->land->plans[district->index].square, at)};
    if (land_marking(world->land, at) == MARKING_STREET)
        world_each_road(world, district->index, look_for_road, &search);
    return search.found;
}

enum refusal check_flowers(const struct world *world, const struct command *command)
{
    const struct district *district = district_at(world, command->at);
    struct point bed;
    if (land_is_water(world->land, command->at))
        return REFUSAL_FLOWERS_IN_WATER;
    if (district->drift_count >= DRIFT_MAX)
        return REFUSAL_TOO_MANY_FLOWERS;
    return flowers_find_bed(world->land, district, command->at, &bed) ? REFUSAL_NONE
                                                                      : REFUSAL_NO_OPEN_GROUND;
}

void plant_flowers(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    struct point bed;
    flowers_find_bed(turn.land, turn.district, command->at, &bed);
    flowers_plant(&turn, bed);
}

static enum refusal objection_to_tree(const struct world *world, struct point at)
{
    const struct district *district = district_at(world, at);
    if (land_is_water(world->land, at))
        return REFUSAL_TREE_IN_WATER;
    if (is_road(world, at))
        return REFUSAL_TREE_ON_ROAD;
    if (!cover_rules[land_cover(world->land, at)].can_walk)
        return REFUSAL_TREE_ON_ROCK;
    if (!flowers_can_grow(world->land, district, at, true))
        return land_marking(world->land, at) == MARKING_FIELD ? REFUSAL_TREE_IN_FIELD
                                                              : REFUSAL_TREE_ON_PLOT;
    const struct plot_set hidden = plot_set_common(
        woodland_sites_hidden(&world->land->plans[district->index], at), district->census.sites);
    if (plot_set_any(hidden) && plot_set_first(hidden) < PLOT_MAX) /* it may overhang a field */
        return REFUSAL_TREE_HIDES_BUILDING;
    return forest_is_crowded(district, at, 0) || land_has_wildwood(world->land, at)
               ? REFUSAL_TREE_TOO_CLOSE
               : REFUSAL_NONE;
}

bool command_room_for_tree(const struct world *world, struct point near, struct point *room)
{
    enum { SEARCH_ROWS = 8 };
    for (int32_t step = 1; step < spiral_steps(SEARCH_ROWS); step++) {
        *room = spiral_point(near, step);
        if (land_contains(world->land, *room) &&
            land_marking(world->land, *room) != MARKING_STREET &&
            objection_to_tree(world, *room) == REFUSAL_NONE)
            return true;
    }
    return false;
}

enum refusal check_tree(const struct world *world, const struct command *command)
{
    if (district_at(world, command->at)->census.planted >= PLANTED_MAX)
        return REFUSAL_TOO_MANY_TREES;
    return objection_to_tree(world, command->at);
}

void plant_tree(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    forest_plant(&turn, command->at);
}
