/* The real program fits each kind of terminal, locale and size. */
#include "visit.h"

#include <stdio.h>
#include <string.h>

static bool is_seven_bit(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

static enum colour_depth depth_of(const char *output)
{
    if (strstr(output, "38;2;"))
        return DEPTH_24BIT;
    if (strstr(output, "38;5;"))
        return DEPTH_256;
    return strstr(output, "[32m") || strstr(output, ";32m") || strstr(output, "[32;") ? DEPTH_8
                                                                                      : DEPTH_NONE;
}

static void test_each_terminal_gets_its_colours_and_glyphs(void **state)
{
    (void)state;
    static const struct {
        const char *environment[4];
        enum colour_depth depth;
        bool ascii;
    } cases[] = {
        {{"TERM=xterm-256color"}, DEPTH_256, .ascii = false},
        {{"TERM=xterm-256color", "COLORTERM=truecolor"}, DEPTH_24BIT, .ascii = false},
        {{"TERM=xterm-256color", "NO_COLOR=1"}, DEPTH_NONE, .ascii = false},
        {{"TERM=xterm"}, DEPTH_8, .ascii = false},
        {{"TERM=tmux-256color"}, DEPTH_256, .ascii = false},
        {{"TERM=screen"}, DEPTH_8, .ascii = false},
        {{"TERM=screen-256color", "COLORTERM=truecolor"}, DEPTH_256, .ascii = false},
        {{"TERM=linux", "COLORTERM=truecolor"}, DEPTH_8, .ascii = true},
        {{"TERM=vt100"}, DEPTH_NONE, .ascii = true},
        {{"TERM=xterm-of-the-future"}, DEPTH_256, .ascii = false},
        {{"TERM=../no/such thing"}, DEPTH_8, .ascii = false},
        {{"TERM="}, DEPTH_8, .ascii = false},
        {{"TERM"}, DEPTH_8, .ascii = false},
        {{"LANG"}, DEPTH_256, .ascii = true},
        {{"LC_ALL=POSIX"}, DEPTH_256, .ascii = true},
        {{"LANG=xx_YY.UTF-8"}, DEPTH_256, .ascii = true},
        {{"LANG=de_DE.ISO-8859-1"}, DEPTH_256, .ascii = true},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = visit_start((struct pty_options){.environment = cases[i].environment});
        visit_assert_responsive(pty);
        if (depth_of(pty_output(pty)) != cases[i].depth ||
            is_seven_bit(pty_output(pty)) != cases[i].ascii || strstr(pty_output(pty), "$<"))
            fail_msg("the wrong output for row %d, %s", i, cases[i].environment[0]);
        visit_quit(pty);
    }
}

static void test_a_terminal_that_cannot_work_gets_one_line_with_the_fix(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("--seed", "7"),
                                                     .environment = PTY_LIST("TERM=dumb")});
    assert_int_equal(pty_wait_for_exit(pty), 1);
    const char *output = pty_output(pty);
    assert_non_null(strstr(output, "set TERM="));
    assert_string_equal(strchr(output, '\n'), "\n");
    assert_null(strchr(output, '\033'));
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_a_terminal_that_answers_nothing_is_not_waited_for(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){.mute = true});
    visit_assert_responsive(pty);
    visit_quit(pty);
}

static void test_keys_come_from_the_terminal_when_standard_input_is_not_one(void **state)
{
    (void)state;
    static const char *const lines[] = {"exec \"$0\" --seed 7 </dev/null",
                                        "exec \"$0\" --seed 7 </dev/tty >/dev/tty"};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        struct pty *pty = visit_start((struct pty_options){
            .program = "sh", .arguments = PTY_LIST("-c", lines[i], pty_thorp_path())});
        visit_assert_responsive(pty);
        visit_quit(pty);
    }
}

static void test_it_draws_under_a_limit_on_the_size_of_files(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){
        .program = "sh",
        .arguments =
            PTY_LIST("-c", "ulimit -f 0; exec \"$0\" --seed 7 --color 24bit", pty_thorp_path()),
        .width = 400, /* so that a frame is more than a pipe holds */
        .height = 120});
    visit_assert_responsive(pty);
    visit_quit(pty);
}

