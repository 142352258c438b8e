/* A town's vehicles: building and scrapping them, and taking in what they bring. */
#include "eras/progress.h"
#include "people/people.h"
#include "town/affairs.h"
#include "transport/transport.h"

enum { REVIEW_EPOCHS = 8 }; /* between looks at a fleet that has nothing under way */

static bool stands(const struct district *district, enum building_kind kind)
{
    return kind == BUILDING_HOUSE || district->census.standing[kind] != NO_SLOT;
}

static bool can_keep(const struct district *district, enum vehicle_kind kind)
{
    const struct vehicle_rule *rule = &vehicle_rules[kind];
    return district->town.status == TOWN_LIVING &&
           knowledge_uses(&district->knowledge, rule->craft) && stands(district, rule->base) &&
           !(rule->is_industry && district->knowledge.era == ERA_GREEN);
}

/* A passage for a new vehicle to lie on, or NO_SLOT. A line has a single track, so no town builds a
 * train if one that it has a line to keeps one. */
static int32_t find_place(const struct world *world, int32_t district, enum medium medium)
{
    int32_t count = 0;
    const struct passage *passages = passages_of(world->land, medium, &count);
    int32_t place = NO_SLOT;
    for (int32_t i = 0; i < count; i++) {
        const int32_t other = passage_other_end(&passages[i], district);
        if (other == NO_SLOT)
            continue;
        if (medium == MEDIUM_RAIL && world->districts[other].fleet.vehicles[medium].id != ID_NONE)
            return NO_SLOT;
        place = i;
    }
    return place;
}

/* Whether it is the latest kind that the town could have for its medium, and the town has none. */
static bool is_wanted(const struct world *world, const struct district *district,
                      enum vehicle_kind kind)
{
    const enum medium medium = vehicle_rules[kind].medium;
    const struct vehicle *old = &district->fleet.vehicles[medium];
    if (!can_keep(district, kind) || !stands(district, vehicle_rules[kind].yard) ||
        (old->id != ID_NONE && old->kind >= kind))
        return false;
    return medium == MEDIUM_ROAD || medium == MEDIUM_AIR ||
           find_place(world, district->index, medium) != NO_SLOT;
}

static struct amount first_lacking(const struct district *district, enum vehicle_kind kind,
                                   tick_t now)
{
    return stores_first_lacking(district, vehicle_rules[kind].cost, VEHICLE_MATERIALS, now);
}

struct amount vehicle_lacks(const struct district *district, tick_t now, enum vehicle_kind *kind)
{
    for (uint64_t kinds = district->fleet.wanted; kinds;) {
        const enum vehicle_kind wanted = (enum vehicle_kind)set_take(&kinds);
        const struct amount lacking = first_lacking(district, wanted, now);
        if (lacking.units == 0)
            continue;
        if (kind)
            *kind = wanted;
        return lacking;
    }
    return (struct amount){0};
}

static void build(struct world *world, struct turn *turn, enum vehicle_kind kind)
{
    const struct vehicle_rule *rule = &vehicle_rules[kind];
    struct vehicle *vehicle = &turn->district->fleet.vehicles[rule->medium];
    const int32_t plot =
        rule->base == BUILDING_HOUSE ? PLOT_SQUARE : turn->census->standing[rule->base];
    const int32_t passage = find_place(world, turn->district->index, rule->medium);
    const thing_id id = turn_new_id(turn, THING_VEHICLE);
    for (int32_t i = 0; i < VEHICLE_MATERIALS; i++)
        stores_add(turn, rule->cost[i].good, -rule->cost[i].units);
    *vehicle = (struct vehicle){.id = id,
                                .kind = kind,
                                .plot = plot,
                                .built = turn->now,
                                .builder = villager_witness(turn),
                                .trip = {.to = turn->district->index,
                                         .passage = passage,
                                         .far = door_of(turn, plot),
                                         .leaves = turn->now}};
    remember(turn, (struct record){.kind = RECORD_VEHICLE_BUILT,
                                   .who = vehicle->builder,
                                   .detail = (int32_t)kind,
                                   .at = vehicle_sight(world, turn->district, rule->medium).at});
}

/* A cart is with its driver until they are home, or are gone. */
static bool is_under_way(const struct turn *turn, const struct vehicle *vehicle)
{
    if (vehicle->kind != VEHICLE_CART || vehicle->trip.kind != TRIP_TRADE)
        return turn->now < trip_ends(&vehicle->trip);
    for (villager_set away = turn->census->in_state[STATE_TRAVELLING]; away;) {
        if (turn->district->villagers[set_take(&away)].id == vehicle->trip.riders[0])
            return true;
    }
    return false;
}

static void unload(struct turn *turn, struct amount *cargo)
{
    if (turn->town->status == TOWN_LIVING)
        stores_add(turn, cargo->good, cargo->units);
    *cargo = (struct amount){0};
}

