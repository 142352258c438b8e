/* Vehicles, their cargo and passengers, voyages, rails and walls. */
#include "trial.h"

#include "land/steps.h"
#include "thorp/sim/snapshot.h"
#include "transport/transport.h"

#include <stdlib.h>

static uint64_t kinds_kept(const struct world *world)
{
    uint64_t kinds = 0;
    for (int32_t i = 0; i < world->land->district_count * MEDIUM_COUNT; i++) {
        const struct vehicle *vehicle =
            &world->districts[i / MEDIUM_COUNT].fleet.vehicles[i % MEDIUM_COUNT];
        kinds |= vehicle->id == ID_NONE ? 0 : set_of(vehicle->kind);
    }
    return kinds;
}

static void stock_up(struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct turn turn = turn_begin(world, i, DICE_COMMAND);
        for (enum good good = 0; turn.town->status == TOWN_LIVING && good < GOOD_COUNT; good++)
            stores_add(&turn, good, STORE_MAX);
    }
}

/* Hurries until somebody uses the craft, holds the world there, and waits for the vehicle. */
static void advance_to(struct world *world, enum vehicle_kind kind)
{
    hurry_to_craft(world, vehicle_rules[kind].craft);
    assert_true(
        obey(world, NULL, "hold %s", era_names[craft_rules[vehicle_rules[kind].craft].era]));
    for (int32_t tries = 0; !set_has(kinds_kept(world), kind); tries++) {
        assert_in_range(tries, 0, 400);
        stock_up(world);
        hurry(world);
    }
    assert_true(obey(world, NULL, "hold none"));
}

/* A coast as it is when each kind of vehicle has just been built. */
struct stages {
    struct world *at[VEHICLE_KIND_COUNT];
};

static int make_stages(void **state)
{
    static const enum vehicle_kind order[] = {VEHICLE_CART,    VEHICLE_SHIP,    VEHICLE_TRAIN,
                                              VEHICLE_STEAMER, VEHICLE_BALLOON, VEHICLE_AIRSHIP};
    static struct stages stages;
    struct land_order land = land_order_for_seed(3, MAP_VALLEY);
    land.shape = SHAPE_COAST;
    struct world *world = world_make(land);
    world_advance(world, 8 * TICKS_PER_HOUR);
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        advance_to(world, order[i]);
        stages.at[order[i]] = world_copy(world);
    }
    world_free(world);
    *state = &stages;
    return 0;
}

static int free_stages(void **state)
{
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++)
        world_free(((struct stages *)*state)->at[kind]);
    return 0;
}

static struct world *stage_of(void **state, enum vehicle_kind kind)
{
    return world_copy(((struct stages *)*state)->at[kind]);
}

static struct district *keeper_of(struct world *world, enum vehicle_kind kind)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct vehicle *vehicle =
            &world->districts[i].fleet.vehicles[vehicle_rules[kind].medium];
        if (vehicle->id != ID_NONE && vehicle->kind == kind)
            return &world->districts[i];
    }
    fail();
    return world->districts;
}

static void next_epoch(struct world *world)
{
    world_advance(world, EPOCH_TICKS - world->tick % EPOCH_TICKS);
}

static void test_each_kind_is_a_first_and_can_be_found(void **state)
{
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        struct world *world = stage_of(state, kind);
        const struct district *keeper = keeper_of(world, kind);
        const struct found found =
            world_find(world, keeper->fleet.vehicles[vehicle_rules[kind].medium].id);
        assert_ptr_equal(found.district, keeper);
        assert_int_equal(found.slot, vehicle_rules[kind].medium);
        assert_true(set_has(world->had[RECORD_VEHICLE_BUILT], kind));
        world_free(world);
    }
}

