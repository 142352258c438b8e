#include "game.h"

#include "confine/confine.h"

#include "thorp/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#define TERM_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._"

enum { GAME_NICENESS = 5 };

/* A stock client does not send COLORTERM, but these names are enough. */
static const char *const terminals_with_all_colours[] = {
    "alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "konsole", "rio", "wezterm"};

static bool has_all_colours(const struct control *request)
{
    for (int32_t i = 0; i < COUNT_OF(terminals_with_all_colours); i++) {
        if (strcasestr(request->variables[CLIENT_TERM], terminals_with_all_colours[i]) ||
            strcasestr(request->variables[CLIENT_LC_TERMINAL], terminals_with_all_colours[i]))
            return true;
    }
    const char *claim = request->variables[CLIENT_COLORTERM];
    return strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0;
}

/* The client's own locale may not be installed here. Those that send none are UTF-8 nowadays. */
static bool takes_utf8(const struct control *request)
{
    for (int32_t i = CLIENT_LC_ALL; i <= CLIENT_LANG; i++) {
        const char *locale = request->variables[i];
        if (*locale)
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    }
    return true;
}

/* The variables that tell a game of the client's terminal, from those that the client sent. */
struct terminal_variables {
    char term[sizeof "TERM=" + CONTROL_WORD_SIZE];
    const char *language, *colour_claim, *no_colour;
};

static struct terminal_variables terminal_variables_for(const struct control *request)
{
    const char *name = request->variables[CLIENT_TERM];
    /* PuTTY, among others, says no more than "xterm". */
    const bool is_fit = text_is_ascii_letter(*name) && !name[strspn(name, TERM_CHARACTERS)] &&
                        strcmp(name, "xterm") != 0;
    struct terminal_variables variables = {
        .language = takes_utf8(request) ? "LANG=C.UTF-8" : "LANG=C",
        .colour_claim = has_all_colours(request) ? "COLORTERM=truecolor" : "COLORTERM=",
        .no_colour = *request->variables[CLIENT_NO_COLOR] ? "NO_COLOR=1" : "NO_COLOR=",
    };
    snprintf(variables.term, sizeof variables.term, "TERM=%s", is_fit ? name : "xterm-256color");
    return variables;
}

/* Nothing of the host's own environment is passed on. */
static void become_game(struct game_paths paths, const struct control *request)
{
    const struct terminal_variables terminal = terminal_variables_for(request);
    char world[sizeof(struct host_path) + sizeof VISIT_VARIABLE];
    snprintf(world, sizeof world, VISIT_VARIABLE "=%s", paths.world);
    const char *const environment[] = {world,
                                       "THORP_THREADS=1",
                                       terminal.term,
                                       terminal.language,
                                       terminal.colour_claim,
                                       terminal.no_colour,
                                       NULL};
    if (confine_game(paths.program, paths.world))
        execle(paths.program, "thorp", request->text, NULL, environment);
    dprintf(STDERR_FILENO, "thorp: the host cannot start the game: %s\n", strerror(errno));
}

static _Noreturn void run_child(struct game_paths paths, const struct control *request, int wire,
                                struct descriptors ends, pid_t listener)
{
    const bool has_terminal = ends.of[1] < 0;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* If the listener is killed, the game still saves and restores the terminal. */
    const bool is_ready =
        prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == listener && setsid() > 0 &&
        (!has_terminal || ioctl(ends.of[0], TIOCSCTTY, 0) == 0) &&
        dup2(has_terminal ? ends.of[0] : open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
        dup2(ends.of[0], STDOUT_FILENO) >= 0 && dup2(ends.of[!has_terminal], STDERR_FILENO) >= 0 &&
        dup2(wire, VISIT_WIRE_DESCRIPTOR) >= 0 && chdir("/") == 0;
    descriptors_close_from(VISIT_WIRE_DESCRIPTOR + 1);
    (void)!nice(GAME_NICENESS);
    if (is_ready)
        become_game(paths, request);
    _exit(EXIT_FAILURE);
}

static bool open_terminal(struct winsize size, struct descriptors *ours, struct descriptors *theirs)
{
    struct termios settings;
    size = window_within_limits(size.ws_col, size.ws_row);
    if (openpty(&ours->of[0], &theirs->of[0], NULL, NULL, &size) != 0 ||
        tcgetattr(theirs->of[0], &settings) != 0)
        return false;
    settings.c_iflag |= IUTF8;
    return tcsetattr(theirs->of[0], TCSANOW, &settings) == 0 &&
           fcntl(ours->of[0], F_SETFL, O_NONBLOCK) == 0;
}

static bool open_pipes(struct descriptors *ours, struct descriptors *theirs)
{
    for (int32_t i = 0; i < CONTROL_DESCRIPTORS; i++) {
        int ends[2];
        if (pipe(ends) != 0)
            return false;
        ours->of[i] = ends[0];
        theirs->of[i] = ends[1];
    }
    return true;
}

pid_t game_start(struct game_paths paths, const struct control *request, int wire,
                 struct descriptors *ends)
{
    struct descriptors theirs = *ends = NO_DESCRIPTORS;
    const bool opened = request->window.ws_col > 0 ? open_terminal(request->window, ends, &theirs)
                                                   : open_pipes(ends, &theirs);
    const pid_t listener = getpid();
    const pid_t process = opened ? fork() : -1;
    if (process == 0)
        run_child(paths, request, wire, theirs, listener);
    descriptors_close(theirs);
    return process;
}
