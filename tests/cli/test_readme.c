/* The commands that the README and the recipes give, run on a terminal as they are written. The
 * recipes' blocks of code are run by tests/term/test_recipes.c. */
#include "shell.h"
#include "support/pty.h"

#include "thorp/lore/words.h"

#include <stdlib.h>
#include <string.h>

#define README  "'" SOURCE_FOLDER "/README.md'"
#define RECIPES "'" SOURCE_FOLDER "/man/thorp-recipes.7.md'"
#define ENDED   "ended with "

enum { ALTERNATE_SCREEN = 1049, ANSWER_MS = 300 };

/* Those in quotes, and the README's lines of code, less any comment. A host takes any free port. */
static const char list_commands[] =
    "{ cat " README " " RECIPES " | tr '\\n' ' ' | grep -o '`[^`]*`' | tr -d '`';"
    "  sed -n 's/^    //p' " README "; } | grep -E '^([A-Z]+=[^ ]* )*thorp( |$)' |"
    "sed -E 's/ +#.*//; s/[\\\\][|]/|/; s/--host(=[^ ]*)?/--host=127.0.0.1:0/' | sort -u";

static bool has_ended(struct pty *pty)
{
    return strstr(pty_output(pty), ENDED) != NULL;
}

/* Whatever shows a world or hosts one is asked to stop, as a user would ask it. */
static bool ends_when_asked(struct pty *pty, void *unused)
{
    (void)unused;
    const bool is_reader = strstr(pty_output(pty), "q quits") != NULL;
    if (has_ended(pty))
        return true;
    if (pty_has_mode(pty, ALTERNATE_SCREEN) || is_reader)
        pty_type(pty, "q");
    else if (strstr(pty_output(pty), "\nssh "))
        pty_type(pty, "\003");
    else
        return false;
    pty_run_for(pty, ANSWER_MS);
    return has_ended(pty);
}

static void assert_works(const char *command)
{
    const struct words line =
        words_format("cd; PATH=$0:$PATH; echo default_driver=null >.libao; "
                     "thorp --seed 7 -w home --dump=status >/dev/null; trap : INT; "
                     "%s\necho " ENDED "$?.",
                     command);
    struct pty *pty = pty_start((struct pty_options){
        .program = "bash", .arguments = PTY_LIST("-o", "pipefail", "-c", line.text, BUILD_FOLDER)});
    pty_wait_until(pty, ends_when_asked, NULL);
    assert_int_equal(pty_wait_for_exit(pty), 0);
    const bool was_stopped = strstr(command, "--host") && pty_find(pty, ENDED "130.", NULL);
    if (!was_stopped && !pty_find(pty, ENDED "0.", NULL))
        fail_msg("`%s` failed:\n%s", command, pty_screen(pty));
    pty_close(pty);
}

static void test_every_command_works(void **state)
{
    (void)state;
    if (shell("command -v jq").status != 0)
        skip();
    char *commands = strdup(shell_output(list_commands));
    const bool can_host = shell("command -v thorp-host").status == 0;
    int32_t count = 0;
    for (const char *command = strtok(commands, "\n"); command; command = strtok(NULL, "\n")) {
        if (can_host || !strstr(command, "--host"))
            assert_works(command);
        count++;
    }
    assert_in_range(count, 10, 100);
    free(commands);
}

static void test_every_option_that_is_named_exists(void **state)
{
    (void)state;
    assert_string_equal(shell_output("grep -ohE '[`*]--[a-z-]+' " README " " RECIPES
                                     " | cut -c2- | sort -u | "
                                     "grep -vx -e --foreground | while read -r option; do "
                                     "  grep -qwe \"$option\" '" BUILD_FOLDER
                                     "/src/cli/thorp.bash' || echo \"$option\"; done"),
                        "");
}

static void test_every_block_of_the_recipes_has_a_test(void **state)
{
    (void)state;
    assert_string_equal(
        shell_output("awk '/^#/ { heading = $0 } /^    / { print substr(heading, 4) }' " RECIPES
                     " | uniq | while read -r heading; do grep -qF \"follow(\\\"$heading\\\"\" "
                     "'" SOURCE_FOLDER "/tests/term/test_recipes.c' || echo \"$heading\"; done"),
        "");
}

static void test_the_package_needs_the_libraries_that_run_installs(void **state)
{
    (void)state;
    shell_assert_same("cd '" SOURCE_FOLDER "'; sed -n '/^apt_packages/,/^dnf/p' run | grep -oE "
                      "'lib[a-z0-9]+-dev\\b' | grep -v libc6 | sort",
                      "cd '" SOURCE_FOLDER "'; grep -oE 'lib[a-z0-9]+-dev' .debian/control | sort");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_every_command_works),
        shell_test(test_every_option_that_is_named_exists),
        shell_test(test_every_block_of_the_recipes_has_a_test),
        shell_test(test_the_package_needs_the_libraries_that_run_installs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
