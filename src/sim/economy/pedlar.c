/* What neither a town nor its neighbours make comes from beyond the map, slowly. */
#include "economy/industry.h"
#include "eras/progress.h"
#include "town/affairs.h"

#include "thorp/sim/traffic.h"

static const struct {
    int32_t percent; /* of councils at which one calls */
    int32_t cargoes; /* of a trader's, in a pedlar's pack */
} pedlars = {.percent = 4, .cargoes = 2};

/* The great work comes first, then a vehicle, the next building, and a workshop. */
static struct amount most_wanted(struct turn *turn)
{
    const struct work *work = work_rising(turn);
    if (work &&
        !stores_hold(turn, work_rules[work->kind].cost.good, work_rules[work->kind].cost.units) &&
        chance(turn, 50))
        return work_rules[work->kind].cost;
    const struct amount for_a_vehicle = vehicle_lacks(turn->district, turn->now, NULL);
    if (for_a_vehicle.units > 0 && chance(turn, 50))
        return for_a_vehicle;
    const struct amount material = building_lacks(turn->district, turn->district->goal, turn->now);
    if (material.units > 0 || !turn->census->recipes)
        return material;
    return recipe_lacks(turn->district,
                        (enum recipe)dice_member(&turn->dice, turn->census->recipes), turn->now);
}

void pedlar_call(struct turn *turn)
{
    if (turn->district->knowledge.era == ERA_TIMBER || !chance(turn, pedlars.percent))
        return;
    const struct amount wanted = most_wanted(turn);
    if (wanted.units == 0 || good_rules[wanted.good].use == 0) /* never food or wood */
        return;
    const int32_t units = pedlars.cargoes * good_rules[wanted.good].cargo;
    stores_add(turn, wanted.good, units);
    remember(turn, (struct record){.kind = RECORD_PEDLAR,
                                   .who = villager_witness(turn),
                                   .detail = (int32_t)wanted.good,
                                   .count = units});
}
