/* Clocks that are wrong, are corrected, or disagree. */
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Runs a dump, or a command, by a clock that reads so long after RIG_DAWN. Returns the tick. */
static tick_t visit_at(tick_t reading, bool commands)
{
    rig_set_clock(RIG_DAWN + reading * TICK_MILLISECONDS);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    if (commands)
        rig_rename(keeper, "Visited");
    const tick_t tick = keeper_world(keeper)->tick;
    keeper_close(keeper);
    return tick;
}

static void test_a_small_step_back_is_waited_out(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_watch(keeper, 100);
    const int64_t writes = rig_writes();
    rig_pass(-20);
    rig_watch(keeper, 10);
    assert_int_equal(keeper_world(keeper)->tick, 100);
    rig_watch(keeper, 15);
    assert_int_equal(keeper_world(keeper)->tick, 105);
    assert_int_equal(rig_writes(), writes);
    keeper_close(keeper);
}

static void test_a_clock_set_back_neither_rewinds_nor_freezes_a_running_world(void **state)
{
    (void)state;
    static const tick_t steps[] = {TICKS_PER_MINUTE, TICKS_PER_HOUR, 60 * TICKS_PER_YEAR};
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        rig_watch(keeper, 2 * TICKS_PER_MINUTE);
        const tick_t before = keeper_world(keeper)->tick;
        rig_pass(-steps[i]);
        assert_int_equal(rig_catch_up(keeper), before);
        rig_watch(keeper, 7);
        assert_int_equal(keeper_world(keeper)->tick, before + 7);
    }
    keeper_close(keeper);
}

static void test_a_clock_set_back_between_runs_goes_on_from_the_last_write(void **state)
{
    (void)state;
    visit_at(0, false);
    visit_at(1000, true);
    rig_pass(-TICKS_PER_DAY);
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_pass(30);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_int_equal(keeper_world(keeper)->tick, 1030);
    keeper_close(keeper);
}

static void test_a_clock_that_was_once_far_ahead_freezes_nothing(void **state)
{
    (void)state;
    visit_at(0, false);
    rig_pass(300 * TICKS_PER_DAY);
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_PLAYER));
    keeper_update(keeper);
    const tick_t reached = keeper_world(keeper)->tick;
    keeper_close(keeper);

    rig_set_clock(RIG_DAWN);
    keeper = rig_open(KEEPER_PLAYER);
    rig_watch(keeper, 5);
    assert_int_equal(keeper_world(keeper)->tick, reached + 5);
    keeper_close(keeper);
}

static void test_time_zones_change_nothing(void **state)
{
    (void)state;
    visit_at(0, false);
    setenv("TZ", "AAA-13BBB,M1.1.0,M12.5.0", 1);
    tzset();
    rig_pass(500);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_int_equal(keeper_world(keeper)->tick, 500);
    keeper_close(keeper);
    unsetenv("TZ");
}

static void test_a_visit_by_a_slow_clock_adds_no_time(void **state)
{
    (void)state;
    static const tick_t errors[] = {30 * TICKS_PER_DAY, TICKS_PER_MINUTE, 50 * TICKS_PER_YEAR,
                                    30 * TICKS_PER_DAY, 5 * TICKS_PER_SECOND};
    visit_at(0, true);
    for (int32_t i = 0; i < 2 * COUNT_OF(errors); i++) {
        const tick_t now = INT64_C(10) * (i + 1);
        assert_in_range(visit_at(now - 5 - errors[i / 2], i % 2), 0, now);
        assert_int_equal(visit_at(now, false), now);
    }
}

static void test_two_clocks_a_minute_apart_add_nothing_at_a_turn(void **state)
{
    (void)state;
    static const tick_t turns[] = {1, 40, 280, 320, 5000};
    tick_t now = 0;
    visit_at(now, true);
    for (int32_t i = 0; i < 4 * COUNT_OF(turns); i++) {
        now += turns[i / 4];
        assert_in_range(visit_at(now - TICKS_PER_MINUTE, true), max64(0, now - TICKS_PER_MINUTE),
                        now);
        now += turns[i / 4];
        assert_int_equal(visit_at(now, true), now);
    }
}

static void test_two_running_copies_a_minute_apart_keep_one_pace(void **state)
{
    (void)state;
    struct keeper *keepers[2] = {rig_open(KEEPER_PLAYER)};
    rig_pass(-TICKS_PER_MINUTE);
    keepers[1] = rig_open(KEEPER_PLAYER);
    for (tick_t now = 1; now <= 5 * TICKS_PER_MINUTE; now++) {
        for (int32_t i = 0; i < COUNT_OF(keepers); i++) {
            rig_set_clock(RIG_DAWN + (now - i * TICKS_PER_MINUTE) * TICK_MILLISECONDS);
            if (now % 100 == INT64_C(50) * i)
                rig_rename(keepers[i], "Shared");
            assert_int_equal(rig_catch_up(keepers[i]), now);
        }
    }
    keeper_close(keepers[1]);
    keeper_close(keepers[0]);
}

