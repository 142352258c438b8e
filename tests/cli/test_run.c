/* ./run on other systems, where every package manager and build tool is a mock. */
#include "shell.h"

#include <stdio.h>
#include <string.h>

/* Each mock adds its command line to `log`, and then runs the text that it was given. */
static const char system_with_only_mocks[] =
    "mkdir bin && cp '" SOURCE_FOLDER "/run' . && : >log &&"
    "for tool in dirname sed grep env; do ln -s \"$(type -P $tool)\" bin; done &&"
    "mock() { printf '#!/bin/sh\\necho \"%s $*\" >>log\\n%s\\n' \"${1##*/}\" \"$2\" >\"bin/$1\" &&"
    "  chmod +x \"bin/$1\"; } &&"
    "mock id 'echo 1000' && mock sudo '\"$@\"' &&"
    "mock_apt() { mock apt-get; mock dpkg-query; mock apt-cache \"$1\"; } &&"
    "mock_build() { mock \"$1\" 'echo 1.3.2'; mock ninja; mkdir build; mock ../build/thorp"
    "  'echo played \"$@\"'; }";

static struct outcome run_with(const char *mocks)
{
    char line[2048];
    snprintf(line, sizeof line, "rm -rf bin build; %s && %s && HOME=$PWD PATH=$PWD/bin ./run -s",
             system_with_only_mocks, mocks);
    return shell(line);
}

static bool was_called(const char *command)
{
    return strstr(shell_output("cat log"), command) != NULL;
}

static void test_an_old_meson_is_refused_before_anything_is_installed(void **state)
{
    (void)state;
    static const char *const systems[] = {
        "mock_apt && mock meson 'echo 0.61.2'",
        "mock_apt 'echo \"  Candidate: 0.61.2-1\"'",
        "mock_apt 'grep -q update log && echo \"  Candidate: 0.61.2-1\"'",
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        const struct outcome outcome = run_with(systems[i]);
        assert_int_equal(outcome.status, 1);
        assert_text_has(outcome.errors, "Meson 1.0 or newer, and this system has 0.61.2.");
        assert_text_has(outcome.errors, "sudo apt-get install pipx && pipx install meson\n");
        assert_false(was_called("apt-get install"));
    }
}

static void test_the_meson_that_pipx_installed_is_used(void **state)
{
    (void)state;
    const struct outcome outcome =
        run_with("mock_apt && mock meson 'echo 0.61.2' && mkdir -p .local/bin &&"
                 "mock_build ../.local/bin/meson");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "played -s\n");
    assert_true(was_called("libtermkey-dev"));
    assert_false(was_called(" meson"));
}

static void test_apt_installs_a_meson_that_is_new_enough(void **state)
{
    (void)state;
    run_with("mock_apt 'echo \"  Candidate: 1.0.1-5\"'");
    assert_true(was_called("libvterm-dev meson\n"));
}

static void test_other_systems_are_told_their_own_line(void **state)
{
    (void)state;
    static const struct {
        const char *manager, *start, *package;
    } systems[] = {
        {"dnf", "\n    sudo dnf install gcc meson ", " libtermkey-devel "},
        {"pacman", "\n    sudo pacman -S --needed gcc meson ", " libutf8proc "},
        {"apk", "\n    sudo apk add build-base meson ", " libtermkey-dev "},
        {"brew", "\n    brew install meson ", " libtermkey "},
    };
    static const char *const mesons[] = {":", "mock meson 'test $1 = --version && echo 1.3.2'"};
    for (size_t i = 0; i < 2 * sizeof systems / sizeof *systems; i++) {
        char mocks[128];
        snprintf(mocks, sizeof mocks, "mock %s && %s", systems[i / 2].manager, mesons[i % 2]);
        const struct outcome outcome = run_with(mocks);
        assert_int_equal(outcome.status, 1);
        const char *line = strstr(outcome.errors, systems[i / 2].start);
        assert_non_null(line);
        assert_ptr_equal(strchr(line + 1, '\n'), strstr(line, "\n\n"));
        assert_text_has(line, systems[i / 2].package);
        assert_false(was_called("sudo"));
    }
}

static void test_homebrew_builds_with_its_own_ncurses(void **state)
{
    (void)state;
    const struct outcome outcome = run_with("mock brew 'echo /brew' && mock_build meson &&"
                                            "mock meson 'echo $PKG_CONFIG_PATH >>log; echo 1.3.2'");
    assert_string_equal(outcome.out, "played -s\n");
    assert_true(was_called("/brew/opt/ncurses/lib/pkgconfig"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_an_old_meson_is_refused_before_anything_is_installed),
        shell_test(test_the_meson_that_pipx_installed_is_used),
        shell_test(test_apt_installs_a_meson_that_is_new_enough),
        shell_test(test_other_systems_are_told_their_own_line),
        shell_test(test_homebrew_builds_with_its_own_ncurses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
