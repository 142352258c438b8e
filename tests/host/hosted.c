#include "hosted.h"

#include "thorp/base/arithmetic.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { AWAIT_MS = 30000, NAP_US = 20000, TEST_SKIPPED = 77, BY_SIGNAL = 128, TERMINALS_MOST = 400 };

static const char client_script[] =
    "cat >as <<'END' && chmod +x as\n"
    "#!/bin/sh\n"
    "cd \"$(dirname \"$0\")\"; name=$1; shift\n"
    "[ \"$name\" = guest ] && exec ssh -F ssh_config -o PubkeyAuthentication=no valley \"$@\"\n"
    "[ -f \"key-$name\" ] || ssh-keygen -q -t ed25519 -N '' -f \"key-$name\"\n"
    "exec ssh -F ssh_config -i \"key-$name\" valley \"$@\"\n"
    "END\n";

/* The port and the login name are those of the line that the host printed. */
static const char client_settings[] =
    "sed -nE 's/^ssh -p ([0-9]+) (.*)@127.0.0.1$/Port \\1\\nUser \\2/p' out >ssh_config;"
    "printf '%s\\n' 'HostName 127.0.0.1' 'HostKeyAlias valley' 'UserKnownHostsFile known_hosts'"
    " 'GlobalKnownHostsFile /dev/null' 'StrictHostKeyChecking accept-new' 'IdentitiesOnly yes'"
    " 'IdentityAgent none' 'SendEnv LANG LC_*' 'LogLevel ERROR' >>ssh_config";

static pid_t listener;
static struct pty *terminals[TERMINALS_MOST];
static int32_t terminal_count;

struct outcome shell_format(const char *format, ...)
{
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return shell(line);
}

int hosted_check_tools(void)
{
    return shell("command -v ssh && command -v ssh-keygen && command -v pgrep").status == 0
               ? 0
               : TEST_SKIPPED;
}

int hosted_enter(void **state)
{
    if (shell_enter(state) != 0)
        return -1;
    return shell(client_script).status ||
           shell("thorp --new --seed 7 --map glade --dump=status").status;
}

int hosted_leave(void **state)
{
    while (terminal_count > 0)
        pty_close(terminals[--terminal_count]);
    if (listener)
        hosted_stop(SIGTERM);
    return scratch_leave(state);
}

void hosted_await(const char *line)
{
    for (const int64_t end_ms = pty_now_ms() + AWAIT_MS; shell(line).status != 0; usleep(NAP_US)) {
        if (pty_now_ms() > end_ms)
            fail_msg("`%s` never held. The host's log: %s", line, shell("cat log").out);
    }
}

void hosted_start(const char *limits, const char *options)
{
    char line[512];
    snprintf(line, sizeof line,
             "THORP_LIMITS='arrivals=1000 handshake=5m %s' exec \"$0\" --host=0 %s >out 2>>log",
             limits, options);
    unlink("out");
    listener = fork();
    if (listener == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        signal(SIGINT, SIG_DFL);
        execlp("sh", "sh", "-c", line, pty_thorp_path(), NULL);
        _exit(EXIT_FAILURE);
    }
    hosted_await("grep -q Ctrl-C out");
    shell_output(client_settings);
}

int hosted_stop(int signal_number)
{
    int status = 0;
    kill(listener, signal_number);
    waitpid(listener, &status, 0);
    listener = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : BY_SIGNAL + WTERMSIG(status);
}

pid_t hosted_listener(void)
{
    return listener;
}

int32_t hosted_port(void)
{
    return (int32_t)shell_number("sed -n 's/^Port //p' ssh_config");
}

static struct pty *start_terminal(struct pty_options options)
{
    assert_true(terminal_count < TERMINALS_MOST);
    return terminals[terminal_count++] = pty_start(options);
}

struct pty *hosted_ssh(struct pty_options options)
{
    options.program = options.program ? options.program : "./as";
    return start_terminal(options);
}

static bool asks_name_or_shows_picture(struct pty *pty, void *context)
{
    (void)context;
    return pty_find(pty, "Your name:", NULL) || pty_find(pty, PICTURE, NULL);
}

struct pty *hosted_visit(const char *name)
{
    struct pty *pty = hosted_ssh((struct pty_options){.arguments = PTY_LIST(name)});
    pty_wait_until(pty, asks_name_or_shows_picture, NULL);
    if (!pty_find(pty, PICTURE, NULL)) {
        pty_type(pty, name);
        pty_type(pty, "\r");
        pty_wait_for(pty, PICTURE);
    }
    return pty;
}

struct pty *hosted_play(void)
{
    char folder[PATH_MAX];
    char variable[PATH_MAX + 32];
    snprintf(variable, sizeof variable, "XDG_DATA_HOME=%s", getcwd(folder, sizeof folder));
    struct pty *pty = start_terminal((struct pty_options){.environment = PTY_LIST(variable)});
    pty_wait_for(pty, PICTURE);
    return pty;
}

void hosted_quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
}

void hosted_assert_ended(struct pty *pty, const char *words)
{
    pty_wait_for_output(pty, words);
    assert_int_equal(pty_wait_for_exit(pty), 1);
    pty_assert_restored(pty);
}

static pid_t process_from(struct outcome outcome)
{
    const pid_t process = (pid_t)strtol(outcome.out, NULL, 10);
    assert_true(process > 1);
    return process;
}

pid_t hosted_newest_game(void)
{
    return process_from(shell_format("pgrep -n -x -P %d thorp", listener));
}

pid_t hosted_newest_connection(void)
{
    return process_from(shell_format("pgrep -n -P $(pgrep -o -P %d)", listener));
}
