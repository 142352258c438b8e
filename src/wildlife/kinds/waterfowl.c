/* Birds that go round a town's water in single file: one kind for each climate. */
#include "lake.h"
#include "motion.h"

enum {
    FAMILY = 4,
    FLAMINGOS = 3,
    SWIM_TICKS = 420,
    BANK_PERCENT = 100,
    DABBLE_TICKS = 45,
    DABBLE_LAG_TICKS = 13, /* from one bird to the next, so that they do not feed in step */
};

struct fowl_habit {
    struct schedule schedule;
    int32_t step_ticks;
    int32_t gap_steps, leader_steps; /* between one and the next, and more behind the first */
    int32_t feeding_percent;
};

static void locate_in_file(const struct locator *locator)
{
    const struct fowl_habit *fowl = locator->rule->habit.fowl;
    struct outing outing;
    const struct open_water *lake = lake_in_reach(locator);
    if (!lake || !locator_outing(locator, &fowl->schedule, 0, &outing) ||
        outing.age_ticks >= SWIM_TICKS)
        return;
    const struct circuit circuit = {BANK_PERCENT, (enum bank)dice_below(&outing.dice, BANK_COUNT)};
    const int32_t steps =
        dice_below(&outing.dice, lake_lap_steps(lake)) + outing.age_ticks / fowl->step_ticks;
    for (int32_t member = 0; member < locator->rule->most; member++) {
        const int32_t behind = member * fowl->gap_steps + (member > 0) * fowl->leader_steps;
        struct creature bird = lake_swim(lake, circuit, steps - behind);
        struct dice appetite =
            locator_dice(locator, DICE_HABIT, member,
                         (outing.age_ticks + DABBLE_LAG_TICKS * member) / DABBLE_TICKS);
        bird.pose_ticks = outing.age_ticks;
        if (dice_percent(&appetite, fowl->feeding_percent))
            bird.pose = POSE_FEEDING;
        if (min32(outing.age_ticks, SWIM_TICKS - 1 - outing.age_ticks) < FADING_TICKS)
            bird.pose = POSE_FAINT;
        locator_report(locator, outing.number, member, bird);
    }
}

static const struct fowl_habit duck_habit = {
    .schedule = {.period_ticks = 500,
                 .percent = {50, 40, 15, 0},
                 .hours = {DAY_DAWN, DAY_NIGHT - SWIM_TICKS}},
    .step_ticks = 7,
    .gap_steps = 2,
    .leader_steps = 1,
};

const struct creature_rule duck_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_TEMPERATE,
    .rare_sight = true,
    .most = FAMILY,
    .young = FAMILY - 1,
    .width = 3,
    .height = 1,
    .locate = locate_in_file,
    .habit.fowl = &duck_habit,
};

static const struct fowl_habit swan_habit = {
    .schedule = {.period_ticks = 500,
                 .percent = {45, 50, 30, 0},
                 .hours = {DAY_DAWN, DAY_NIGHT - SWIM_TICKS}},
    .step_ticks = 11,
    .gap_steps = 3,
    .leader_steps = 1,
    .feeding_percent = 15,
};

const struct creature_rule swan_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_NORTH,
    .young = FAMILY - 1,
    .most = FAMILY,
    .width = 3,
    .height = 2,
    .locate = locate_in_file,
    .habit.fowl = &swan_habit,
};

static const struct fowl_habit flamingo_habit = {
    .schedule = {.period_ticks = 500,
                 .percent = {55, 40, 50, 60},
                 .hours = {DAY_DAWN, DAY_NIGHT - SWIM_TICKS}},
    .step_ticks = 26,
    .gap_steps = 5,
    .feeding_percent = 45,
};

const struct creature_rule flamingo_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_SOUTH,
    .most = FLAMINGOS,
    .width = 3,
    .height = 4,
    .locate = locate_in_file,
    .habit.fowl = &flamingo_habit,
};
