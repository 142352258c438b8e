/* The real program on a terminal: how play joins the world's file, the clock and the interface. */
#include "absence.h"
#include "shell.h"
#include "support/pty.h"

#include "thorp/cli/clock.h"
#include "thorp/cli/options.h"
#include "thorp/store/keeper.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#define TICK_OF_HOME "thorp --duration 0 2>/dev/null" TICK

#define BARS "quit" /* a word that is on the screen whenever the bars are */

/* It shares its worlds with the lines that the test gives to the shell. */
static struct pty *start(const char *const *arguments)
{
    char data_home[128];
    snprintf(data_home, sizeof data_home, "XDG_DATA_HOME=%s", getenv("XDG_DATA_HOME"));
    return pty_start(
        (struct pty_options){.arguments = arguments, .environment = PTY_LIST(data_home)});
}

static void assert_exits(struct pty *pty, int status)
{
    assert_int_equal(pty_wait_for_exit(pty), status);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_exits(pty, EXIT_DONE);
}

static void test_the_duration_ends_play(void **state)
{
    (void)state;
    const int64_t start_ms = pty_now_ms();
    assert_exits(start(PTY_LIST("--map", "glade", "--duration", "2t")), EXIT_DONE);
    assert_true(pty_now_ms() - start_ms >= 2 * (int64_t)TICK_MILLISECONDS);
    assert_string_equal(shell_output("ls thorp"), "home.thorp\n");
}

static void test_a_new_land_arrives_while_play_goes_on(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--seed", "7"));
    pty_wait_for(pty, BARS);
    pty_type(pty, "Nrrr");
    pty_wait_for(pty, "The old world is kept");
    pty_type(pty, "rn");
    quit(pty);
}

static void test_a_return_opens_with_a_digest(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, 8 * TICKS_PER_HOUR));
    shell_output("thorp --dump");
    struct pty *pty = start(NULL);
    pty_wait_for(pty, "Meanwhile");
    pty_wait_for(pty, "8 hours");
    pty_signal(pty, SIGTERM);
    assert_exits(pty, 128 + SIGTERM);
}

static void test_a_long_catch_up_can_be_quit_resumed_and_dropped(void **state)
{
    (void)state;
    const tick_t away = 360 * TICKS_PER_DAY;
    assert_true(absence_make_world("home", MAP_VALLEY, 0, away));
    struct pty *pty = start(NULL);
    pty_type(pty, "d2\r"); /* too soon to have been meant for the bar */
    pty_wait_for(pty, "Catching up");
    quit(pty);
    const tick_t reached = shell_number(TICK_OF_HOME);
    assert_in_range(reached, 1, away - 1);
    assert_text_has(shell("thorp --duration 0").errors, "behind");
    assert_text_has(shell_output("thorp --verify"), " 0 commands");

    pty = start(NULL);
    pty_wait_for(pty, "Catching up");
    for (int32_t tries = 0; !pty_find(pty, "Meanwhile", NULL); tries++) {
        assert_true(tries < 300);
        pty_type(pty, "d");
        pty_run_for(pty, 100);
    }
    pty_type(pty, "d");
    pty_run_for(pty, 100);
    pty_wait_for(pty, "Meanwhile");
    pty_signal(pty, SIGINT);
    assert_exits(pty, 128 + SIGINT);
    shell_output("thorp --duration 1s");
    assert_in_range(shell_number(TICK_OF_HOME), reached, away - 1);
}

static void test_a_gap_of_over_a_year_is_asked_about(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, 2 * TICKS_PER_YEAR));
    struct pty *pty = start(PTY_LIST("--screensaver"));
    pty_wait_for(pty, "over a year");
    quit(pty);

    pty = start(NULL);
    pty_wait_for(pty, "2 years");
    pty_type(pty, "n");
    pty_wait_until_gone(pty, "2 years");
    quit(pty);
    shell_output("thorp");
    assert_in_range(shell_number(TICK_OF_HOME), 0, SLACK);
}

static void forecast(struct pty *pty, const char *answer)
{
    pty_type(pty, "f2h\r");
    pty_wait_for(pty, "Keep this future?");
    pty_type(pty, answer);
    pty_wait_until_gone(pty, "Keep this future?");
}

static void test_a_forecast_is_kept_only_on_enter(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--map", "glade"));
    pty_wait_for(pty, BARS);
    forecast(pty, PTY_ESCAPE);
    assert_in_range(shell_number(TICK_OF_HOME), 0, SLACK);
    forecast(pty, "\r");
    assert_in_range(shell_number(TICK_OF_HOME), 2 * TICKS_PER_HOUR, 2 * TICKS_PER_HOUR + SLACK);
    quit(pty);
}

static void test_a_skip_at_the_start_is_kept_and_told(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--map", "glade", "--skip", "3h"));
    pty_wait_for(pty, "3 hours");
    assert_in_range(shell_number(TICK_OF_HOME), 3 * TICKS_PER_HOUR, 3 * TICKS_PER_HOUR + SLACK);
    pty_type(pty, "\r");
    quit(pty);
}

static void test_a_long_skip_from_a_script_shows_progress_and_can_be_stopped(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--skip", "10y", "--do", "skip 1s"));
    pty_wait_for(pty, "% of 10 years");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGINT);
    assert_false(pty_find(pty, "10 years", NULL));
    pty_close(pty);
    assert_in_range(shell_number(TICK_OF_HOME), 0, SLACK);
}

