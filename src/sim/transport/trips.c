/* Sending a vehicle out: where to, with what, and with whom. */
#include "people/people.h"
#include "town/affairs.h"
#include "transport/transport.h"

static const struct {
    int32_t boarding_ticks, occasion_ticks; /* before it leaves, on any day and on a great one */
    int32_t stay_ticks, cheering_ticks;     /* at the far end, and the crowd's after it has come */
    int32_t longest_ride_ticks;             /* that anybody has time for */
    int32_t villagers_per_seat;
    int32_t news_percent;               /* of cargoes, that the chronicle tells of */
    int32_t catch_meals, windfall_logs; /* from a fishing ground, and a grove */
    struct range drift_columns;         /* of a balloon */
} trips = {
    .boarding_ticks = 130,
    .occasion_ticks = 260,
    .stay_ticks = 70,
    .cheering_ticks = 110,
    .longest_ride_ticks = 1100,
    .villagers_per_seat = 10,
    .news_percent = 12,
    .catch_meals = 14,
    .windfall_logs = 3,
    .drift_columns = {45, 80},
};

int32_t trip_find_outlet(const struct land *land, int32_t district, enum medium medium)
{
    int32_t count = 0;
    const struct passage *passages = passages_of(land, medium, &count);
    for (int32_t i = 0; i < count; i++) {
        if (passage_other_end(&passages[i], district) == district)
            return i;
    }
    return NO_SLOT;
}

struct point trip_choose_grove(struct turn *turn)
{
    const struct point grove = turn->plan->groves[roll(turn, 0, GROVE_COUNT - 1)];
    return walk_can_reach(turn->land, grove) ? grove : plan_square(turn->plan);
}

void trip_schedule(struct turn *turn, struct vehicle *vehicle, struct trip trip, int32_t wait_ticks)
{
    trip.leaves = turn->now + wait_ticks;
    trip.leg_ticks = course_leg_ticks(turn->land, turn->district->index, vehicle, &trip);
    vehicle->trip = trip;
    vehicle->trips += vehicle->trips < INT32_MAX;
    turn->district->fleet.due = min64(turn->district->fleet.due, trip_ends(&trip));
}

/* A town takes one visitor of each medium at a time. Only a ship needs more than a living town. */
static bool can_call_at(const struct world *world, int32_t district, enum medium medium)
{
    const struct district *there = &world->districts[district];
    if (there->town.status != TOWN_LIVING ||
        (medium == MEDIUM_WATER && there->census.standing[BUILDING_HARBOUR] == NO_SLOT))
        return false;
    return there->fleet.visited_until[medium] <= world->tick;
}

/* Chooses among the towns that it can reach, each as likely as the next. */
static bool choose_town(const struct world *world, struct turn *turn, enum medium medium,
                        struct trip *trip)
{
    const int32_t home = turn->district->index;
    int32_t count = 0;
    const struct passage *passages = passages_of(turn->land, medium, &count);
    int32_t choices = 0;
    for (int32_t i = 0; i < (medium == MEDIUM_AIR ? NEIGHBOUR_MAX : count); i++) {
        const int32_t to = medium == MEDIUM_AIR ? turn->plan->neighbours[i]
                                                : passage_other_end(&passages[i], home);
        if (to == NO_SLOT || to == home || !can_call_at(world, to, medium) ||
            (medium == MEDIUM_RAIL && !world->transport.is_laid[i]) || roll(turn, 0, choices++) > 0)
            continue;
        trip->kind = TRIP_TRADE;
        trip->to = to;
        trip->passage = medium == MEDIUM_AIR ? NO_SLOT : i;
        trip->far = plan_square(&turn->land->plans[to]);
    }
    return choices > 0;
}

/* A cart goes out only by day, and a flier only on a fair one. */
static bool choose_outing(struct turn *turn, enum medium medium, struct trip *trip)
{
    trip->kind = TRIP_OUTING;
    if (medium == MEDIUM_ROAD) {
        trip->far = trip_choose_grove(turn);
        trip->back = (struct amount){GOOD_WOOD, trips.windfall_logs};
        return turn_light(turn) != LIGHT_NIGHT;
    }
    if (medium != MEDIUM_AIR) {
        trip->passage = trip_find_outlet(turn->land, turn->district->index, medium);
        trip->back = (struct amount){GOOD_FOOD, medium == MEDIUM_WATER ? trips.catch_meals : 0};
        return trip->passage != NO_SLOT;
    }
    const struct point square = plan_square(turn->plan);
    const int32_t columns = roll_in(turn, trips.drift_columns);
    const int32_t across = (trip->far.x <= square.x ? columns : -columns) / 2; /* over the town */
    const int32_t down = roll(turn, -columns / 8, columns / 8);
    trip->far = land_clamp(turn->land, point_offset(square, across, down));
    const enum weather weather = district_weather(turn->district);
    return turn_light(turn) != LIGHT_NIGHT &&
           (weather == WEATHER_CLEAR || weather == WEATHER_CLOUDY);
}

