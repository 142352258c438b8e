/* A world file of format 1 opens whole, under its own rules and under later ones. */
#include "format_1.h"
#include "rig.h"

#include "thorp/sim/query.h"

#include <stdlib.h>

static void lay_out_sample(void)
{
    const struct bytes sample = rig_read_file(SAMPLE_PATH);
    rig_write_file(RIG_WORLD, sample);
    free(sample.data);
    rig_pass(KEPT_LAST_TICK - KEPT_SNAPSHOT_TICK);
}

/* Returns the hash of the snapshot that it opened at. */
static uint64_t assert_opens_whole(void)
{
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
    const uint64_t hash = rig_hash(keeper);
    const struct world *world = keeper_world(keeper);
    assert_no_notice(keeper);
    assert_int_equal(world->land->seed, RIG_SEED);
    assert_int_equal(world->tick, KEPT_SNAPSHOT_TICK);
    assert_string_equal(rig_town_name(keeper), KEPT_TOWN_NAME);
    assert_true(world_totals(world).villagers > 0);
    int32_t records = 0;
    free((void *)world_chronicle(world, -1, &records));
    assert_true(records > 0);
    struct viewpoint viewpoint;
    assert_true(keeper_viewpoint(keeper, &viewpoint));
    assert_memory_equal(&viewpoint, &KEPT_VIEWPOINT, sizeof viewpoint);

    assert_int_equal(rig_catch_up(keeper), KEPT_LAST_TICK);
    assert_int_equal(rig_command_count(keeper), KEPT_COMMANDS);
    assert_string_equal(rig_town_name(keeper), KEPT_LAST_NAME);
    keeper_close(keeper);
    return hash;
}

static void test_it_opens_whole_and_alike_under_raised_rules(void **state)
{
    (void)state;
    lay_out_sample();
    const uint64_t hash = assert_opens_whole();
    /* To the keeper, a file of a lower version is the same as a program of a higher one. */
    rig_set_rules(RULES_VERSION - 1);
    assert_int_equal(assert_opens_whole(), hash);
    assert_int_equal(rig_sql("SELECT tick FROM snapshots WHERE slot = 0"), KEPT_SNAPSHOT_TICK);

    rig_pass(TICKS_PER_HOUR);
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_it_opens_whole_and_alike_under_raised_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
