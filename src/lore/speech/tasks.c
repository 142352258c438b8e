/* What scripts call each kind of work. */
#include "thorp/lore/speech.h"

#include "thorp/lore/terms.h"

/* A purpose says more than the state that carries it out. */
static const char *const tasks_by_purpose[PURPOSE_COUNT] = {
    [PURPOSE_SOWING] = "sowing",
    [PURPOSE_CROP_RIPE] = "harvesting",
    [PURPOSE_ENLARGING] = "enlarging",
    [PURPOSE_REBUILDING] = "rebuilding",
    [PURPOSE_FIGHTING_FIRE] = "fighting_fire",
    [PURPOSE_TRADING] = "trading",
    [PURPOSE_GREAT_WORK] = "raising_great_work",
};

static const char *const tasks_by_state[STATE_COUNT] = {
    [STATE_MOVING_TO_TREE] = "felling",  [STATE_CHOPPING] = "felling",
    [STATE_MOVING_TO_FIELD] = "farming", [STATE_FARMING] = "farming",
    [STATE_HARVESTING] = "harvesting",   [STATE_MOVING_TO_SHORE] = "fishing",
    [STATE_FISHING] = "fishing",         [STATE_MOVING_TO_BUILD] = "building",
    [STATE_BUILDING] = "building",       [STATE_HAULING] = "hauling",
};

static const char *const tasks_by_load[LOAD_COUNT] = {
    [LOAD_WOOD] = "felling", [LOAD_GRAIN] = "harvesting", [LOAD_FISH] = "fishing"};

const char *task_of(const struct villager *villager)
{
    if (villager->state == STATE_IDLE)
        return NULL;
    if (villager->purpose == PURPOSE_CRAFTING)
        return recipe_terms[villager->recipe].task;
    if (tasks_by_purpose[villager->purpose])
        return tasks_by_purpose[villager->purpose];
    if (villager->state == STATE_HAULING && tasks_by_load[villager->load])
        return tasks_by_load[villager->load];
    return tasks_by_state[villager->state];
}
