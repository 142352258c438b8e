/* Where a vehicle is. It all follows from its trip and the tick. */
#include "land/polyline.h"
#include "town/affairs.h"
#include "transport/transport.h"

#include "thorp/sim/query.h"

static const struct {
    int32_t easing_ticks;      /* over which it gathers speed, or loses it */
    int32_t stand_off_columns; /* from another port's berth, where a visiting ship lies */
    int32_t unloading_ticks;   /* at home, before it turns round */
    int32_t cart_lag_ticks;    /* behind its driver */
    int32_t cruising_rows, mast_rows, ticks_per_row; /* of a flier */
} travel = {.easing_ticks = 24,
            .stand_off_columns = 16,
            .unloading_ticks = 100,
            .cart_lag_ticks = 9,
            .cruising_rows = 9,
            .mast_rows = 5,
            .ticks_per_row = 7};

const struct passage *passages_of(const struct land *land, enum medium medium, int32_t *count)
{
    if (medium == MEDIUM_RAIL) {
        *count = land->railway_count;
        return land->railways;
    }
    *count = medium == MEDIUM_WATER ? land->sea_lane_count : 0;
    return land->sea_lanes;
}

int32_t passage_other_end(const struct passage *passage, int32_t district)
{
    if (passage->districts[0] == district)
        return passage->districts[1];
    return passage->districts[1] == district ? passage->districts[0] : NO_SLOT;
}

/* A line, and the part of it that a trip covers. */
struct itinerary {
    struct polyline flight; /* a flier's */
    const struct passage *passage;
    int32_t home_columns, onward; /* where on the line the trip begins, and which way: 1 or -1 */
    int32_t columns;
};

static const struct polyline *line_of(const struct itinerary *itinerary)
{
    return itinerary->passage ? &itinerary->passage->line : &itinerary->flight;
}

/* A vehicle at home lies at the start of the passage that it last took, or was built on. */
static void find_itinerary(const struct land *land, int32_t home, const struct vehicle *vehicle,
                           const struct trip *trip, struct itinerary *itinerary)
{
    const enum medium medium = vehicle_rules[vehicle->kind].medium;
    int32_t count = 0;
    const struct passage *passages = passages_of(land, medium, &count);
    itinerary->passage = medium == MEDIUM_AIR ? NULL : &passages[trip->passage];
    itinerary->flight.count = 2;
    itinerary->flight.points[0] = point_offset(land->plans[home].plots[vehicle->plot].door, 0, -1);
    itinerary->flight.points[1] = trip->far;
    const int32_t columns = polyline_columns(line_of(itinerary));
    const bool backwards = itinerary->passage && itinerary->passage->districts[0] != home;
    const bool stands_off = medium == MEDIUM_WATER && trip->kind == TRIP_TRADE;
    itinerary->home_columns = backwards ? columns : 0;
    itinerary->onward = backwards ? -1 : 1;
    itinerary->columns = max32(1, columns - (stands_off ? travel.stand_off_columns : 0));
    if (medium == MEDIUM_WATER && trip->kind == TRIP_OUTING && itinerary->passage->leads_away)
        itinerary->columns = (itinerary->columns + 1) / 2;
}

int32_t course_leg_ticks(const struct land *land, int32_t home, const struct vehicle *vehicle,
                         const struct trip *trip)
{
    const struct vehicle_rule *rule = &vehicle_rules[vehicle->kind];
    if (rule->medium == MEDIUM_ROAD)
        return 1 + walk_ticks(land, plan_square(&land->plans[home]), trip->far, 0);
    struct itinerary itinerary;
    find_itinerary(land, home, vehicle, trip, &itinerary);
    return max32(travel.easing_ticks, itinerary.columns * 100 / rule->columns_per_100_ticks + 1) +
           travel.easing_ticks;
}

/* How much of a leg is done after that many ticks of it, at a speed that rises and falls evenly. */
static int32_t columns_gone(int32_t columns, int32_t ticks, int32_t leg_ticks)
{
    const int64_t easing = max32(1, min32(travel.easing_ticks, leg_ticks / 2));
    const int64_t whole = max64(1, 2 * easing * (leg_ticks - easing));
    const int64_t left = leg_ticks - ticks;
    int64_t part = easing * (2 * (int64_t)ticks - easing);
    if (ticks < easing)
        part = (int64_t)ticks * ticks;
    else if (left < easing)
        part = whole - left * left;
    return (int32_t)(columns * part / whole);
}

static int32_t bounded(tick_t ticks)
{
    return (int32_t)clamp64(ticks, 0, INT32_MAX);
}

