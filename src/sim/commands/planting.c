/* The player's flowers and trees. */
#include "commands/commands.h"
#include "nature/growth.h"

#include <stdio.h>
#include <string.h>

static const struct {
    int32_t hinting_rows; /* how far a refusal looks for room */
} planting = {.hinting_rows = 8};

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

bool check_flowers(const struct world *world, const struct command *command, struct error *error)
{
    struct point bed;
    if (land_is_water(world->land, command->at))
        return error_set(error, "flowers cannot grow in water");
    if (district_at(world, command->at)->drift_count >= DRIFT_MAX)
        return error_set(
            error,
            "this land holds %d of your flower patches, and no more; plant near another town",
            PLANTED_DRIFT_MAX);
    return flowers_find_bed(world->land, district_at(world, command->at), command->at, &bed) ||
           error_set(error, "there is no open ground near there");
}

void plant_flowers(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    struct point bed;
    flowers_find_bed(turn.land, turn.district, command->at, &bed);
    flowers_plant(&turn, bed);
}

/* Why no tree can stand there, or NULL. */
static const char *objection_to_tree(const struct world *world, struct point at)
{
    const struct district *district = district_at(world, at);
    if (land_is_water(world->land, at))
        return "a tree cannot grow in water";
    if (is_road(world, at))
        return "a tree cannot grow on a road";
    if (!cover_rules[land_cover(world->land, at)].can_walk)
        return "a tree cannot grow on bare rock";
    if (!flowers_can_grow(world->land, district, at, true))
        return land_marking(world->land, at) == MARKING_FIELD
                   ? "a tree cannot grow in a field"
                   : "a tree cannot grow on a building's plot";
    const struct plot_set hidden = plot_set_common(
        woodland_sites_hidden(&world->land->plans[district->index], at), district->census.sites);
    if (plot_set_any(hidden) && plot_set_first(hidden) < PLOT_MAX) /* it may overhang a field */
        return "a tree there would hide a building";
    return forest_is_crowded(district, at, 0) || land_has_wildwood(world->land, at)
               ? "another tree is too close"
               : NULL;
}

struct move_words {
    char text[40];
};

/* "4 left", "2 up" or "4 left, 2 up". */
static struct move_words describe_move(struct point from, struct point to)
{
    struct move_words words = {""};
    if (to.x != from.x)
        snprintf(words.text, sizeof words.text, "%d %s", abs32(to.x - from.x),
                 to.x < from.x ? "left" : "right");
    const size_t used = strlen(words.text);
    if (to.y != from.y)
        snprintf(words.text + used, sizeof words.text - used, "%s%d %s", used ? ", " : "",
                 abs32(to.y - from.y), to.y < from.y ? "up" : "down");
    return words;
}

/* Most of a town is spoken for, so a refusal points to the nearest room. */
static void refuse_tree(const struct world *world, struct point at, const char *objection,
                        struct error *error)
{
    for (int32_t step = 1; error && step < spiral_steps(planting.hinting_rows); step++) {
        const struct point room = spiral_point(at, step);
        if (land_marking(world->land, room) != MARKING_STREET && !objection_to_tree(world, room)) {
            error_write(error, "%s; try %s", objection, describe_move(at, room).text);
            return;
        }
    }
    error_write(error, "%s; try further off", objection);
}

bool check_tree(const struct world *world, const struct command *command, struct error *error)
{
    if (district_at(world, command->at)->census.planted >= PLANTED_MAX)
        return error_set(
            error, "this land holds %d of your trees, and no more; chop one or plant elsewhere",
            PLANTED_MAX);
    const char *objection = objection_to_tree(world, command->at);
    if (objection)
        refuse_tree(world, command->at, objection, error);
    return !objection;
}

void plant_tree(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    forest_plant(&turn, command->at);
}
