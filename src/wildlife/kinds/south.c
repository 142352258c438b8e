/* The beasts of the south. */
#include "beast.h"

static const struct act tortoise_routine[] = {
    {.pose = POSE_FAINT, .ticks = 20},
    {.pose = POSE_MOVING, .ticks = 90, .columns = 3},
    {.pose = POSE_FEEDING, .ticks = 90},
    {.pose = POSE_STILL, .ticks = 60},
    {.pose = POSE_MOVING, .ticks = 90, .columns = 3},
    {.pose = POSE_FEEDING, .ticks = 80},
    {.pose = POSE_FAINT, .ticks = 20},
    {0},
};

static const struct beast_habit tortoise_habit = {
    .schedule = {.period_ticks = 520,
                 .percent = {65, 55, 50, 15},
                 .hours = {DAY_DAWN, DAY_EVENING},
                 .shuns_rain = true},
    .routine = tortoise_routine,
    .nearest_percent = 40,
    .furthest_percent = 80,
};

const struct creature_rule tortoise_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_SOUTH,
    .brought_by = UINT64_C(1) << FIND_TORTOISE,
    .most = 1,
    .width = 5,
    .height = 1,
    .locate = locate_beasts,
    .habit.beast = &tortoise_habit,
};

static const struct act boar_routine[] = {
    {.pose = POSE_FAINT, .ticks = 15},
    {.pose = POSE_MOVING, .ticks = 21, .columns = 7},
    {.pose = POSE_FEEDING, .ticks = 60},
    {.pose = POSE_STILL, .ticks = 20},
    {.pose = POSE_MOVING, .ticks = 12, .columns = 4},
    {.pose = POSE_FEEDING, .ticks = 50},
    {.pose = POSE_MOVING, .ticks = 22, .columns = -11},
    {.pose = POSE_FAINT, .ticks = 10},
    {0},
};

static const struct beast_habit boar_habit = {
    .schedule = {.period_ticks = 300,
                 .percent = {40, 30, 55, 40},
                 .hours = {DAY_DUSK, DAY_DAWN - 200}},
    .routine = boar_routine,
    .nearest_percent = 25,
    .furthest_percent = 65,
    .young_routine = calf_routine,
    .young_percent = 70,
    .young_later_ticks = 50,
};

const struct creature_rule boar_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_SOUTH,
    .rare_sight = true,
    .young = 1,
    .most = 2,
    .width = 7,
    .height = 2,
    .locate = locate_beasts,
    .habit.beast = &boar_habit,
};
