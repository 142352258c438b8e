/* The manual's recipes, taken from its page and run with the real tmux, screen, zsh and others. */
#include "visit.h"

#include <string.h>

#define PROMPT      "ready>"
#define STATUS_TEXT " folk"
#define TMUX        "tmux -S socket -f recipe new-session sh \\; set destroy-unattached"

enum { STAY_MS = 1500, ANSWER_MS = 300, ATTEMPTS = 10, TYPING_MS = 13000, NARROW = 50 };

/* Puts the code under a heading in ~/recipe, with its waits cut short, then runs a line. zsh's
 * wait stays at 10 s, since Linux notes the time of the last key only every 8 s. */
static const char prepare[] =
    "cd && sed -n \"/^## $1\\$/,/^#/s/^    //p\" \"$0\" |"
    "sed 's/>= 300/>= 10/; s/300/1/; s/TMOUT=15/TMOUT=1/' >recipe && test -s recipe &&"
    "mkdir -m 700 screens && export PATH=\"${2%/*}:$PATH\" SCREENDIR=~/screens PS1='" PROMPT "' &&"
    "eval \"$3\"";

static struct pty *follow(const char *heading, const char *line)
{
    return pty_start((struct pty_options){
        .program = "sh",
        .arguments = PTY_LIST("-c", prepare, RECIPES_PAGE, heading, pty_thorp_path(), line),
        .environment = PTY_LIST("SHELL=/bin/sh")});
}

static bool shows_a_world(struct pty *pty, void *unused)
{
    (void)unused;
    return pty_cell(pty, (struct point){40, 12}).paper != COLOUR_DEFAULT &&
           pty_cell(pty, (struct point){10, 5}).paper != COLOUR_DEFAULT;
}

