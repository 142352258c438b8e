/* The real program as scripts use it: options, pipes and errors. */
#include "absence.h"
#include "shell.h"

#include "thorp/cli/options.h"

#include <string.h>

#define GLADE "thorp --seed 7 --map glade"
#define POND  "thorp -w pond --seed 7 --map glade"

/* The first town's id, from a world that `thorp` and its options name. */
#define TOWN_OF(thorp) "$(" thorp STATUS " | grep -o '\"id\": *[0-9]*' | sed -n 1p | tr -dc 0-9)"

static void test_help_and_version(void **state)
{
    (void)state;
    assert_text_has(shell_output("thorp -h"), "Examples");
    assert_text_has(shell_output("thorp --version"), "thorp 2.");
}

static void test_wrong_usage_is_one_line_and_status_2(void **state)
{
    (void)state;
    shell_assert_refused("thorp --sede 7", EXIT_USAGE, "--seed");
    shell_assert_refused("thorp --skip 1h --do 'dance 1 2'", EXIT_USAGE, "flowers");
    shell_assert_refused("thorp -w ''", EXIT_USAGE, "--world");
    shell_assert_refused("thorp --map $'a\\nb'", EXIT_USAGE, "'a?b'");
    shell_assert_refused(GLADE " --center 999,0", EXIT_USAGE, "off the map");
    shell_assert_refused(GLADE " --center Atlantis", EXIT_USAGE, "Atlantis");
    assert_string_equal(shell_output("ls"), "");
}

static void assert_land_is(const char *options, enum land_shape shape, enum climate climate)
{
    char line[128];
    char field[64];
    snprintf(line, sizeof line, GLADE " --dump=status %s", options);
    snprintf(field, sizeof field, "| %s %s", climate_names[climate], shape_names[shape]);
    assert_text_has(shell_output(line), field);
}

static void test_the_seed_chooses_the_land_and_climate_that_are_not_given(void **state)
{
    (void)state;
    const struct land_order chosen = land_order_for_seed(7, MAP_GLADE);
    assert_land_is("--land FJORD", SHAPE_FJORD, chosen.climate);
    assert_land_is("--land isles", SHAPE_ISLES, chosen.climate);
    assert_land_is("--climate ' Southern'", chosen.shape, CLIMATE_SOUTHERN);
    assert_land_is("--climate northern", chosen.shape, CLIMATE_NORTHERN);
}

static void test_a_dump_is_plain_and_of_the_size_asked_for(void **state)
{
    (void)state;
    assert_int_equal(shell_number(GLADE " | wc -l"), 24);
    assert_int_equal(shell_number(GLADE " --size 100x7 | wc -l"), 7);
    assert_in_range(shell_number(GLADE " --size 100x40 | wc -L"), 81, 100);
    assert_int_equal(shell_number(GLADE " --size 1x1 | wc -l"), 1);
    shell_assert_same(GLADE " --size full | wc -l",
                      GLADE " --dump map --json | grep -o '\"height\": *[0-9]*' | tr -dc '0-9\\n'");
    for (int32_t dump = 0; dump <= DUMP_WORLDS; dump++) {
        char line[512];
        snprintf(line, sizeof line, GLADE " --skip 10m --dump %s%s", dump_names[dump],
                 dump == DUMP_LEGEND ? " --about " TOWN_OF(GLADE) : "");
        const char *output = shell_output(line);
        assert_null(strchr(output, '\033'));
        assert_null(strstr(output, " \n"));
    }
}

static void test_colour_and_ascii_follow_the_options_and_the_locale(void **state)
{
    (void)state;
    assert_text_has(shell_output(GLADE " --color 256"), "8;5;");
    assert_text_has(shell_output("NO_COLOR=1 " GLADE " --color 24bit"), "8;2;");
    assert_text_has(shell_output(GLADE " --color always"), "\033[");
    assert_null(strstr(shell_output(GLADE " --color 16"), "8;5;"));
    assert_int_equal(shell_number(GLADE " --ascii | tr -d '\\0-\\177' | wc -c"), 0);
    assert_int_not_equal(shell_number(GLADE " | tr -d '\\0-\\177' | wc -c"), 0);
    shell_assert_same("LC_ALL=C " GLADE, GLADE " --ascii");
}

static void test_a_transparent_dump_has_no_ink_too_pale_for_white(void **state)
{
    (void)state;
    const int64_t brightest = shell_number(
        GLADE " --transparent --color 24bit --light day | grep -o '38;2;[0-9]*;[0-9]*;[0-9]*' |"
              " awk -F';' '{ b = (3 * $3 + 6 * $4 + $5) / 10; if (b > most) most = b } END { print "
              "int(most) }'");
    assert_in_range(brightest, 80, 150);
}

