/* What lives by rivers, in marshes and on mountains. */
#include "wilds.h"

static const struct act otter_routine[] = {
    {.pose = POSE_FAINT, .ticks = 14},
    {.pose = POSE_MOVING, .ticks = 20, .columns = 2},
    {.pose = POSE_FEEDING, .ticks = 60},
    {.pose = POSE_MOVING, .ticks = 20, .columns = -2},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_FAINT, .ticks = 14},
    {0},
};

static const struct wild_habit otter_habit = {
    .schedule = {.period_ticks = 420,
                 .percent = {35, 35, 35, 25},
                 .hours = {DAY_DAWN, DAY_EVENING}},
    .routine = otter_routine,
    .covers = COVER_SET(COVER_RIVER),
};

const struct creature_rule otter_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_EVERY_CLIMATE,
    .rare_sight = true,
    .most = SECTORS,
    .width = 5,
    .height = 1,
    .range = 10,
    .locate = locate_in_wilds,
    .habit.wild = &otter_habit,
};

static const struct act frog_routine[] = {
    {.pose = POSE_FAINT, .ticks = 10},
    {.pose = POSE_STILL, .ticks = 40},
    {.pose = POSE_DISPLAY, .ticks = 18},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_MOVING, .ticks = 2, .columns = 2},
    {.pose = POSE_STILL, .ticks = 50},
    {.pose = POSE_DISPLAY, .ticks = 18},
    {.pose = POSE_STILL, .ticks = 20},
    {.pose = POSE_FAINT, .ticks = 10},
    {0},
};

static const struct wild_habit frog_habit = {
    .schedule = {.period_ticks = 240, .percent = {100, 100, 100, 0}},
    .routine = frog_routine,
    .covers = COVER_SET(COVER_MARSH),
};

const struct creature_rule frog_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .most = SECTORS,
    .width = 3,
    .height = 2,
    .range = 8,
    .locate = locate_in_wilds,
    .habit.wild = &frog_habit,
};

static const struct act dragonfly_routine[] = {
    {.pose = POSE_FAINT, .ticks = 6},
    {.pose = POSE_MOVING, .ticks = 8, .columns = 6, .rows = -1},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_MOVING, .ticks = 6, .columns = 5, .rows = 1},
    {.pose = POSE_STILL, .ticks = 40},
    {.pose = POSE_MOVING, .ticks = 9, .columns = -8, .rows = 1},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_MOVING, .ticks = 7, .columns = 6, .rows = -2},
    {.pose = POSE_STILL, .ticks = 20},
    {.pose = POSE_FAINT, .ticks = 6, .columns = 3},
    {0},
};

static const struct wild_habit dragonfly_habit = {
    .schedule = {.period_ticks = 220,
                 .percent = {62, 100, 62, 0},
                 .hours = {DAY_DAWN, DAY_EVENING},
                 .shuns_rain = true},
    .routine = dragonfly_routine,
    .covers = COVER_SET(COVER_MARSH) | COVER_SET(COVER_RIVER),
};

const struct creature_rule dragonfly_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .most = SECTORS,
    .width = 3,
    .height = 1,
    .range = 18,
    .locate = locate_in_wilds,
    .habit.wild = &dragonfly_habit,
};

static const struct act goat_routine[] = {
    {.pose = POSE_FAINT, .ticks = 12},
    {.pose = POSE_STILL, .ticks = 50},
    {.pose = POSE_MOVING, .ticks = 9, .columns = 2, .rows = -1},
    {.pose = POSE_FEEDING, .ticks = 70},
    {.pose = POSE_STILL, .ticks = 40},
    {.pose = POSE_MOVING, .ticks = 9, .columns = 2, .rows = -1},
    {.pose = POSE_STILL, .ticks = 110},
    {.pose = POSE_FAINT, .ticks = 12},
    {0},
};

static const struct wild_habit goat_habit = {
    .schedule = {.period_ticks = 400,
                 .percent = {65, 75, 65, 40},
                 .hours = {DAY_DAWN, DAY_EVENING}},
    .routine = goat_routine,
    .covers = COVER_SET(COVER_MOUNTAIN),
};

const struct creature_rule goat_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .in_front = true,
    .most = SECTORS,
    .width = 5,
    .height = 3,
    .range = 10,
    .locate = locate_in_wilds,
    .habit.wild = &goat_habit,
};

static const struct act eagle_routine[] = {
    {.pose = POSE_FAINT, .ticks = 10, .columns = 3},
    {.pose = POSE_MOVING, .ticks = 24, .columns = 8, .rows = -2},
    {.pose = POSE_STILL, .ticks = 48, .columns = 12, .rows = 2},
    {.pose = POSE_STILL, .ticks = 16, .rows = 3},
    {.pose = POSE_STILL, .ticks = 72, .columns = -18, .rows = 1},
    {.pose = POSE_STILL, .ticks = 16, .rows = -3},
    {.pose = POSE_STILL, .ticks = 64, .columns = 16, .rows = -2},
    {.pose = POSE_MOVING, .ticks = 30, .columns = 10, .rows = -2},
    {.pose = POSE_FAINT, .ticks = 10, .columns = 3},
    {0},
};

static const struct wild_habit eagle_habit = {
    .schedule = {.period_ticks = 520,
                 .percent = {20, 20, 20, 15},
                 .hours = {DAY_DAWN, DAY_EVENING},
                 .shuns_rain = true},
    .routine = eagle_routine,
    .covers = COVER_SET(COVER_MOUNTAIN) | COVER_SET(COVER_SNOW),
};

const struct creature_rule eagle_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .rare_sight = true,
    .most = SECTORS,
    .width = 7,
    .height = 1,
    .range = 42,
    .locate = locate_in_wilds,
    .habit.wild = &eagle_habit,
};