static void test_under_timeout_in_a_script_it_says_why_it_cannot_draw(void **state)
{
    (void)state;
    visit_require("timeout");
    struct pty *pty = pty_start((struct pty_options){
        .program = "sh",
        .arguments = PTY_LIST("-c", "timeout 2 \"$0\" --seed 7; exit", pty_thorp_path())});
    assert_int_equal(pty_wait_for_exit(pty), 124);
    assert_non_null(strstr(pty_output(pty), "timeout --foreground"));
    assert_null(strchr(pty_output(pty), '\033'));
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_the_mouse_is_off_in_gnu_screen_whatever_the_environment_says(void **state)
{
    (void)state;
    static const struct {
        const char *environment[3];
        bool gnu_screen;
    } cases[] = {
        {{"TERM=screen-256color"}, .gnu_screen = true},
        {{"TERM=xterm-256color"}, .gnu_screen = true},
        {{"TERM=screen-256color"}, .gnu_screen = false}, /* SSH out of tmux */
        {{"TERM=xterm-256color", "STY=1.pts"}, .gnu_screen = false},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = visit_start((struct pty_options){.environment = cases[i].environment,
                                                           .gnu_screen = cases[i].gnu_screen});
        visit_assert_responsive(pty);
        assert_int_equal(pty_has_mode(pty, 1000), !cases[i].gnu_screen);
        visit_quit(pty);
    }
}

static void test_fishing_is_by_holding_only_where_releases_are_reported(void **state)
{
    (void)state;
    for (int32_t releases = 0; releases <= 1; releases++) {
        struct pty *pty = visit_start((struct pty_options){
            .arguments = PTY_LIST("--daily"), .key_releases = releases, .plain_escapes = true});
        pty_type(pty, "\r");
        pty_wait_for(pty, releases ? "hold to lift" : "tap to lift");
        pty_close(pty);
    }
}

static bool shows_only_ascii(struct pty *pty, void *unused)
{
    (void)unused;
    return is_seven_bit(pty_screen(pty));
}

static void test_ambiguous_glyphs_give_way_where_they_would_be_wide(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){.wide_ambiguous = true});
    pty_type(pty, "?");
    pty_wait_for(pty, HELP_TEXT);
    pty_wait_until(pty, shows_only_ascii, NULL);
    pty_close(pty);
}

/* The mean green, out of 255, of the glyphs that stand on the terminal's own background. */
static int32_t brightness_of_ink_on(bool light_background)
{
    struct pty *pty = visit_start((struct pty_options){
        .arguments = PTY_LIST("--seed", "7", "--transparent", "--light", "day", "--color", "24bit"),
        .light_background = light_background});
    visit_assert_responsive(pty); /* by then the answer has been read */
    int32_t sum = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < 80 * 24; i++) {
        const struct cell cell = pty_cell(pty, (struct point){i % 80, i / 80});
        if (cell.glyph != ' ' && cell.paper == COLOUR_DEFAULT && colour_is_rgb(cell.ink)) {
            sum += (int32_t)(cell.ink >> 8 & 0xff);
            count++;
        }
    }
    visit_quit(pty);
    assert_true(count > 100);
    return sum / max32(count, 1);
}

static void test_transparent_ink_suits_the_background(void **state)
{
    (void)state;
    assert_true(brightness_of_ink_on(true) + 20 < brightness_of_ink_on(false));
}

static void test_the_pointer_is_reported_only_while_a_tool_is_out(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){0});
    visit_assert_responsive(pty);
    assert_null(strstr(pty_output(pty), "[?1003h"));
    pty_type(pty, "2");
    pty_wait_for_output(pty, "[?1003h");
    pty_type(pty, PTY_ESCAPE);
    pty_wait_for_output(pty, "[?1003l");
    visit_quit(pty);
}

static bool cursor_is_at(struct pty *pty, void *place)
{
    return point_equal(pty_cursor(pty), *(struct point *)place);
}

static void test_the_cursor_follows_what_is_typed(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){0});
    pty_type(pty, "/zqz");
    struct point end = point_offset(pty_wait_for(pty, "zqz"), 3, 0);
    pty_wait_until(pty, cursor_is_at, &end);
    pty_type(pty, PTY_ESCAPE);
    visit_quit(pty);
}

