/* The config file and theme files, through the real program. */
#include "shell.h"
#include "support/pty.h"

#include "thorp/cli/option_table.h"

#include <string.h>

#define CONFIG(text) "mkdir -p .config/thorp; printf -- '" text "' >.config/thorp/config; "
#define PICTURE      "thorp --seed 7 --map glade --size 40x8 --color 24bit"

static void test_settings_are_options_and_options_override_them(void **state)
{
    (void)state;
    shell_output(CONFIG("theme = ink\\nlight = night\\nascii = yes\\n"));
    shell_assert_same(PICTURE, PICTURE " --no-config --theme ink --light night --ascii");
    shell_assert_same(PICTURE " --no-ascii --theme default --light cycle", PICTURE " --no-config");
    shell_assert_same("XDG_CONFIG_HOME=$PWD/none " PICTURE, PICTURE " --no-config");
    shell_assert_same("HOME=/ XDG_CONFIG_HOME=$PWD/.config " PICTURE, PICTURE);
    shell_assert_same("HOME=/ " PICTURE " --config .config/thorp/config", PICTURE);
    shell_output("! cmp -s <(" PICTURE ") <(" PICTURE " --no-config)");
}

static void test_every_switch_has_a_form_that_unsets_it(void **state)
{
    (void)state;
    for (const struct option_rule *rule = option_rules; rule < option_rules + OPTION_COUNT;
         rule++) {
        if (!option_can_be_unset(rule))
            continue;
        struct words words[] = {
            {"thorp"}, words_format("--%s", rule->name), words_format("--no-%s", rule->name)};
        char *arguments[] = {words[0].text, words[1].text, words[2].text, NULL};
        struct options options;
        struct error error;
        assert_true(options_parse(COUNT_OF(words), arguments, &options, &error));
        assert_false(*option_flag(rule, &options));
        options_release(&options);
    }
}

static void test_how_the_file_was_typed_makes_no_difference(void **state)
{
    (void)state;
    static const char *const files[] = {
        CONFIG("\\xef\\xbb\\xbfTHEME = Ink\\r\\nAscii=TRUE\\r\\n"),
        CONFIG("[thorp]\\n  theme\\t=  \"ink\"  # pale\\n    ascii = on ; 7 bits\\n\\n"),
        CONFIG("# a = b\\r; c\\rtheme: ink.\\rno-ascii = no"),
        CONFIG("theme\\xc2\\xa0=\\xc2\\xa0ink\\nascii # a = b\\n"),
        CONFIG("--theme ink\\n--ascii\\n"),
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        shell_output(files[i]);
        shell_assert_same(PICTURE, PICTURE " --no-config --theme ink --ascii");
    }
}

static void test_each_wrong_line_is_named_and_the_rest_is_used(void **state)
{
    (void)state;
    const struct outcome outcome =
        shell(CONFIG("clam = yes\\r\\n\\r\\nlight = nihgt\\ncalm = yse\\ntheme = sfot\\nzoom =\\n"
                     "[what\\nascii = yes\\ntheme = gone.yaml\\nworld = .x\\n") PICTURE " >got");
    assert_int_equal(outcome.status, EXIT_DONE);
    static const char *const complaints[] = {
        "config, line 1: unknown setting 'clam'; did you mean calm?\n",
        "line 3: light: 'nihgt' is unknown; did you mean night?\n",
        "line 4: calm: 'yse' is unknown; did you mean yes?\n",
        "line 5: theme: 'sfot' is unknown; did you mean soft?\n",
        "line 6: zoom has no value",
        "line 7: unknown setting '[what'; choose from world, ",
        "line 9: theme: cannot read ",
        "line 10: world: '.x' cannot name a world",
    };
    for (int32_t i = 0; i < COUNT_OF(complaints); i++)
        assert_text_has(outcome.errors, complaints[i]);
    shell_assert_same("cat got", PICTURE " --no-config --ascii");
}

static void test_the_file_cannot_hold_an_action(void **state)
{
    (void)state;
    shell_output("thorp --map glade --do 'skip 1h'");
    const struct outcome outcome = shell(CONFIG(
        "new = yes\\nyes = yes\\ndo = skip 1d\\nskip = 1d\\nexport = copy\\nhost\\n") "thorp" TICK);
    assert_text_has(outcome.errors, "line 1: 'new' is not a preference");
    assert_text_has(outcome.errors, "line 3: 'do' is not a preference");
    assert_in_range(shell_number("thorp --no-config" TICK), TICKS_PER_HOUR, TICKS_PER_HOUR + SLACK);
    assert_string_equal(shell_output("ls . thorp"), ".:\nthorp\n\nthorp:\nhome.thorp\n");
}

