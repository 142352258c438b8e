/* The beasts of the temperate meadows, and the rabbit, which lives everywhere. */
#include "beast.h"

static const struct act rabbit_routine[] = {
    {.pose = POSE_FAINT, .ticks = 12},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 6, .columns = 3},
    {.pose = POSE_FEEDING, .ticks = 45},
    {.pose = POSE_STILL, .ticks = 20},
    {.pose = POSE_MOVING, .ticks = 6, .columns = 3},
    {.pose = POSE_FEEDING, .ticks = 55},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 6, .columns = -6},
    {.pose = POSE_FAINT, .ticks = 6},
    {0},
};

static const struct beast_habit rabbit_habit = {
    .schedule = {.period_ticks = 330,
                 .percent = {45, 35, 30, 20},
                 .hours = {DAY_DAWN, DAY_EVENING},
                 .shuns_rain = true},
    .routine = rabbit_routine,
    .nearest_percent = 30,
    .furthest_percent = 75,
};

const struct creature_rule rabbit_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .most = 3,
    .width = 3,
    .height = 2,
    .locate = locate_beasts,
    .habit.beast = &rabbit_habit,
};

static const struct act fox_routine[] = {
    {.pose = POSE_FAINT, .ticks = 20},
    {.pose = POSE_MOVING, .ticks = 18, .columns = 6},
    {.pose = POSE_STILL, .ticks = 35},
    {.pose = POSE_MOVING, .ticks = 16, .columns = 2},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_DISPLAY, .ticks = 3, .columns = 3},
    {.pose = POSE_FEEDING, .ticks = 25},
    {.pose = POSE_STILL, .ticks = 20},
    {.pose = POSE_MOVING, .ticks = 33, .columns = -11},
    {.pose = POSE_FAINT, .ticks = 12},
    {0},
};

static const struct beast_habit fox_habit = {
    .schedule = {.period_ticks = 300,
                 .percent = {35, 30, 40, 60},
                 .hours = {DAY_NIGHT, DAY_DAWN - 200}},
    .routine = fox_routine,
    .nearest_percent = 30,
    .furthest_percent = 70,
};

const struct creature_rule fox_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_TEMPERATE,
    .rare_sight = true,
    .most = 1,
    .width = 7,
    .height = 3,
    .locate = locate_beasts,
    .habit.beast = &fox_habit,
};

static const struct act deer_routine[] = {
    {.pose = POSE_FAINT, .ticks = 15},
    {.pose = POSE_MOVING, .ticks = 30, .columns = 6},
    {.pose = POSE_STILL, .ticks = 20},
    {.pose = POSE_FEEDING, .ticks = 35},
    {.pose = POSE_MOVING, .ticks = 25, .columns = 5},
    {.pose = POSE_FEEDING, .ticks = 40},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 33, .columns = -11},
    {.pose = POSE_FAINT, .ticks = 8},
    {0},
};

/* It keeps behind its mother, on her ground. */
static const struct act fawn_routine[] = {
    {.pose = POSE_FAINT, .ticks = 12},
    {.pose = POSE_STILL, .ticks = 50},
    {.pose = POSE_MOVING, .ticks = 18, .columns = 6},
    {.pose = POSE_FEEDING, .ticks = 20},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 12, .columns = -6},
    {.pose = POSE_FAINT, .ticks = 8},
    {0},
};

static const struct beast_habit deer_habit = {
    .schedule = {.period_ticks = 240, .percent = {90, 80, 90, 70}, .hours = {DAY_DAWN - 40, 10}},
    .routine = deer_routine,
    .nearest_percent = 20,
    .furthest_percent = 55,
    .young_routine = fawn_routine,
    .young_percent = 65,
    .young_later_ticks = 50,
};

const struct creature_rule deer_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_TEMPERATE,
    .rare_sight = true,
    .most = 2,
    .young = 1,
    .width = 5,
    .height = 3,
    .locate = locate_beasts,
    .habit.beast = &deer_habit,
};