static void test_pastes_and_broken_sequences_trigger_nothing(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){0});
    pty_type(pty, "\033[200~q Ny\r\n1 2 \033[A f9y\r/q\032\033[201~");
    pty_type(pty, "\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20;21;22q");
    pty_type(pty, "\033]11;q1f\a\033Pq1f\033\\\377\376\033[");
    for (int32_t i = 0; i < 1000; i++)
        pty_type(pty, "123456;");
    pty_type(pty, "q");
    visit_assert_responsive(pty);
    assert_null(strstr(pty_output(pty), "[?1003h")); /* no tool came out */
    visit_quit(pty);
}

static void resize_and_wait(struct pty *pty, int32_t width, int32_t height)
{
    pty_read(pty, 0);
    pty_forget_output(pty);
    pty_resize(pty, width, height);
    pty_wait_for_output(pty, "\033[2J");
}

static void test_every_panel_survives_every_size(void **state)
{
    (void)state;
    static const char *const panels[] = {"",  "?",   "c", "m", "a", "f",
                                         "/", "4\t", "6", "N", "s", "z"};
    static const struct point sizes[] = {{1, 1}, {39, 11}, {2, 90}, {200, 1}, {40, 12}, {80, 24}};
    struct pty *pty = visit_start((struct pty_options){0});
    for (int32_t p = 0; p < COUNT_OF(panels); p++) {
        pty_type(pty, panels[p]);
        for (int32_t i = 0; i < COUNT_OF(sizes); i++)
            resize_and_wait(pty, sizes[i].x, sizes[i].y);
        pty_type(pty, PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE);
    }
    resize_and_wait(pty, 600, 200);
    assert_in_range(pty_wait_for(pty, BAR_TEXT).y, 198, 199);
    visit_quit(pty);
}

static void test_a_small_window_gets_a_notice_until_it_grows(void **state)
{
    (void)state;
    struct pty *pty = visit_start((struct pty_options){.width = 39, .height = 11});
    pty_wait_for(pty, "40x12");
    pty_resize(pty, 40, 12);
    pty_wait_until_gone(pty, "40x12");
    pty_wait_for(pty, "?");
    visit_quit(pty);
}

static void test_exported_lines_and_columns_do_not_pin_the_size(void **state)
{
    (void)state;
    struct pty *pty =
        visit_start((struct pty_options){.environment = PTY_LIST("LINES=15", "COLUMNS=50")});
    resize_and_wait(pty, 110, 33);
    assert_in_range(pty_wait_for(pty, BAR_TEXT).y, 31, 32);
    visit_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_terminal_gets_its_colours_and_glyphs),
        cmocka_unit_test(test_a_terminal_that_cannot_work_gets_one_line_with_the_fix),
        cmocka_unit_test(test_a_terminal_that_answers_nothing_is_not_waited_for),
        cmocka_unit_test(test_keys_come_from_the_terminal_when_standard_input_is_not_one),
        cmocka_unit_test(test_it_draws_under_a_limit_on_the_size_of_files),
        cmocka_unit_test(test_under_timeout_in_a_script_it_says_why_it_cannot_draw),
        cmocka_unit_test(test_the_mouse_is_off_in_gnu_screen_whatever_the_environment_says),
        cmocka_unit_test(test_fishing_is_by_holding_only_where_releases_are_reported),
        cmocka_unit_test(test_ambiguous_glyphs_give_way_where_they_would_be_wide),
        cmocka_unit_test(test_transparent_ink_suits_the_background),
        cmocka_unit_test(test_the_pointer_is_reported_only_while_a_tool_is_out),
        cmocka_unit_test(test_the_cursor_follows_what_is_typed),
        cmocka_unit_test(test_pastes_and_broken_sequences_trigger_nothing),
        cmocka_unit_test(test_every_panel_survives_every_size),
        cmocka_unit_test(test_a_small_window_gets_a_notice_until_it_grows),
        cmocka_unit_test(test_exported_lines_and_columns_do_not_pin_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
