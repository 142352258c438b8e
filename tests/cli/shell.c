#include "shell.h"

#include "thorp/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *out, *errors;

int shell_enter(void **state)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("TERM");
    unsetenv("COLORTERM");
    unsetenv("NO_COLOR");
    return scratch_enter(state);
}

/* Reads all of the file into `*text`, and closes it. */
static const char *take_text(FILE *file, char **text)
{
    const size_t size = (size_t)lseek(fileno(file), 0, SEEK_END);
    free(*text);
    *text = memory_allocate(size + 1, 1);
    assert_int_equal(pread(fileno(file), *text, size, 0), size);
    fclose(file);
    return *text;
}

struct outcome shell(const char *line)
{
    FILE *out_file = tmpfile();
    FILE *error_file = tmpfile();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out_file), STDOUT_FILENO);
        dup2(fileno(error_file), STDERR_FILENO);
        execlp("bash", "bash", "-o", "pipefail", "-c", "PATH=$1:$PATH; eval \"$2\" </dev/null",
               "bash", BUILD_FOLDER, line, NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                            take_text(out_file, &out), take_text(error_file, &errors)};
}

const char *shell_output(const char *line)
{
    const struct outcome outcome = shell(line);
    if (outcome.status != 0 || *outcome.errors)
        fail_msg("`%s` gave status %d and: %s", line, outcome.status, outcome.errors);
    return outcome.out;
}

int64_t shell_number(const char *line)
{
    const char *output = shell_output(line);
    char *end = NULL;
    const int64_t number = strtoll(output, &end, 10);
    if (end == output)
        fail_msg("`%s` printed no number but: %s", line, output);
    return number;
}

void shell_assert_refused(const char *line, int status, const char *words)
{
    const struct outcome outcome = shell(line);
    const char *line_end = strchr(outcome.errors, '\n');
    if (outcome.status != status || *outcome.out || !line_end || line_end[1] ||
        strstr(outcome.errors, "thorp: ") != outcome.errors || !strstr(outcome.errors, words))
        fail_msg("`%s` gave status %d and: %s", line, outcome.status, outcome.errors);
}

void shell_assert_same(const char *line, const char *other_line)
{
    char *first = strdup(shell_output(line));
    assert_true(*first);
    assert_string_equal(first, shell_output(other_line));
    free(first);
}

void assert_text_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("'%s' is missing from: %.2000s", part, text);
}
