/* What leaves the program: the news, pictures, sound and whole worlds. */
#include "absence.h"
#include "shell.h"
#include "support/pty.h"

#include "thorp/cli/options.h"
#include "thorp/sound/synth.h"

#include <stdlib.h>
#include <string.h>

#define GLADE "thorp --seed 7 --map glade"

/* It shares its home with the lines that the test gives to the shell. */
static struct pty *play_with(const char *const *arguments, const char *variable)
{
    const struct words home = words_format("HOME=%s", getenv("HOME"));
    const struct words data = words_format("XDG_DATA_HOME=%s", getenv("HOME"));
    return pty_start((struct pty_options){.arguments = arguments,
                                          .environment = PTY_LIST(home.text, data.text, variable)});
}

static struct pty *play(const char *const *arguments)
{
    return play_with(arguments, NULL);
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), EXIT_DONE);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_the_digest_stays_unread_until_you_play(void **state)
{
    (void)state;
    assert_true(absence_make_world("home", MAP_GLADE, TICKS_PER_HOUR, 8 * TICKS_PER_HOUR));
    for (int32_t i = 0; i < 2; i++)
        assert_text_has(shell_output("thorp --dump=banner >/dev/null; thorp --dump=digest"),
                        "You were away for 8 hours");
    assert_text_has(shell_output("thorp --dump=digest --since 2h"), "Looking back over 2 hours.");
    assert_text_has(shell_output("thorp --dump=digest --since 1y"), "Looking back over 9 hours");
    assert_text_has(shell_output("thorp --dump=digest --at 30m --json"), "{\"since\": 0, ");
    struct pty *pty = play(NULL);
    pty_wait_for(pty, "8 hours");
    quit(pty);
    assert_null(strstr(shell_output("thorp --dump=digest | sed 1q"), "hours"));
}

static void test_the_status_line_carries_the_headline_only_if_asked(void **state)
{
    (void)state;
    shell_assert_same(GLADE " --skip 1h --dump=status --news | cut -d'|' -f6- | cut -c2-",
                      GLADE " --skip 1h" STATUS " | sed 's/.*\"news\": \"\\([^\"]*\\)\".*/\\1/'");
    assert_int_equal(shell_number(GLADE " --dump=status | awk -F'|' '{ print NF }'"), 5);
    assert_text_has(shell_output(GLADE " --dump=status --news"), " founded ");
}

static void test_a_picture_is_one_file_in_full_colour_whatever_the_terminal(void **state)
{
    (void)state;
    static const char *const pictures[] = {"scene", "map", "banner", "scene --zoom far"};
    for (int32_t i = 0; i < COUNT_OF(pictures); i++) {
        const struct words line = words_format(GLADE " --dump %s --frames 3", pictures[i]);
        shell_assert_same(
            words_format("LC_ALL=C NO_COLOR=1 %s --format svg", line.text).text,
            words_format("%s --format HTML --color 24bit | sed -n '/^<svg/,/^<.svg/p'", line.text)
                .text);
        assert_int_equal(
            shell_number(words_format("%s --format svg | grep -c '<animate'", line.text).text), 2);
    }
    shell_assert_same(GLADE " --format json", GLADE " --json");
    shell_assert_refused(GLADE " --format svg >/dev/full", EXIT_FAILED, "No space");
}

static void test_a_name_is_only_text_in_a_page(void **state)
{
    (void)state;
    const char *page = shell_output(
        "id=$(" GLADE STATUS " | sed 's/.*\"towns\": \\[{\"id\": \\([0-9]*\\).*/\\1/');" GLADE
        " --do \"rename $id </title><script>\" --dump=banner --format html");
    assert_text_has(page, "&#60;/title&#62;&#60;script&#62;");
    assert_null(strstr(page, "<script"));
}

static void test_a_key_saves_the_view_and_says_where(void **state)
{
    (void)state;
    struct pty *pty = play(PTY_LIST("--seed", "7"));
    pty_wait_for(pty, "quit");
    pty_type(pty, "x");
    pty_wait_for(pty, "Saved the view as ~/thorp/pictures/thorp-1.svg");
    pty_type(pty, "x");
    pty_wait_for(pty, "thorp-2.svg");
    const char *picture = shell_output("cat thorp/pictures/thorp-2.svg");
    assert_text_has(picture, "viewBox=\"0 0 640 384\"");
    assert_text_has(picture, "Spring, year 1");
    assert_null(strstr(picture, "Saved"));
    shell_output("rm -r thorp/pictures; touch thorp/pictures");
    pty_type(pty, "x");
    pty_wait_for(pty, "was not saved");
    quit(pty);
}

