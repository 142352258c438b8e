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
    assert_true(keeper_start_afresh(fresh, land_order_for_seed(9, MAP_VALLEY), NULL));
    assert_int_equal(keeper_world(fresh)->land->map, MAP_VALLEY);
    assert_notice_has(fresh, "home-old-2.thorp");
    keeper_close(fresh);
}

static void test_an_outdated_copy_runs_on_and_refuses_commands(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_edit_head("rules", RULES_VERSION + 1);
    const struct bytes newer = rig_read_file(RIG_WORLD);
    const struct command command = rig_renaming(keeper, "Outdated");
    struct error error;
    assert_false(keeper_command(keeper, &command, &error));
    assert_error_has(&error, "newer thorp");
    rig_watch(keeper, 100);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(100));
    keeper_close(keeper);
    assert_file_is(RIG_WORLD, newer);
    free(newer.data);
}

static struct keeper *open_without_patience(enum keeper_role role)
{
    struct keeper_options options = rig_options(role);
    options.patience.lasts = NULL;
    return rig_open_with(options);
}

static void test_a_locked_file_delays_a_command_and_stops_no_world(void **state)
{
    (void)state;
    static const char *const locks[] = {"BEGIN EXCLUSIVE", "BEGIN IMMEDIATE",
                                        "BEGIN; SELECT * FROM world"};
    struct keeper *running = open_without_patience(KEEPER_PLAYER);
    const struct command command = rig_renaming(running, "Patient");
    for (int32_t i = 0; i < COUNT_OF(locks); i++) {
        struct database other = database_open(RIG_WORLD);
        database_run(&other, locks[i]);
        rig_watch(running, 20);
        assert_int_equal(keeper_world(running)->tick, 20 * (i + 1));
        struct error error;
        assert_false(keeper_command(running, &command, &error));
        assert_error_has(&error, "locked");
        assert_int_equal(keeper_status(running)->delay, DELAY_LOCK);
        assert_int_equal(keeper_status(running)->saving, SAVING_ON);
        database_close(&other);
    }
    assert_string_equal(rig_town_name(running), "");
    assert_true(keeper_command(running, &command, NULL));
    keeper_close(running);
}

static void test_a_screensaver_shows_a_throwaway_over_a_locked_file(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    struct database other = database_open(RIG_WORLD);
    database_run(&other, "BEGIN EXCLUSIVE");
    struct keeper *late = open_without_patience(KEEPER_SCREENSAVER);
    assert_error_has(&keeper_status(late)->why_unsaved, "locked");
    keeper_close(late);
    database_close(&other);
}

static void test_a_command_after_a_skip_elsewhere_only_has_to_wait(void **state)
{
    (void)state;
    struct keeper *one = rig_open(KEEPER_SCRIPT);
    struct keeper *other = rig_open(KEEPER_SCRIPT);
    const struct command skip = {.kind = COMMAND_SKIP, .span = 2 * TICKS_PER_HOUR};
    assert_true(keeper_command(other, &skip, NULL));
    assert_false(keeper_command(one, &skip, NULL));
    assert_int_equal(keeper_status(one)->delay, DELAY_BACKLOG);
    rig_catch_up(one);
    assert_true(keeper_command(one, &skip, NULL));
    assert_int_equal(rig_catch_up(one), 4 * TICKS_PER_HOUR);
    keeper_close(one);
    keeper_close(other);
}

#define LONG_ABSENCE (3 * TICKS_PER_WEEK)

/* Two copies come back to a world, and the first has begun on the work. */
static void come_back(struct keeper **worker, struct keeper **other)
{
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_pass(LONG_ABSENCE);
    *worker = rig_open_with(rig_options(KEEPER_SCRIPT));
    *other = rig_open_with(rig_options(KEEPER_PLAYER));
    keeper_update(*worker);
    keeper_update(*other);
    assert_false(keeper_status(*worker)->awaits_worker);
    assert_true(keeper_status(*other)->awaits_worker);
}

static void test_one_copy_catches_up_and_the_other_takes_its_result(void **state)
{
    (void)state;
    struct keeper *worker = NULL;
    struct keeper *other = NULL;
    come_back(&worker, &other);
    while (keeper_status(worker)->pace == PACE_BEHIND) {
        keeper_update(other);
        assert_int_equal(keeper_world(other)->tick, rig_sql("SELECT snapshot_tick FROM world"));
        keeper_update(worker);
    }
    keeper_update(other);
    assert_int_equal(keeper_world(other)->tick, LONG_ABSENCE);
    assert_int_equal(rig_hash(other), rig_hash(worker));
    assert_int_equal(rig_sql("SELECT worker FROM world"), 0);
    keeper_close(worker);
    keeper_close(other);
}

static void test_the_work_passes_on_when_the_worker_stops_or_quits(void **state)
{
    (void)state;
    struct keeper *worker = NULL;
    struct keeper *other = NULL;
    come_back(&worker, &other);
    rig_pass(6 * TICKS_PER_SECOND);
    keeper_update(other);
    assert_false(keeper_status(other)->awaits_worker);
    keeper_update(worker);
    assert_true(keeper_status(worker)->awaits_worker);
    keeper_close(other);
    keeper_update(worker);
    assert_false(keeper_status(worker)->awaits_worker);
    keeper_close(worker);
}

static void test_a_world_with_a_write_ahead_log_is_shared_and_replaced(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_sql("PRAGMA journal_mode = WAL");
    struct keeper *running = rig_open(KEEPER_PLAYER);
    rig_rename(running, "Logged");
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.afresh = true;
    options.seed = 8;
    keeper_close(rig_open_with(options));
    rig_watch(running, TICKS_PER_SECOND);
    assert_int_equal(keeper_world(running)->land->seed, 8);
    keeper_close(running);

    options = rig_options(KEEPER_SCRIPT);
    options.world = "home-old-1";
    struct keeper *old = rig_open_with(options);
    rig_catch_up(old);
    assert_string_equal(rig_town_name(old), "Logged");
    keeper_close(old);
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
        rig_test(test_an_outdated_copy_runs_on_and_refuses_commands),
        rig_test(test_a_locked_file_delays_a_command_and_stops_no_world),
        rig_test(test_a_screensaver_shows_a_throwaway_over_a_locked_file),
        rig_test(test_a_command_after_a_skip_elsewhere_only_has_to_wait),
        rig_test(test_one_copy_catches_up_and_the_other_takes_its_result),
        rig_test(test_the_work_passes_on_when_the_worker_stops_or_quits),
        rig_test(test_a_world_with_a_write_ahead_log_is_shared_and_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
