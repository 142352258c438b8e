/* The real program with a file that is locked, shared, damaged or cannot be written. */
#include "absence.h"
#include "shell.h"
#include "support/pty.h"

#include "thorp/cli/options.h"

#include <sqlite3.h>
#include <stdlib.h>

#define BARS     "quit" /* a word that is on the screen whenever the bars are */
#define RAIN     "6\r"
#define COMMANDS "thorp --verify --json | grep -o '\"commands\": *[0-9]*' | tr -dc 0-9"

static sqlite3 *lock_home(const char *how)
{
    sqlite3 *file = NULL;
    sqlite3_open("thorp/home.thorp", &file);
    sqlite3_busy_timeout(file, INT32_MAX);
    assert_int_equal(sqlite3_exec(file, how, NULL, NULL, NULL), SQLITE_OK);
    return file;
}

static struct pty *play(const char *const *arguments)
{
    assert_true(absence_make_world("home", MAP_GLADE, 0, 0));
    char data_home[128];
    snprintf(data_home, sizeof data_home, "XDG_DATA_HOME=%s", getenv("XDG_DATA_HOME"));
    struct pty *pty = pty_start((struct pty_options){
        .arguments = arguments, .environment = PTY_LIST(data_home), .width = 200});
    pty_wait_for(pty, BARS);
    return pty;
}

static void assert_exits(struct pty *pty, int status)
{
    assert_int_equal(pty_wait_for_exit(pty), status);
    pty_close(pty);
}

static void test_commands_wait_their_turn_while_the_screen_runs_on(void **state)
{
    (void)state;
    struct pty *pty = play(NULL);
    sqlite3 *lock = lock_home("BEGIN EXCLUSIVE");
    pty_type(pty, RAIN "\r\r");
    pty_wait_for(pty, "waiting to save");
    pty_type(pty, "?");
    pty_wait_for(pty, "more keys");
    pty_type(pty, PTY_ESCAPE);
    sqlite3_close(lock);
    pty_wait_until_gone(pty, "waiting to save");
    pty_type(pty, "q");
    assert_exits(pty, EXIT_DONE);
    assert_int_equal(shell_number(COMMANDS), 3);
}

static void test_quitting_waits_for_a_command(void **state)
{
    (void)state;
    struct pty *pty = play(NULL);
    sqlite3 *lock = lock_home("BEGIN IMMEDIATE");
    pty_type(pty, RAIN "q");
    pty_wait_for(pty, "thorp: waiting");
    sqlite3_close(lock);
    assert_exits(pty, EXIT_DONE);
    assert_int_equal(shell_number(COMMANDS), 1);
}

static void test_a_command_that_waited_in_vain_is_named_and_fails_the_run(void **state)
{
    (void)state;
    struct pty *pty = play(PTY_LIST("--duration", "4s"));
    sqlite3 *lock = lock_home("BEGIN IMMEDIATE");
    pty_type(pty, RAIN);
    pty_wait_for(pty, "' was not saved: ");
    assert_true(pty_find(pty, "'rain ", NULL));
    assert_exits(pty, EXIT_FAILED);
    sqlite3_close(lock);
}

static void test_a_command_that_cannot_be_saved_is_refused_at_once(void **state)
{
    (void)state;
    struct pty *pty = play(NULL);
    shell_output("mv thorp away");
    pty_type(pty, RAIN);
    pty_wait_for(pty, "othing was changed");
    pty_wait_for(pty, "not being saved");
    pty_type(pty, "q");
    assert_exits(pty, EXIT_DONE);
    assert_int_equal(shell_number("mv away thorp;" COMMANDS), 0);
}

/* Without --duration each would wait for 20 seconds. */
static void test_the_duration_bounds_the_wait_for_a_lock(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, TICKS_PER_HOUR));
    sqlite3 *lock = lock_home("BEGIN IMMEDIATE");
    shell_output("timeout 15 thorp --duration 5s");
    shell_assert_refused("timeout 15 thorp --duration 2s --do 'rain 1 1'", EXIT_FAILED, "locked");
    sqlite3_close(lock);
    lock = lock_home("BEGIN EXCLUSIVE");
    shell_assert_refused("timeout 15 thorp --duration 1t", EXIT_FAILED, "locked");
    shell_assert_refused("timeout 15 thorp --duration 1t --verify", EXIT_FAILED, "locked");
    sqlite3_close(lock);
}

static void test_scripts_that_skip_at_once_all_catch_up(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, 0));
    shell_output(
        "for copy in 1 2 3 4 5 6; do "
        "thorp --do 'skip 2h' --do 'rain 1 1' --do 'skip 2h' --do 'rain 1 1' & done; wait");
    assert_int_equal(shell_number(COMMANDS), 24);
    assert_in_range(shell_number("thorp" TICK), TICKS_PER_DAY, TICKS_PER_DAY + SLACK);
}

static void test_a_command_to_a_throwaway_world_says_that_it_is_not_kept(void **state)
{
    (void)state;
    const struct outcome outcome = shell("thorp --seed 7 --map glade --do 'rain 5 5'");
    assert_int_equal(outcome.status, EXIT_DONE);
    assert_text_has(outcome.errors, "add --world");
    shell_output("thorp --seed 7 --map glade --do 'rain 5 5' --dump");
}

static void test_verifying_a_flipped_bit_fails_and_writes_nothing(void **state)
{
    (void)state;
    shell_output("thorp --map glade --do 'rain 5 5' && "
                 "LC_ALL=C sed -i 's/rain 5 5/rain 5 7/' thorp/home.thorp && cp -r thorp before");
    shell_assert_refused("thorp --verify", EXIT_FAILED, "is damaged");
    shell_output("diff -r thorp before");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_commands_wait_their_turn_while_the_screen_runs_on),
        shell_test(test_quitting_waits_for_a_command),
        shell_test(test_a_command_that_waited_in_vain_is_named_and_fails_the_run),
        shell_test(test_a_command_that_cannot_be_saved_is_refused_at_once),
        shell_test(test_the_duration_bounds_the_wait_for_a_lock),
        shell_test(test_scripts_that_skip_at_once_all_catch_up),
        shell_test(test_a_command_to_a_throwaway_world_says_that_it_is_not_kept),
        shell_test(test_verifying_a_flipped_bit_fails_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