static void test_a_world_in_use_is_exported_whole_and_runs_on(void **state)
{
    (void)state;
    shell_output("thorp --map glade --do 'skip 1h'");
    struct pty *pty = play(NULL);
    pty_wait_for(pty, "quit");
    pty_type(pty, "p");
    pty_wait_for(pty, "paused");
    assert_string_equal(shell_output("thorp --export 'my copy.thorp'"), "");
    assert_text_has(shell_output("thorp -w './my copy.thorp' --verify"), "1 command");
    shell_assert_same("thorp -w './my copy.thorp' --at 2h" HASH, "thorp --at 2h" HASH);
    const int64_t paused_at = shell_number("thorp" TICK);
    assert_true(shell_number("sleep 0.5; thorp -w './my copy.thorp'" TICK) > paused_at);
    quit(pty);
}

static void test_an_export_replaces_nothing_and_makes_no_world(void **state)
{
    (void)state;
    shell_assert_refused("thorp -w typo --export copy", EXIT_FAILED, "there is no world 'typo'");
    shell_assert_refused("echo mine >copy; " GLADE " --export copy", EXIT_FAILED, "exists already");
    shell_assert_refused("echo dear >my-journal; " GLADE " --export my", EXIT_FAILED,
                         "another name");
    assert_string_equal(shell_output("cat copy my-journal; ls"), "mine\ndear\ncopy\nmy-journal\n");
    shell_output(GLADE " --skip 1h --export gift.thorp");
    shell_assert_same("thorp -w ./gift.thorp --at 2h" HASH, GLADE " --at 2h" HASH);
    assert_true(shell_number("thorp -w ./gift.thorp" TICK) >= TICKS_PER_HOUR);
}

static void test_sound_is_dumped_as_a_tick_for_each_frame(void **state)
{
    (void)state;
    assert_int_equal(shell_number(GLADE " --dump=sound --frames 7 | wc -c"),
                     WAV_HEADER_BYTES + 7 * sizeof(struct sound_tick));
    assert_string_equal(shell_output(GLADE " --dump=sound --frames 1000000000 | head -c4"), "RIFF");
    shell_assert_refused(GLADE " --dump=sound --json", EXIT_USAGE, "writes WAV");
    struct pty *pty = play(PTY_LIST("--seed", "7", "--dump=sound"));
    assert_int_equal(pty_wait_for_exit(pty), EXIT_USAGE);
    assert_null(strstr(pty_output(pty), "RIFF"));
    pty_close(pty);
}

static bool has_loaded_libao(const struct pty *pty)
{
    return shell(words_format("grep -q libao /proc/%d/maps", (int)pty_process(pty)).text).status ==
           0;
}

static void test_with_no_device_it_says_so_and_without_sound_nothing_is_loaded(void **state)
{
    (void)state;
    shell_output("echo default_driver=alsa >.libao; echo dev=no_such_card >>.libao");
    /* libao's ALSA driver leaks when it cannot open its card. */
    struct pty *pty = play_with(PTY_LIST("--seed", "7", "--sound"), "LSAN_OPTIONS=detect_leaks=0");
    pty_wait_for(pty, "Playing in silence: ");
    assert_null(strstr(pty_output(pty), "ALSA"));
    quit(pty);

    pty = play(PTY_LIST("--seed", "7"));
    pty_wait_for(pty, "quit");
    assert_false(has_loaded_libao(pty));
    quit(pty);
}

static bool has_played_a_second(struct pty *pty, void *unused)
{
    (void)unused;
    return pty_find(pty, "in silence", NULL) ||
           shell_number("cat played 2>/dev/null | tr -d '\\0' | wc -c; :") >
               TICKS_PER_SECOND * (int64_t)sizeof(struct sound_tick) / 2;
}

/* ALSA's file plugin stands in for a card. */
static void test_sound_reaches_the_device(void **state)
{
    (void)state;
    shell_output("printf 'default_driver=alsa\\ndev=tape\\n' >.libao;"
                 "echo \"pcm.tape { type file; slave.pcm null; file '$PWD/played' }\" >.asoundrc");
    struct pty *pty = play(PTY_LIST("--seed", "7", "--sound"));
    pty_wait_until(pty, has_played_a_second, NULL);
    const bool lacks_libao = pty_find(pty, "libao", NULL);
    assert_true(lacks_libao || has_loaded_libao(pty));
    assert_int_equal(pty_find(pty, "in silence", NULL), lacks_libao);
    quit(pty);
    if (lacks_libao)
        skip();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_the_digest_stays_unread_until_you_play),
        shell_test(test_the_status_line_carries_the_headline_only_if_asked),
        shell_test(test_a_picture_is_one_file_in_full_colour_whatever_the_terminal),
        shell_test(test_a_name_is_only_text_in_a_page),
        shell_test(test_a_key_saves_the_view_and_says_where),
        shell_test(test_a_world_in_use_is_exported_whole_and_runs_on),
        shell_test(test_an_export_replaces_nothing_and_makes_no_world),
        shell_test(test_sound_is_dumped_as_a_tick_for_each_frame),
        shell_test(test_with_no_device_it_says_so_and_without_sound_nothing_is_loaded),
        shell_test(test_sound_reaches_the_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
