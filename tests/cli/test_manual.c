/* The manual and the completions, held to the tables that they describe. */
#include "shell.h"
#include "support/pty.h"

#include "thorp/cli/option_table.h"
#include "thorp/store/folder.h"
#include "thorp/ui/keys.h"

#include <string.h>

static const char *page(const char *name)
{
    char line[512];
    snprintf(line, sizeof line, "cat '%s/man/%s.md'", SOURCE_FOLDER, name);
    return shell_output(line);
}

static const char *section(const char *name, const char *heading)
{
    char line[512];
    snprintf(line, sizeof line, "awk '/^# / { on = $0 == \"# %s\" } on' '%s/man/%s.md'", heading,
             SOURCE_FOLDER, name);
    return shell_output(line);
}

static void assert_quotes(const char *text, const char *words)
{
    char quoted[64];
    snprintf(quoted, sizeof quoted, "`%s`", words);
    assert_text_has(text, quoted);
}

static int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void test_the_manual_has_each_option_and_no_other(void **state)
{
    (void)state;
    const char *text = section("thorp.6", "OPTIONS");
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        char letter[16] = "";
        char value[32] = "";
        if (rule->letter)
            snprintf(letter, sizeof letter, "**-%c**, ", rule->letter);
        if (rule->value)
            snprintf(value, sizeof value, rule->value_is_optional ? "[=*%s*]" : " *%s*",
                     rule->value);
        char term[128];
        snprintf(term, sizeof term, "\n%s**--%s**%s\n: ", letter, rule->name, value);
        assert_text_has(text, term);
        for (int32_t i = 0; rule->choose && rule->word(i); i++)
            assert_quotes(strstr(text, term), rule->word(i));
    }
    assert_int_equal(count_of(text, "\n: "), OPTION_COUNT);
}

static void test_the_manual_has_each_key_and_no_other(void **state)
{
    (void)state;
    const char *text = section("thorp-keys.7", "KEYS");
    int32_t keys = 0;
    for (int32_t i = 0; i < key_help_count; i++) {
        char names[64];
        snprintf(names, sizeof names, "%s", key_helps[i].keys);
        for (const char *name = strtok(names, " "); name; name = strtok(NULL, " "), keys++)
            assert_quotes(text, name);
    }
    assert_int_equal(count_of(text, "`"), 2 * keys);
}

static void test_the_manual_has_each_command_and_no_other(void **state)
{
    (void)state;
    const char *text = page("thorp-commands.7");
    for (int32_t kind = 0; kind < COMMAND_COUNT; kind++) {
        const struct command_syntax syntax = command_syntax((enum command_kind)kind);
        char form[48];
        snprintf(form, sizeof form, "%s%s%s", syntax.name, *syntax.arguments ? " " : "",
                 syntax.arguments);
        assert_quotes(text, form);
    }
    assert_int_equal(count_of(text, "\n| `"), COMMAND_COUNT);
}

static void test_the_manual_states_the_real_limits(void **state)
{
    (void)state;
    const char *text = section("thorp.6", "LIMITS");
    char limit[32];
    snprintf(limit, sizeof limit, "| %dx%d |", SIZE_MOST_COLUMNS, SIZE_MOST_ROWS);
    assert_text_has(text, limit);
    snprintf(limit, sizeof limit, "| %d bytes |", WORLD_NAME_LONGEST);
    assert_text_has(text, limit);
    snprintf(limit, sizeof limit, "| %d columns |", LABEL_COLUMNS);
    assert_text_has(section("thorp-commands.7", "LIMITS"), limit);
}

static void test_every_example_works(void **state)
{
    (void)state;
    if (shell("command -v jq").status != 0)
        skip();
    shell_output("{ sed -n '/^# EXAMPLES/,$s/^    //p' '" SOURCE_FOLDER "/man/thorp.6.md';"
                 "  thorp --help | grep '^  thorp .*--dump' | cut -c-37; } >examples;"
                 "[ $(wc -l <examples) -gt 5 ] && bash -e -o pipefail examples");
}

static void test_every_page_is_built(void **state)
{
    (void)state;
    shell_output("for page in '" SOURCE_FOLDER "'/man/thorp*.md thorp-almanac.7.md; do "
                 "grep -q '^.TH' '" BUILD_FOLDER "'/man/$(basename \"$page\" .md) || exit; done");
}

#define IN_MANUAL "cd '" SOURCE_FOLDER "/man'; "

