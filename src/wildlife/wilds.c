#include "wilds.h"

enum { TRACT_COLUMNS = 48, TRACT_ROWS = 16 };

static bool suits(const struct locator *locator, const struct wild_habit *habit, struct point at)
{
    return set_has(habit->covers, (int32_t)land_cover(locator->land, at)) &&
           land_contains(locator->land, at) && land_marking(locator->land, at) == MARKING_NONE &&
           !rect_contains(locator->plan->plots[PLOT_JETTY].area, at) &&
           land_district(locator->land, at) == locator->district->index;
}

static bool has_room(const struct locator *locator, const struct wild_habit *habit,
                     struct placement placement)
{
    if (locator->rule->habitat == HABITAT_AIR)
        return true;
    const struct rect area = rect_grow(routine_bounds(habit->routine, placement),
                                       locator->rule->width / 2, habit->party > 1);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            if (!suits(locator, habit, at))
                return false;
        }
    }
    return true;
}

/* Looks down one column of the tract, so that a river or a beach is found however narrow it is. */
static bool find_placement(const struct locator *locator, const struct wild_habit *habit,
                           struct point corner, struct dice *dice, struct placement *placement)
{
    const int32_t column = dice_below(dice, TRACT_COLUMNS);
    const int32_t first_row = dice_below(dice, TRACT_ROWS);
    placement->forwards = dice_sign(dice);
    if (!rect_overlaps(rect_grow(locator->area, locator->rule->range, locator->rule->range),
                       (struct rect){corner.x + column, corner.y, 1, TRACT_ROWS}))
        return false;
    for (int32_t i = 0; i < TRACT_ROWS; i++) {
        placement->start = point_offset(corner, column, (first_row + i) % TRACT_ROWS);
        if (suits(locator, habit, placement->start) && has_room(locator, habit, *placement))
            return true;
    }
    return false;
}

static void locate_in_tract(const struct locator *locator, const struct wild_habit *habit,
                            struct point corner, int32_t tract)
{
    struct outing outing;
    struct placement placement;
    if (!locator_outing(locator, &habit->schedule, tract, &outing) ||
        !find_placement(locator, habit, corner, &outing.dice, &placement))
        return;
    for (int32_t member = 0; member < habit->party; member++) {
        struct creature creature;
        if (!routine_follow(habit->routine, placement, outing.age_ticks - member * habit->lag_ticks,
                            &creature))
            continue;
        creature.at.y += (member + 1) % 3 - 1;
        locator_report(locator, outing.number, tract * habit->party + member, creature);
    }
}

void locate_in_wilds(const struct locator *locator, const struct wild_habit *habit)
{
    const struct rect bounds = locator->plan->bounds;
    const int32_t range = locator->rule->range;
    const struct rect near = rect_intersection(bounds, rect_grow(locator->area, range, range / 2));
    if (near.width == 0 || near.height == 0)
        return;
    const struct point last = {
        min32((near.x + near.width - 1 - bounds.x) / TRACT_COLUMNS, TRACTS_PER_SIDE - 1),
        min32((near.y + near.height - 1 - bounds.y) / TRACT_ROWS, TRACTS_PER_SIDE - 1)};
    for (int32_t row = (near.y - bounds.y) / TRACT_ROWS; row <= last.y; row++) {
        for (int32_t column = (near.x - bounds.x) / TRACT_COLUMNS; column <= last.x; column++)
            locate_in_tract(
                locator, habit,
                (struct point){bounds.x + column * TRACT_COLUMNS, bounds.y + row * TRACT_ROWS},
                row * TRACTS_PER_SIDE + column);
    }
}