static void note_first_train(struct turn *turn, struct name from)
{
    struct fleet *fleet = &turn->district->fleet;
    const int32_t station = plan_first_plot(turn->plan, PLOT_FOR_STATION);
    if (fleet->train_round == turn->world->round.number || turn->town->status != TOWN_LIVING ||
        station == NO_SLOT)
        return;
    fleet->train_round = turn->world->round.number;
    remember(turn, (struct record){.kind = RECORD_TRAIN_ARRIVED,
                                   .who = villager_witness(turn),
                                   .other_town = from,
                                   .at = door_of(turn, station)});
}

/* Settles what has happened on a trip since the last epoch. */
static void follow_trip(struct world *world, struct turn *turn, struct vehicle *vehicle)
{
    struct trip *trip = &vehicle->trip;
    const bool by_rail = vehicle->kind == VEHICLE_TRAIN;
    struct name far_town = {0};
    if (trip->kind == TRIP_TRADE && vehicle->kind != VEHICLE_CART &&
        turn->now >= trip_arrives(trip)) {
        struct turn there = turn_begin(world, trip->to, DICE_TRANSPORT);
        unload(&there, &trip->out);
        far_town = there.town->name;
        if (by_rail)
            note_first_train(&there, turn->town->name);
    }
    if (trip->kind == TRIP_NONE || is_under_way(turn, vehicle))
        return;
    unload(turn, &trip->back);
    if (by_rail)
        note_first_train(turn, far_town);
    const struct trip ended = *trip;
    *trip = (struct trip){.to = turn->district->index,
                          .passage = trip->passage,
                          .far = trip->far,
                          .leaves = min64(turn->now, trip_ends(trip))};
    if (ended.kind == TRIP_VOYAGE)
        voyage_end(world, turn, vehicle, ended.is_lost);
}

/* It stays at home once its successor can be built. */
static bool is_to_be_replaced(const struct turn *turn, const struct vehicle *vehicle)
{
    for (uint64_t kinds = turn->district->fleet.wanted; kinds;) {
        const enum vehicle_kind kind = (enum vehicle_kind)set_take(&kinds);
        if (vehicle_rules[kind].medium == vehicle_rules[vehicle->kind].medium &&
            first_lacking(turn->district, kind, turn->now).units == 0)
            return true;
    }
    return false;
}

/* Returns when next to look at it. */
static tick_t tend(struct world *world, struct turn *turn, struct vehicle *vehicle)
{
    const struct trip *trip = &vehicle->trip;
    follow_trip(world, turn, vehicle);
    if (vehicle->id != ID_NONE && trip->kind == TRIP_NONE &&
        !can_keep(turn->district, vehicle->kind))
        *vehicle = (struct vehicle){0};
    if (vehicle->id == ID_NONE)
        return TICK_NEVER;
    if (trip->kind == TRIP_NONE) {
        const tick_t rested = trip->leaves + vehicle_rules[vehicle->kind].rest_ticks;
        if (vehicle->kind == VEHICLE_CART && world->land->district_count > 1)
            return TICK_NEVER; /* it waits for a trader */
        if (turn->now < rested || is_to_be_replaced(turn, vehicle) ||
            !trip_begin(world, turn, vehicle))
            return rested;
    }
    if (vehicle->kind == VEHICLE_CART && trip->kind == TRIP_TRADE)
        return TICK_NEVER;
    return trip->kind == TRIP_TRADE && turn->now < trip_arrives(trip) ? trip_arrives(trip)
                                                                      : trip_ends(trip);
}

static void review(struct world *world, int32_t district)
{
    struct turn turn = turn_begin(world, district, DICE_TRANSPORT);
    struct fleet *fleet = &turn.district->fleet;
    fleet->due = world->tick + (tick_t)REVIEW_EPOCHS * EPOCH_TICKS;
    for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        if (fleet->vehicles[medium].id != ID_NONE) {
            const tick_t due = tend(world, &turn, &fleet->vehicles[medium]);
            fleet->due = min64(fleet->due, due);
        }
    }
    fleet->wanted = 0;
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if (!is_wanted(world, turn.district, kind))
            continue;
        if (fleet->vehicles[vehicle_rules[kind].medium].trip.kind == TRIP_NONE &&
            first_lacking(turn.district, kind, turn.now).units == 0) {
            build(world, &turn, kind);
            fleet->due = world->tick;
        } else {
            fleet->wanted |= set_of(kind);
        }
    }
    clearings_review(world, &turn);
}

void transport_step(struct world *world)
{
    voyages_review(world);
    for (int32_t district = 0; district < world->land->district_count; district++) {
        if (world->tick >= world->districts[district].fleet.due)
            review(world, district);
    }
}

int32_t cart_lend(struct turn *turn, const struct villager *trader, int32_t to)
{
    struct vehicle *cart = &turn->district->fleet.vehicles[MEDIUM_ROAD];
    if (cart->id == ID_NONE || cart->trip.kind == TRIP_VOYAGE || is_under_way(turn, cart))
        return 1;
    cart->trips += cart->trips < INT32_MAX;
    cart->trip = (struct trip){.kind = TRIP_TRADE,
                               .to = to,
                               .passage = NO_SLOT,
                               .far = cart->trip.far,
                               .leaves = turn->now,
                               .riders = {trader->id}};
    return vehicle_rules[VEHICLE_CART].loads;
}