static void find_stage(struct sighted_vehicle *sighted, tick_t now)
{
    const struct vehicle *vehicle = sighted->vehicle;
    const struct trip *trip = &vehicle->trip;
    const enum vehicle_stage resting =
        vehicle->kind == VEHICLE_CART || vehicle->kind == VEHICLE_BALLOON ? VEHICLE_STABLED
                                                                          : VEHICLE_AT_HOME;
    const struct {
        enum vehicle_stage stage;
        tick_t ends;
    } stages[] = {
        {resting, trip->leaves},
        {VEHICLE_OUTWARD, trip_arrives(trip)},
        {trip->kind == TRIP_VOYAGE ? VEHICLE_AWAY : VEHICLE_CALLING,
         trip_ends(trip) - trip->leg_ticks},
        {trip->is_lost ? VEHICLE_AWAY : VEHICLE_HOMEWARD, trip_ends(trip)},
        {trip->is_lost ? VEHICLE_AWAY : resting, TICK_NEVER},
    };
    int32_t i = 0;
    while (now >= stages[i].ends)
        i++;
    sighted->stage = stages[i].stage;
    sighted->ticks_gone = bounded(now - (i > 0 ? stages[i - 1].ends : vehicle->built));
    sighted->ticks_left = bounded(stages[i].ends - now);
    if (now < trip_ends(trip))
        sighted->cargo = now < trip_arrives(trip) ? trip->out : trip->back;
}

static bool is_turned_for_home(const struct sighted_vehicle *sighted)
{
    const bool at_far_end = sighted->stage == VEHICLE_CALLING || sighted->stage == VEHICLE_AWAY;
    const bool just_home = sighted->stage == VEHICLE_AT_HOME && sighted->vehicle->trips > 0 &&
                           sighted->ticks_gone < travel.unloading_ticks;
    return sighted->stage == VEHICLE_HOMEWARD || just_home ||
           (at_far_end && sighted->ticks_gone > sighted->ticks_left);
}

/* How far it is from home, along the itinerary. */
static int32_t columns_out(const struct sighted_vehicle *sighted, int32_t columns)
{
    const int32_t leg_ticks = sighted->vehicle->trip.leg_ticks;
    switch (sighted->stage) {
    case VEHICLE_OUTWARD:
        return columns_gone(columns, sighted->ticks_gone, leg_ticks);
    case VEHICLE_HOMEWARD:
        return columns_gone(columns, sighted->ticks_left, leg_ticks);
    case VEHICLE_CALLING:
    case VEHICLE_AWAY:
        return columns;
    default:
        return 0;
    }
}

/* A balloon rises from the ground and an airship from its mast. Neither lands at the far end. */
static int32_t height_of(const struct sighted_vehicle *sighted)
{
    const int32_t lowest = sighted->vehicle->kind == VEHICLE_AIRSHIP ? travel.mast_rows : 0;
    int32_t ticks = sighted->stage == VEHICLE_HOMEWARD ? sighted->ticks_left : sighted->ticks_gone;
    if (sighted->stage == VEHICLE_AT_HOME || sighted->stage == VEHICLE_STABLED)
        ticks = 0;
    else if (sighted->stage == VEHICLE_CALLING)
        ticks = INT16_MAX;
    return min32(lowest + ticks / travel.ticks_per_row, travel.cruising_rows);
}

/* The way that it faces takes two more routes to find, so that is done only inside `area`. */
static void place_on_walk(const struct land *land, const struct walk *walk, tick_t now,
                          struct rect area, struct sighted_vehicle *sighted)
{
    enum { GLANCE_TICKS = 12 };
    sighted->at = walk_position(land, walk, now);
    if (!rect_contains(area, sighted->at))
        return;
    const int32_t drift = walk_position(land, walk, now + GLANCE_TICKS).x -
                          walk_position(land, walk, now - GLANCE_TICKS).x;
    sighted->facing = (drift ? drift : walk->to.x - walk->from.x) < 0 ? -1 : 1;
}

/* NULL once they have died or moved away. */
static const struct villager *cart_driver(const struct district *home, const struct vehicle *cart)
{
    for (villager_set present = home->census.present; present;) {
        const struct villager *villager = &home->villagers[set_take(&present)];
        if (villager->id == cart->trip.riders[0])
            return villager;
    }
    return NULL;
}

/* A trader's cart follows them. It is not to be seen while they are on a ferry or its pier. */
static void sight_led_cart(const struct world *world, struct rect area,
                           struct sighted_vehicle *sighted)
{
    const struct villager *driver = cart_driver(sighted->home, sighted->vehicle);
    sighted->stage = VEHICLE_STABLED;
    sighted->cargo = (struct amount){0};
    if (!driver || (driver->purpose != PURPOSE_TRADING && driver->purpose != PURPOSE_RETURNING))
        return;
    const struct walk *walk = &driver->walk;
    const tick_t then = min64(world->tick, walk->end) - travel.cart_lag_ticks;
    const bool is_moving = world->tick < walk->end;
    place_on_walk(world->land, walk, then, area, sighted);
    sighted->ticks_gone = bounded(world->tick - (is_moving ? walk->start : walk->end));
    sighted->ticks_left = bounded((is_moving ? walk->end : driver->wake) - world->tick);
    sighted->stage = VEHICLE_HOMEWARD;
    if (driver->purpose == PURPOSE_TRADING) {
        sighted->stage = is_moving ? VEHICLE_OUTWARD : VEHICLE_CALLING;
        sighted->cargo = (struct amount){good_of_load(driver->load), driver->load_units};
    }
    const enum walk_stage stage = walk_stage(world->land, walk, then);
    if (stage == WALK_ON_PIER || stage == WALK_ABOARD)
        sighted->stage = VEHICLE_STABLED;
}

