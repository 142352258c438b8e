/* Chills, and fevers that may kill. */
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    struct range ticks;
    int32_t chill_percent; /* at each council; a town with no firewood always has one */
    int32_t catching_percent, fatal_percent; /* each times the fever's severity */
} illness = {.ticks = {150, 350}, .chill_percent = 10, .catching_percent = 7, .fatal_percent = 6};

void illness_spread(struct turn *turn)
{
    villager_set exposed = turn->census->present;
    int32_t percent = illness.catching_percent * turn->town->severity;
    if (turn->town->fortune != FORTUNE_FEVER) {
        exposed = exposed ? set_of(dice_member(&turn->dice, exposed)) : 0;
        percent = stores_units(turn, GOOD_WOOD) > 0 ? illness.chill_percent : 100;
    }
    percent -= percent * turn->census->effects[EFFECT_HEALING_PERCENT] / 100;
    while (exposed) {
        struct villager *villager = &turn->district->villagers[set_take(&exposed)];
        if (chance(turn, percent))
            villager->ill_until = turn->now + roll_in(turn, illness.ticks);
    }
}

bool fever_takes(struct turn *turn, struct villager *villager)
{
    if (villager->purpose != PURPOSE_ILL || turn->town->fortune != FORTUNE_FEVER ||
        !villager_is_ill(turn, villager) || !town_can_lose_one(turn) ||
        !chance(turn, illness.fatal_percent * turn->town->severity))
        return false;
    villager_die(turn, villager, CAUSE_FEVER);
    return true;
}
