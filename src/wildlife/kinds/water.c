/* What lives in and by the lake. */
#include "lake.h"
#include "locator.h"
#include "motion.h"

enum {
    FISH_STEP_TICKS = 4,
    FISH_PAUSE_TICKS = 9,
    FISH_FEWEST_STEPS = 18, /* between pauses; each has its own number, so no two keep in step */
    FISH_MOST_STEPS = 40,
    FISH_INMOST_PERCENT = 55,
};

static struct creature place_fish(const struct locator *locator, const struct open_water *lake,
                                  thing_id id)
{
    struct dice habit = locator_dice(locator, DICE_HABIT, id_serial(id), 0);
    const int32_t run_steps = dice_between(&habit, FISH_FEWEST_STEPS, FISH_MOST_STEPS);
    const int32_t run_ticks = run_steps * FISH_STEP_TICKS;
    const tick_t clock = locator->world->tick + dice_below(&habit, (int32_t)DAY_TICKS);
    const int32_t into_run = (int32_t)(clock % (run_ticks + FISH_PAUSE_TICKS));
    const int64_t steps = clock / (run_ticks + FISH_PAUSE_TICKS) * run_steps +
                          min32(into_run, run_ticks) / FISH_STEP_TICKS;

    struct dice lap =
        locator_dice(locator, DICE_OUTING, id_serial(id), steps / lake_lap_steps(lake));
    const struct circuit circuit = {
        .percent = dice_between(&lap, FISH_INMOST_PERCENT, 100),
        .eastward = id_serial(id) % 2 ? BANK_NORTH : BANK_SOUTH,
    };
    struct creature fish = lake_swim(lake, circuit, steps);
    fish.pose = into_run < run_ticks ? POSE_MOVING : POSE_DISPLAY;
    fish.pose_ticks = into_run % run_ticks;
    return fish;
}

static void locate_fish(const struct locator *locator)
{
    const struct open_water *lake = lake_in_reach(locator);
    if (!lake)
        return;
    for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
        const struct fish_slot *stock = &locator->district->fish[slot];
        const tick_t age = locator->world->tick - stock->restocked;
        if (age < 0)
            continue;
        const thing_id id = fish_id(locator->district->index, slot, stock->generation);
        struct creature fish = place_fish(locator, lake, id);
        if (stock->generation > 0 && age < FADING_TICKS)
            fish.pose = POSE_FAINT;
        locator_report_id(locator, id, fish);
    }
}

const struct creature_rule fish_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_EVERY_CLIMATE,
    .most = LAKE_FISH,
    .width = 3,
    .height = 1,
    .locate = locate_fish,
};

enum { HERON_GLIDE_COLUMNS = 30, HERON_GLIDE_ROWS = 10 };

static const struct schedule heron_days = {
    .period_ticks = 450,
    .percent = {22, 22, 28, 15},
    .hours = {DAY_DAWN, DAY_EVENING - 200},
};

static const struct act heron_routine[] = {
    {.pose = POSE_FAINT, .ticks = 8, .columns = 6, .rows = 2},
    {.pose = POSE_MOVING,
     .ticks = 48,
     .columns = HERON_GLIDE_COLUMNS - 6,
     .rows = HERON_GLIDE_ROWS - 2},
    {.pose = POSE_STILL, .ticks = 90},
    {.pose = POSE_FEEDING, .ticks = 6},
    {.pose = POSE_STILL, .ticks = 40},
    {.pose = POSE_STILL, .ticks = 20, .columns = 1},
    {.pose = POSE_STILL, .ticks = 50},
    {.pose = POSE_FEEDING, .ticks = 8},
    {.pose = POSE_DISPLAY, .ticks = 25},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_MOVING, .ticks = 48, .columns = 24, .rows = -8},
    {.pose = POSE_FAINT, .ticks = 8, .columns = 6, .rows = -2},
    {0},
};

static void locate_heron(const struct locator *locator)
{
    struct outing outing;
    const struct open_water *lake = lake_in_reach(locator);
    if (!locator_outing(locator, &heron_days, 0, &outing) || !lake)
        return;
    const struct circuit shallows = {.percent = 100, .eastward = BANK_NORTH};
    const struct point stand =
        lake_swim(lake, shallows, dice_below(&outing.dice, lake_lap_steps(lake))).at;
    const int32_t inwards = stand.x < lake->spine[lake->length / 2].x ? 1 : -1;
    const struct placement placement = {
        point_offset(stand, -inwards * HERON_GLIDE_COLUMNS, -HERON_GLIDE_ROWS), inwards};
    struct creature heron;
    if (routine_follow(heron_routine, placement, outing.age_ticks, &heron))
        locator_report(locator, outing.number, 0, heron);
}

const struct creature_rule heron_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .rare_sight = true,
    .most = 1,
    .width = 5,
    .height = 3,
    .range = 40,
    .locate = locate_heron,
};

static const struct schedule leviathan_years = {.period_ticks = 700, .percent = {4, 4, 6, 2}};

static const struct act leviathan_routine[] = {
    {.pose = POSE_FAINT, .ticks = 50, .columns = 3},
    {.pose = POSE_MOVING, .ticks = 40, .columns = 2},
    {.pose = POSE_STILL, .ticks = 30},
    {.pose = POSE_DISPLAY, .ticks = 18},
    {.pose = POSE_MOVING, .ticks = 24, .columns = 1},
    {.pose = POSE_FAINT, .ticks = 40, .columns = 2},
    {0},
};

static void locate_leviathan(const struct locator *locator)
{
    struct outing outing;
    const struct open_water *lake = lake_in_reach(locator);
    if (!locator_outing(locator, &leviathan_years, 0, &outing) || !lake)
        return;
    struct placement placement = {lake->spine[lake->length / 2], -dice_sign(&outing.dice)};
    const int32_t swim_columns = routine_bounds(leviathan_routine, placement).width;
    if (swim_columns + locator->rule->width > lake->length || locator->plan->water == WATER_RIVER)
        return;
    placement.start.x -= placement.forwards * (swim_columns / 2);
    struct creature leviathan;
    if (routine_follow(leviathan_routine, placement, outing.age_ticks, &leviathan))
        locator_report(locator, outing.number, 0, leviathan);
}

const struct creature_rule leviathan_rule = {
    .habitat = HABITAT_WATER,
    .climates = IN_EVERY_CLIMATE,
    .rare_sight = true,
    .legendary = true,
    .most = 1,
    .width = 11,
    .height = 2,
    .locate = locate_leviathan,
};
