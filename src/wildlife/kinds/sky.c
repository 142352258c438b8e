/* What crosses the sky. */
#include "locator.h"
#include "motion.h"

enum {
    OVERSHOOT_COLUMNS = 20, /* beyond the district, on both sides */
    LONGEST_COLUMNS = 220,
    CLIMB_ROWS = 8,
    FAR_OFF_COLUMNS = 8, /* at each end it is only a speck */
    SLOW_COLUMN_TICKS = 2,
};

static struct flight roll_crossing(const struct locator *locator, struct dice *dice,
                                   int32_t column_ticks)
{
    const struct rect bounds = locator->plan->bounds;
    const int32_t half = min32(bounds.width / 2 + OVERSHOOT_COLUMNS, LONGEST_COLUMNS / 2);
    const int32_t forwards = -dice_sign(dice);
    const struct point middle =
        roll_near(dice, rect_centre(bounds), 0, max32(0, bounds.height / 2 - CLIMB_ROWS));
    struct flight flight = {.ticks = 2 * half * column_ticks};
    flight.from = roll_near(dice, point_offset(middle, -forwards * half, 0), 0, CLIMB_ROWS);
    flight.via = roll_near(dice, middle, 0, CLIMB_ROWS);
    flight.to = roll_near(dice, point_offset(middle, forwards * half, 0), 0, CLIMB_ROWS);
    return flight;
}

static bool cross(const struct flight *flight, int32_t age_ticks, struct creature *flier)
{
    if (age_ticks < 0 || age_ticks >= flight->ticks)
        return false;
    *flier = flight_follow(flight, age_ticks);
    if (min32(abs32(flier->at.x - flight->from.x), abs32(flier->at.x - flight->to.x)) <
        FAR_OFF_COLUMNS)
        flier->pose = POSE_FAINT;
    return true;
}

enum {
    FLOCK_MOST = 7,
    FLYWAYS = 2, /* flights that may be crossing a district at once */
};

static const struct schedule bird_days = {
    .period_ticks = 520,
    .percent = {60, 50, 65, 30},
    .hours = {DAY_DAWN - 40, DAY_EVENING - 200},
};

/* They migrate in spring and autumn. */
static const int32_t flock_percent[SEASON_COUNT] = {50, 25, 60, 20};

static void place_flock(const struct locator *locator, int32_t flyway)
{
    enum { FLOCK_FEWEST = 3, RANK_GAP_TICKS = 4 * SLOW_COLUMN_TICKS };
    struct outing outing;
    if (!locator_outing(locator, &bird_days, flyway, &outing))
        return;
    const bool flocks = dice_percent(&outing.dice, flock_percent[calendar_season(outing.start)]);
    const int32_t birds = flocks ? dice_between(&outing.dice, FLOCK_FEWEST, FLOCK_MOST) : 1;
    const struct flight flight =
        roll_crossing(locator, &outing.dice, flocks ? SLOW_COLUMN_TICKS : 1);

    for (int32_t member = 0; member < birds; member++) {
        const int32_t rank = (member + 1) / 2;
        struct creature bird;
        if (!cross(&flight, outing.age_ticks - rank * RANK_GAP_TICKS, &bird))
            continue;
        bird.at.y += member % 2 ? rank : -rank;
        bird.pose_ticks += rank; /* a wingbeat passes down the line */
        locator_report(locator, outing.number, flyway * FLOCK_MOST + member, bird);
    }
}

static void locate_birds(const struct locator *locator)
{
    for (int32_t flyway = 0; flyway < FLYWAYS; flyway++)
        place_flock(locator, flyway);
}

const struct creature_rule bird_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .most = FLYWAYS * FLOCK_MOST,
    .width = 3,
    .height = 1,
    .range = 24,
    .locate = locate_birds,
};

/* For `habit.flights`: all of a kind cross together, each behind and below the one before. */
static void locate_in_line(const struct locator *locator)
{
    enum { LAG_TICKS = 7 };
    struct outing outing;
    if (!locator_outing(locator, locator->rule->habit.flights, 0, &outing))
        return;
    const struct flight flight = roll_crossing(locator, &outing.dice, 1);
    for (int32_t member = 0; member < locator->rule->most; member++) {
        struct creature flier;
        if (!cross(&flight, outing.age_ticks - member * LAG_TICKS, &flier))
            continue;
        flier.at.y += member;
        locator_report(locator, outing.number, member, flier);
    }
}

static const struct schedule owl_nights = {
    .period_ticks = 260,
    .percent = {30, 25, 40, 45},
    .hours = {DAY_NIGHT, DAY_DAWN - LONGEST_COLUMNS},
    .shuns_rain = true,
};

const struct creature_rule owl_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .rare_sight = true,
    .most = 1,
    .width = 7,
    .height = 1,
    .range = 24,
    .locate = locate_in_line,
    .habit.flights = &owl_nights,
};

static const struct schedule parrot_days = {
    .period_ticks = 340,
    .percent = {55, 55, 45, 35},
    .hours = {DAY_DAWN, DAY_EVENING - 200},
    .shuns_rain = true,
};

const struct creature_rule parrot_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_SOUTH,
    .brought_by = UINT64_C(1) << FIND_PARROT,
    .most = 2,
    .width = 5,
    .height = 2,
    .range = 24,
    .locate = locate_in_line,
    .habit.flights = &parrot_days,
};
