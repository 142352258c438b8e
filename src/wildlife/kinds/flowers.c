/* What visits the flowers. A path runs between the fixed places of a drift's blooms, so picking
 * one moves nobody: a visitor who finds it shut only hovers there. */
#include "locator.h"
#include "motion.h"

typedef void visit_drift(const struct locator *locator, const struct drift *drift, int32_t slot);

static void each_drift(const struct locator *locator, visit_drift *visit)
{
    const int32_t range = locator->rule->range;
    for (int32_t slot = 0; slot < locator->district->drift_count; slot++) {
        const struct drift *drift = &locator->district->drifts[slot];
        if (drift->id != ID_NONE && drift->open != 0 &&
            locator_reaches(locator, drift->centre, range))
            visit(locator, drift, slot);
    }
}

/* The first blooms are the first to open, so they are the likeliest. */
static int32_t roll_bloom(struct dice *dice, const struct drift *drift)
{
    const int32_t one = dice_below(dice, drift->bloom_count);
    const int32_t another = dice_below(dice, drift->bloom_count);
    return min32(one, another);
}

static void alight(struct creature *visitor, const struct drift *drift, int32_t bloom)
{
    if (visitor->pose == POSE_STILL)
        visitor->pose = drift->open >> bloom & 1 ? POSE_FEEDING : POSE_MOVING;
}

enum {
    BEE_DRIFT_PERCENT = 70, /* of wild drifts; those that the player plants all have a bee */
    BEE_FLIGHT_TICKS = 16,
    BEE_HEART_TICKS = 9,
    BEE_HEART_PERCENT = 40,
};

/* An outing is one hop and one meal. */
static const struct schedule bee_hops = {
    .period_ticks = 38,
    .percent = {[SEASON_SPRING] = 100, [SEASON_SUMMER] = 100, [SEASON_AUTUMN] = 100},
    .hours = {DAY_DAWN + 40, DAY_DUSK},
    .shuns_rain = true,
};

static int32_t bee_bloom(const struct locator *locator, const struct drift *drift, int64_t hop)
{
    struct dice dice = locator_dice(locator, DICE_HABIT, id_serial(drift->id), hop);
    return roll_bloom(&dice, drift);
}

static void place_bee(const struct locator *locator, const struct drift *drift, int32_t slot)
{
    const int64_t hive = id_serial(drift->id);
    struct dice settling = locator_dice(locator, DICE_IDENTITY, hive, 0);
    struct outing hop;
    if (!(drift->planted || dice_percent(&settling, BEE_DRIFT_PERCENT)) ||
        !locator_outing(locator, &bee_hops, hive, &hop))
        return;

    const int32_t bloom = bee_bloom(locator, drift, hop.number + 1);
    struct flight flight = {
        .from = drift->blooms[bee_bloom(locator, drift, hop.number)],
        .to = drift->blooms[bloom],
        .ticks = BEE_FLIGHT_TICKS,
    };
    flight.via =
        roll_near(&hop.dice, point_offset(point_halfway(flight.from, flight.to), 0, -2), 1, 1);
    struct creature bee = flight_follow(&flight, hop.age_ticks);
    alight(&bee, drift, bloom);

    const int32_t heart_ticks = hop.age_ticks - (bee_hops.period_ticks - BEE_HEART_TICKS);
    if (bee.pose == POSE_FEEDING && heart_ticks >= 0 &&
        dice_percent(&hop.dice, BEE_HEART_PERCENT)) {
        bee.pose = POSE_DISPLAY;
        bee.pose_ticks = heart_ticks;
    }
    locator_report(locator, hive, slot, bee);
}

static void locate_bees(const struct locator *locator)
{
    each_drift(locator, place_bee);
}

const struct creature_rule bee_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .most = DRIFT_MAX,
    .width = 1,
    .height = 1,
    .range = 16,
    .locate = locate_bees,
};

enum {
    BUTTERFLY_TICKS = 40 * TICKS_PER_SECOND,
    BUTTERFLY_FLIGHT_TICKS = BUTTERFLY_TICKS / 5, /* three flights, with two rests between */
    BUTTERFLY_ROAM_COLUMNS = 14,
    BUTTERFLY_SWERVE_COLUMNS = 6,
};

static const struct schedule butterfly_days = {
    .period_ticks = 290,
    .percent = {[SEASON_SPRING] = 55, [SEASON_SUMMER] = 65, [SEASON_AUTUMN] = 35},
    .hours = {DAY_DAWN + 20, DAY_NIGHT - BUTTERFLY_TICKS},
    .shuns_rain = true,
};

static void place_butterfly(const struct locator *locator, const struct drift *drift, int32_t slot)
{
    struct outing life;
    if (!locator_outing(locator, &butterfly_days, slot, &life) ||
        life.age_ticks >= BUTTERFLY_TICKS || life.start < drift->born ||
        life.start + BUTTERFLY_TICKS > drift->ends)
        return;

    int32_t blooms[2];
    struct point stops[4];
    for (int32_t i = 0; i < COUNT_OF(blooms); i++) {
        blooms[i] = roll_bloom(&life.dice, drift);
        stops[1 + i] = drift->blooms[blooms[i]];
    }
    stops[0] = roll_near(&life.dice, stops[1], BUTTERFLY_ROAM_COLUMNS, BUTTERFLY_ROAM_COLUMNS / 2);
    stops[3] = roll_near(&life.dice, stops[2], BUTTERFLY_ROAM_COLUMNS, BUTTERFLY_ROAM_COLUMNS / 2);

    const int32_t leg = life.age_ticks / (2 * BUTTERFLY_FLIGHT_TICKS);
    struct dice swerve = {hash_add(life.dice.hash, leg)};
    const struct flight flight = {
        .from = stops[leg],
        .via = roll_near(&swerve, point_halfway(stops[leg], stops[leg + 1]),
                         BUTTERFLY_SWERVE_COLUMNS, BUTTERFLY_SWERVE_COLUMNS),
        .to = stops[leg + 1],
        .ticks = BUTTERFLY_FLIGHT_TICKS,
    };
    struct creature butterfly =
        flight_follow(&flight, life.age_ticks % (2 * BUTTERFLY_FLIGHT_TICKS));
    if (leg < COUNT_OF(blooms))
        alight(&butterfly, drift, blooms[leg]);
    if (min32(life.age_ticks, BUTTERFLY_TICKS - 1 - life.age_ticks) < FADING_TICKS)
        butterfly.pose = POSE_FAINT;
    locator_report(locator, life.number, slot, butterfly);
}

static void locate_butterflies(const struct locator *locator)
{
    each_drift(locator, place_butterfly);
}

const struct creature_rule butterfly_rule = {
    .habitat = HABITAT_AIR,
    .climates = IN_EVERY_CLIMATE,
    .most = DRIFT_MAX,
    .width = 2,
    .height = 1,
    .range = 28,
    .locate = locate_butterflies,
};
