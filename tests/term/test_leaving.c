/* However the real program ends or stops, the terminal is left as it was found. */
#include "visit.h"

#include <signal.h>
#include <string.h>

enum { BY_SIGNAL = 128, STALL_MS = 600 };

/* With a tool out, on a terminal with kitty's protocol: as many modes are on as can be. */
static struct pty *start_busy(void)
{
    struct pty *pty = visit_start((struct pty_options){.key_releases = true});
    pty_type(pty, "1");
    pty_wait_for_output(pty, "\033[?1003h");
    return pty;
}

static void test_quitting_brings_back_what_the_shell_showed(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){
        .program = "sh",
        .arguments = PTY_LIST("-c", "echo earlier work; exec \"$0\" --seed 7", pty_thorp_path())});
    assert_false(pty_find(pty, "earlier work", NULL));
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_true(pty_find(pty, "earlier work", NULL));
    assert_false(pty_find(pty, BAR_TEXT, NULL));
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_every_signal_and_crash_restores_the_terminal(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT,  SIGTERM, SIGHUP, SIGQUIT,
                                  SIGSEGV, SIGABRT, SIGBUS, SIGFPE};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = start_busy();
        pty_signal(pty, signals[i]);
        assert_int_not_equal(pty_wait_for_exit(pty), 0);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

static void test_ctrl_c_ends_it_as_a_byte_and_as_a_kitty_key(void **state)
{
    (void)state;
    static const char *const forms[] = {"\003", "\033[99;5u", "\033[1089::99;5u"};
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        struct pty *pty = start_busy();
        pty_type(pty, forms[i]);
        assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGINT);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

static void test_ctrl_z_gives_the_terminal_back_until_it_is_continued(void **state)
{
    (void)state;
    static const char *const forms[] = {"\032", "\033[122;5u"};
    struct pty *pty = start_busy();
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        pty_type(pty, forms[i]);
        assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGTSTP);
        pty_assert_restored(pty);
        pty_resize(pty, 100 + i, 30 + i);
        pty_forget_output(pty);
        pty_signal(pty, SIGCONT);
        pty_wait_for_output(pty, "\033[?1003h");
        pty_wait_for_output(pty, FRAME_END);
        assert_int_not_equal(pty_cell(pty, (struct point){99 + i, 29 + i}).paper, COLOUR_DEFAULT);
    }
    visit_quit(pty);
}

static void test_ctrl_z_stops_a_script_only_once_the_terminal_is_restored(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){
        .program = "sh", .arguments = PTY_LIST("-c", "\"$0\" --seed 7; exit", pty_thorp_path())});
    pty_type(pty, "\032");
    assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGTSTP);
    pty_assert_restored(pty);
    pty_forget_output(pty);
    assert_int_equal(kill(-pty_process(pty), SIGCONT), 0);
    pty_wait_for_output(pty, FRAME_END);
    visit_quit(pty);
}

static void test_a_stopped_copy_can_be_killed(void **state)
{
    (void)state;
    struct pty *pty = start_busy();
    pty_signal(pty, SIGTSTP);
    assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGTSTP);
    pty_assert_restored(pty);
    pty_signal(pty, SIGTERM);
    pty_signal(pty, SIGCONT);
    assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGTERM);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_it_paints_again_after_sigstop(void **state)
{
    (void)state;
    struct pty *pty = start_busy();
    pty_signal(pty, SIGSTOP);
    assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGSTOP);
    pty_forget_output(pty);
    pty_signal(pty, SIGCONT);
    pty_wait_for_output(pty, FRAME_END);
    visit_quit(pty);
}

static void test_no_answer_reaches_the_shell_after_the_briefest_run(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("--seed", "7", "--duration", "1t"), .key_releases = true});
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_non_null(strstr(pty_output(pty), "\033[?u"));
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_a_dropped_link_ends_it_with_or_without_sighup(void **state)
{
    (void)state;
    for (int32_t with_signal = 0; with_signal <= 1; with_signal++) {
        struct pty *pty = visit_start((struct pty_options){0});
        pty_type(pty, "p"); /* so that no write can be what notices */
        pty_wait_for(pty, "aused");
        if (with_signal)
            pty_signal(pty, SIGHUP);
        pty_hang_up(pty);
        assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGHUP);
        pty_close(pty);
    }
}

static void test_ctrl_s_holds_back_neither_sigterm_nor_the_restoring(void **state)
{
    (void)state;
    struct pty *pty = start_busy();
    pty_type(pty, "\023n");
    pty_run_for(pty, STALL_MS);
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_wait_for_exit(pty), BY_SIGNAL + SIGTERM);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_any_key_ends_the_screensaver_and_leaves_nothing_behind(void **state)
{
    (void)state;
    static const char *const keys[] = {"x",    "\r",   "\033",      "\003",         "\032",
                                       "\023", "é",    "\033[1;5A", "\033[24~",     "\033x",
                                       "\034", "\377", "\033[1;2R", "echo pasted\r"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        struct pty *pty = visit_start((struct pty_options){
            .arguments = PTY_LIST("-s", "--seed", "7", "--map", "glade"), .key_releases = true});
        pty_type(pty, keys[i]);
        assert_int_equal(pty_wait_for_exit(pty), 0);
        pty_assert_restored(pty);
        static const char *const modes[] = {"[?100", "[?2004", "[>", "[?1h"};
        for (int32_t m = 0; m < COUNT_OF(modes); m++)
            assert_null(strstr(pty_output(pty), modes[m]));
        pty_close(pty);
    }
}

static void test_a_key_in_two_pieces_leaves_nothing_after_the_screensaver(void **state)
{
    (void)state;
    struct pty *pty =
        visit_start((struct pty_options){.arguments = PTY_LIST("-s", "--seed", "7"), .mute = true});
    pty_type(pty, "\033[1;");
    pty_run_for(pty, 150);
    pty_type(pty, "2B");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_the_screensaver_asks_nothing_under_gnu_screen(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){.arguments = PTY_LIST("-s", "--seed", "7"),
                                                       .environment = PTY_LIST("STY=1.pts")});
    pty_type(pty, " ");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    static const char *const questions[] = {"[5n", "[6n", "]11;"};
    for (int32_t i = 0; i < COUNT_OF(questions); i++)
        assert_null(strstr(pty_output(pty), questions[i]));
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_quitting_brings_back_what_the_shell_showed),
        cmocka_unit_test(test_every_signal_and_crash_restores_the_terminal),
        cmocka_unit_test(test_ctrl_c_ends_it_as_a_byte_and_as_a_kitty_key),
        cmocka_unit_test(test_ctrl_z_gives_the_terminal_back_until_it_is_continued),
        cmocka_unit_test(test_ctrl_z_stops_a_script_only_once_the_terminal_is_restored),
        cmocka_unit_test(test_a_stopped_copy_can_be_killed),
        cmocka_unit_test(test_it_paints_again_after_sigstop),
        cmocka_unit_test(test_no_answer_reaches_the_shell_after_the_briefest_run),
        cmocka_unit_test(test_a_dropped_link_ends_it_with_or_without_sighup),
        cmocka_unit_test(test_ctrl_s_holds_back_neither_sigterm_nor_the_restoring),
        cmocka_unit_test(test_any_key_ends_the_screensaver_and_leaves_nothing_behind),
        cmocka_unit_test(test_a_key_in_two_pieces_leaves_nothing_after_the_screensaver),
        cmocka_unit_test(test_the_screensaver_asks_nothing_under_gnu_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
