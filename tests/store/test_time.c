/* One copy and the clock: time away, pause and speed, and what is written when. */
#include "rig.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

static void leave_after(tick_t span)
{
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_pass(span);
    rig_catch_up(keeper);
    keeper_close(keeper);
}

static void test_eight_hours_away_are_eight_hours_watched(void **state)
{
    (void)state;
    struct keeper *watched = rig_open(KEEPER_PLAYER);
    rig_watch(watched, 8 * TICKS_PER_HOUR);

    struct keeper_options other = rig_options(KEEPER_PLAYER);
    other.world = "other";
    keeper_close(rig_open_with(other));
    rig_pass(8 * TICKS_PER_HOUR);
    struct keeper *away = rig_open_with(other);
    assert_int_equal(keeper_status(away)->behind, 8 * TICKS_PER_HOUR);
    assert_int_equal(rig_catch_up(away), 8 * TICKS_PER_HOUR);
    assert_int_equal(rig_hash(away), rig_hash(watched));
    assert_int_equal(rig_hash(away), rig_untouched_hash(8 * TICKS_PER_HOUR));
    keeper_close(away);
    keeper_close(watched);
}

static void test_a_running_copy_catches_up_after_a_sleep(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_pass(8 * TICKS_PER_HOUR);
    rig_catch_up(keeper);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(8 * TICKS_PER_HOUR));
    keeper_close(keeper);
}

static void test_writes_between_ticks_cause_no_drift(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    for (int64_t now = 130; now < 5000; now += 130) {
        rig_set_clock(RIG_DAWN + now);
        rig_rename(keeper, "Drift");
        assert_int_equal(keeper_world(keeper)->tick, now / TICK_MILLISECONDS);
        assert_int_equal(keeper_wait_milliseconds(keeper),
                         TICK_MILLISECONDS - now % TICK_MILLISECONDS);
    }
    keeper_close(keeper);
}

static void test_a_long_catch_up_takes_no_command_and_resumes_where_it_stopped(void **state)
{
    (void)state;
    leave_after(0);
    rig_pass(2 * TICKS_PER_DAY);
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    assert_true(keeper_update(keeper));
    const tick_t reached = keeper_world(keeper)->tick;
    assert_int_equal(keeper_status(keeper)->pace, PACE_BEHIND);
    assert_int_equal(keeper_status(keeper)->behind, 2 * TICKS_PER_DAY - reached);
    const struct command early = rig_renaming(keeper, "Early");
    struct error error;
    assert_false(keeper_command(keeper, &early, &error));
    assert_error_has(&error, "behind");
    keeper_close(keeper);

    keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    assert_int_equal(keeper_world(keeper)->tick, reached);
    struct world *seen = keeper_last_seen(keeper);
    assert_int_equal(seen->tick, 0);
    world_free(seen);
    rig_catch_up(keeper);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(2 * TICKS_PER_DAY));
    keeper_close(keeper);
}

static void test_the_rest_of_a_catch_up_can_be_dropped(void **state)
{
    (void)state;
    leave_after(0);
    rig_pass(TICKS_PER_WEEK);
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    keeper_update(keeper);
    const tick_t reached = keeper_world(keeper)->tick;
    assert_true(keeper_drop_backlog(keeper, NULL));
    assert_int_equal(keeper_status(keeper)->pace, PACE_PRESENT);
    keeper_close(keeper);
    rig_pass(10);
    keeper = rig_open(KEEPER_SCRIPT);
    assert_int_equal(keeper_world(keeper)->tick, reached + 10);
    keeper_close(keeper);
}

static void test_a_gap_of_over_a_year_waits_for_an_answer(void **state)
{
    (void)state;
    leave_after(100);
    const int64_t writes = rig_writes();
    rig_pass(TICKS_PER_YEAR + 1);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_int_equal(keeper_status(keeper)->pace, PACE_DOUBTFUL);
    assert_int_equal(keeper_status(keeper)->behind, TICKS_PER_YEAR + 1);
    assert_int_equal(keeper_world(keeper)->tick, 100);
    keeper_close(keeper);
    assert_int_equal(rig_writes(), writes);

    rig_pass(-1);
    keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
    assert_int_equal(keeper_status(keeper)->pace, PACE_BEHIND);
    keeper_close(keeper);
}

