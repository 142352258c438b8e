/* The tables of rules agree with each other. */
#include "trial.h"

static void test_every_building_can_be_built_and_fits_its_plot(void **state)
{
    (void)state;
    const struct plot plot = {
        .door = {10, 10}, .area = {10 - PLOT_WIDTH / 2, 10 - PLOT_HEIGHT, PLOT_WIDTH, PLOT_HEIGHT}};
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++) {
        const struct building_rule *rule = &building_rules[kind];
        const struct rect walls =
            building_walls(&(struct building){.kind = kind, .level = HOUSE_LEVELS}, &plot);
        assert_true(rule->houses <= TOWN_HOUSES);
        assert_int_equal(rect_intersection(walls, plot.area).width, walls.width);
        assert_int_equal(rect_intersection(walls, plot.area).height, walls.height);
        assert_true(rule->likes != kind || kind == BUILDING_HOUSE);
        assert_true(rule->material.units <= good_rules[rule->material.good].room);
        assert_int_equal(building_rules[rule->becomes].plot, rule->becomes ? rule->plot : 0);
    }
}

static void test_each_age_asks_more_and_can_be_reached(void **state)
{
    (void)state;
    for (int32_t age = 1; age < AGE_COUNT; age++) {
        assert_in_range(age_rules[age].houses, age_rules[age - 1].houses + 1, TOWN_HOUSES);
        assert_in_range(age_rules[age].villagers, age_rules[age - 1].villagers + 1, TOWN_VILLAGERS);
    }
}

static void test_lakes_begin_at_22_percent_and_ground_rises_in_order(void **state)
{
    (void)state;
    assert_int_equal(ground_rules[GROUND_SHALLOWS].top, 256 * 22 / 100);
    for (int32_t ground = 1; ground < GROUND_COUNT; ground++)
        assert_true(ground_rules[ground].top > ground_rules[ground - 1].top);
    assert_int_equal(ground_rules[GROUND_COUNT - 1].top, 256);
}

static void test_a_third_of_a_day_is_night_and_snow_falls_only_in_winter(void **state)
{
    (void)state;
    int32_t night = 0;
    for (tick_t tick = 0; tick < DAY_TICKS; tick++)
        night += calendar_light(tick) == LIGHT_NIGHT;
    assert_int_equal(night, 1447 / 3);
    uint64_t seen = 0;
    for (tick_t tick = 0; tick < 20 * YEAR_TICKS; tick += SPELL_TICKS) {
        const enum weather weather = calendar_weather(&(struct land){.seed = 1}, tick);
        assert_true(calendar_season(tick) == SEASON_WINTER ? !weather_is_wet(weather)
                                                           : weather != WEATHER_SNOW);
        seen |= UINT64_C(1) << weather;
    }
    assert_int_equal(set_size(seen), WEATHER_COUNT);
}

static void test_a_store_runs_out_on_the_tick_that_it_says(void **state)
{
    (void)state;
    struct stock stock = {0};
    stock_add(&stock, 10, 50, 3);
    stock_set_rate(&stock, 20, 7);
    const tick_t empty = stock_runs_out(&stock, 20);
    assert_int_equal(empty, 20 + 429);
    assert_true(stock_amount(&stock, empty - 1) > 0);
    assert_int_equal(stock_amount(&stock, empty), 0);
    stock_set_rate(&stock, 30, 0);
    assert_int_equal(stock_runs_out(&stock, 30), TICK_NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_building_can_be_built_and_fits_its_plot),
        cmocka_unit_test(test_each_age_asks_more_and_can_be_reached),
        cmocka_unit_test(test_lakes_begin_at_22_percent_and_ground_rises_in_order),
        cmocka_unit_test(test_a_third_of_a_day_is_night_and_snow_falls_only_in_winter),
        cmocka_unit_test(test_a_store_runs_out_on_the_tick_that_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
