/* Worlds that are not saved: throwaway ones, and those that the disk refuses. */
#include "rig.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, READ_ONLY_FOLDER = 0555, READ_ONLY_FILE = 0444, OWN_FOLDER = 0700 };

/* A limit on the size of files fails writes as a full disk does, and root is not exempt. */
static void fill_disk(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* Permissions do not bind root, who therefore stands down meanwhile. */
static void protect(bool protected)
{
    if (getuid() == 0 && !protected)
        assert_int_equal(seteuid(0), 0);
    chmod(RIG_WORLD, READ_ONLY_FILE | (protected ? 0 : S_IWUSR));
    chmod("thorp", protected ? READ_ONLY_FOLDER : OWN_FOLDER);
    chmod(".", protected ? READ_ONLY_FOLDER : OWN_FOLDER);
    if (getuid() == 0 && protected)
        assert_int_equal(seteuid(NOBODY), 0);
}

/* A player's world runs from `tick` and takes commands; a script's command fails. */
static void assert_runs_unsaved(tick_t tick, const char *why)
{
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_FAILED);
    assert_error_has(&keeper_status(keeper)->why_unsaved, why);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(tick));
    rig_rename(keeper, "Unsaved");
    assert_true(keeper_set_speed(keeper, 2, NULL));
    rig_watch(keeper, 100);
    assert_int_equal(keeper_world(keeper)->tick, tick + 200);
    assert_string_equal(rig_town_name(keeper), "Unsaved");
    assert_int_equal(keeper_status(keeper)->saving, SAVING_FAILED);
    keeper_close(keeper);

    keeper = rig_open(KEEPER_SCRIPT);
    const struct command command = rig_renaming(keeper, "Scripted");
    struct error error;
    assert_false(keeper_command(keeper, &command, &error));
    assert_error_has(&error, why);
    assert_string_equal(rig_town_name(keeper), "");
    keeper_close(keeper);
}

static void assert_obstacle_is_survived(void (*obstruct)(bool), const char *why_not_created,
                                        const char *why_not_saved)
{
    obstruct(true);
    assert_runs_unsaved(0, why_not_created);
    obstruct(false);

    keeper_close(rig_open(KEEPER_PLAYER));
    const struct bytes saved = rig_read_file(RIG_WORLD);
    rig_pass(TICKS_PER_HOUR);
    obstruct(true);
    assert_runs_unsaved(TICKS_PER_HOUR, why_not_saved);
    obstruct(false);
    assert_file_is(RIG_WORLD, saved);
    free(saved.data);
}

static void test_a_full_disk(void **state)
{
    (void)state;
    assert_obstacle_is_survived(fill_disk, "disk is full", "disk is full");
}

static void test_a_read_only_folder(void **state)
{
    (void)state;
    assert_obstacle_is_survived(protect, "permission is denied", "read-only");
}

static void test_no_home(void **state)
{
    (void)state;
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    assert_runs_unsaved(0, "no HOME");
}

static void test_saving_resumes_when_there_is_room_again(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    fill_disk(true);
    rig_watch(keeper, 20 * TICKS_PER_MINUTE);
    fill_disk(false);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_FAILED);
    rig_rename(keeper, "Roomy");
    assert_int_equal(keeper_status(keeper)->saving, SAVING_ON);
    assert_int_equal(rig_sql("SELECT count(*) FROM journal"), 1);
    keeper_close(keeper);
}

/* Returns a player whose one command, a minute old, the disk has refused. The disk is still full.
 */
static struct keeper *play_on_a_full_disk(void)
{
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    fill_disk(true);
    rig_rename(keeper, "Patient");
    rig_watch(keeper, TICKS_PER_MINUTE);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_FAILED);
    return keeper;
}

static void assert_saved(const char *world, const char *town_name)
{
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.world = world;
    struct keeper *keeper = rig_open_with(options);
    rig_catch_up(keeper);
    assert_no_notice(keeper);
    assert_string_equal(rig_town_name(keeper), town_name);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static void test_refused_commands_are_saved_when_there_is_room_again(void **state)
{
    (void)state;
    struct keeper *keeper = play_on_a_full_disk();
    fill_disk(false);
    struct keeper *unaware = rig_open(KEEPER_SCRIPT);
    for (int32_t snapshots = 0; snapshots < 3; snapshots++) {
        rig_pass(TICKS_PER_HOUR);
        rig_catch_up(unaware);
        keeper_save(unaware);
    }

    keeper_update(keeper);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_ON);
    assert_int_equal(rig_sql("SELECT count(*) FROM snapshots WHERE commands = 0"), 1); /* origin */
    assert_saved("home", "Patient");
    rig_pass(TICKS_PER_SECOND);
    assert_int_equal(rig_catch_up(unaware), rig_catch_up(keeper));
    assert_int_equal(rig_hash(unaware), rig_hash(keeper));
    keeper_close(unaware);
    keeper_close(keeper);
}