static void test_a_trusted_gap_is_not_asked_about_again(void **state)
{
    (void)state;
    leave_after(0);
    rig_pass(3 * TICKS_PER_YEAR);
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    keeper_trust_clock(keeper);
    assert_int_equal(keeper_status(keeper)->pace, PACE_BEHIND);
    keeper_close(keeper);
    keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    assert_int_equal(keeper_status(keeper)->pace, PACE_BEHIND);
    assert_int_equal(keeper_status(keeper)->behind, 3 * TICKS_PER_YEAR);
    keeper_close(keeper);
}

static void test_a_screensaver_runs_on_over_a_doubtful_gap_and_writes_nothing(void **state)
{
    (void)state;
    leave_after(100);
    const int64_t writes = rig_writes();
    rig_pass(2 * TICKS_PER_YEAR);
    struct keeper *keeper = rig_open(KEEPER_SCREENSAVER);
    keeper_leave_file(keeper, "the clock is in doubt");
    rig_watch(keeper, 50);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(150));
    assert_error_has(&keeper_status(keeper)->why_unsaved, "in doubt");
    keeper_close(keeper);
    assert_int_equal(rig_writes(), writes);
}

static void test_pause_and_speed_last_while_they_are_renewed(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    tick_t expected = 0;
    for (int32_t speed = SPEED_FASTEST; speed >= 0; speed = speed ? speed / 4 : -1) {
        assert_true(keeper_set_speed(keeper, speed, NULL));
        rig_watch(keeper, 100);
        expected += INT64_C(100) * speed;
        assert_int_equal(keeper_world(keeper)->tick, expected);
        assert_int_equal(keeper_status(keeper)->speed, speed);
    }
    assert_false(keeper_update(keeper));
    assert_false(keeper_set_speed(keeper, SPEED_FASTEST + 1, NULL));
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(expected));
    keeper_close(keeper);

    rig_pass(3);
    keeper = rig_open(KEEPER_SCRIPT);
    assert_int_equal(keeper_world(keeper)->tick, expected + 3);
    keeper_close(keeper);
}

static void test_a_pause_holds_when_the_clock_is_set_back(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_watch(keeper, 10);
    assert_true(keeper_set_speed(keeper, SPEED_PAUSED, NULL));
    rig_pass(-TICKS_PER_HOUR);
    rig_watch(keeper, 100);
    assert_true(keeper_set_speed(keeper, SPEED_NORMAL, NULL));
    rig_watch(keeper, 1);
    assert_int_equal(keeper_world(keeper)->tick, 11);
    keeper_close(keeper);
}

static void test_an_idle_copy_writes_at_most_once_in_ten_minutes(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    const int64_t at_first = rig_writes();
    for (int32_t i = 0; i < 6; i++) {
        const int64_t before = rig_writes();
        rig_watch(keeper, 10 * TICKS_PER_MINUTE);
        assert_in_range(rig_writes() - before, 0, 1);
    }
    assert_true(rig_writes() > at_first);
    keeper_close(keeper);
}

static void test_a_long_pause_holds_and_writes_no_more_than_an_idle_copy(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_true(keeper_set_speed(keeper, SPEED_PAUSED, NULL));
    rig_watch(keeper, 10 * TICKS_PER_MINUTE);
    const int64_t before = rig_writes();
    rig_watch(keeper, TICKS_PER_HOUR);
    assert_in_range(rig_writes() - before, 1, 6);
    assert_int_equal(keeper_world(keeper)->tick, 0);
    keeper_close(keeper);
}

static void test_frequent_dumps_write_rarely(void **state)
{
    (void)state;
    leave_after(0);
    const int64_t writes = rig_writes();
    for (int32_t minute = 1; minute <= 20; minute++) {
        rig_pass(TICKS_PER_MINUTE);
        keeper_close(rig_open(KEEPER_SCRIPT));
    }
    assert_int_equal(rig_writes(), writes + 1);
}

static void test_a_snapshot_follows_a_command_by_some_seconds(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_rename(keeper, "Soon");
    assert_int_equal(rig_sql("SELECT max(commands) FROM snapshots"), 0);
    rig_watch(keeper, 15 * TICKS_PER_SECOND);
    assert_int_equal(rig_sql("SELECT max(commands) FROM snapshots"), 1);
    keeper_close(keeper);
}

