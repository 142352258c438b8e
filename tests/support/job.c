#include "support/job.h"

#include "support/testing.h"

#include "thorp/base/memory.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 64, MOST_DESCRIPTORS = 256, CANNOT_RUN = 127, BY_SIGNAL = 128 };

static void set_environment(const struct pty_options *options, const char *home)
{
    static const char *const kept[] = {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"};
    const char *values[COUNT_OF(kept)];
    for (int32_t i = 0; i < COUNT_OF(kept); i++)
        values[i] = getenv(kept[i]);
    environ = memory_allocate(1, sizeof *environ);
    for (int32_t i = 0; i < COUNT_OF(kept); i++) {
        if (values[i])
            setenv(kept[i], values[i], true);
    }
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    for (const char *const *entry = options->environment; entry && *entry; entry++) {
        if (strchr(*entry, '='))
            putenv(strdup(*entry));
        else
            unsetenv(*entry);
    }
}

static _Noreturn void run_program(const struct pty_options *options, const char *home)
{
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    static const int ignored[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (int32_t i = 0; i < COUNT_OF(ignored); i++)
        signal(ignored[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    set_environment(options, home);

    char *arguments[MOST_ARGUMENTS + 2] = {
        strdup(options->program ? options->program : pty_thorp_path())};
    for (int32_t i = 0; options->arguments && options->arguments[i] && i < MOST_ARGUMENTS; i++)
        arguments[i + 1] = strdup(options->arguments[i]);
    execvp(arguments[0], arguments);
    _exit(CANNOT_RUN);
}

static void report(int pipe_end, int number)
{
    if (write(pipe_end, &number, sizeof number) != sizeof number)
        _exit(EXIT_FAILURE);
}

static _Noreturn void lead_session(const struct pty_options *options, const char *device,
                                   const char *home, int pipe_end)
{
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    setsid();
    const int terminal = open(device, O_RDWR);
    ioctl(terminal, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(terminal, descriptor);
    for (int descriptor = STDERR_FILENO + 1; descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (descriptor != pipe_end)
            close(descriptor);
    }

    const pid_t process = fork();
    if (process == 0) {
        close(pipe_end);
        run_program(options, home);
    }
    setpgid(process, process);
    tcsetpgrp(STDIN_FILENO, process);
    report(pipe_end, process);
    for (int status = 0; waitpid(process, &status, WUNTRACED) == process;) {
        if (WIFSTOPPED(status))
            report(pipe_end, BY_SIGNAL + WSTOPSIG(status));
        else
            report(pipe_end,
                   WIFEXITED(status) ? WEXITSTATUS(status) : BY_SIGNAL + WTERMSIG(status));
    }
    _exit(EXIT_SUCCESS);
}

struct job job_start(const struct pty_options *options, const char *device, const char *home)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    struct job job = {.leader = fork(), .statuses = ends[0]};
    assert_true(job.leader >= 0);
    if (job.leader == 0)
        lead_session(options, device, home, ends[1]);
    close(ends[1]);
    assert_int_equal(read(job.statuses, &job.process, sizeof job.process), sizeof job.process);
    assert_true(job.process > 0);
    return job;
}
