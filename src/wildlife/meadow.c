/* What goes on four legs, on the open ground between a town and its woods. */
#include "locator.h"
#include "motion.h"

struct beast {
    struct schedule schedule;
    const struct act *routine;
    int32_t nearest_percent, furthest_percent; /* of the way from a grove to the square */
};

/* Whether the ground is the district's own, and will never be built on or sown. */
static bool is_meadow(const struct locator *locator, struct rect area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            if (land_is_water(locator->land, at) ||
                land_marking(locator->land, at) > MARKING_STREET ||
                land_district(locator->land, at) != locator->district->index)
                return false;
        }
    }
    return true;
}

/* Looks for room to act out the routine, starting away from the wood, further afield each try. */
static bool find_placement(const struct locator *locator, const struct beast *beast,
                           struct dice *dice, struct placement *placement)
{
    enum { TRIES = 40, SCATTER_COLUMNS = 10 };
    const struct point square = rect_centre(locator->plan->square);
    for (int32_t try = 0; try < TRIES; try++) {
        const struct point grove = locator->plan->groves[dice_below(dice, GROVE_COUNT)];
        const int32_t percent = dice_between(dice, beast->nearest_percent, beast->furthest_percent);
        const struct point between = point_offset(grove, (square.x - grove.x) * percent / 100,
                                                  (square.y - grove.y) * percent / 100);
        placement->start =
            roll_near(dice, between, SCATTER_COLUMNS + try, (SCATTER_COLUMNS + try) / 2);
        placement->forwards = placement->start.x < grove.x ? -1 : 1;
        if (is_meadow(locator, rect_grow(routine_bounds(beast->routine, *placement),
                                         locator->rule->width / 2, 1)))
            return true;
    }
    return false;
}

static void locate_loner(const struct locator *locator, const struct beast *beast, int32_t member)
{
    struct outing outing;
    struct placement placement;
    struct creature creature;
    if (locator_outing(locator, &beast->schedule, member, &outing) &&
        outing.age_ticks < routine_ticks(beast->routine) &&
        find_placement(locator, beast, &outing.dice, &placement) &&
        routine_follow(beast->routine, placement, outing.age_ticks, &creature))
        locator_report(locator, outing.number, member, creature);
}

enum { RABBITS = 3 };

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

static const struct beast rabbit = {
    .schedule = {.period_ticks = 330,
                 .percent = {45, 35, 30, 20},
                 .hours = {DAY_DAWN, DAY_EVENING},
                 .shuns_rain = true},
    .routine = rabbit_routine,
    .nearest_percent = 30,
    .furthest_percent = 75,
};

static void locate_rabbits(const struct locator *locator)
{
    for (int32_t member = 0; member < RABBITS; member++)
        locate_loner(locator, &rabbit, member);
}

const struct creature_rule rabbit_rule = {
    .habitat = HABITAT_LAND,
    .most = RABBITS,
    .width = 3,
    .height = 2,
    .locate = locate_rabbits,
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

static const struct beast fox = {
    .schedule = {.period_ticks = 300,
                 .percent = {35, 30, 40, 60},
                 .hours = {DAY_NIGHT, DAY_DAWN - 200}},
    .routine = fox_routine,
    .nearest_percent = 30,
    .furthest_percent = 70,
};

static void locate_fox(const struct locator *locator)
{
    locate_loner(locator, &fox, 0);
}

const struct creature_rule fox_rule = {
    .habitat = HABITAT_LAND,
    .rare_sight = true,
    .most = 1,
    .width = 7,
    .height = 3,
    .locate = locate_fox,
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

static const struct beast deer = {
    .schedule = {.period_ticks = 240, .percent = {90, 80, 90, 70}, .hours = {DAY_DAWN - 40, 10}},
    .routine = deer_routine,
    .nearest_percent = 20,
    .furthest_percent = 55,
};

static void locate_deer(const struct locator *locator)
{
    enum { FAWN_PERCENT = 65, FAWN_LATER_TICKS = 50 };
    struct outing outing;
    struct placement placement;
    if (!locator_outing(locator, &deer.schedule, 0, &outing) ||
        !find_placement(locator, &deer, &outing.dice, &placement))
        return;
    struct creature creature;
    if (routine_follow(deer_routine, placement, outing.age_ticks, &creature))
        locator_report(locator, outing.number, 0, creature);
    if (dice_percent(&outing.dice, FAWN_PERCENT) &&
        routine_follow(fawn_routine, placement, outing.age_ticks - FAWN_LATER_TICKS, &creature))
        locator_report(locator, outing.number, 1, creature);
}

const struct creature_rule deer_rule = {
    .habitat = HABITAT_LAND,
    .rare_sight = true,
    .most = 2,
    .young = 1,
    .width = 5,
    .height = 3,
    .locate = locate_deer,
};