static void test_a_world_and_colours_in_the_file_leave_scripts_alone(void **state)
{
    (void)state;
    shell_output(CONFIG("world = Pond\\ncolour = 256\\n"));
    assert_null(strchr(shell_output("thorp --seed 7 --dump"), '\033'));
    shell_output("test ! -e thorp");
    assert_string_equal(shell_output("thorp --map glade --dump >/dev/null; ls thorp"),
                        "Pond.thorp\n");
}

static void test_a_bad_file_stops_only_what_named_it_and_never_a_screensaver(void **state)
{
    (void)state;
    shell_assert_refused(PICTURE " --config gone", EXIT_USAGE, "cannot read gone: No such file");
    shell_assert_refused(PICTURE " --config /dev/zero", EXIT_USAGE, "is over 64 KiB");
    const struct outcome outcome = shell(CONFIG("\\xff\\xfec\\0a\\0") PICTURE);
    assert_int_equal(outcome.status, EXIT_DONE);
    assert_text_has(outcome.errors, "save it as UTF-8");

    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("-s", "--seed", "7", "--config", "gone", "--duration", "1t")});
    assert_int_equal(pty_wait_for_exit(pty), EXIT_DONE);
    assert_text_has(pty_output(pty), "cannot read gone");
    pty_close(pty);
}

/* The same sixteen colours in each file. */
#define EACH_COLOUR(command)                                                                       \
    "i=0; for rgb in 181818 ab4642 a1b56c f7ca88 7cafc2 ba8baf 86c1b9 d8d8d8 585858 dc9656 "       \
    "81a54c e7ba68 5c8fc2 9a6baf 66b1a9 f8f8f8; do " command "; i=$((i + 1)); done"

static void test_a_theme_is_read_in_each_of_its_formats(void **state)
{
    (void)state;
    static const char *const pywal_formats[] = {
        "{ printf '{\"wallpaper\": \"/color1.png\", '; " EACH_COLOUR(
            "printf '\"color%d\":\"#%s\",' $i $rgb") "; } >theme",
        "{ echo \"# color1='#000000'\"; " EACH_COLOUR("echo \"color$i='#${rgb^^}'\"") "; } >theme",
        EACH_COLOUR("printf '*.color%d:\\t#%s\\r\\n' $i $rgb") " >theme",
    };
    shell_output(EACH_COLOUR("echo \"#$rgb\"") " >colors");
    for (int32_t i = 0; i < COUNT_OF(pywal_formats); i++) {
        shell_output(pywal_formats[i]);
        shell_assert_same(PICTURE " --theme theme", PICTURE " --theme colors");
    }
    shell_output(EACH_COLOUR("printf 'base%02X: \"%s\"\\n' $i $rgb") " >old.yaml");
    shell_output("{ printf '\\xef\\xbb\\xbfname: x\\npalette:\\n'; " EACH_COLOUR(
        "printf '  base%02x: \"#%s\" # base00: ffffff\\n' $i $rgb") " | sort -r; } >new.yaml");
    shell_assert_same(PICTURE " --theme old.yaml", PICTURE " --theme new.yaml");
    shell_output("! cmp -s <(" PICTURE " --theme colors) <(" PICTURE ")");

    shell_output(CONFIG("theme = mine\\n") "cp colors .config/thorp/mine");
    shell_assert_same(PICTURE, PICTURE " --theme colors");
}

static void test_a_wrong_theme_is_refused_with_its_cause(void **state)
{
    (void)state;
    shell_output(EACH_COLOUR("printf 'base%02X: \"%s\"\\n' $i $rgb") " >good");
    shell_assert_refused("sed /0C/d good >t; thorp --theme t", EXIT_USAGE, "t has no base0C");
    shell_assert_refused("sed s/ab4642/ab464/ good >t; thorp --theme t", EXIT_USAGE,
                         "t, line 2: base01 needs six hex digits");
    shell_assert_refused("echo '#123456' >t; thorp --theme t", EXIT_USAGE, "a theme has 16");
    shell_assert_refused("thorp --theme phospor", EXIT_USAGE, "did you mean phosphor?");
    shell_assert_refused("thorp --theme ./gone", EXIT_USAGE, "cannot read ./gone");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_settings_are_options_and_options_override_them),
        shell_test(test_every_switch_has_a_form_that_unsets_it),
        shell_test(test_how_the_file_was_typed_makes_no_difference),
        shell_test(test_each_wrong_line_is_named_and_the_rest_is_used),
        shell_test(test_the_file_cannot_hold_an_action),
        shell_test(test_a_world_and_colours_in_the_file_leave_scripts_alone),
        shell_test(test_a_bad_file_stops_only_what_named_it_and_never_a_screensaver),
        shell_test(test_a_theme_is_read_in_each_of_its_formats),
        shell_test(test_a_wrong_theme_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
