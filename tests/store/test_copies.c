/* Several keepers on one file, taking turns in one process. */
#include "rig.h"

#include "store/file/database.h"

#include <stdlib.h>

static void watch_both(struct keeper *one, struct keeper *other, tick_t span)
{
    for (tick_t i = 0; i < span; i++) {
        rig_watch(one, 1);
        keeper_update(other);
    }
}

static void test_a_command_reaches_the_other_copy_within_a_second(void **state)
{
    (void)state;
    struct keeper *one = rig_open(KEEPER_PLAYER);
    struct keeper *other = rig_open(KEEPER_SCREENSAVER);
    for (tick_t wait = 0; wait < 6; wait++) {
        watch_both(one, other, wait);
        const char *name = wait % 2 ? "Odd" : "Even";
        rig_rename(one, name);
        watch_both(one, other, TICKS_PER_SECOND - 1);
        assert_string_equal(rig_town_name(other), name);
        assert_int_equal(rig_hash(other), rig_hash(one));
    }
    assert_int_equal(keeper_status(other)->generation, 0);
    keeper_close(one);
    keeper_close(other);
}

static void test_a_stale_copy_overwrites_nothing(void **state)
{
    (void)state;
    struct keeper *one = rig_open(KEEPER_PLAYER);
    struct keeper *stale = rig_open(KEEPER_PLAYER);
    rig_watch(stale, 10);
    rig_rename(one, "Kept");
    keeper_close(one);
    keeper_close(stale);
    one = rig_open(KEEPER_SCRIPT);
    assert_string_equal(rig_town_name(one), "Kept");
    assert_true(rig_verify(one));
    keeper_close(one);
}

static void test_dumps_do_not_keep_a_player_from_noting_what_they_saw(void **state)
{
    (void)state;
    struct keeper *player = rig_open(KEEPER_PLAYER);
    rig_pass(TICKS_PER_HOUR);
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_watch(player, 5);
    struct keeper *next = rig_open_with(rig_options(KEEPER_PLAYER));
    struct world *seen = keeper_last_seen(next);
    assert_true(seen->tick >= TICKS_PER_HOUR);
    world_free(seen);
    keeper_close(next);
    keeper_close(player);
}

static void test_a_speed_is_shared_and_the_latest_wins(void **state)
{
    (void)state;
    struct keeper *one = rig_open(KEEPER_PLAYER);
    struct keeper *other = rig_open(KEEPER_PLAYER);
    assert_true(keeper_set_speed(one, SPEED_FASTEST, NULL));
    watch_both(one, other, 40);
    assert_int_equal(keeper_status(other)->speed, SPEED_FASTEST);
    assert_true(keeper_set_speed(other, SPEED_PAUSED, NULL));
    watch_both(one, other, 100);
    assert_int_equal(keeper_status(one)->speed, SPEED_PAUSED);
    assert_int_equal(rig_hash(one), rig_untouched_hash(INT64_C(40) * SPEED_FASTEST));
    assert_int_equal(rig_hash(other), rig_hash(one));

    keeper_close(one);
    rig_watch(other, 10);
    assert_int_equal(keeper_status(other)->speed, SPEED_PAUSED);
    keeper_close(other);
}

static void test_a_speed_ends_soon_after_its_copy_falls_silent(void **state)
{
    (void)state;
    struct keeper *silent = rig_open(KEEPER_PLAYER);
    assert_true(keeper_set_speed(silent, SPEED_PAUSED, NULL));
    rig_pass(TICKS_PER_MINUTE);
    struct keeper *other = rig_open(KEEPER_SCRIPT);
    assert_int_equal(keeper_status(other)->speed, SPEED_NORMAL);
    assert_int_equal(keeper_world(other)->tick, TICKS_PER_MINUTE - 6 * TICKS_PER_SECOND);
    keeper_close(other);
    keeper_close(silent);
}

static void test_a_discarded_skip_leaves_no_trace_and_a_kept_one_is_shared(void **state)
{
    (void)state;
    struct keeper *one = rig_open(KEEPER_PLAYER);
    struct keeper *other = rig_open(KEEPER_PLAYER);
    const int64_t writes = rig_writes();
    playback_free(rig_run(playback_from_present(one), TICKS_PER_HOUR));
    assert_int_equal(rig_catch_up(one), 0);
    assert_int_equal(rig_writes(), writes);

    struct playback *skip = rig_run(playback_from_present(one), TICKS_PER_DAY);
    watch_both(one, other, 20);
    assert_true(playback_keep(skip, one, NULL));
    assert_int_equal(rig_hash(one), world_hash(playback_world(skip)));
    playback_free(skip);
    watch_both(one, other, 4);
    assert_int_equal(rig_hash(other), rig_untouched_hash(TICKS_PER_DAY + 4));
    keeper_close(one);
    keeper_close(other);
}

