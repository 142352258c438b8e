/* Beasts that the player has carried. One looks about, and then settles down where it is. */
#include "locator.h"

enum {
    BEWILDERED_TICKS = 20,
    GLANCE_TICKS = 3,
    POSE_TICKS = 25,
    STILL_PERCENT = 40,  /* of its poses; it feeds in the rest */
    HOLDING_TICKS = 450, /* that one can be held, after its own day out has ended */
    HOLDING_STEP_TICKS = 15,
};

static bool is_astray(const struct world *world, const struct stray *stray)
{
    return stray->id != ID_NONE && world->tick >= stray->since &&
           world->tick < stray->since + STRAY_TICKS;
}

const struct stray *stray_find(const struct world *world, thing_id id)
{
    for (int32_t i = 0; i < STRAY_MAX && world->strays[i].id != ID_NONE; i++) {
        if (world->strays[i].id == id && is_astray(world, &world->strays[i]))
            return &world->strays[i];
    }
    return NULL;
}

bool stray_locate(const struct world *world, const struct stray *stray, struct creature *creature)
{
    if (!is_astray(world, stray) || !wildlife_identify(world->land->seed, stray->id, creature))
        return false;
    const int32_t age = (int32_t)(world->tick - stray->since);
    const bool is_bewildered = age < BEWILDERED_TICKS;
    struct dice dice = dice_for(creature->seed, DICE_HABIT, stray->since, age / POSE_TICKS);
    creature->at = stray->at;
    creature->facing = is_bewildered ? age / GLANCE_TICKS % 2 * 2 - 1 : dice_sign(&dice);
    creature->pose =
        is_bewildered || dice_percent(&dice, STILL_PERCENT) ? POSE_STILL : POSE_FEEDING;
    creature->pose_ticks = age % POSE_TICKS;
    return true;
}

bool wildlife_can_be_carried(const struct world *world, thing_id id)
{
    struct creature creature;
    if (!wildlife_identify(world->land->seed, id, &creature) ||
        creature_rules[creature.kind]->habitat != HABITAT_LAND)
        return false;
    struct world earlier = *world;
    for (; earlier.tick >= max64(0, world->tick - HOLDING_TICKS);
         earlier.tick -= HOLDING_STEP_TICKS) {
        /* The viewer may have fixed the light. */
        const int32_t times[] = {calendar_time_of_day(earlier.tick), DAY_EVENING / 2,
                                 (DAY_NIGHT + DAY_DAWN) / 2};
        for (int32_t i = 0; i < COUNT_OF(times); i++) {
            if (wildlife_find(&earlier, times[i], id, &creature))
                return true;
        }
    }
    return false;
}
