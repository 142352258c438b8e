/* Where a builder puts a new building. */
#include "town/affairs.h"

/* All in columns of distance, so that they can be weighed against each other. */
enum { JITTER = 14, RUIN_APPEAL = 25, EDGE_DISTANCE = 36, NEIGHBOUR_APPEAL = 45 };
enum { OVERHANG_DRAWBACK = 150, TREE_APPEAL = 30, TREE_COLUMNS = 26 };

static int32_t nearest_building(const struct turn *turn, struct point door)
{
    int32_t nearest = point_distance(door, plan_square(turn->plan));
    for (struct plot_set homes = turn->census->homes; plot_set_any(homes);)
        nearest =
            min32(nearest, point_distance(door, turn->plan->plots[plot_set_take(&homes)].door));
    return nearest;
}

/* What the town's people like to live near, which draws each town's houses to one side. */
static struct point favourite_place(const struct turn *turn, enum character character)
{
    const struct plan *plan = turn->plan;
    if (character == CHARACTER_FISHERS)
        return plan->plots[PLOT_JETTY].door;
    if (character == CHARACTER_FARMERS && plan->field_count > 0)
        return rect_centre(plan->fields[0]);
    return plan->groves[turn->town->name.seed / DISTRICT_MAX % GROVE_COUNT];
}

static int32_t drawback(const struct turn *turn, enum siting siting, const struct plot *plot)
{
    const struct point door = plot->door;
    const int32_t from_square = point_distance(door, plan_square(turn->plan));
    switch (siting) {
    case SITING_NEAR_HOUSES:
        return nearest_building(turn, door) + plot->remoteness +
               point_distance(door, favourite_place(turn, turn->town->character)) / 2;
    case SITING_EDGE:
        return abs32(plot->remoteness - EDGE_DISTANCE) + nearest_building(turn, door);
    case SITING_FIELDS:
        return point_distance(door, favourite_place(turn, CHARACTER_FARMERS));
    default:
        return from_square;
    }
}

bool plot_is_available(const struct turn *turn, int32_t plot)
{
    const enum building_status status = turn->district->buildings[plot].status;
    return (status == STATUS_VACANT || status == STATUS_RUINED) &&
           !plot_set_has(turn->census->shaded, plot);
}

static int32_t appeal_of_neighbours(const struct turn *turn, enum building_kind kind, int32_t plot)
{
    const struct neighbours neighbours = neighbours_for(turn->plan, turn->census, kind, plot);
    const bool bothers = building_rules[kind].is_nuisance &&
                         nearest_within_reach(turn->plan, turn->census->homes, plot) != NO_SLOT;
    return NEIGHBOUR_APPEAL *
           ((neighbours.helpful != NO_SLOT) - (neighbours.nuisance != NO_SLOT) - bothers);
}

/* A town builds round a great tree: near it, and under it only when there is nowhere else. */
static int32_t appeal_of_trees(const struct turn *turn, int32_t plot)
{
    const int32_t slot = turn->census->meeting_tree;
    if (plot_set_has(turn->census->overhung, plot))
        return -OVERHANG_DRAWBACK;
    if (slot == NO_SLOT)
        return 0;
    const int32_t distance = point_distance(turn->district->trees[slot].at, door_of(turn, plot));
    return distance <= TREE_COLUMNS ? TREE_APPEAL : 0;
}

int32_t siting_choose(struct turn *turn, enum building_kind kind)
{
    const enum siting siting = building_rules[kind].siting;
    if (siting == SITING_SQUARE)
        return PLOT_SQUARE;
    if (siting == SITING_SHORE)
        return plot_is_available(turn, PLOT_JETTY) ? PLOT_JETTY : NO_SLOT;
    int32_t best = NO_SLOT;
    int32_t least = INT32_MAX;
    for (int32_t plot = PLOT_FIRST_FREE; plot < turn->plan->plot_count; plot++) {
        if (turn->plan->plots[plot].purpose != building_rules[kind].plot ||
            !plot_is_available(turn, plot))
            continue;
        const struct building *old = &turn->district->buildings[plot];
        const bool its_own_ruin = old->status == STATUS_RUINED && old->kind == kind;
        const int32_t score = drawback(turn, siting, &turn->plan->plots[plot]) -
                              appeal_of_neighbours(turn, kind, plot) - appeal_of_trees(turn, plot) +
                              roll(turn, 0, JITTER) - (its_own_ruin ? RUIN_APPEAL : 0);
        best = score < least ? plot : best;
        least = min32(least, score);
    }
    return best;
}