static void test_the_clock_light_follows_local_time(void **state)
{
    (void)state;
#define AT_HOUR(hour) "TZ=XXX$(($(date -u +%-H) - " #hour ")) "
#define SEA_IN(light) GLADE " --color 256 --center 0,0 --size 2x1 --light " light
    shell_assert_same(AT_HOUR(12) SEA_IN("clock"), SEA_IN("day"));
    shell_assert_same(AT_HOUR(1) SEA_IN("clock"), SEA_IN("night"));
    assert_int_equal(shell("cmp <(" SEA_IN("day") ") <(" SEA_IN("night") ")").status, 1);
}

static void test_a_throwaway_world_repeats_and_leaves_no_file(void **state)
{
    (void)state;
    shell_assert_same(GLADE " --skip 1h" HASH, GLADE " --at 60m" HASH);
    shell_assert_same(GLADE " --skip 1h" HASH, GLADE " --do 'skip 45m' --skip 15m" HASH);
    shell_output("[ \"$(thorp --seed random" HASH ")\" != \"$(thorp --seed random" HASH ")\" ]");
    assert_string_equal(shell_output("ls"), "");
}

static void test_frames_start_from_the_moment_shown(void **state)
{
    (void)state;
    assert_string_equal(shell_output(GLADE " --skip 1s --frames 3 --every 2s" TICK), "5\n15\n25\n");
    assert_int_equal(shell_number(GLADE " --frames 3 --size 20x5 | wc -l"), 15);
    shell_assert_same(GLADE " --frames 41 --size 60x20 | tail -n 20",
                      GLADE " --skip 40t --size 60x20");
}

static void test_a_closed_pipe_is_quiet_and_a_failed_write_is_not(void **state)
{
    (void)state;
    assert_int_equal(shell_number(GLADE " --frames 1000000000 | head -n 3 | wc -l"), 3);
    assert_int_equal(shell_number(GLADE " --frames 1000000000 --json | head -n 1 | wc -l"), 1);
    shell_assert_refused(GLADE " >/dev/full", EXIT_FAILED, "No space");
    shell_assert_refused(GLADE " --json >&-", EXIT_FAILED, "write");
    shell_assert_refused("thorp --help >/dev/full", EXIT_FAILED, "No space");
}

static void test_a_dump_leaves_standard_input_alone(void **state)
{
    (void)state;
    assert_string_equal(shell_output("echo kept | { thorp --map glade >/dev/null; cat; }"),
                        "kept\n");
}

static void test_a_skip_is_kept_unless_it_is_a_forecast(void **state)
{
    (void)state;
    assert_in_range(shell_number(POND " --skip 2h" TICK), 2 * TICKS_PER_HOUR, 3 * TICKS_PER_HOUR);
    assert_in_range(shell_number(POND TICK), 0, SLACK);
    assert_int_equal(shell_number(POND " --skip 2h | wc -l"), 24);
    assert_in_range(shell_number(POND TICK), 2 * TICKS_PER_HOUR, 2 * TICKS_PER_HOUR + SLACK);
    shell_assert_same(POND " --at 1h" HASH, GLADE " --skip 1h" HASH);
    assert_text_has(shell_output(POND " --verify"), "verified");
    assert_text_has(shell_output(POND " --verify --json"), "\"verified\": true");
}

static void test_a_skip_that_fails_changes_nothing(void **state)
{
    (void)state;
    shell_assert_refused(POND " --skip 2h --center Atlantis", EXIT_USAGE, "Atlantis");
    shell_assert_refused(POND " --skip 10y --duration 1t", EXIT_FAILED, "nothing was skipped");
    assert_in_range(shell_number(POND TICK), 0, SLACK);
}

static void test_commands_are_saved_up_to_the_first_refusal(void **state)
{
    (void)state;
    shell_assert_refused("town=" TOWN_OF(POND) "; " POND " --do \"rename $town Élan\" "
                                               "--do 'tree 9999 0' --do \"rename $town Never\"",
                         EXIT_FAILED, "tree 9999 0: ");
    assert_text_has(shell_output(POND " --dump status"), "Élan");
    shell_assert_same(POND " --center élan --at 0 --size 9x3 >/dev/null; echo $?", "echo 0");
    assert_string_equal(shell_output(POND " --do 'skip 1h'"), "");
    assert_in_range(shell_number(POND TICK), TICKS_PER_HOUR, TICKS_PER_HOUR + SLACK);
}

