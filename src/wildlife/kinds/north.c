/* The beasts of the north. */
#include "beast.h"

static const struct act reindeer_routine[] = {
    {.pose = POSE_FAINT, .ticks = 15},
    {.pose = POSE_MOVING, .ticks = 35, .columns = 7},
    {.pose = POSE_FEEDING, .ticks = 60},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 25, .columns = 5},
    {.pose = POSE_FEEDING, .ticks = 60},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 48, .columns = -12},
    {.pose = POSE_FAINT, .ticks = 10},
    {0},
};

static const struct beast_habit reindeer_habit = {
    .schedule = {.period_ticks = 380,
                 .percent = {45, 35, 50, 70},
                 .hours = {DAY_DAWN, DAY_EVENING}},
    .routine = reindeer_routine,
    .nearest_percent = 25,
    .furthest_percent = 65,
    .young_routine = calf_routine,
    .young_percent = 70,
    .young_later_ticks = 50,
};

const struct creature_rule reindeer_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_NORTH,
    .young = 1,
    .most = 2,
    .width = 7,
    .height = 3,
    .locate = locate_beasts,
    .habit.beast = &reindeer_habit,
};

static const struct act moose_routine[] = {
    {.pose = POSE_FAINT, .ticks = 15}, {.pose = POSE_MOVING, .ticks = 42, .columns = 6},
    {.pose = POSE_STILL, .ticks = 45}, {.pose = POSE_FEEDING, .ticks = 70},
    {.pose = POSE_STILL, .ticks = 40}, {.pose = POSE_MOVING, .ticks = 42, .columns = -6},
    {.pose = POSE_FAINT, .ticks = 12}, {0},
};

static const struct beast_habit moose_habit = {
    .schedule = {.period_ticks = 300,
                 .percent = {60, 70, 80, 40},
                 .hours = {DAY_EVENING, DAY_NIGHT}},
    .routine = moose_routine,
    .nearest_percent = 15,
    .furthest_percent = 50,
};

const struct creature_rule moose_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_NORTH,
    .rare_sight = true,
    .most = 1,
    .width = 7,
    .height = 4,
    .locate = locate_beasts,
    .habit.beast = &moose_habit,
};

static const struct act wolf_routine[] = {
    {.pose = POSE_FAINT, .ticks = 20}, {.pose = POSE_MOVING, .ticks = 24, .columns = 8},
    {.pose = POSE_STILL, .ticks = 35}, {.pose = POSE_DISPLAY, .ticks = 30},
    {.pose = POSE_STILL, .ticks = 25}, {.pose = POSE_DISPLAY, .ticks = 30},
    {.pose = POSE_STILL, .ticks = 20}, {.pose = POSE_MOVING, .ticks = 24, .columns = -8},
    {.pose = POSE_FAINT, .ticks = 12}, {0},
};

static const struct beast_habit wolf_habit = {
    .schedule = {.period_ticks = 300,
                 .percent = {30, 20, 40, 70},
                 .hours = {DAY_NIGHT, DAY_DAWN - 200}},
    .routine = wolf_routine,
    .nearest_percent = 20,
    .furthest_percent = 55,
};

const struct creature_rule wolf_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_NORTH,
    .rare_sight = true,
    .most = 1,
    .width = 7,
    .height = 3,
    .locate = locate_beasts,
    .habit.beast = &wolf_habit,
};
