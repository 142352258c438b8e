/* What a building gains or loses by those near it. */
#include "town/affairs.h"

#include "thorp/sim/outlook.h"

int32_t nearest_within_reach(const struct plan *plan, struct plot_set among, int32_t plot)
{
    int32_t nearest = NO_SLOT;
    int32_t least = NEIGHBOUR_COLUMNS + 1;
    while (plot_set_any(among)) {
        const int32_t other = plot_set_take(&among);
        const int32_t distance = point_distance(plan->plots[other].door, plan->plots[plot].door);
        nearest = distance < least ? other : nearest;
        least = min32(least, distance);
    }
    return nearest;
}

struct neighbours neighbours_for(const struct plan *plan, const struct census *census,
                                 enum building_kind kind, int32_t plot)
{
    const enum building_kind liked = building_rules[kind].likes;
    struct neighbours neighbours = {NO_SLOT, NO_SLOT};
    if (liked != BUILDING_HOUSE && census->standing[liked] != NO_SLOT)
        neighbours.helpful = nearest_within_reach(plan, plot_set_of(census->standing[liked]), plot);
    if (kind == BUILDING_HOUSE)
        neighbours.nuisance = nearest_within_reach(plan, census->nuisances, plot);
    return neighbours;
}

struct neighbours building_neighbours(const struct land *land, const struct district *district,
                                      int32_t plot)
{
    return neighbours_for(&land->plans[district->index], &district->census,
                          district->buildings[plot].kind, plot);
}

int32_t house_beds(const struct land *land, const struct district *district, int32_t plot)
{
    const struct building *house = &district->buildings[plot];
    const int32_t beds = house_rules[house->level - 1].beds + era_rules[house->style].extra_beds;
    return max32(1, beds - (building_neighbours(land, district, plot).nuisance != NO_SLOT));
}
