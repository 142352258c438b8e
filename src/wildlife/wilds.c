#include "wilds.h"

enum { SECTOR_COLUMNS = 80, SECTOR_ROWS = 24, TRIES = 3 };

static int32_t party_size(const struct locator *locator)
{
    return locator->rule->most / SECTORS;
}

static bool suits(const struct locator *locator, const struct wild_habit *habit, struct point at)
{
    return land_contains(locator->land, at) &&
           set_has(habit->covers, (int32_t)land_cover(locator->land, at)) &&
           land_marking(locator->land, at) == MARKING_NONE &&
           !rect_contains(locator->plan->plots[PLOT_JETTY].area, at) &&
           land_district(locator->land, at) == locator->district->index;
}

static bool has_room(const struct locator *locator, const struct wild_habit *habit,
                     struct placement placement)
{
    if (locator->rule->habitat == HABITAT_AIR)
        return true;
    const struct rect area = rect_grow(routine_bounds(habit->routine, placement),
                                       locator->rule->width / 2, party_size(locator) > 1);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            if (!suits(locator, habit, at))
                return false;
        }
    }
    return true;
}

/* Looks down one column of the sector, so that a river or a beach is found however narrow it is. */
static bool find_placement(const struct locator *locator, const struct wild_habit *habit,
                           struct point corner, struct dice *dice, struct placement *placement)
{
    const struct country *country = &locator->land->country;
    const struct rect column = rect_intersection(
        (struct rect){corner.x + dice_below(dice, SECTOR_COLUMNS), corner.y, 1, SECTOR_ROWS},
        (struct rect){0, 0, country->width, country->height});
    const int32_t range = locator->rule->range;
    if (column.width == 0 || !rect_overlaps(rect_grow(locator->area, range, range / 2), column))
        return false;
    uint64_t rows = 0;
    const uint8_t *covers =
        &country->covers[country_index(country, (struct point){column.x, column.y})];
    for (ptrdiff_t row = 0; row < column.height; row++)
        rows |= (uint64_t)set_has(habit->covers, covers[row * country->width] % COVER_LIMIT) << row;
    placement->forwards = dice_sign(dice);
    for (int32_t attempt = 0; attempt < TRIES && rows; attempt++) {
        const int32_t row = dice_member(dice, rows);
        rows &= ~set_of(row);
        placement->start = (struct point){column.x, column.y + row};
        if (suits(locator, habit, placement->start) && has_room(locator, habit, *placement))
            return true;
    }
    return false;
}

static void locate_in_sector(const struct locator *locator, const struct wild_habit *habit,
                             struct point corner, int32_t sector)
{
    struct outing outing;
    struct placement placement;
    const struct point middle = point_offset(corner, SECTOR_COLUMNS / 2, SECTOR_ROWS / 2);
    if (land_district(locator->land, middle) != locator->district->index ||
        !locator_outing(locator, &habit->schedule, sector, &outing) ||
        !find_placement(locator, habit, corner, &outing.dice, &placement))
        return;
    const int32_t party = party_size(locator);
    for (int32_t member = 0; member < party; member++) {
        struct creature creature;
        if (!routine_follow(habit->routine, placement, outing.age_ticks - member * habit->lag_ticks,
                            &creature))
            continue;
        creature.at.y += (member + 1) % 3 - 1; /* level, below, above */
        locator_report(locator, outing.number, sector * party + member, creature);
    }
}

void locate_in_wilds(const struct locator *locator)
{
    const struct wild_habit *habit = locator->rule->habit.wild;
    const struct rect bounds = locator->plan->bounds;
    const int32_t range = locator->rule->range;
    const struct rect near = rect_intersection(bounds, rect_grow(locator->area, range, range / 2));
    /* Nobody is out unless an outing could have begun within the last period. */
    const struct hours hours = habit->schedule.hours;
    const struct hours abroad = {
        hours.from, hours.until + (hours.from == hours.until ? 0 : habit->schedule.period_ticks)};
    if (near.width == 0 || near.height == 0 || !locator_in_hours(locator, abroad, 0))
        return;
    const struct point last = {
        min32((near.x + near.width - 1 - bounds.x) / SECTOR_COLUMNS, SECTORS_PER_SIDE - 1),
        min32((near.y + near.height - 1 - bounds.y) / SECTOR_ROWS, SECTORS_PER_SIDE - 1)};
    for (int32_t row = (near.y - bounds.y) / SECTOR_ROWS; row <= last.y; row++) {
        for (int32_t column = (near.x - bounds.x) / SECTOR_COLUMNS; column <= last.x; column++)
            locate_in_sector(
                locator, habit,
                (struct point){bounds.x + column * SECTOR_COLUMNS, bounds.y + row * SECTOR_ROWS},
                row * SECTORS_PER_SIDE + column);
    }
}