static void test_a_ship_needs_sails(void **state)
{
    struct world *world = stage_of(state, VEHICLE_SHIP);
    struct district *port = keeper_of(world, VEHICLE_SHIP);
    next_epoch(world);
    struct turn turn = turn_begin(world, port->index, DICE_COMMAND);
    port->fleet = (struct fleet){0};
    stock_up(world);
    stores_add(&turn, GOOD_SAILS, -STORE_MAX);
    transport_step(world);
    enum vehicle_kind wanted = VEHICLE_CART;
    assert_int_equal(port->fleet.vehicles[MEDIUM_WATER].id, ID_NONE);
    assert_int_equal(vehicle_lacks(port, world->tick, &wanted).good, GOOD_SAILS);
    assert_int_equal(wanted, VEHICLE_SHIP);
    stores_add(&turn, GOOD_SAILS, 10);
    port->fleet.due = 0;
    transport_step(world);
    assert_int_not_equal(port->fleet.vehicles[MEDIUM_WATER].id, ID_NONE);
    assert_int_equal(stores_units(&turn, GOOD_SAILS),
                     10 - vehicle_rules[VEHICLE_SHIP].cost[0].units);
    world_free(world);
}

struct watch {
    const struct world *world;
    struct sighted_vehicle last[4][MEDIUM_COUNT];
    tick_t last_tick[4][MEDIUM_COUNT];
    uint64_t moved;
    struct point sought;
    bool is_found;
};

static void seek_rail(void *context, struct point at, enum rails rails)
{
    struct watch *watch = context;
    watch->is_found = watch->is_found || (rails == RAILS_IN_USE && point_equal(at, watch->sought));
}

static void check_vehicle(void *context, const struct sighted_vehicle *sighted)
{
    struct watch *watch = context;
    const struct world *world = watch->world;
    const enum medium medium = vehicle_rules[sighted->vehicle->kind].medium;
    struct sighted_vehicle *last = &watch->last[sighted->home->index][medium];
    tick_t *last_tick = &watch->last_tick[sighted->home->index][medium];
    if (*last_tick == world->tick - 1 && sighted->vehicle->built < world->tick &&
        medium != MEDIUM_ROAD) {
        assert_in_range(steps_between(last->at, sighted->at), 0, 1);
        assert_in_range(abs32(last->height_rows - sighted->height_rows), 0, 1);
    }
    watch->moved |= sighted->stage == VEHICLE_HOMEWARD ? set_of(sighted->vehicle->kind) : 0;
    assert_true(medium != MEDIUM_WATER || land_is_water(world->land, sighted->at));
    if (medium == MEDIUM_RAIL && world->tick % 8 == 0) {
        watch->sought = sighted->at;
        watch->is_found = false;
        world_each_rail(world, land_district(world->land, sighted->at), seek_rail, watch);
        assert_true(watch->is_found);
    }
    *last = *sighted;
    *last_tick = world->tick;
}

static void test_each_kind_travels_without_jumping_on_its_own_element(void **state)
{
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        struct world *world = stage_of(state, kind);
        struct watch watch = {.world = world};
        const struct rect map = {0, 0, world->land->width, world->land->height};
        for (int32_t ticks = 0; ticks < 4000 || !set_has(watch.moved, kind); ticks++) {
            assert_in_range(ticks, 0, 4 * TICKS_PER_HOUR);
            world_advance(world, 1);
            world_each_vehicle(world, map, check_vehicle, &watch);
        }
        assert_sound(world);
        world_free(world);
    }
}

static const struct vehicle *await_train_trip(struct world *world)
{
    const struct vehicle *train = &keeper_of(world, VEHICLE_TRAIN)->fleet.vehicles[MEDIUM_RAIL];
    for (int32_t epochs = 0; train->trip.kind != TRIP_TRADE || train->trip.leaves < world->tick;
         epochs++) {
        assert_in_range(epochs, 0, 20);
        next_epoch(world);
    }
    return train;
}