static void test_the_viewpoint_comes_back(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    struct viewpoint viewpoint;
    assert_false(keeper_viewpoint(keeper, &viewpoint));
    const struct viewpoint left = {.centre = {40, 20}, .cursor = {45, 22}, .light = 2};
    keeper_set_viewpoint(keeper, left);
    keeper_close(keeper);
    keeper = rig_open(KEEPER_PLAYER);
    assert_true(keeper_viewpoint(keeper, &viewpoint));
    assert_memory_equal(&viewpoint, &left, offsetof(struct viewpoint, light));
    assert_int_equal(viewpoint.light, left.light);
    keeper_close(keeper);
}

static void test_dumps_and_screensavers_do_not_shorten_the_time_away(void **state)
{
    (void)state;
    leave_after(100);
    for (int32_t hour = 0; hour < 6; hour++) {
        rig_pass(TICKS_PER_HOUR);
        keeper_close(rig_open(hour % 2 ? KEEPER_SCRIPT : KEEPER_SCREENSAVER));
    }
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    assert_int_equal(keeper_status(keeper)->behind, 0);
    struct world *seen = keeper_last_seen(keeper);
    assert_int_equal(world_hash(seen), rig_untouched_hash(100));
    world_free(seen);
    keeper_close(keeper);
}

static void test_the_rest_of_a_skip_is_trusted_and_can_be_dropped(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    const struct command skip = {.kind = COMMAND_SKIP, .span = 2 * TICKS_PER_YEAR};
    assert_true(keeper_command(keeper, &skip, NULL));
    keeper_update(keeper);
    const tick_t reached = keeper_world(keeper)->tick;
    keeper_close(keeper);

    keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    assert_int_equal(keeper_status(keeper)->pace, PACE_BEHIND);
    assert_true(keeper_drop_backlog(keeper, NULL));
    assert_int_equal(keeper_status(keeper)->behind, 0);
    rig_watch(keeper, 3);
    assert_int_equal(keeper_world(keeper)->tick, reached + 3);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static void test_a_dump_with_nothing_to_save_leaves_even_the_folder_alone(void **state)
{
    (void)state;
    leave_after(0);
    const struct timespec long_ago[] = {{.tv_sec = 1}, {.tv_sec = 1}};
    assert_int_equal(utimensat(AT_FDCWD, "thorp", long_ago, 0), 0);
    rig_pass(TICKS_PER_MINUTE);
    keeper_close(rig_open(KEEPER_SCRIPT));
    struct stat folder;
    assert_int_equal(stat("thorp", &folder), 0);
    assert_int_equal(folder.st_mtime, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_eight_hours_away_are_eight_hours_watched),
        rig_test(test_a_running_copy_catches_up_after_a_sleep),
        rig_test(test_writes_between_ticks_cause_no_drift),
        rig_test(test_a_long_catch_up_takes_no_command_and_resumes_where_it_stopped),
        rig_test(test_the_rest_of_a_catch_up_can_be_dropped),
        rig_test(test_a_gap_of_over_a_year_waits_for_an_answer),
        rig_test(test_a_trusted_gap_is_not_asked_about_again),
        rig_test(test_a_screensaver_runs_on_over_a_doubtful_gap_and_writes_nothing),
        rig_test(test_pause_and_speed_last_while_they_are_renewed),
        rig_test(test_a_pause_holds_when_the_clock_is_set_back),
        rig_test(test_an_idle_copy_writes_at_most_once_in_ten_minutes),
        rig_test(test_a_long_pause_holds_and_writes_no_more_than_an_idle_copy),
        rig_test(test_frequent_dumps_write_rarely),
        rig_test(test_a_snapshot_follows_a_command_by_some_seconds),
        rig_test(test_the_viewpoint_comes_back),
        rig_test(test_dumps_and_screensavers_do_not_shorten_the_time_away),
        rig_test(test_the_rest_of_a_skip_is_trusted_and_can_be_dropped),
        rig_test(test_a_dump_with_nothing_to_save_leaves_even_the_folder_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