static void test_the_readme_and_the_manual_list_every_page(void **state)
{
    (void)state;
    shell_assert_same(IN_MANUAL "ls thorp*.md | sort",
                      IN_MANUAL "grep -o 'thorp[^/ ]*[.]md' ../README.md | sort -u");
    shell_assert_same(IN_MANUAL "{ ls thorp*.md | grep -v 6; echo thorp-almanac.7.md; } | sort",
                      IN_MANUAL "sed -nE 's/^[|] [*]*(thorp[^*]*)[*]*[(](.)[)].*/\\1.\\2.md/p' "
                                "thorp.6.md thorp-internals.7.md | sort -u");
}

static void test_every_page_that_is_named_exists(void **state)
{
    (void)state;
    assert_string_equal(shell_output(IN_MANUAL
                                     "grep -ohE 'thorp[a-z-]*[*]*[(][0-9][)]' *.md | "
                                     "tr -d '*)' | tr '(' . | sort -u | while read -r page; do "
                                     "  [ -f '" BUILD_FOLDER "'/man/$page ] || echo $page; done"),
                        "");
}

/* They are in italics, and may leave out the start of their path. */
static void test_every_source_file_that_is_named_exists(void **state)
{
    (void)state;
    assert_string_equal(
        shell_output("cd '" SOURCE_FOLDER "'; files=$(find src include tests); "
                     "grep -ohE '[*][a-z0-9_/]+[.][ch][*]' man/*.md | tr -d '*' | "
                     "while read -r name; do "
                     "  echo \"$files\" | grep -E \"(^|/)$name$\" >/dev/null || echo $name; done"),
        "");
}

#define MAKE_WORLDS "mkdir -p thorp; touch thorp/{home,pond,port}.thorp thorp/poem.txt; "

/* The arguments of `offers` are the words as bash cuts them, and the last is being typed. */
#define BASH                                                                                       \
    MAKE_WORLDS ". '" BUILD_FOLDER "/src/cli/thorp.bash'; offers() { COMP_WORDS=(thorp \"$@\");"   \
                "COMP_CWORD=$#; _thorp; echo \"${COMPREPLY[*]}\"; }; offers "

static void test_bash_completes_options_values_and_worlds(void **state)
{
    (void)state;
    assert_string_equal(shell_output(BASH "--sc"), "--screensaver\n");
    assert_string_equal(shell_output(BASH "--map ''"), "glade valley realm\n");
    assert_string_equal(shell_output(BASH "--map ="), "glade valley realm\n");
    assert_string_equal(shell_output(BASH "--dump = c"), "creatures chronicle catches\n");
    assert_string_equal(shell_output(BASH "--dump --j"), "--json\n");
    assert_string_equal(shell_output(BASH "-w po"), "pond port\n");
}

#define FISH(typed)                                                                                \
    MAKE_WORLDS "fish --no-config -c 'source \"" BUILD_FOLDER "/src/cli/thorp.fish\";"             \
                "complete -C \"thorp " typed "\"' | cut -f1"

static void test_fish_completes_options_values_and_worlds(void **state)
{
    (void)state;
    if (shell("command -v fish").status != 0)
        skip();
    assert_string_equal(shell_output(FISH("--scr")), "--screensaver\n");
    assert_string_equal(shell_output(FISH("--map gl")), "glade\n");
    assert_string_equal(shell_output(FISH("--world po")), "pond\nport\n");
}

static void test_zsh_completes_options_values_and_worlds(void **state)
{
    (void)state;
    if (shell("command -v zsh").status != 0)
        skip();
    struct pty *pty = pty_start(
        (struct pty_options){.program = "zsh", .arguments = PTY_LIST("-f"), .width = 200});
    pty_type(pty, "cd; " MAKE_WORLDS "fpath+='" BUILD_FOLDER "/src/cli'; autoload compinit; "
                  "compinit -u; echo $((6 * 7))nd\r");
    pty_wait_for(pty, "42nd");
    pty_type(pty, "thorp --scr\t--map gl\t--dump=sta\t-w pon\t");
    pty_wait_for(pty, "thorp --screensaver --map glade --dump=status -w pond");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_the_manual_has_each_option_and_no_other),
        shell_test(test_the_manual_has_each_key_and_no_other),
        shell_test(test_the_manual_has_each_command_and_no_other),
        shell_test(test_the_manual_states_the_real_limits),
        shell_test(test_every_example_works),
        shell_test(test_every_page_is_built),
        shell_test(test_the_readme_and_the_manual_list_every_page),
        shell_test(test_every_page_that_is_named_exists),
        shell_test(test_every_source_file_that_is_named_exists),
        shell_test(test_bash_completes_options_values_and_worlds),
        shell_test(test_fish_completes_options_values_and_worlds),
        shell_test(test_zsh_completes_options_values_and_worlds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
