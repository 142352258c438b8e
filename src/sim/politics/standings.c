/* Questions about how towns stand with each other. */
#include "thorp/sim/world.h"

int32_t district_neighbour(const struct world *world, int32_t district, int32_t side)
{
    const int32_t neighbour = world->land->plans[district].neighbours[side];
    return neighbour != NO_SLOT && world->districts[neighbour].town.status == TOWN_LIVING
               ? neighbour
               : NO_SLOT;
}

const struct relation *relation_between(const struct world *world, int32_t one, int32_t other)
{
    const struct district *lower = &world->districts[min32(one, other)];
    const struct district *higher = &world->districts[max32(one, other)];
    const int32_t side = plan_side_towards(&world->land->plans[lower->index], higher->index);
    if (side == NO_SLOT || lower->town.status != TOWN_LIVING || higher->town.status != TOWN_LIVING)
        return NULL;
    const struct relation *relation = &lower->politics.relations[side];
    return relation->towns[0] == lower->town.id && relation->towns[1] == higher->town.id ? relation
                                                                                         : NULL;
}

enum standing standing_between(const struct world *world, int32_t one, int32_t other)
{
    const struct relation *relation = relation_between(world, one, other);
    return relation ? relation->standing : STANDING_NEUTRAL;
}

int32_t district_foe(const struct world *world, int32_t district)
{
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t neighbour = district_neighbour(world, district, side);
        if (neighbour != NO_SLOT && standing_between(world, district, neighbour) == STANDING_FEUD)
            return neighbour;
    }
    return NO_SLOT;
}

int32_t district_banner(const struct world *world, int32_t district)
{
    const thing_id liege = world->districts[district].politics.government.liege;
    return liege == ID_NONE ? district : id_district(liege);
}

static struct town_deed later_of(const struct town_deed *pair)
{
    return pair[pair[1].tick > pair[0].tick];
}

struct town_deed relation_latest_wrong(const struct relation *relation)
{
    return later_of(relation->wrongs);
}

struct town_deed relation_latest_favour(const struct relation *relation)
{
    return later_of(relation->favours);
}
