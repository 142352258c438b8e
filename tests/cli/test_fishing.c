/* Fishing and the derby, on the real program. */
#include "support/pty_fishing.h"
#include "support/testing.h"

#include "thorp/lore/words.h"

#include <stdio.h>

#include <sys/stat.h>
#include <unistd.h>

#define DATE       "2027-01-02"
#define SAMPLE_RUN SOURCE_FOLDER "/tests/fishing/format-1.derby"

enum { RETYPE_MS = 120, ATTEMPTS = 20 };

/* For a key that is ignored at first, in case the player is still tapping. */
static void type_until(struct pty *pty, const char *keys, const char *text)
{
    for (int32_t i = 0; i < 10 * ATTEMPTS && !pty_find(pty, text, NULL); i++) {
        pty_type(pty, keys);
        pty_run_for(pty, RETYPE_MS);
    }
    pty_wait_for(pty, text);
}

static struct words derby_path(const struct pty *pty, const char *name)
{
    return words_format("%s/thorp/derby/%s", pty_home(pty), name);
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static void assert_prints(const char *const *arguments, int status, const char *text)
{
    struct pty *pty = pty_start((struct pty_options){.arguments = arguments, .width = 250});
    assert_int_equal(pty_wait_for_exit(pty), status);
    pty_wait_for(pty, text);
    pty_close(pty);
}

static void give_up_five_fish(struct pty *pty)
{
    pty_wait_for(pty, "give up");
    pty_type(pty, PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE);
}

static void test_a_whole_catch_enters_the_log(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("--world=pond", "--seed=1", "--easy", "--bell")});
    pty_wait_for(pty, "interact");
    pty_type(pty, "5");
    int32_t attempts = 0;
    do {
        assert_true(attempts++ < ATTEMPTS);
        type_until(pty, "]", "Enter fish");
        type_until(pty, "\r", "to lift");
    } while (!pty_play_fish(pty));
    pty_wait_for(pty, "all catches");
    pty_wait_for_output(pty, "\a");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    const struct words world = words_format("%s/thorp/pond.thorp", pty_home(pty));
    assert_prints(PTY_LIST("--world", world.text, "--dump=catches", "--json"), 0, "\"total\": 1,");
    pty_close(pty);
}

static void test_a_derby_fish_is_landed_and_its_run_verifies(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("--daily=" DATE, "--easy"), .environment = PTY_LIST("USER=ann")});
    pty_wait_for(pty, "The daily derby");
    pty_type(pty, "\r");
    for (int32_t fish = 1; !pty_play_fish(pty); fish++)
        assert_true(fish < 5);
    pty_wait_for(pty, "temper");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    const struct words path = derby_path(pty, DATE "-ann-1.derby");
    assert_prints(PTY_LIST("--verify", path.text), 0, "1 of 5 fish caught");
    pty_close(pty);
}

static void test_the_standings_rank_runs_by_their_inputs_and_play_the_best(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("--daily=" DATE),
                                                     .environment = PTY_LIST("USER=ann")});
    type_until(pty, "\r", "give up");
    give_up_five_fish(pty);
    pty_wait_for(pty, "place 1 of 1");

    assert_int_equal(symlink(SAMPLE_RUN, derby_path(pty, "bea.txt").text), 0);
    write_file(derby_path(pty, "cheat.derby").text,
               "thorp derby 1 date " DATE " mode normal fish 1 score 9999\nend");
    write_file(derby_path(pty, "stale.derby").text,
               "thorp derby 1 date 2027-01-01 mode normal end");
    write_file(derby_path(pty, "junk.derby").text, "thorp derby");
    assert_int_equal(mkfifo(derby_path(pty, "pipe.derby").text, S_IRWXU), 0);
    pty_type(pty, "r");
    give_up_five_fish(pty);
    pty_wait_for(pty, " of 4");
    pty_wait_for(pty, "1 bea");
    pty_wait_for(pty, "ann-1"); /* which of her runs was the quicker is chance */
    pty_wait_for(pty, "4 cheat");

    type_until(pty, "\r", "skip this fish");
    pty_wait_for(pty, "Replay  " DATE "  bea");
    type_until(pty, PTY_ESCAPE, " of 4");
    pty_wait_for(pty, "score 1,343");
    pty_close(pty);
}

static void test_the_derby_ends_with_lines_for_a_chat_and_the_players_record(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("--daily=2027-01-04"),
                                                     .environment = PTY_LIST("USER=ann")});
    type_until(pty, "\r", "give up");
    give_up_five_fish(pty);
    pty_wait_for(pty, "Day 1 of a streak.");

    assert_int_equal(symlink(SAMPLE_RUN, derby_path(pty, DATE "-ann-1.derby").text), 0);
    write_file(derby_path(pty, "2027-01-03-ann-1.derby").text,
               "thorp derby 2 date 2027-01-03 mode normal end");
    write_file(derby_path(pty, "2027-01-01-ann-marie-1.derby").text,
               "thorp derby 2 date 2027-01-01 mode normal end");
    pty_type(pty, "r");
    give_up_five_fish(pty);
    pty_wait_for(pty, "3 days running");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_wait_for(pty, "thorp --daily=2027-01-04: 0 points, 0 of 5 fish");
    pty_wait_for(pty, "[lost] [lost] [lost] [lost] [lost]");
    pty_wait_for(pty, "3 days running, and a best of 1,343.");
    pty_close(pty);
}

static void test_a_run_is_saved_when_a_signal_ends_the_derby(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("--daily=" DATE)});
    type_until(pty, "\r", "give up");
    pty_type(pty, PTY_ESCAPE);
    pty_wait_for(pty, "1 lost");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    assert_prints(PTY_LIST("--verify", derby_path(pty, DATE "-angler-1.derby").text), 0,
                  "given up");
    pty_close(pty);
}

static void test_a_run_that_cannot_be_saved_is_printed(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("--daily=" DATE), .environment = PTY_LIST("HOME", "XDG_DATA_HOME")});
    type_until(pty, "\r", "give up");
    give_up_five_fish(pty);
    pty_wait_for(pty, "Not saved");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    pty_wait_for(pty, "fish 5 x0");
    pty_close(pty);
}

static void test_a_run_is_verified_and_replayed_from_its_file(void **state)
{
    (void)state;
    assert_prints(PTY_LIST("--verify=" SAMPLE_RUN), 0, "score 1343");
    assert_prints(PTY_LIST("--verify=" SAMPLE_RUN, "--json"), 0, "\"score\": 1343");
    assert_prints(PTY_LIST("--verify=/dev/zero"), 1, "too large");
    assert_prints(PTY_LIST("--replay=/dev/null"), 1, "not a derby run");
    assert_prints(PTY_LIST("--daily=2027-02-30"), 2, "no 2027-02-30");

    struct pty *pty =
        pty_start((struct pty_options){.arguments = PTY_LIST("--replay=" SAMPLE_RUN)});
    type_until(pty, PTY_ESCAPE, "place 1 of 1");
    pty_wait_for(pty, "score 1,343");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_whole_catch_enters_the_log),
        cmocka_unit_test(test_a_derby_fish_is_landed_and_its_run_verifies),
        cmocka_unit_test(test_the_standings_rank_runs_by_their_inputs_and_play_the_best),
        cmocka_unit_test(test_the_derby_ends_with_lines_for_a_chat_and_the_players_record),
        cmocka_unit_test(test_a_run_is_saved_when_a_signal_ends_the_derby),
        cmocka_unit_test(test_a_run_that_cannot_be_saved_is_printed),
        cmocka_unit_test(test_a_run_is_verified_and_replayed_from_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