static bool falls_silent(struct pty *pty, void *context)
{
    (void)context;
    return !pty_read(pty, 4 * TICK_MILLISECONDS);
}

static void test_a_paused_world_sends_nothing(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, 0));
    struct pty *pty = start(NULL);
    pty_wait_for(pty, BARS);
    pty_type(pty, "p");
    pty_wait_for(pty, "aused");
    pty_wait_until(pty, falls_silent, NULL);
    quit(pty);
}

static bool read_viewpoint(struct viewpoint *left)
{
    struct keeper *keeper =
        keeper_open(&(struct keeper_options){.world = "home", .read_clock = clock_wall_ms}, NULL);
    const bool found = keeper_viewpoint(keeper, left);
    keeper_close(keeper);
    return found;
}

static void test_the_view_comes_back_as_it_was_left(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--map", "glade", "--center", "3,4", "--light", "night"));
    pty_wait_for(pty, BARS);
    quit(pty);
    quit(start(PTY_LIST("--screensaver")));
    pty = start(NULL);
    pty_wait_for(pty, BARS);
    quit(pty);

    struct viewpoint left;
    assert_true(read_viewpoint(&left));
    assert_true(left.centre.x < 50 && left.centre.y < 15);
    assert_int_equal(left.light, SHOW_NIGHT);
}

static void test_play_shows_what_other_copies_do(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--map", "glade"));
    pty_wait_for(pty, BARS);
    shell_output(
        "thorp --do \"rename $(thorp --dump=status --json | grep -o '\"id\": *[0-9]*' | sed -n 1p |"
        "tr -dc 0-9) Elsewhere\"");
    pty_wait_for(pty, "Elsewhere");
    assert_int_equal(shell("thorp --new --yes --map valley").status, EXIT_DONE);
    pty_wait_until_gone(pty, "Elsewhere");
    quit(pty);
    shell_output("thorp --map valley");
}

static void test_a_closing_window_cannot_cut_the_saving_short(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--map", "glade"));
    pty_wait_for(pty, BARS);
    /* A lock holds the saving up, until the signal has come. */
    sqlite3 *file = NULL;
    sqlite3_open("thorp/home.thorp", &file);
    sqlite3_busy_timeout(file, INT32_MAX);
    assert_int_equal(sqlite3_exec(file, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    pty_type(pty, "q");
    pty_wait_until_gone(pty, BARS);
    pty_run_for(pty, TICK_MILLISECONDS);
    pty_signal(pty, SIGHUP);
    sqlite3_close(file);
    pty_wait_for_exit(pty);
    pty_close(pty);
    struct viewpoint left;
    assert_true(read_viewpoint(&left));
}

static void test_an_unknown_place_is_wrong_usage(void **state)
{
    (void)state;
    struct pty *pty = start(PTY_LIST("--map", "glade", "--skip", "3h", "--center", "Atlantis"));
    pty_wait_for(pty, "thorp: --center");
    assert_int_equal(pty_wait_for_exit(pty), EXIT_USAGE);
    pty_close(pty);
    assert_in_range(shell_number(TICK_OF_HOME), 0, SLACK);
}

static void test_a_screensaver_outlives_a_bad_file(void **state)
{
    (void)state;
    shell_output("mkdir thorp; echo 'my diary' > thorp/home.thorp");
    struct pty *pty = start(PTY_LIST("-s"));
    pty_wait_for(pty, "throwaway");
    pty_type(pty, PTY_UP);
    assert_exits(pty, EXIT_DONE);
    assert_string_equal(shell_output("cat thorp/*"), "my diary\n");
}

static void test_looking_back_changes_nothing(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 10 * TICKS_PER_SECOND, 0));
    shell_output("cp thorp/home.thorp before");
    struct pty *pty = start(PTY_LIST("--replay"));
    pty_wait_for(pty, "replay");
    pty_type(pty, "++++++");
    pty_wait_for(pty, "reached the present");
    quit(pty);

    pty = start(PTY_LIST("--at", "1h"));
    pty_wait_for(pty, "only looking");
    pty_type(pty, "2");
    pty_wait_for(pty, "cannot be changed");
    quit(pty);
    shell_output("cmp thorp/home.thorp before");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_the_duration_ends_play),
        shell_test(test_a_new_land_arrives_while_play_goes_on),
        shell_test(test_a_return_opens_with_a_digest),
        shell_test(test_a_long_catch_up_can_be_quit_resumed_and_dropped),
        shell_test(test_a_gap_of_over_a_year_is_asked_about),
        shell_test(test_a_forecast_is_kept_only_on_enter),
        shell_test(test_a_skip_at_the_start_is_kept_and_told),
        shell_test(test_a_long_skip_from_a_script_shows_progress_and_can_be_stopped),
        shell_test(test_a_paused_world_sends_nothing),
        shell_test(test_the_view_comes_back_as_it_was_left),
        shell_test(test_play_shows_what_other_copies_do),
        shell_test(test_a_closing_window_cannot_cut_the_saving_short),
        shell_test(test_an_unknown_place_is_wrong_usage),
        shell_test(test_a_screensaver_outlives_a_bad_file),
        shell_test(test_looking_back_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