static void test_a_train_takes_goods_from_one_town_to_another(void **state)
{
    struct world *world = stage_of(state, VEHICLE_TRAIN);
    struct district *home = keeper_of(world, VEHICLE_TRAIN);
    struct vehicle *train = &home->fleet.vehicles[MEDIUM_RAIL];
    next_epoch(world);
    stock_up(world);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct turn turn = turn_begin(world, i, DICE_COMMAND);
        for (enum good good = 0; good < GOOD_COUNT; good++)
            turn.town->goods[good].amount =
                i == home->index && good == GOOD_GLASS ? 50 * STOCK_UNIT : 0;
        turn.district->fleet.visited_until[MEDIUM_RAIL] = 0;
    }
    struct turn turn = turn_begin(world, home->index, DICE_COMMAND);
    const int32_t before = stores_units(&turn, GOOD_GLASS);
    assert_true(trip_begin(world, &turn, train));
    const struct trip trip = train->trip;
    assert_int_equal(trip.out.good, GOOD_GLASS);
    assert_true(trip.out.units >= 10);
    assert_int_equal(stores_units(&turn, GOOD_GLASS), before - trip.out.units);
    world->tick = trip_arrives(&trip);
    struct turn there = turn_begin(world, trip.to, DICE_COMMAND);
    assert_int_equal(stores_units(&there, GOOD_GLASS), 0);
    home->fleet.due = 0;
    transport_step(world);
    assert_int_equal(stores_units(&there, GOOD_GLASS), trip.out.units);
    world_free(world);
}

static void test_a_passenger_is_where_the_train_is_and_comes_home(void **state)
{
    struct world *world = stage_of(state, VEHICLE_TRAIN);
    const struct vehicle *train = await_train_trip(world);
    thing_id id = ID_NONE;
    for (int32_t trips = 0; id == ID_NONE; trips++) {
        assert_in_range(trips, 0, 30);
        next_epoch(world);
        train = await_train_trip(world);
        for (int32_t i = 0; i < RIDER_MAX; i++)
            id = max64(id, train->trip.riders[i]);
    }
    assert_null(villager_aboard(world, world_villager(world, id)));
    const tick_t ends = trip_ends(&train->trip);
    world_advance(world, trip_arrives(&train->trip) - world->tick);
    struct point at;
    assert_true(world_locate(world, train->id, &at));
    assert_ptr_equal(villager_aboard(world, world_villager(world, id)), train);
    assert_true(point_equal(villager_position(world, world_villager(world, id)), at));
    assert_int_equal(land_district(world->land, at), train->trip.to);
    world_advance(world, ends - world->tick);
    const struct villager *rider = world_villager(world, id);
    assert_true(rider && !villager_aboard(world, rider));
    assert_int_equal(land_district(world->land, villager_position(world, rider)),
                     id_district(train->id));
    world_free(world);
}

static void test_the_town_turns_out_for_its_first_train_only(void **state)
{
    struct world *world = stage_of(state, VEHICLE_TRAIN);
    world_advance(world, 2 * TICKS_PER_HOUR);
    const struct vehicle *train = await_train_trip(world);
    struct district *home = keeper_of(world, VEHICLE_TRAIN);
    assert_false(home->town.ceremony.kind == CEREMONY_OCCASION &&
                 home->town.ceremony.plot == train->plot &&
                 home->town.ceremony.until > world->tick);
    assert_int_equal(home->tally.records[RECORD_TRAIN_ARRIVED], 1);
    world_advance(world, trip_ends(&train->trip) - world->tick - 1);
    struct turn turn = turn_begin(world, home->index, DICE_COMMAND);
    home->fleet.train_round = 0;
    assert_true(trip_begin(world, &turn, &home->fleet.vehicles[MEDIUM_RAIL]));
    assert_int_equal(home->town.ceremony.plot, train->plot);
    assert_true(set_size(home->census.with_purpose[PURPOSE_OUTING]) > home->census.villagers / 3);
    world_free(world);
}

