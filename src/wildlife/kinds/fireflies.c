#include "locator.h"
#include "motion.h"

enum {
    FIREFLIES = 26,
    SCATTER_COLUMNS = 18, /* from a haunt to a home */
    ROAM_COLUMNS = 9,     /* from home */
    ROAM_ROWS = 3,
    TURN_TICKS = 36,
    STRAGGLE_TICKS = 70, /* they come out one by one after dark, and go one by one before dawn */
    SHORTEST_PULSE_TICKS = 26,
    LONGEST_PULSE_TICKS = 40,
};

static const int32_t fireflies_by_season[SEASON_COUNT] = {
    [SEASON_SPRING] = FIREFLIES * 5 / 6,
    [SEASON_SUMMER] = FIREFLIES,
    [SEASON_AUTUMN] = FIREFLIES * 2 / 3,
    [SEASON_WINTER] = FIREFLIES / 5,
};

/* It is faint for the rest of its pulse. */
static const struct act pulse[] = {
    {.pose = POSE_MOVING, .ticks = 7},
    {.pose = POSE_DISPLAY, .ticks = 5},
    {.pose = POSE_MOVING, .ticks = 7},
    {.pose = POSE_FAINT, .ticks = LONGEST_PULSE_TICKS},
    {0},
};

static struct point roll_home(const struct plan *plan, struct dice *dice)
{
    const struct point grove = plan->groves[dice_below(dice, GROVE_COUNT)];
    const struct point haunts[] = {
        plan->lake,
        point_halfway(plan->lake, plan->view),
        point_halfway(plan->lake, grove),
        point_halfway(plan->view, grove),
        grove,
    };
    const struct point haunt = haunts[dice_below(dice, COUNT_OF(haunts))];
    return roll_near(dice, haunt, SCATTER_COLUMNS, SCATTER_COLUMNS / 3);
}

/* It steers for one random mark after another and rounds each without reaching it, so its speed
 * and heading change smoothly, as if it had momentum. */
static struct creature wander(struct dice habit, struct point home, tick_t clock)
{
    struct point marks[3];
    for (int32_t i = 0; i < COUNT_OF(marks); i++) {
        struct dice dice = {hash_add(habit.hash, clock / TURN_TICKS + i)};
        marks[i] = roll_near(&dice, home, ROAM_COLUMNS, ROAM_ROWS);
    }
    const struct flight turn = {
        .from = point_halfway(marks[0], marks[1]),
        .via = marks[1],
        .to = point_halfway(marks[1], marks[2]),
        .ticks = TURN_TICKS,
    };
    return flight_follow(&turn, (int32_t)(clock % TURN_TICKS));
}

static void place_firefly(const struct locator *locator, int64_t year, int32_t member)
{
    struct dice habit = locator_dice(locator, DICE_HABIT, member, year);
    const struct point home = roll_home(locator->plan, &habit);
    if (!locator_reaches(locator, home, ROAM_COLUMNS))
        return;
    const int32_t straggle = dice_below(&habit, STRAGGLE_TICKS);
    if (!locator_in_hours(locator, (struct hours){DAY_NIGHT + straggle, DAY_DAWN - straggle}, 0))
        return;

    const tick_t clock = locator->world->tick + dice_below(&habit, (int32_t)DAY_TICKS);
    const int32_t pulse_ticks = dice_between(&habit, SHORTEST_PULSE_TICKS, LONGEST_PULSE_TICKS);
    const struct creature flying = wander(habit, home, clock);
    struct creature firefly;
    routine_follow(pulse, (struct placement){flying.at, flying.facing},
                   (int32_t)(clock % pulse_ticks), &firefly);
    locator_report(locator, year, member, firefly);
}

static void locate_fireflies(const struct locator *locator)
{
    if (calendar_light(locator->time_of_day) != LIGHT_NIGHT)
        return;
    const tick_t now = locator->world->tick;
    for (int32_t member = 0; member < fireflies_by_season[calendar_season(now)]; member++)
        place_firefly(locator, calendar_year(now), member);
}

const struct creature_rule firefly_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .most = FIREFLIES,
    .width = 1,
    .height = 1,
    .range = 32,
    .locate = locate_fireflies,
};
