/* What each kind of building does for its town: the same scene, without it and with it. */
#include "trial.h"

/* A new hamlet that has that building, or does not. */
static struct world *hamlet(enum building_kind kind, bool built)
{
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    building_place(&turn, siting_choose(&turn, kind), kind, built ? STATUS_STANDING : STATUS_RUINED,
                   (struct name){0});
    return world;
}

static int32_t meals_from(wake_fn *task, enum building_kind kind, bool built)
{
    struct world *world = hamlet(kind, built);
    struct turn turn = first_town(world);
    struct villager *villager = add_adult(&turn);
    turn.district->fields[0] = (struct field){.crop = CROP_SOWN, .sheaves = 1};
    task(&turn, villager);
    const int32_t meals = villager->load_units;
    world_free(world);
    return meals;
}

static void test_a_mill_and_a_jetty_make_each_load_larger(void **state)
{
    (void)state;
    assert_true(meals_from(reap_and_haul, BUILDING_MILL, true) >
                meals_from(reap_and_haul, BUILDING_MILL, false));
    assert_true(meals_from(land_and_haul, BUILDING_JETTY, true) >
                meals_from(land_and_haul, BUILDING_JETTY, false));
}

static int32_t most_food(bool granary)
{
    struct world *world = hamlet(BUILDING_GRANARY, granary);
    set_stores(world, STORE_MAX, 0);
    const int32_t food = world_totals(world).food;
    world_free(world);
    return food;
}

static void test_a_granary_doubles_the_food_that_can_be_kept(void **state)
{
    (void)state;
    assert_int_equal(most_food(true), 2 * most_food(false));
}

static tick_t bucket_ticks(bool well)
{
    struct world *world = hamlet(BUILDING_WELL, well);
    struct turn turn = first_town(world);
    const int32_t plot = plot_set_first(turn.census->homes);
    assert_true(fire_ignite(&turn, plot, CAUSE_LIGHTNING));
    struct villager *villager = add_adult(&turn);
    villager->target = plot;
    fire_face(&turn, villager);
    const tick_t ticks = villager->wake - world->tick;
    world_free(world);
    return ticks;
}

static void test_a_well_fills_buckets_faster(void **state)
{
    (void)state;
    assert_true(bucket_ticks(true) + 5 < bucket_ticks(false));
}

/* The traders that a realm's first town sends in 100 tries, when it has all the food. */
static int64_t count_traders(const struct world *realm, bool market)
{
    struct world *world = world_copy(realm);
    struct turn turn = turn_begin(world, 0, DICE_COMMAND);
    if (market)
        building_place(&turn, siting_choose(&turn, BUILDING_MARKET), BUILDING_MARKET,
                       STATUS_STANDING, (struct name){0});
    add_adult(&turn);
    stores_add(&turn, GOOD_FOOD, STORE_MAX);
    const struct district before = *turn.district;
    int64_t traders = 0;
    for (int32_t attempt = 0; attempt < 100; attempt++) {
        *turn.district = before;
        turn.district->serial += attempt; /* for other dice */
        epoch_step(world);
        traders += turn.district->tally.records[RECORD_TRADE];
    }
    world_free(world);
    return traders;
}

static void test_a_market_sends_traders_more_often(void **state)
{
    (void)state;
    struct world *realm = world_create(1, MAP_REALM);
    assert_in_range(count_traders(realm, false), 20, 65);
    assert_in_range(count_traders(realm, true), 75, 100);
    world_free(realm);
}

static void test_houses_burn_more_wood_in_winter(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    stores_review(&turn);
    const int32_t in_spring = turn.town->goods[GOOD_WOOD].rate;
    turn_move_to(&turn, SEASON_WINTER * SEASON_TICKS);
    stores_review(&turn);
    assert_true(in_spring > 0 && turn.town->goods[GOOD_WOOD].rate >= 2 * in_spring);
    world_free(world);
}

static void test_nobody_builds_under_the_players_tree(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    const int32_t best = siting_choose(&turn, BUILDING_TAVERN);
    forest_plant(&turn, point_offset(door_of(&turn, best), 0, -1));
    for (int32_t attempt = 0; attempt < 50; attempt++)
        assert_int_not_equal(siting_choose(&turn, BUILDING_TAVERN), best);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_mill_and_a_jetty_make_each_load_larger),
        cmocka_unit_test(test_a_granary_doubles_the_food_that_can_be_kept),
        cmocka_unit_test(test_a_well_fills_buckets_faster),
        cmocka_unit_test(test_a_market_sends_traders_more_often),
        cmocka_unit_test(test_houses_burn_more_wood_in_winter),
        cmocka_unit_test(test_nobody_builds_under_the_players_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