static void test_voyages_bring_home_something_new_each_time_or_are_lost(void **state)
{
    struct world *world = stage_of(state, VEHICLE_TRAIN);
    assert_true(obey(world, NULL, "hold steam"));
    const int64_t before = count_records(world, RECORD_VOYAGE_RETURNED);
    const int32_t found = set_size(world->transport.finds);
    for (int32_t voyage = 0; voyage < 4; voyage++) {
        world->transport.next_voyage = max64(0, world->tick - 7 * TICKS_PER_HOUR);
        assert_true(await_record(world, RECORD_VOYAGE_BEGAN, TICKS_PER_HOUR));
        struct fleet *fleet =
            &world->districts[latest_record(world, RECORD_VOYAGE_BEGAN).district].fleet;
        const enum vehicle_kind kind =
            (enum vehicle_kind)latest_record(world, RECORD_VOYAGE_BEGAN).detail;
        struct vehicle *vehicle = &fleet->vehicles[vehicle_rules[kind].medium];
        const thing_id id = vehicle->id;
        assert_true(vehicle->trip.stay_ticks >= 3 * TICKS_PER_HOUR);
        vehicle->trip.is_lost = voyage == 3;
        world_advance(world, trip_arrives(&vehicle->trip) - world->tick);
        const struct found home = world_find(world, id);
        assert_int_equal(vehicle_sight(world, home.district, (enum medium)home.slot).stage,
                         VEHICLE_AWAY);
        world_advance(world, trip_ends(&vehicle->trip) + EPOCH_TICKS - world->tick);
        assert_int_equal(world_find(world, id).district == NULL, voyage == 3);
    }
    assert_int_equal(count_records(world, RECORD_VOYAGE_RETURNED), before + 3);
    assert_int_equal(set_size(world->transport.finds), found + 3);
    assert_true(count_records(world, RECORD_VOYAGE_LOST) > 0);
    world_free(world);
}

static void count_rail(void *context, struct point at, enum rails rails)
{
    (void)at;
    ((int32_t *)context)[rails]++;
}

struct hiding {
    const struct world *world;
    int32_t cells;
};

static void count_hidden(void *context, struct point at, enum rails rails)
{
    struct hiding *hiding = context;
    (void)rails;
    hiding->cells += world_tree_at(hiding->world, at) != ID_NONE;
}

static void test_trees_give_way_to_rails(void **state)
{
    struct world *world = stage_of(state, VEHICLE_TRAIN);
    world_advance(world, 6 * TICKS_PER_HOUR);
    struct hiding hiding = {.world = world};
    int32_t cells[2] = {0};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        world_each_rail(world, i, count_hidden, &hiding);
        world_each_rail(world, i, count_rail, cells);
    }
    assert_in_range(hiding.cells, 0, cells[RAILS_IN_USE] / 30);
    world_free(world);
}

static void test_the_green_era_gives_up_its_engines_and_the_rails_grow_over(void **state)
{
    struct world *world = stage_of(state, VEHICLE_AIRSHIP);
    for (int32_t i = 0; i < world->land->district_count; i++)
        world->districts[i].knowledge.era = ERA_GREEN;
    world_advance(world, 12 * TICKS_PER_HOUR);
    assert_int_equal(kinds_kept(world) & ~(set_of(VEHICLE_CART) | set_of(VEHICLE_SHIP)), 0);
    int32_t cells[2] = {0};
    for (int32_t i = 0; i < world->land->district_count; i++)
        world_each_rail(world, i, count_rail, cells);
    assert_true(cells[RAILS_IN_USE] == 0 && cells[RAILS_OVERGROWN] > 100);
    world_free(world);
}

struct wall_count {
    const struct land *land;
    int32_t pieces[WALL_GATE + 1];
};

static void count_wall(void *context, struct point at, enum wall_piece piece, bool ruined)
{
    struct wall_count *count = context;
    assert_false(ruined);
    assert_int_equal(land_marking(count->land, at),
                     piece == WALL_GATE ? MARKING_STREET : MARKING_NONE);
    assert_true(piece == WALL_GATE || !land_is_water(count->land, at));
    count->pieces[piece]++;
}

static void test_a_gatehouse_brings_a_wall_with_gaps_at_the_streets(void **state)
{
    (void)state;
    struct world *world = quiet_glade(2);
    struct wall_count count = {.land = world->land};
    world_each_wall(world, 0, count_wall, &count);
    assert_int_equal(count.pieces[WALL_LEVEL], 0);
    struct turn turn = first_town(world);
    building_place(&turn, siting_choose(&turn, BUILDING_GATEHOUSE), BUILDING_GATEHOUSE,
                   STATUS_STANDING, villager_witness(&turn));
    world_each_wall(world, 0, count_wall, &count);
    assert_true(count.pieces[WALL_LEVEL] > 60 && count.pieces[WALL_UPRIGHT] > 15);
    assert_true(count.pieces[WALL_TOWER] > 3 && count.pieces[WALL_GATE] > 0);
    world_free(world);
}

