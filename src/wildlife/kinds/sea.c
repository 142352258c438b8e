/* What lives in and by the sea. */
#include "wilds.h"

static const struct act whale_routine[] = {
    {.pose = POSE_FAINT, .ticks = 40, .columns = 3},
    {.pose = POSE_MOVING, .ticks = 40, .columns = 3},
    {.pose = POSE_DISPLAY, .ticks = 18},
    {.pose = POSE_MOVING, .ticks = 40, .columns = 3},
    {.pose = POSE_DISPLAY, .ticks = 18},
    {.pose = POSE_STILL, .ticks = 20, .columns = 1},
    {.pose = POSE_FAINT, .ticks = 25, .columns = 2},
    {0},
};

static const struct wild_habit whale_habit = {
    .schedule = {.period_ticks = 620, .percent = {12, 10, 15, 10}},
    .routine = whale_routine,
    .covers = COVER_SET(COVER_SEA),
};

const struct creature_rule whale_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_NORTH | IN_TEMPERATE,
    .rare_sight = true,
    .most = SECTORS,
    .width = 11,
    .height = 3,
    .range = 22,
    .locate = locate_in_wilds,
    .habit.wild = &whale_habit,
};

static const struct act dolphin_routine[] = {
    {.pose = POSE_FAINT, .ticks = 14, .columns = 5},
    {.pose = POSE_MOVING, .ticks = 9, .columns = 4},
    {.pose = POSE_FAINT, .ticks = 12, .columns = 4},
    {.pose = POSE_MOVING, .ticks = 9, .columns = 4},
    {.pose = POSE_FAINT, .ticks = 12, .columns = 4},
    {.pose = POSE_MOVING, .ticks = 9, .columns = 4},
    {.pose = POSE_FAINT, .ticks = 12, .columns = 4},
    {0},
};

static const struct wild_habit dolphin_habit = {
    .schedule = {.period_ticks = 330,
                 .percent = {40, 50, 40, 25},
                 .hours = {DAY_DAWN, DAY_EVENING}},
    .routine = dolphin_routine,
    .covers = COVER_SET(COVER_SEA),
    .lag_ticks = 13,
};

const struct creature_rule dolphin_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_SOUTH,
    .most = 3 * SECTORS,
    .width = 5,
    .height = 2,
    .range = 34,
    .locate = locate_in_wilds,
    .habit.wild = &dolphin_habit,
};

static const struct act seal_routine[] = {
    {.pose = POSE_FAINT, .ticks = 20, .columns = 2},
    {.pose = POSE_STILL, .ticks = 70},
    {.pose = POSE_MOVING, .ticks = 30, .columns = 3},
    {.pose = POSE_STILL, .ticks = 50},
    {.pose = POSE_DISPLAY, .ticks = 20},
    {.pose = POSE_FAINT, .ticks = 20, .columns = 2},
    {0},
};

static const struct wild_habit seal_habit = {
    .schedule = {.period_ticks = 420,
                 .percent = {35, 35, 35, 45},
                 .hours = {DAY_DAWN, DAY_EVENING}},
    .routine = seal_routine,
    .covers = COVER_SET(COVER_SEA),
    .lag_ticks = 45,
};

const struct creature_rule seal_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_NORTH,
    .most = 2 * SECTORS,
    .width = 5,
    .height = 2,
    .range = 12,
    .locate = locate_in_wilds,
    .habit.wild = &seal_habit,
};

static const struct act gull_routine[] = {
    {.pose = POSE_FAINT, .ticks = 8, .columns = 3},
    {.pose = POSE_MOVING, .ticks = 30, .columns = 12, .rows = -2},
    {.pose = POSE_STILL, .ticks = 20, .columns = 8, .rows = 2},
    {.pose = POSE_MOVING, .ticks = 12, .rows = 2},
    {.pose = POSE_STILL, .ticks = 36, .columns = -14, .rows = 1},
    {.pose = POSE_MOVING, .ticks = 24, .columns = -8, .rows = -3},
    {.pose = POSE_MOVING, .ticks = 10, .rows = -2},
    {.pose = POSE_STILL, .ticks = 40, .columns = 16, .rows = 1},
    {.pose = POSE_MOVING, .ticks = 24, .columns = 10, .rows = -2},
    {.pose = POSE_FAINT, .ticks = 8, .columns = 3},
    {0},
};

static const struct wild_habit gull_habit = {
    .schedule = {.period_ticks = 300,
                 .percent = {55, 65, 55, 40},
                 .hours = {DAY_DAWN, DAY_EVENING}},
    .routine = gull_routine,
    .covers = COVER_SET(COVER_SEA) | COVER_SET(COVER_BEACH),
    .lag_ticks = 17,
};

const struct creature_rule gull_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .most = 2 * SECTORS,
    .width = 3,
    .height = 1,
    .range = 36,
    .locate = locate_in_wilds,
    .habit.wild = &gull_habit,
};

static const struct act crab_routine[] = {
    {.pose = POSE_FAINT, .ticks = 10},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_MOVING, .ticks = 8, .columns = 2},
    {.pose = POSE_DISPLAY, .ticks = 24},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_MOVING, .ticks = 8, .columns = -2},
    {.pose = POSE_FEEDING, .ticks = 40},
    {.pose = POSE_FAINT, .ticks = 10},
    {0},
};

static const struct wild_habit crab_habit = {
    .schedule = {.period_ticks = 260, .percent = {100, 100, 100, 50}},
    .routine = crab_routine,
    .covers = COVER_SET(COVER_BEACH),
};

const struct creature_rule crab_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_TEMPERATE | IN_SOUTH,
    .most = SECTORS,
    .width = 3,
    .height = 1,
    .range = 8,
    .locate = locate_in_wilds,
    .habit.wild = &crab_habit,
};
