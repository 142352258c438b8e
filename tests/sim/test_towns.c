/* Growth, decline and dealings between towns. */
#include "trial.h"

#include <stdlib.h>

static void test_a_hamlet_visibly_grows_within_five_minutes(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        const struct totals before = world_totals(world);
        world_advance(world, 5 * TICKS_PER_MINUTE);
        assert_true(world_totals(world).buildings >= before.buildings + 2);
        assert_true(world_totals(world).births > 0);
        world_free(world);
    }
}

static void test_a_grown_town_has_fifteen_houses_of_every_level_and_its_public_works(void **state)
{
    (void)state;
    struct world *world = quiet_glade(1);
    const struct district *district = &world->districts[0];
    assert_int_equal(district->town.age, AGE_VILLAGE);
    assert_int_equal(district->census.standing[BUILDING_MONUMENT], NO_SLOT);
    world_advance(world, 2 * TICKS_PER_HOUR);
    assert_int_equal(district->town.age, AGE_TOWN);
    assert_in_range(district->census.houses, 15, TOWN_HOUSES);
    for (int32_t kind = BUILDING_WELL; kind < BUILDING_COUNT; kind++)
        assert_true(building_rules[kind].craft || district->census.standing[kind] != NO_SLOT);
    uint64_t levels = 0;
    for (struct plot_set homes = district->census.homes; plot_set_any(homes);)
        levels |= UINT64_C(1) << district->buildings[plot_set_take(&homes)].level;
    assert_int_equal(levels, 2 + 4 + 8);
    assert_true(await_record(world, RECORD_REBUILT, 8 * TICKS_PER_HOUR));
    assert_int_equal(latest_record(world, RECORD_REBUILT).cause, CAUSE_OLD_AGE);
    assert_true(await_purpose(world, PURPOSE_TAVERN, DAY_TICKS));
    assert_true(await_purpose(world, PURPOSE_FUNERAL, 8 * TICKS_PER_HOUR));
    assert_int_equal(district->town.ceremony.plot, district->census.standing[BUILDING_CHURCH]);
    world_free(world);
}

static void test_crops_keep_to_the_seasons_and_food_is_laid_in_for_winter(void **state)
{
    (void)state;
    struct world *world = quiet_glade(2);
    const struct district *district = &world->districts[0];
    const int32_t in_spring = world_totals(world).food;
    world_advance(world, 3 * SEASON_TICKS);
    assert_true(world_totals(world).food > max32(in_spring + 50, 280));
    world_advance(world, SEASON_TICKS - 1);
    for (int32_t field = 0; field < FIELD_MAX; field++)
        assert_int_not_equal(district->fields[field].crop, CROP_SOWN);
    world_free(world);
}

static void test_settlers_walk_to_found_a_daughter_town(void **state)
{
    (void)state;
    struct world *world = world_create(4, MAP_VALLEY);
    assert_true(await_record(world, RECORD_SETTLERS_LEFT, 4 * TICKS_PER_HOUR));
    const struct record left = latest_record(world, RECORD_SETTLERS_LEFT);
    assert_int_equal(count_with_purpose(world, PURPOSE_SETTLING), left.count + 1);
    assert_int_equal(world_totals(world).towns, 1);
    assert_true(await_record(world, RECORD_TOWN_FOUNDED, 3 * TICKS_PER_MINUTE));
    const struct record founded = latest_record(world, RECORD_TOWN_FOUNDED);
    assert_true(founded.tick > left.tick + 100);
    assert_int_equal(founded.who.seed, left.who.seed);
    assert_int_equal(founded.other_town.seed, left.town.seed);
    assert_int_equal(world->districts[founded.district].town.age, AGE_CAMP);
    assert_int_not_equal(world->districts[founded.district].census.standing[BUILDING_CAMPFIRE],
                         NO_SLOT);
    world_free(world);
}

static struct world *valley_of_towns(void)
{
    struct world *world = world_create(4, MAP_VALLEY);
    while (world_totals(world).towns < 4)
        world_advance(world, TICKS_PER_HOUR);
    return world;
}