static void leave_shell(struct pty *pty)
{
    pty_type(pty, "\025exit 0\r");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

/* It comes by itself and stays; a key ends it; and the line that was being typed is intact. */
static void assert_saves_the_screen(struct pty *pty)
{
    pty_wait_for(pty, PROMPT);
    pty_type(pty, "echo $((6");
    pty_wait_until(pty, shows_a_world, NULL);
    pty_run_for(pty, STAY_MS);
    assert_true(shows_a_world(pty, NULL));
    pty_type(pty, "\033[15~");
    pty_wait_for(pty, PROMPT "echo $((6");
    /* What is typed while it is still leaving counts as the rest of the key, so try again. */
    for (int32_t i = 0; i < ATTEMPTS && !pty_find(pty, "42nd", NULL); i++) {
        pty_type(pty, "*7))nd\r");
        pty_run_for(pty, ANSWER_MS);
    }
    pty_wait_for(pty, "42nd");
    leave_shell(pty);
}

static void test_the_screensaver_in_tmux(void **state)
{
    (void)state;
    visit_require("tmux");
    assert_saves_the_screen(follow("tmux", TMUX));
}

static void test_the_screensaver_in_screen(void **state)
{
    (void)state;
    visit_require("screen");
    assert_saves_the_screen(
        follow("GNU screen", "echo autodetach off >>recipe && screen -q -c recipe sh"));
}

static void test_the_screensaver_in_zsh(void **state)
{
    (void)state;
    visit_require("zsh");
    assert_saves_the_screen(follow("zsh", "cp recipe .zshrc && zsh -d"));
}

static void test_the_screensaver_in_zsh_stays_away_while_you_type(void **state)
{
    (void)state;
    visit_require("zsh");
    struct pty *pty = follow("zsh", "cp recipe .zshrc && zsh -d");
    pty_wait_for(pty, PROMPT);
    for (int32_t typed_ms = 0; typed_ms < TYPING_MS; typed_ms += ANSWER_MS) {
        pty_type(pty, "x");
        pty_run_for(pty, ANSWER_MS);
    }
    assert_null(strstr(pty_output(pty), FRAME_END));
    leave_shell(pty);
}

static void test_the_banner_fits_a_narrow_terminal(void **state)
{
    (void)state;
    visit_require("zsh");
    static const char *const shells[] = {"read go; bash --rcfile recipe",
                                         "read go; cp recipe .zshrc && zsh -d"};
    for (int32_t i = 0; i < COUNT_OF(shells); i++) {
        struct pty *pty = follow("Login banner", shells[i]);
        pty_resize(pty, NARROW, 40);
        pty_type(pty, "\r");
        pty_wait_for_output(pty, "48;5;");
        pty_type(pty, "echo $((6*7))nd\r");
        assert_in_range(pty_wait_for(pty, "42nd").y, 16, 19);
        leave_shell(pty);
    }
}

static void test_the_banner_shows_only_at_a_prompt(void **state)
{
    (void)state;
    struct pty *pty = follow("Login banner", "bash -c '. ./recipe' && bash -ic '. ./recipe' | cat");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_null(strstr(pty_output(pty), "\033["));
    assert_true(strlen(pty_output(pty)) < 72);
    pty_close(pty);

    pty = follow("Login banner", "bash --rcfile recipe");
    pty_wait_for_output(pty, "48;5;");
    leave_shell(pty);
}

static void test_the_status_line(void **state)
{
    (void)state;
    visit_require("tmux");
    struct pty *pty = follow("Status line", TMUX);
    assert_int_equal(pty_wait_for(pty, STATUS_TEXT " | ").y, 23);
    leave_shell(pty);
}

static bool shows_coloured_ink(struct pty *pty, void *unused)
{
    (void)unused;
    struct point at;
    return pty_find(pty, "~~", &at) && pty_cell(pty, at).ink != COLOUR_DEFAULT;
}

static void test_watch(void **state)
{
    (void)state;
    visit_require("watch");
    struct pty *pty = follow("watch", ". ./recipe");
    pty_wait_until(pty, shows_coloured_ink, NULL);
    assert_false(pty_find(pty, ";3", NULL));
    pty_close(pty);
}

static void test_jq(void **state)
{
    (void)state;
    visit_require("jq");
    struct pty *pty = follow("jq", "set -e; . ./recipe");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_int_equal(pty_wait_for(pty, STATUS_TEXT).y, 0);
    assert_non_null(strstr(pty_output(pty), ".\r\n"));
    pty_close(pty);
}

static void assert_prints(struct pty *pty, const char *text)
{
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_wait_for(pty, text);
    pty_close(pty);
}

static void test_sharing(void **state)
{
    (void)state;
    assert_prints(follow("Pictures", "set -e; . ./recipe; grep -c '<animate' *.svg *.html | xargs"),
                  "day.svg:47 moving.svg:49 view.svg:0 land.html:0");
    assert_prints(follow("A world", "set -e; thorp --dump >/dev/null; . ./recipe"), STATUS_TEXT);
    assert_prints(follow("Sound", "set -e; . ./recipe; wc -c valley.wav"), "882044 valley.wav");
}

static void assert_playable_inside(const char *program, bool by_mouse, const char *line)
{
    visit_require(program);
    struct pty *pty = follow("jq", line);
    const struct point help = pty_wait_for(pty, "? help");
    if (by_mouse)
        pty_click(pty, help);
    else
        pty_type(pty, "?");
    pty_wait_for(pty, HELP_TEXT);
    pty_type(pty, "\033");
    pty_wait_until_gone(pty, HELP_TEXT);
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

static void test_it_can_be_played_inside_tmux_and_screen(void **state)
{
    (void)state;
    assert_playable_inside(
        "tmux", true,
        "tmux -S socket -f /dev/null new-session 'thorp --seed 7' \\; set destroy-unattached");
    assert_playable_inside("screen", false,
                           "echo autodetach off >rc && screen -q -c rc thorp --seed 7");
    /* As after SSH out of it, where only TERM is left. */
    assert_playable_inside("screen", false,
                           "echo autodetach off >rc && screen -q -c rc env -u STY thorp --seed 7");
}

static void test_gnu_screen_shows_no_holes_under_an_entry_that_claims_bce(void **state)
{
    (void)state;
    visit_require("screen");
    struct pty *pty = follow("jq", "echo autodetach off >rc &&"
                                   "screen -q -c rc -T xterm-256color thorp --seed 7 --light day");
    pty_wait_for(pty, "? help");
    pty_type(pty, "?");
    pty_wait_for(pty, HELP_TEXT);
    pty_run_for(pty, ANSWER_MS);
    for (int32_t i = 0; i < 80 * 23; i++)
        assert_int_not_equal(pty_cell(pty, (struct point){i % 80, i / 80}).paper, COLOUR_DEFAULT);
    pty_type(pty, PTY_ESCAPE "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_screensaver_in_tmux),
        cmocka_unit_test(test_the_screensaver_in_screen),
        cmocka_unit_test(test_the_screensaver_in_zsh),
        cmocka_unit_test(test_the_screensaver_in_zsh_stays_away_while_you_type),
        cmocka_unit_test(test_the_banner_fits_a_narrow_terminal),
        cmocka_unit_test(test_the_banner_shows_only_at_a_prompt),
        cmocka_unit_test(test_the_status_line),
        cmocka_unit_test(test_watch),
        cmocka_unit_test(test_jq),
        cmocka_unit_test(test_sharing),
        cmocka_unit_test(test_it_can_be_played_inside_tmux_and_screen),
        cmocka_unit_test(test_gnu_screen_shows_no_holes_under_an_entry_that_claims_bce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