static void test_traffic_is_the_same_however_time_is_cut_and_saved(void **state)
{
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        struct world *whole = stage_of(state, kind);
        whole->transport.next_voyage = 0;
        struct world *cut = world_copy(whole);
        struct dice dice = dice_for(1, 0, kind, 0);
        for (int32_t chunk = 0; chunk < 40; chunk++) {
            world_advance(cut, dice_between(&dice, 1, chunk % 4 ? 300 : 20000));
            cut = round_trip(cut);
        }
        world_advance(whole, cut->tick - whole->tick);
        assert_int_equal(world_hash(cut), world_hash(whole));
        world_free(cut);
        world_free(whole);
    }
}

static void test_a_saved_train_on_no_line_is_refused(void **state)
{
    struct world *world = stage_of(state, VEHICLE_TRAIN);
    keeper_of(world, VEHICLE_TRAIN)->fleet.vehicles[MEDIUM_RAIL].trip.passage =
        world->land->railway_count;
    const struct bytes bytes = world_save(world);
    assert_null(world_load(world->land, bytes.data, bytes.size, NULL));
    free(bytes.data);
    world_free(world);
}

static void test_a_ship_trades_only_where_there_is_a_harbour(void **state)
{
    for (int32_t has_harbour = 0; has_harbour < 2; has_harbour++) {
        struct world *world = stage_of(state, VEHICLE_SHIP);
        struct turn turn = turn_begin(world, keeper_of(world, VEHICLE_SHIP)->index, DICE_COMMAND);
        for (int32_t i = 0; i < world->land->district_count; i++) {
            world->districts[i].census.standing[BUILDING_HARBOUR] =
                has_harbour ? PLOT_JETTY : NO_SLOT;
            world->districts[i].fleet.visited_until[MEDIUM_WATER] = 0;
        }
        struct vehicle *ship = &turn.district->fleet.vehicles[MEDIUM_WATER];
        assert_true(trip_begin(world, &turn, ship));
        assert_int_equal(ship->trip.kind, has_harbour ? TRIP_TRADE : TRIP_OUTING);
        world_free(world);
    }
}

static void test_the_green_era_scraps_a_steamer_though_its_harbour_stands(void **state)
{
    struct world *world = stage_of(state, VEHICLE_STEAMER);
    struct district *port = keeper_of(world, VEHICLE_STEAMER);
    port->knowledge.era = ERA_GREEN;
    world_advance(world, TICKS_PER_HOUR);
    assert_int_not_equal(port->census.standing[BUILDING_HARBOUR], NO_SLOT);
    const struct vehicle *boat = &port->fleet.vehicles[MEDIUM_WATER];
    assert_true(boat->id == ID_NONE || boat->kind == VEHICLE_SHIP);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_kind_is_a_first_and_can_be_found),
        cmocka_unit_test(test_a_ship_needs_sails),
        cmocka_unit_test(test_each_kind_travels_without_jumping_on_its_own_element),
        cmocka_unit_test(test_a_train_takes_goods_from_one_town_to_another),
        cmocka_unit_test(test_a_passenger_is_where_the_train_is_and_comes_home),
        cmocka_unit_test(test_the_town_turns_out_for_its_first_train_only),
        cmocka_unit_test(test_voyages_bring_home_something_new_each_time_or_are_lost),
        cmocka_unit_test(test_trees_give_way_to_rails),
        cmocka_unit_test(test_the_green_era_gives_up_its_engines_and_the_rails_grow_over),
        cmocka_unit_test(test_a_gatehouse_brings_a_wall_with_gaps_at_the_streets),
        cmocka_unit_test(test_traffic_is_the_same_however_time_is_cut_and_saved),
        cmocka_unit_test(test_a_saved_train_on_no_line_is_refused),
        cmocka_unit_test(test_a_ship_trades_only_where_there_is_a_harbour),
        cmocka_unit_test(test_the_green_era_scraps_a_steamer_though_its_harbour_stands),
    };
    return cmocka_run_group_tests(tests, make_stages, free_stages);
}