static void test_a_traders_load_reaches_the_neighbour(void **state)
{
    (void)state;
    struct world *world = valley_of_towns();
    struct turn turn = turn_begin(world, 0, DICE_COMMAND);
    struct villager *trader = &turn.district->villagers[set_first(villagers_grown(&turn))];
    const int32_t neighbour = turn.plan->neighbours[0];
    travel_to_trade(&turn, trader, 0, GOOD_WOOD, 60);
    world_advance(world, trader->wake - world->tick);
    assert_int_equal(land_district(world->land, villager_position(world, trader)), neighbour);
    assert_int_equal(trader->purpose, PURPOSE_RETURNING);
    world_advance(world, EPOCH_TICKS - 1 - world->tick % EPOCH_TICKS);
    turn = turn_begin(world, neighbour, DICE_COMMAND);
    stores_add(&turn, GOOD_WOOD, -STORE_MAX);
    world_advance(world, 1);
    assert_in_range(stock_units(&turn.town->goods[GOOD_WOOD], world->tick), 60 - 12, 90);
    world_free(world);
}

static void test_traders_carry_food_to_a_town_that_lacks_it(void **state)
{
    (void)state;
    struct world *world = valley_of_towns();
    bool relieved = false;
    for (int32_t epoch = 0; epoch < 200 && !relieved; epoch++) {
        struct turn turn = turn_begin(world, 0, DICE_COMMAND);
        stores_add(&turn, GOOD_FOOD, 60 - stock_units(&turn.town->goods[GOOD_FOOD], turn.now));
        if (await_record(world, RECORD_TRADE, EPOCH_TICKS)) {
            const struct record trade = latest_record(world, RECORD_TRADE);
            relieved = trade.detail == LOAD_GRAIN && trade.other_town.seed == turn.town->name.seed;
        }
    }
    assert_true(relieved);
    world_free(world);
}

static void await_fall(struct world *world, int32_t district)
{
    const struct town *town = &world->districts[district].town;
    for (int32_t tick = 0; tick < 2 * LIFE_TICKS && town->status == TOWN_LIVING; tick++) {
        struct turn turn = turn_begin(world, district, DICE_COMMAND);
        despair_shift(&turn, DESPAIR_MAX);
        turn.district->politics.government.warned = -TICKS_PER_DAY;
        world_advance(world, 1);
    }
    assert_int_equal(town->status, TOWN_FALLEN);
}

static void test_a_failing_town_empties_into_ruins_and_is_resettled(void **state)
{
    (void)state;
    struct world *world = valley_of_towns();
    const struct district *district = &world->districts[world->land->first_district];
    const struct name old = district->town.name;
    const struct plot_set homes = district->census.homes;
    await_fall(world, district->index);
    assert_true(count_records(world, RECORD_MOVED_AWAY) > 0);
    assert_int_equal(district->buildings[plot_set_first(homes)].status, STATUS_RUINED);
    assert_true(await_record(world, RECORD_TOWN_RESETTLED, 2 * TICKS_PER_HOUR));
    assert_true(world->tick - latest_record(world, RECORD_TOWN_FELL).tick > 40 * TICKS_PER_MINUTE);
    assert_int_equal(latest_record(world, RECORD_TOWN_RESETTLED).other.seed, old.seed);
    assert_int_not_equal(district->town.name.seed, old.seed);
    world_free(world);
}

static void test_an_empty_world_is_soon_settled_again(void **state)
{
    (void)state;
    struct world *world = quiet_glade(5);
    await_fall(world, 0);
    assert_true(await_record(world, RECORD_TOWN_RESETTLED, 20 * TICKS_PER_MINUTE));
    world_advance(world, TICKS_PER_HOUR);
    assert_in_range(world_totals(world).villagers, 12, TOWN_VILLAGERS);
    world_free(world);
}

