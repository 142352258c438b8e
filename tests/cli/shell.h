/* Runs lines of shell in which `thorp` is the program that was just built, as a script would. */
#pragma once

#include "support/scratch.h"
#include "support/testing.h"

/* Filters for a status in JSON. */
#define STATUS " --dump=status --json"
#define TICK   STATUS " | grep -o '\"tick\": *[0-9]*' | tr -dc '0-9\\n'"
#define HASH   STATUS " | grep -o '\"hash\": *\"[0-9a-f]*\"'"

/* More than a slow machine takes for a test, and less than any skip in one. */
#define SLACK (30 * TICKS_PER_MINUTE)

/* It lasts until the next line is run. */
struct outcome {
    int status;
    const char *out, *errors;
};

/* scratch_enter, with no TERM and a UTF-8 locale. Worlds are in the folder `thorp`. */
int shell_enter(void **state);

#define shell_test(function) cmocka_unit_test_setup_teardown(function, shell_enter, scratch_leave)

/* Standard input is empty. */
struct outcome shell(const char *line);

/* The output of a line that must succeed with nothing on standard error. */
const char *shell_output(const char *line);

/* The number that such a line prints. */
int64_t shell_number(const char *line);

/* The line must end with that status, no output, and one line of error that holds `words`. */
void shell_assert_refused(const char *line, int status, const char *words);

/* Both lines must succeed and print the same, which is not nothing. */
void shell_assert_same(const char *line, const char *other_line);

void assert_text_has(const char *text, const char *part);
