/* Disks that refuse: a change is saved or refused, and never only held in memory. */
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void assert_changes_are_refused(struct keeper *keeper, const char *why)
{
    const uint64_t hash = rig_hash(keeper);
    const struct command command = rig_renaming(keeper, "Refused");
    struct error error;
    assert_false(keeper_command(keeper, &command, &error));
    assert_error_has(&error, why);
    assert_int_equal(keeper_status(keeper)->delay, DELAY_NONE);
    assert_false(keeper_set_speed(keeper, 2, NULL));
    assert_false(keeper_start_afresh(keeper, land_order_for_seed(8, MAP_GLADE), &error));
    assert_error_has(&error, why);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_FAILED);
    assert_int_equal(rig_hash(keeper), hash);
}

/* The world runs on from `tick`, and can only be looked at. */
static void assert_only_runs(tick_t tick, const char *why)
{
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_changes_are_refused(keeper, why);
    rig_watch(keeper, 100);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(tick + 100));
    keeper_close(keeper);
}

static void assert_obstacle_is_survived(void (*obstruct)(bool), const char *why_not_created,
                                        const char *why_not_saved)
{
    obstruct(true);
    assert_only_runs(0, why_not_created);
    obstruct(false);
    assert_true(rmdir("thorp") == 0 || access("thorp", F_OK) != 0);

    keeper_close(rig_open(KEEPER_PLAYER));
    const struct bytes saved = rig_read_file(RIG_WORLD);
    rig_pass(TICKS_PER_HOUR);
    obstruct(true);
    assert_only_runs(TICKS_PER_HOUR, why_not_saved);
    obstruct(false);
    assert_file_is(RIG_WORLD, saved);
    free(saved.data);
}

static void test_a_full_disk(void **state)
{
    (void)state;
    assert_obstacle_is_survived(rig_fill_disk, "disk is full", "disk is full");
}

static void test_a_read_only_folder(void **state)
{
    (void)state;
    assert_obstacle_is_survived(rig_protect, "permission is denied", "read-only");
}

static void test_no_home(void **state)
{
    (void)state;
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    assert_only_runs(0, "no HOME");
}

static void assert_saved(const char *world, const char *town_name)
{
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.world = world;
    struct keeper *keeper = rig_open_with(options);
    rig_catch_up(keeper);
    assert_no_notice(keeper);
    assert_string_equal(rig_town_name(keeper), town_name);
    struct playback *history = playback_from_origin(keeper, NULL);
    assert_int_equal(playback_world(history)->tick, 0);
    playback_free(history);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static void assert_all_is_well_once_there_is_room(struct keeper *keeper)
{
    rig_watch(keeper, TICKS_PER_MINUTE);
    assert_changes_are_refused(keeper, "disk is full");
    rig_fill_disk(false);
    rig_rename(keeper, "Roomy");
    assert_int_equal(keeper_world(keeper)->tick, TICKS_PER_MINUTE);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_ON);
    assert_int_equal(keeper_status(keeper)->generation, 0);
    assert_true(keeper_start_afresh(keeper, land_order_for_seed(8, MAP_GLADE), NULL));
    rig_rename(keeper, "Fresh");
    keeper_close(keeper);
    assert_saved("home-old-1", "Roomy");
    assert_saved("home", "Fresh");
}

static void test_saving_resumes_when_there_is_room_again(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_fill_disk(true);
    assert_all_is_well_once_there_is_room(keeper);
}

static void test_a_world_made_on_a_full_disk_gets_its_file_later(void **state)
{
    (void)state;
    rig_fill_disk(true);
    assert_all_is_well_once_there_is_room(rig_open(KEEPER_PLAYER));
}

static void test_a_full_disk_neither_repairs_nor_replaces_a_file(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    rig_sql("UPDATE land SET checksum = 0");
    const struct bytes damaged = rig_read_file(RIG_WORLD);
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    options.afresh = true;
    rig_fill_disk(true);
    assert_only_runs(0, "disk is full");
    assert_refused(options, "disk is full");
    rig_fill_disk(false);
    assert_file_is(RIG_WORLD, damaged);
    free(damaged.data);
    assert_int_equal(remove(RIG_WORLD), 0);
    assert_int_equal(remove("thorp"), 0);
}

static void test_a_command_is_refused_until_a_moved_file_is_put_back(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_int_equal(rename(RIG_WORLD, "elsewhere"), 0);
    const struct command command = rig_renaming(keeper, "Returned");
    struct error error;
    assert_false(keeper_command(keeper, &command, &error));
    assert_error_has(&error, "moved or deleted");
    assert_int_equal(rename("elsewhere", RIG_WORLD), 0);
    assert_true(keeper_command(keeper, &command, NULL));
    keeper_close(keeper);
    assert_saved("home", "Returned");
}

static void test_a_throwaway_world_has_a_history_and_no_file(void **state)
{
    (void)state;
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    options.world = NULL;
    struct keeper *keeper = rig_open_with(options);
    rig_watch(keeper, 50);
    rig_rename(keeper, "Fleeting");
    struct playback *skip = rig_run(playback_from_present(keeper), TICKS_PER_DAY);
    assert_true(playback_keep(skip, keeper, NULL));
    assert_int_equal(rig_hash(keeper), world_hash(playback_world(skip)));
    playback_free(skip);
    assert_true(rig_verify(keeper));
    assert_true(keeper_start_afresh(keeper, land_order_for_seed(8, MAP_GLADE), NULL));
    assert_int_equal(keeper_world(keeper)->tick, 0);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_THROWAWAY);
    keeper_close(keeper);

    options.role = KEEPER_SCRIPT;
    keeper = rig_open_with(options);
    rig_watch(keeper, 50);
    rig_rename(keeper, "Still");
    assert_int_equal(keeper_world(keeper)->tick, 0);
    keeper_close(keeper);
    assert_int_not_equal(access("thorp", F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_a_full_disk),
        rig_test(test_a_read_only_folder),
        rig_test(test_no_home),
        rig_test(test_saving_resumes_when_there_is_room_again),
        rig_test(test_a_world_made_on_a_full_disk_gets_its_file_later),
        rig_test(test_a_full_disk_neither_repairs_nor_replaces_a_file),
        rig_test(test_a_command_is_refused_until_a_moved_file_is_put_back),
        rig_test(test_a_throwaway_world_has_a_history_and_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