static void test_history_stays_bounded_and_keeps_its_beginning(void **state)
{
    (void)state;
    struct world *world = world_create(6, MAP_GLADE);
    world_advance(world, 4 * TICKS_PER_WEEK);
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    assert_in_range(count - world->first_count, 2 * SHELF_RECORDS, WEIGHT_COUNT * SHELF_RECORDS);
    assert_int_equal(records[0]->kind, RECORD_WORLD_BEGAN);
    assert_in_range(records[8]->tick, 1, 3 * TICKS_PER_WEEK);
    assert_ptr_equal(records[count - 1], district_latest_record(&world->districts[0]));
    const struct chart *chart = &world->chart;
    assert_int_equal(chart->count, world->tick / chart->span);
    assert_in_range(chart->count, CHART_SAMPLES / 2, CHART_SAMPLES);
    assert_in_range(chart->samples[0][SERIES_VILLAGERS], 12, TOWN_VILLAGERS);
    free(records);
    world_free(world);
}

static int32_t count_trees_among_ruins(const struct world *world, const struct district *district)
{
    const struct plan *plan = &world->land->plans[district->index];
    int32_t count = 0;
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        for (int32_t slot = 0; slot < plan->spot_count; slot++)
            count += district->buildings[plot].status == STATUS_RUINED &&
                     district->trees[slot].status == TREE_GROWING &&
                     plot_set_has(plan->spots[slot].sites, plot);
    }
    return count;
}

static void test_the_forest_takes_back_a_fallen_town(void **state)
{
    (void)state;
    struct world *world = valley_of_towns();
    const struct district *district = &world->districts[world->land->first_district];
    await_fall(world, district->index);
    assert_int_equal(count_trees_among_ruins(world, district), 0);
    world_advance(world, 40 * TICKS_PER_MINUTE);
    assert_in_range(count_trees_among_ruins(world, district), 40, 150);
    assert_sound(world);
    world_free(world);
}

static int64_t count_newcomers(int32_t food)
{
    struct world *world = world_create(2, MAP_GLADE);
    struct turn turn = first_town(world);
    for (int32_t council = 0; council < 20; council++) {
        while (turn.census->villagers > TOWN_FEWEST)
            villager_leave(&turn, &turn.district->villagers[set_first(turn.census->present)],
                           CAUSE_NONE);
        set_stores(world, food, 50);
        council_meet(&turn);
    }
    const int64_t parties = count_records(world, RECORD_NEWCOMERS);
    world_free(world);
    return parties;
}

static void test_newcomers_join_a_shrunken_town_if_it_has_food(void **state)
{
    (void)state;
    assert_in_range(count_newcomers(100), 4, 20);
    assert_int_equal(count_newcomers(1), 0);
}

static void test_the_land_shapes_a_towns_character(void **state)
{
    (void)state;
    int32_t counts[LANDSCAPE_COUNT][CHARACTER_COUNT] = {0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        counts[world->land->plans[0].landscape][world->districts[0].town.character]++;
        world_free(world);
    }
    assert_in_range(counts[LANDSCAPE_WATERSIDE][CHARACTER_FISHERS] +
                        counts[LANDSCAPE_OPEN][CHARACTER_FARMERS] +
                        counts[LANDSCAPE_FOREST][CHARACTER_FORESTERS],
                    70, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_hamlet_visibly_grows_within_five_minutes),
        cmocka_unit_test(test_a_grown_town_has_fifteen_houses_of_every_level_and_its_public_works),
        cmocka_unit_test(test_crops_keep_to_the_seasons_and_food_is_laid_in_for_winter),

        cmocka_unit_test(test_settlers_walk_to_found_a_daughter_town),
        cmocka_unit_test(test_a_traders_load_reaches_the_neighbour),
        cmocka_unit_test(test_traders_carry_food_to_a_town_that_lacks_it),
        cmocka_unit_test(test_a_failing_town_empties_into_ruins_and_is_resettled),
        cmocka_unit_test(test_an_empty_world_is_soon_settled_again),
        cmocka_unit_test(test_history_stays_bounded_and_keeps_its_beginning),
        cmocka_unit_test(test_the_forest_takes_back_a_fallen_town),
        cmocka_unit_test(test_newcomers_join_a_shrunken_town_if_it_has_food),
        cmocka_unit_test(test_the_land_shapes_a_towns_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
