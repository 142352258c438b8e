#include "beast.h"

const struct act calf_routine[] = {
    {.pose = POSE_FAINT, .ticks = 12},
    {.pose = POSE_STILL, .ticks = 50},
    {.pose = POSE_MOVING, .ticks = 15, .columns = 5},
    {.pose = POSE_FEEDING, .ticks = 20},
    {.pose = POSE_STILL, .ticks = 25},
    {.pose = POSE_MOVING, .ticks = 10, .columns = -5},
    {.pose = POSE_FAINT, .ticks = 8},
    {0},
};

/* Whether the ground is the district's own, and will never be built on or sown. */
static bool is_meadow(const struct locator *locator, struct rect area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            if (!cover_rules[land_cover(locator->land, at)].can_build ||
                land_is_water(locator->land, at) ||
                marking_is_reserved(land_marking(locator->land, at)) ||
                land_district(locator->land, at) != locator->district->index)
                return false;
        }
    }
    return true;
}

/* Looks for room to act out the routine, starting away from the wood, further afield each try. */
static bool find_placement(const struct locator *locator, const struct beast_habit *beast,
                           struct dice *dice, struct placement *placement)
{
    enum { TRIES = 40, SCATTER_COLUMNS = 10 };
    const struct point square = rect_centre(locator->plan->square);
    for (int32_t attempt = 0; attempt < TRIES; attempt++) {
        const struct point grove = locator->plan->groves[dice_below(dice, GROVE_COUNT)];
        const int32_t percent = dice_between(dice, beast->nearest_percent, beast->furthest_percent);
        const struct point between = point_offset(grove, (square.x - grove.x) * percent / 100,
                                                  (square.y - grove.y) * percent / 100);
        placement->start =
            roll_near(dice, between, SCATTER_COLUMNS + attempt, (SCATTER_COLUMNS + attempt) / 2);
        placement->forwards = placement->start.x < grove.x ? -1 : 1;
        if (is_meadow(locator, rect_grow(routine_bounds(beast->routine, *placement),
                                         locator->rule->width / 2, 1)))
            return true;
    }
    return false;
}

/* Reports one beast as that member of its kind, and its young as the next. */
static void locate_beast(const struct locator *locator, const struct beast_habit *beast,
                         int32_t member)
{
    struct outing outing;
    struct placement placement;
    if (!locator_outing(locator, &beast->schedule, member, &outing) ||
        outing.age_ticks >= routine_ticks(beast->routine) ||
        !find_placement(locator, beast, &outing.dice, &placement))
        return;
    struct creature creature;
    if (routine_follow(beast->routine, placement, outing.age_ticks, &creature))
        locator_report(locator, outing.number, member, creature);
    if (dice_percent(&outing.dice, beast->young_percent) &&
        routine_follow(beast->young_routine, placement, outing.age_ticks - beast->young_later_ticks,
                       &creature))
        locator_report(locator, outing.number, member + 1, creature);
}

void locate_beasts(const struct locator *locator)
{
    const struct creature_rule *rule = locator->rule;
    for (int32_t member = 0; member < rule->most - rule->young; member++)
        locate_beast(locator, rule->habit.beast, member);
}
