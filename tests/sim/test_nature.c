/* Trees, flowers, rain and landmarks. */
#include "trial.h"

static void test_a_cleared_forest_grows_back(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    for (int32_t slot = 0; slot < SPOT_MAX; slot++) {
        const struct tree *tree = &world->districts[0].trees[slot];
        if (tree->status == TREE_GROWING)
            assert_true(obey(world, NULL, "chop %d %d", tree->at.x, tree->at.y));
    }
    assert_int_equal(world_totals(world).trees, 0);
    world_advance(world, 8 * TICKS_PER_HOUR);
    assert_in_range(world_totals(world).trees, 60, 150);
    world_free(world);
}

static void test_wild_flowers_die_back_in_winter_and_return(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    world_advance(world, YEAR_TICKS - DAY_TICKS);
    assert_int_equal(world_totals(world).flowers, 0);
    world_advance(world, 2 * DAY_TICKS);
    assert_true(world_totals(world).flowers > 10);
    world_free(world);
}

static void test_a_wet_spell_hastens_the_crops_and_a_dry_one_does_not(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    struct turn turn = first_town(world);
    struct field *field = &turn.district->fields[0];
    *field = (struct field){.crop = CROP_SOWN, .ripe = 1000, .sheaves = FIELD_SHEAVES};
    sky_change(&turn);
    assert_int_equal(field->ripe, 1000);
    turn.district->wonders[WONDER_RAIN].until = 1;
    sky_change(&turn);
    assert_in_range(field->ripe, 500, 900);
    world_free(world);
}

static void test_each_landmark_is_discovered_once(void **state)
{
    (void)state;
    int32_t landmarks = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct world *world = quiet_glade(seed);
        world_advance(world, TICKS_PER_DAY);
        assert_int_equal(count_records(world, RECORD_LANDMARK),
                         world->land->plans[0].landmark_count);
        landmarks += world->land->plans[0].landmark_count;
        world_free(world);
    }
    assert_true(landmarks > 0);
}

static void test_the_woods_ebb_and_flow_but_no_town_strips_them(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct world *world = quiet_glade(seed);
        int32_t fewest = INT32_MAX;
        int32_t most = 0;
        for (; world->tick < 2 * TICKS_PER_DAY; world_advance(world, DAY_TICKS)) {
            fewest = min32(fewest, world->districts[0].census.trees);
            most = max32(most, world->districts[0].census.trees);
        }
        assert_in_range(fewest, 55, most - 20);
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_cleared_forest_grows_back),
        cmocka_unit_test(test_wild_flowers_die_back_in_winter_and_return),
        cmocka_unit_test(test_a_wet_spell_hastens_the_crops_and_a_dry_one_does_not),
        cmocka_unit_test(test_each_landmark_is_discovered_once),
        cmocka_unit_test(test_the_woods_ebb_and_flow_but_no_town_strips_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
