/* Sightings are kept in the file, for each player, and are no part of the world. */
#include "rig.h"

#include "thorp/lore/past.h"

static bool sight(struct keeper *keeper, sight_id id)
{
    const struct sighting sighting = {id, keeper_world(keeper)->tick, {10 + id, 20}};
    return past_add_sighting(keeper_past(keeper), sighting);
}

static int32_t count_sightings(struct keeper *keeper)
{
    return past_sightings(keeper_past(keeper))->count;
}

static void test_the_first_of_each_is_kept_and_the_world_is_as_it_was(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_watch(keeper, 50);
    assert_true(sight(keeper, 3));
    rig_watch(keeper, 50);
    assert_false(sight(keeper, 3));
    assert_int_equal(rig_sql("SELECT count(*) FROM sightings"), 1);
    assert_true(sight(keeper, 201));
    keeper_close(keeper);

    keeper = rig_open(KEEPER_SCRIPT);
    const struct sighting *kept = sightings_find(past_sightings(keeper_past(keeper)), 3);
    assert_true(kept && kept->tick == 50 && kept->at.x == 13);
    assert_int_equal(count_sightings(keeper), 2);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(100));
    keeper_close(keeper);
}

static void test_nothing_is_sighted_in_the_past_or_in_a_forecast(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_watch(keeper, 50);
    assert_false(past_add_sighting(keeper_past(keeper), (struct sighting){.sight = 1, .tick = 10}));
    assert_false(past_add_sighting(keeper_past(keeper), (struct sighting){.sight = 1, .tick = 90}));
    assert_int_equal(count_sightings(keeper), 0);
    keeper_close(keeper);
}

static struct keeper *visit(const char *name)
{
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    options.is_visit = true;
    struct keeper *keeper = rig_open_with(options);
    keeper_set_visitor(keeper, name, PRIVILEGE_VISITOR);
    rig_watch(keeper, 2);
    return keeper;
}

static void test_each_player_has_their_own(void **state)
{
    (void)state;
    struct keeper *owner = rig_open(KEEPER_PLAYER);
    assert_true(sight(owner, 3));
    keeper_close(owner);
    struct keeper *ada = visit("Ada");
    assert_int_equal(count_sightings(ada), 0);
    assert_true(sight(ada, 3) && sight(ada, 4));
    keeper_close(ada);

    ada = visit("Ada");
    owner = rig_open(KEEPER_PLAYER);
    assert_int_equal(count_sightings(ada), 2);
    assert_int_equal(count_sightings(owner), 1);
    keeper_close(ada);
    keeper_close(owner);
}

static void test_a_repair_keeps_those_that_are_whole(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_true(sight(keeper, 3) && sight(keeper, 4) && sight(keeper, 5));
    keeper_close(keeper);
    rig_sql("UPDATE sightings SET x = 99 WHERE key = 4");

    keeper = rig_open(KEEPER_PLAYER);
    assert_int_equal(count_sightings(keeper), 2);
    assert_non_null(sightings_find(past_sightings(keeper_past(keeper)), 5));
    keeper_close(keeper);
}

static void test_a_new_world_starts_with_none(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_true(sight(keeper, 3));
    assert_true(keeper_start_afresh(keeper, land_order_for_seed(2, MAP_GLADE), NULL));
    rig_watch(keeper, 2);
    assert_int_equal(count_sightings(keeper), 0);
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_the_first_of_each_is_kept_and_the_world_is_as_it_was),
        rig_test(test_nothing_is_sighted_in_the_past_or_in_a_forecast),
        rig_test(test_each_player_has_their_own),
        rig_test(test_a_repair_keeps_those_that_are_whole),
        rig_test(test_a_new_world_starts_with_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