/* A caravan, or a cart that fetches wood, takes the track to a grove. */
static void sight_caravan(const struct world *world, struct rect area,
                          struct sighted_vehicle *sighted)
{
    const struct trip *trip = &sighted->vehicle->trip;
    const bool outward = !is_turned_for_home(sighted);
    const struct walk walk = walk_plan(world->land, outward ? sighted->at : trip->far,
                                       outward ? trip->far : sighted->at, 0);
    const bool is_moving = sighted->stage == VEHICLE_OUTWARD || sighted->stage == VEHICLE_HOMEWARD;
    const tick_t gone = is_moving ? sighted->ticks_gone : outward * walk.end;
    place_on_walk(world->land, &walk, gone, area, sighted);
}

static struct sighted_vehicle sight_within(const struct world *world, const struct district *home,
                                           enum medium medium, struct rect area)
{
    const struct vehicle *vehicle = &home->fleet.vehicles[medium];
    struct sighted_vehicle sighted = {.home = home,
                                      .vehicle = vehicle,
                                      .at = plan_square(&world->land->plans[home->index]),
                                      .facing = 1};
    find_stage(&sighted, world->tick);
    if (medium == MEDIUM_ROAD) {
        if (vehicle->trip.kind == TRIP_TRADE)
            sight_led_cart(world, area, &sighted);
        else if (sighted.stage != VEHICLE_STABLED)
            sight_caravan(world, area, &sighted);
        return sighted;
    }
    struct itinerary itinerary;
    find_itinerary(world->land, home->index, vehicle, &vehicle->trip, &itinerary);
    const int32_t columns =
        itinerary.home_columns + itinerary.onward * columns_out(&sighted, itinerary.columns);
    sighted.at = polyline_point(line_of(&itinerary), columns);
    sighted.facing = polyline_facing(line_of(&itinerary), columns) * itinerary.onward *
                     (is_turned_for_home(&sighted) ? -1 : 1);
    sighted.height_rows = medium == MEDIUM_AIR ? height_of(&sighted) : 0;
    return sighted;
}

struct sighted_vehicle vehicle_sight(const struct world *world, const struct district *home,
                                     enum medium medium)
{
    return sight_within(world, home, medium,
                        (struct rect){0, 0, world->land->width, world->land->height});
}

struct point vehicle_part(const struct world *world, const struct sighted_vehicle *sighted,
                          int32_t columns)
{
    const struct vehicle *vehicle = sighted->vehicle;
    if (vehicle_rules[vehicle->kind].medium != MEDIUM_RAIL)
        return point_offset(sighted->at, sighted->facing * columns, 0);
    struct itinerary itinerary;
    find_itinerary(world->land, sighted->home->index, vehicle, &vehicle->trip, &itinerary);
    const int32_t out = columns_out(sighted, itinerary.columns) +
                        (is_turned_for_home(sighted) ? -columns : columns);
    return polyline_point(line_of(&itinerary), itinerary.home_columns + itinerary.onward * out);
}

void world_each_vehicle(const struct world *world, struct rect area,
                        void (*visit)(void *context, const struct sighted_vehicle *sighted),
                        void *context)
{
    enum { FARTHEST_COLUMNS = 1200 }; /* that any goes from its town */
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *home = &world->districts[i];
        if (!rect_contains(rect_grow(area, FARTHEST_COLUMNS, FARTHEST_COLUMNS / 2),
                           plan_square(&world->land->plans[i])))
            continue;
        for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
            if (home->fleet.vehicles[medium].id == ID_NONE)
                continue;
            const struct sighted_vehicle sighted = sight_within(world, home, medium, area);
            if (vehicle_is_seen(&sighted) &&
                (rect_contains(area, sighted.at) ||
                 rect_contains(area, point_offset(sighted.at, 0, -sighted.height_rows))))
                visit(context, &sighted);
        }
    }
}

const struct vehicle *villager_aboard(const struct world *world, const struct villager *villager)
{
    if (villager->purpose != PURPOSE_RIDING || world->tick <= villager->walk.end)
        return NULL;
    const struct vehicle *vehicles = world->districts[villager->target].fleet.vehicles;
    for (const struct vehicle *vehicle = vehicles; vehicle < vehicles + MEDIUM_COUNT; vehicle++) {
        const struct trip *trip = &vehicle->trip;
        for (int32_t i = 0; i < RIDER_MAX; i++) {
            if (trip->riders[i] == villager->id && vehicle->kind != VEHICLE_CART &&
                world->tick >= trip->leaves && world->tick < trip_ends(trip))
                return vehicle;
        }
    }
    return NULL;
}

struct point rider_position(const struct world *world, const struct villager *villager)
{
    const struct vehicle *vehicle = villager_aboard(world, villager);
    if (!vehicle)
        return walk_position(world->land, &villager->walk, world->tick);
    const struct sighted_vehicle sighted = vehicle_sight(world, &world->districts[villager->target],
                                                         vehicle_rules[vehicle->kind].medium);
    return point_offset(sighted.at, 0, -sighted.height_rows);
}
