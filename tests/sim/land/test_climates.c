#include "trial.h"

#include "thorp/sim/produce.h"

static struct land land_in(enum climate climate)
{
    return (struct land){.seed = 1, .country.climate = climate};
}

static struct world *valley_in(enum climate climate, uint64_t seed)
{
    struct land_order order = land_order_for_seed(seed, MAP_VALLEY);
    order.climate = climate;
    return world_make(order);
}

static void test_temperate_weather_is_that_of_the_first_release(void **state)
{
    (void)state;
    static const char first_year[] = ".rr.ccc..r..!....c.c!.rrc.cc*.ccc.**";
    const struct land land = land_in(CLIMATE_TEMPERATE);
    for (int32_t spell = 0; first_year[spell]; spell++)
        assert_int_equal(".cr!*"[calendar_weather(&land, spell * SPELL_TICKS)], first_year[spell]);
}

static void test_each_seasons_weather_adds_up_to_100_percent(void **state)
{
    (void)state;
    for (int32_t i = 0; i < CLIMATE_COUNT * SEASON_COUNT; i++) {
        int32_t sum = 0;
        for (enum weather weather = 0; weather < WEATHER_COUNT; weather++)
            sum += climate_rules[i / SEASON_COUNT].weather_percent[i % SEASON_COUNT][weather];
        assert_int_equal(sum, 100);
    }
}

static void test_the_north_has_long_snows_and_auroras_and_the_south_neither(void **state)
{
    (void)state;
    int32_t snows[CLIMATE_COUNT] = {0};
    int32_t auroras[CLIMATE_COUNT] = {0};
    uint64_t snowy_seasons[CLIMATE_COUNT] = {0};
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        const struct land land = land_in(climate);
        for (tick_t tick = 0; tick < 20 * YEAR_TICKS; tick += SPELL_TICKS) {
            const bool snowing = calendar_weather(&land, tick) == WEATHER_SNOW;
            snows[climate] += snowing;
            snowy_seasons[climate] |= (uint64_t)snowing << calendar_season(tick);
            auroras[climate] += calendar_has_aurora(&land, tick);
        }
    }
    assert_true(snows[CLIMATE_NORTHERN] > 3 * snows[CLIMATE_TEMPERATE] / 2);
    assert_int_equal(set_size(snowy_seasons[CLIMATE_NORTHERN]), 3);
    assert_int_equal(snows[CLIMATE_SOUTHERN], 0);
    assert_true(auroras[CLIMATE_NORTHERN] > 0);
    assert_int_equal(auroras[CLIMATE_TEMPERATE] + auroras[CLIMATE_SOUTHERN], 0);
    assert_int_equal(calendar_felt_season(CLIMATE_NORTHERN, 0), SEASON_SPRING);
}

static void test_towns_thrive_in_every_climate_and_no_snow_falls_on_the_south(void **state)
{
    (void)state;
    enum { SEEDS = 4, LOOKS = 100 };
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        int32_t villagers = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            struct world *world = valley_in(climate, seed);
            world_advance(world, 8 * YEAR_TICKS);
            for (int32_t look = 0; look < LOOKS; look++) {
                world_advance(world, DAY_TICKS + SPELL_TICKS);
                villagers += world_totals(world).villagers;
                assert_true(climate != CLIMATE_SOUTHERN ||
                            district_weather(&world->districts[0]) != WEATHER_SNOW);
            }
            world_free(world);
        }
        assert_in_range(villagers / (SEEDS * LOOKS), 65, 4 * TOWN_VILLAGERS_MAX);
    }
}

static void test_each_climate_grows_only_its_own_trees_and_crops(void **state)
{
    (void)state;
    static const enum tree_shape trees[CLIMATE_COUNT] = {TREE_OAK, TREE_SPRUCE, TREE_OLIVE};
    static const enum produce crops[CLIMATE_COUNT] = {PRODUCE_CABBAGES, PRODUCE_BARLEY,
                                                      PRODUCE_GRAPES};
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct world *world = valley_in(climate, 1);
        const struct district *district = &world->districts[0];
        uint64_t shapes = 0;
        uint64_t produce = 0;
        for (int32_t slot = 0; slot < TREE_SLOTS; slot++)
            shapes |= (uint64_t)(district->trees[slot].status == TREE_GROWING)
                      << district->trees[slot].shape;
        for (int32_t field = 0; field < FIELD_MAX; field++)
            produce |= UINT64_C(1) << field_produce(world, district, field);
        for (enum climate other = 0; other < CLIMATE_COUNT; other++) {
            assert_int_equal(set_has(shapes, (int32_t)trees[other]), other == climate);
            assert_int_equal(set_has(produce, (int32_t)crops[other]), other == climate);
        }
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_temperate_weather_is_that_of_the_first_release),
        cmocka_unit_test(test_each_seasons_weather_adds_up_to_100_percent),
        cmocka_unit_test(test_the_north_has_long_snows_and_auroras_and_the_south_neither),
        cmocka_unit_test(test_towns_thrive_in_every_climate_and_no_snow_falls_on_the_south),
        cmocka_unit_test(test_each_climate_grows_only_its_own_trees_and_crops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