/* Takes from one town's stores a good of which it has much more than the other. */
static struct amount load_cargo(struct turn *from, const struct turn *to, int32_t loads)
{
    const enum good good = stores_good_to_spare(from, to);
    if (good == GOOD_COUNT)
        return (struct amount){0};
    const int32_t units = stores_load(from, to, good, loads);
    stores_add(from, good, -units);
    return (struct amount){good, units};
}

struct point platform_stand(struct turn *turn, int32_t station)
{
    enum { ATTEMPTS = 40, NEAREST_COLUMNS = 8, RANK_ROWS = 2 };
    const struct point door = door_of(turn, station);
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        const int32_t across = roll(turn, -NEAREST_COLUMNS - attempt, NEAREST_COLUMNS + attempt);
        const struct point at = point_offset(door, across & ~1, -RANK_ROWS * roll(turn, 0, 1));
        if (!stand_is_taken(turn, at) && land_has_footing(turn->land, turn->district->index, at))
            return at;
    }
    return door;
}

/* Those at leisure who can reach it in time ride there and back. */
static void take_passengers(struct turn *turn, struct vehicle *vehicle)
{
    struct trip *trip = &vehicle->trip;
    const struct point door = door_of(turn, vehicle->plot);
    const tick_t ride_ticks = trip_ends(trip) - turn->now;
    int32_t seats = ride_ticks > trips.longest_ride_ticks
                        ? 0
                        : min32(vehicle_rules[vehicle->kind].passengers,
                                turn->census->villagers / trips.villagers_per_seat);
    for (villager_set free = villagers_grown_among(turn, villagers_at_leisure(turn->census));
         free && seats > 0;) {
        struct villager *villager = &turn->district->villagers[set_take(&free)];
        if (villager->dies < trip_ends(trip) || villager_is_ill(turn, villager))
            continue;
        const struct point stand = vehicle->kind == VEHICLE_TRAIN
                                       ? platform_stand(turn, vehicle->plot)
                                       : free_stand(turn, door, RIDER_MAX);
        const tick_t comes =
            walk_plan(turn->land, villager_here(turn, villager), stand, turn->now).end;
        if (comes >= trip->leaves)
            continue;
        trip->riders[--seats] = villager->id;
        villager_go(turn, villager,
                    (struct errand){.state = STATE_TRAVELLING,
                                    .purpose = PURPOSE_RIDING,
                                    .target = turn->district->index,
                                    .to = stand,
                                    .linger_ticks = (int32_t)(trip_ends(trip) - comes)});
    }
}

static bool awaits_first_train(const struct turn *turn)
{
    return turn->district->fleet.train_round != turn->world->round.number;
}

/* The whole town comes to the station, until a while after that tick. */
static void gather_for_train(struct turn *turn, tick_t tick)
{
    const int32_t station = plan_first_plot(turn->plan, PLOT_FOR_STATION);
    if (awaits_first_train(turn) && station != NO_SLOT)
        ceremony_hold_occasion(turn, station, (int32_t)(tick - turn->now) + trips.cheering_ticks);
}

static void trade(struct world *world, struct turn *turn, struct vehicle *vehicle)
{
    const struct vehicle_rule *rule = &vehicle_rules[vehicle->kind];
    struct trip *trip = &vehicle->trip;
    struct turn there = turn_begin(world, trip->to, DICE_TRANSPORT);
    there.district->fleet.visited_until[rule->medium] = trip_ends(trip) - trip->leg_ticks / 2;
    trip->out = load_cargo(turn, &there, rule->loads);
    trip->back = load_cargo(&there, turn, rule->loads);
    if (rule->medium == MEDIUM_RAIL)
        gather_for_train(&there, trip_arrives(trip));
    if (trip->out.units > 0 && chance(turn, trips.news_percent))
        remember(turn, (struct record){.kind = RECORD_FREIGHT,
                                       .who = villager_witness(turn),
                                       .other_town = there.town->name,
                                       .detail = freight_detail(vehicle->kind, trip->out.good),
                                       .count = trip->out.units,
                                       .at = door_of(turn, vehicle->plot)});
}

bool trip_begin(struct world *world, struct turn *turn, struct vehicle *vehicle)
{
    const struct vehicle_rule *rule = &vehicle_rules[vehicle->kind];
    struct trip trip = {.to = turn->district->index,
                        .passage = NO_SLOT,
                        .far = door_of(turn, vehicle->plot),
                        .stay_ticks = trips.stay_ticks};
    if (!(rule->loads > 0 && choose_town(world, turn, rule->medium, &trip)) &&
        !choose_outing(turn, rule->medium, &trip))
        return false;
    const bool is_occasion = rule->medium == MEDIUM_RAIL && awaits_first_train(turn);
    trip_schedule(turn, vehicle, trip, is_occasion ? trips.occasion_ticks : trips.boarding_ticks);
    take_passengers(turn, vehicle);
    if (is_occasion)
        gather_for_train(turn, vehicle->trip.leaves);
    if (trip.kind == TRIP_TRADE)
        trade(world, turn, vehicle);
    return true;
}