static void test_a_skip_keeps_a_command_that_came_meanwhile(void **state)
{
    (void)state;
    struct keeper *one = rig_open(KEEPER_PLAYER);
    struct keeper *other = rig_open(KEEPER_PLAYER);
    struct playback *skip = rig_run(playback_from_present(one), TICKS_PER_MINUTE);
    rig_rename(other, "Meanwhile");
    assert_true(playback_keep(skip, one, NULL));
    playback_free(skip);
    assert_int_equal(rig_catch_up(one), TICKS_PER_MINUTE);
    assert_string_equal(rig_town_name(one), "Meanwhile");
    assert_true(rig_verify(one));
    keeper_close(one);
    keeper_close(other);
}

static void test_starting_afresh_keeps_the_old_world_and_no_copy_writes_it_back(void **state)
{
    (void)state;
    struct keeper *old = rig_open(KEEPER_PLAYER);
    rig_rename(old, "Before");
    struct playback *skip = rig_run(playback_from_present(old), TICKS_PER_MINUTE);
    rig_watch(old, 20);
    const struct bytes before = rig_read_file(RIG_WORLD);

    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.afresh = options.seed_must_match = true;
    options.seed = 8;
    struct keeper *fresh = rig_open_with(options);
    assert_notice_has(fresh, "home-old-1.thorp");
    assert_file_is("thorp/home-old-1.thorp", before);
    free(before.data);

    assert_false(playback_keep(skip, old, NULL));
    playback_free(skip);
    assert_int_equal(keeper_status(old)->generation, 1);
    assert_int_equal(rig_hash(old), rig_hash(fresh));
    keeper_close(fresh);
    keeper_close(old);

    fresh = rig_open(KEEPER_PLAYER);
    assert_int_equal(keeper_world(fresh)->land->seed, 8);
    assert_int_equal(rig_command_count(fresh), 0);
    assert_true(keeper_start_afresh(fresh, 9, MAP_VALLEY, NULL));
    assert_int_equal(keeper_world(fresh)->land->map, MAP_VALLEY);
    assert_notice_has(fresh, "home-old-2.thorp");
    keeper_close(fresh);
}

static void test_an_outdated_copy_stops_writing_and_asks_for_a_restart(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_set_rules(RULES_VERSION + 1);
    const struct bytes newer = rig_read_file(RIG_WORLD);
    rig_rename(keeper, "Outdated");
    rig_watch(keeper, 100);
    assert_int_equal(keeper_world(keeper)->tick, 100);
    assert_error_has(&keeper_status(keeper)->why_unsaved, "start again");
    keeper_close(keeper);
    assert_file_is(RIG_WORLD, newer);
    free(newer.data);
}

static void test_a_locked_file_stops_neither_a_running_copy_nor_a_screensaver(void **state)
{
    (void)state;
    struct keeper *running = rig_open(KEEPER_SCREENSAVER);
    struct database intruder = database_open(RIG_WORLD);
    database_run(&intruder, "BEGIN EXCLUSIVE");

    rig_watch(running, 100);
    assert_int_equal(keeper_world(running)->tick, 100);
    const struct command command = rig_renaming(running, "Locked");
    struct error error;
    assert_false(keeper_command(running, &command, &error));
    assert_error_has(&error, "locked");
    assert_string_equal(rig_town_name(running), "");

    struct keeper *late = rig_open(KEEPER_SCREENSAVER);
    assert_error_has(&keeper_status(late)->why_unsaved, "locked");
    keeper_close(late);

    database_close(&intruder);
    rig_rename(running, "Free");
    assert_int_equal(keeper_status(running)->saving, SAVING_ON);
    keeper_close(running);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_a_command_reaches_the_other_copy_within_a_second),
        rig_test(test_a_stale_copy_overwrites_nothing),
        rig_test(test_dumps_do_not_keep_a_player_from_noting_what_they_saw),
        rig_test(test_a_speed_is_shared_and_the_latest_wins),
        rig_test(test_a_speed_ends_soon_after_its_copy_falls_silent),
        rig_test(test_a_discarded_skip_leaves_no_trace_and_a_kept_one_is_shared),
        rig_test(test_a_skip_keeps_a_command_that_came_meanwhile),
        rig_test(test_starting_afresh_keeps_the_old_world_and_no_copy_writes_it_back),
        rig_test(test_an_outdated_copy_stops_writing_and_asks_for_a_restart),
        rig_test(test_a_locked_file_stops_neither_a_running_copy_nor_a_screensaver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