static void test_after_a_correction_time_passes_and_is_not_counted_twice(void **state)
{
    (void)state;
    visit_at(0, false);
    assert_int_equal(visit_at(TICKS_PER_DAY, false), TICKS_PER_DAY);
    assert_int_equal(visit_at(0, false), TICKS_PER_DAY);
    assert_int_equal(visit_at(TICKS_PER_HOUR, false), TICKS_PER_DAY + TICKS_PER_HOUR);
    assert_int_equal(visit_at(3 * TICKS_PER_DAY, false), 3 * TICKS_PER_DAY);
}

static void test_dumps_never_go_back_after_a_small_correction(void **state)
{
    (void)state;
    visit_at(0, false);
    visit_at(5 * TICKS_PER_MINUTE, true);
    for (tick_t now = 0; now < 20 * TICKS_PER_MINUTE; now += 2 * TICKS_PER_MINUTE)
        assert_int_equal(visit_at(now, false), now + 5 * TICKS_PER_MINUTE);
}

static void test_a_skip_counts_in_full_by_a_slow_clock(void **state)
{
    (void)state;
    visit_at(0, false);
    rig_pass(-TICKS_PER_HOUR);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    const struct command skip = {.kind = COMMAND_SKIP, .span = 2 * TICKS_PER_HOUR};
    assert_true(keeper_command(keeper, &skip, NULL));
    assert_int_equal(rig_catch_up(keeper), 2 * TICKS_PER_HOUR);
    keeper_close(keeper);
}

static void test_a_slow_clock_that_is_corrected_in_steps_adds_no_time(void **state)
{
    (void)state;
    static const tick_t errors[] = {30 * TICKS_PER_DAY, 10 * TICKS_PER_DAY, TICKS_PER_DAY,
                                    TICKS_PER_HOUR,     TICKS_PER_MINUTE,   0};
    visit_at(0, true);
    for (int32_t i = 0; i < COUNT_OF(errors); i++)
        assert_int_equal(visit_at(-errors[i], false), 0);
}

static void test_a_machine_does_not_add_anothers_lag(void **state)
{
    (void)state;
    visit_at(0, false);
    visit_at(TICKS_PER_HOUR, true);
    visit_at(0, false);
    assert_int_equal(rig_sql("SELECT lag FROM world"), TICKS_PER_HOUR * TICK_MILLISECONDS);
    rig_edit_head("lag_machine", rig_sql("SELECT lag_machine FROM world") ^ 1);
    assert_int_equal(visit_at(10 * TICKS_PER_MINUTE, false), TICKS_PER_HOUR);
}

static void test_an_export_by_a_slow_clock_runs_on_from_that_moment(void **state)
{
    (void)state;
    visit_at(0, false);
    visit_at(TICKS_PER_HOUR, true);
    rig_set_clock(RIG_DAWN);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_true(keeper_export(keeper, "copy.thorp", NULL));
    keeper_close(keeper);
    assert_int_equal(rename("copy.thorp", RIG_WORLD), 0);
    assert_int_equal(visit_at(TICKS_PER_MINUTE, false), TICKS_PER_HOUR + TICKS_PER_MINUTE);
}

static void test_a_clock_that_is_slow_already_also_waits_out_a_small_step_back(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_pass(-TICKS_PER_HOUR);
    rig_catch_up(keeper);
    rig_watch(keeper, 100);
    rig_pass(-20);
    rig_watch(keeper, 25);
    assert_int_equal(keeper_world(keeper)->tick, 105);
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_a_small_step_back_is_waited_out),
        rig_test(test_a_clock_set_back_neither_rewinds_nor_freezes_a_running_world),
        rig_test(test_a_clock_set_back_between_runs_goes_on_from_the_last_write),
        rig_test(test_a_clock_that_was_once_far_ahead_freezes_nothing),
        rig_test(test_time_zones_change_nothing),
        rig_test(test_a_visit_by_a_slow_clock_adds_no_time),
        rig_test(test_two_clocks_a_minute_apart_add_nothing_at_a_turn),
        rig_test(test_two_running_copies_a_minute_apart_keep_one_pace),
        rig_test(test_after_a_correction_time_passes_and_is_not_counted_twice),
        rig_test(test_dumps_never_go_back_after_a_small_correction),
        rig_test(test_a_skip_counts_in_full_by_a_slow_clock),
        rig_test(test_a_slow_clock_that_is_corrected_in_steps_adds_no_time),
        rig_test(test_a_machine_does_not_add_anothers_lag),
        rig_test(test_an_export_by_a_slow_clock_runs_on_from_that_moment),
        rig_test(test_a_clock_that_is_slow_already_also_waits_out_a_small_step_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