static void test_refused_commands_are_saved_on_quitting(void **state)
{
    (void)state;
    struct keeper *keeper = play_on_a_full_disk();
    fill_disk(false);
    keeper_close(keeper);
    assert_saved("home", "Patient");
}

static void test_a_world_made_on_a_full_disk_gets_its_file_later(void **state)
{
    (void)state;
    fill_disk(true);
    struct keeper *keeper = play_on_a_full_disk();
    fill_disk(false);
    rig_watch(keeper, TICKS_PER_MINUTE);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_ON);
    assert_saved("home", "Patient");
    keeper_close(keeper);
}

static void test_histories_that_have_parted_are_both_kept(void **state)
{
    (void)state;
    struct keeper *keeper = play_on_a_full_disk();
    fill_disk(false);
    struct keeper *other = rig_open(KEEPER_SCRIPT);
    rig_rename(other, "Quicker");
    keeper_close(other);

    rig_watch(keeper, TICKS_PER_MINUTE);
    keeper_save(keeper);
    assert_notice_has(keeper, "home-unsaved-1.thorp");
    keeper_close(keeper);
    assert_saved("home", "Quicker");
    assert_saved("home-unsaved-1", "Patient");
    assert_int_not_equal(access("thorp/home-unsaved-2.thorp", F_OK), 0);
}

static void test_a_copy_with_nothing_unsaved_follows_the_file_again(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    fill_disk(true);
    assert_true(keeper_set_speed(keeper, 2, NULL));
    fill_disk(false);
    struct keeper *other = rig_open(KEEPER_SCRIPT);
    rig_rename(other, "Quicker");
    keeper_close(other);
    rig_watch(keeper, TICKS_PER_MINUTE);
    assert_int_equal(keeper_status(keeper)->saving, SAVING_ON);
    assert_string_equal(rig_town_name(keeper), "Quicker");
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static void test_refused_commands_never_bring_back_a_world_that_was_replaced(void **state)
{
    (void)state;
    struct keeper *keeper = play_on_a_full_disk();
    fill_disk(false);
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.afresh = true;
    keeper_close(rig_open_with(options));
    keeper_close(keeper);
    assert_saved("home", "");
    assert_saved("home-unsaved-1", "Patient");
}

static void test_a_full_disk_neither_repairs_nor_replaces_a_file(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    rig_sql("UPDATE land SET checksum = 0");
    const struct bytes damaged = rig_read_file(RIG_WORLD);
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    options.afresh = true;
    fill_disk(true);
    assert_runs_unsaved(0, "disk is full");
    keeper_close(rig_open_with(options));
    fill_disk(false);
    assert_file_is(RIG_WORLD, damaged);
    free(damaged.data);
    assert_int_equal(remove(RIG_WORLD), 0);
    assert_int_equal(remove("thorp"), 0);
}

static void test_a_command_for_a_deleted_file_is_not_lost(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_int_equal(remove(RIG_WORLD), 0);
    rig_rename(keeper, "Orphan");
    assert_error_has(&keeper_status(keeper)->why_unsaved, "deleted");
    keeper_close(keeper);
    assert_saved("home", "Orphan");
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
    assert_true(keeper_start_afresh(keeper, 8, MAP_GLADE, NULL));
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
        rig_test(test_refused_commands_are_saved_when_there_is_room_again),
        rig_test(test_refused_commands_are_saved_on_quitting),
        rig_test(test_a_world_made_on_a_full_disk_gets_its_file_later),
        rig_test(test_histories_that_have_parted_are_both_kept),
        rig_test(test_a_copy_with_nothing_unsaved_follows_the_file_again),
        rig_test(test_refused_commands_never_bring_back_a_world_that_was_replaced),
        rig_test(test_a_full_disk_neither_repairs_nor_replaces_a_file),
        rig_test(test_a_command_for_a_deleted_file_is_not_lost),
        rig_test(test_a_throwaway_world_has_a_history_and_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