static void test_an_existing_world_keeps_its_seed_and_map(void **state)
{
    (void)state;
    shell_output(POND);
    shell_assert_refused("thorp -w pond --seed 8", EXIT_FAILED, "seed");
    shell_assert_refused("thorp -w pond --map realm", EXIT_FAILED, "glade");
    shell_assert_refused("thorp -w pnod --verify", EXIT_FAILED, "there is no world 'pnod'");
    shell_assert_refused("thorp -w pnod --at 1h", EXIT_FAILED, "there is no world 'pnod'");
    assert_text_has(shell_output("thorp --dump worlds"), "pond");
    assert_string_equal(shell_output("ls thorp"), "pond.thorp\n");
}

static void test_a_new_world_needs_a_yes_and_keeps_the_old(void **state)
{
    (void)state;
    shell_output(POND " --new");
    shell_assert_refused("thorp -w pond --new --seed 8", EXIT_FAILED, "--yes");
    shell_assert_refused("echo no | thorp -w pond --new --seed 8", EXIT_FAILED, "--yes");
    shell_output(POND);
    assert_int_equal(shell("printf 'Yes\\r\\n' | thorp -w pond --new --seed 8").status, EXIT_DONE);
    shell_output("thorp -w pond --seed 8");
    assert_int_equal(shell("thorp -w pond --new --yes --seed 9 --map glade").status, EXIT_DONE);
    assert_int_equal(shell_number("ls thorp | wc -l"), 3);
}

static void test_a_dump_catches_up_exactly(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, 8 * TICKS_PER_HOUR));
    assert_in_range(shell_number("thorp" TICK), 8 * TICKS_PER_HOUR, 8 * TICKS_PER_HOUR + SLACK);
    shell_output("now=$(thorp" STATUS "); tick=$(grep -o '\"tick\": *[0-9]*' <<<$now | tr -dc 0-9);"
                 "[ \"$now\" = \"$(" GLADE " --skip ${tick}t" STATUS ")\" ]");
}

static void test_a_bounded_catch_up_says_so_and_resumes(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_VALLEY, 0, 300 * TICKS_PER_DAY));
    const struct outcome first = shell("thorp --duration 1t" TICK);
    assert_int_equal(first.status, EXIT_DONE);
    assert_text_has(first.errors, "behind");
    shell_output("[ $(thorp --duration 1t 2>/dev/null" TICK
                 ") -lt $(thorp --duration 0 2>/dev/null" TICK ") ]");
}

static void test_a_gap_of_over_a_year_is_doubted(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, 0, 2 * TICKS_PER_YEAR));
    const struct outcome outcome = shell("thorp" TICK);
    assert_string_equal(outcome.out, "0\n");
    assert_text_has(outcome.errors, "check the date");
    assert_int_equal(shell("thorp --skip 1h").status, EXIT_FAILED);
}

static void test_without_a_home_the_world_runs_unsaved(void **state)
{
    (void)state;
#define HOMELESS "env -u HOME -u XDG_DATA_HOME thorp --map glade"
    const struct outcome outcome = shell(HOMELESS " | wc -l");
    assert_string_equal(outcome.out, "24\n");
    assert_text_has(outcome.errors, "saved");
    shell_assert_refused(HOMELESS " --do 'skip 1m'", EXIT_FAILED, "HOME");
    shell_assert_refused(HOMELESS " --new", EXIT_FAILED, "HOME");
}

static void test_what_needs_a_terminal_says_so(void **state)
{
    (void)state;
    shell_assert_refused(GLADE " --screensaver", EXIT_FAILED, "terminal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_help_and_version),
        shell_test(test_wrong_usage_is_one_line_and_status_2),
        shell_test(test_the_seed_chooses_the_land_and_climate_that_are_not_given),
        shell_test(test_a_dump_is_plain_and_of_the_size_asked_for),
        shell_test(test_colour_and_ascii_follow_the_options_and_the_locale),
        shell_test(test_a_transparent_dump_has_no_ink_too_pale_for_white),
        shell_test(test_the_clock_light_follows_local_time),
        shell_test(test_a_throwaway_world_repeats_and_leaves_no_file),
        shell_test(test_frames_start_from_the_moment_shown),
        shell_test(test_a_closed_pipe_is_quiet_and_a_failed_write_is_not),
        shell_test(test_a_dump_leaves_standard_input_alone),
        shell_test(test_a_skip_is_kept_unless_it_is_a_forecast),
        shell_test(test_a_skip_that_fails_changes_nothing),
        shell_test(test_commands_are_saved_up_to_the_first_refusal),
        shell_test(test_an_existing_world_keeps_its_seed_and_map),
        shell_test(test_a_new_world_needs_a_yes_and_keeps_the_old),
        shell_test(test_a_dump_catches_up_exactly),
        shell_test(test_a_bounded_catch_up_says_so_and_resumes),
        shell_test(test_a_gap_of_over_a_year_is_doubted),
        shell_test(test_without_a_home_the_world_runs_unsaved),
        shell_test(test_what_needs_a_terminal_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
