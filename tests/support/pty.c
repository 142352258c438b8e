#include "support/pty.h"

#include "support/emulator.h"
#include "support/job.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "thorp/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_MS = 20000, RECHECK_MS = 20, NO_STATUS = -1 };

struct pty {
    int terminal; /* the user's end, or -1 after a hang-up */
    int device;   /* the program's end, held open to see what it leaves there */
    struct termios settings;
    struct job job;
    int status; /* the latest that pty_wait_for_exit has not yet returned */
    bool ended;
    bool mute;
    struct emulator *emulator;
    char *output;
    size_t output_length;
    struct scratch home;
};

const char *pty_thorp_path(void)
{
    return THORP_PATH;
}

int64_t pty_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void size_terminal(const struct pty *pty, int32_t width, int32_t height)
{
    const struct winsize size = {.ws_col = (uint16_t)width, .ws_row = (uint16_t)height};
    assert_int_equal(ioctl(pty->terminal, TIOCSWINSZ, &size), 0);
}

struct pty *pty_start(struct pty_options options)
{
    const int32_t width = options.width ? options.width : 80;
    const int32_t height = options.height ? options.height : 24;
    const struct emulator_claims claims = {.key_releases = options.key_releases,
                                           .plain_escapes = options.plain_escapes,
                                           .light_background = options.light_background,
                                           .wide_ambiguous = options.wide_ambiguous,
                                           .gnu_screen = options.gnu_screen};
    struct pty *pty = memory_allocate(1, sizeof *pty);
    *pty = (struct pty){.terminal = posix_openpt(O_RDWR | O_NOCTTY),
                        .status = NO_STATUS,
                        .mute = options.mute,
                        .emulator = emulator_create(width, height, claims),
                        .output = memory_allocate(1, 1),
                        .home = scratch_create()};
    assert_true(*pty->home.path);
    assert_true(pty->terminal >= 0 && grantpt(pty->terminal) == 0 && unlockpt(pty->terminal) == 0);
    fcntl(pty->terminal, F_SETFL, O_NONBLOCK);
    fcntl(pty->terminal, F_SETFD, FD_CLOEXEC);
    pty->device = open(ptsname(pty->terminal), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->device, &pty->settings), 0);
    size_terminal(pty, width, height);
    pty->job = job_start(&options, ptsname(pty->terminal), pty->home.path);
    return pty;
}

static void take_status(struct pty *pty)
{
    int status = 0;
    if (read(pty->job.statuses, &status, sizeof status) == sizeof status)
        pty->status = status;
    else
        pty->ended = true;
}

static bool is_readable(int descriptor, int32_t limit_ms)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, limit_ms) > 0;
}

void pty_close(struct pty *pty)
{
    while (!pty->ended && is_readable(pty->job.statuses, 0))
        take_status(pty);
    if (!pty->ended)
        kill(-pty->job.process, SIGKILL);
    pty_hang_up(pty);
    waitpid(pty->job.leader, NULL, 0);
    close(pty->job.statuses);
    close(pty->device);
    scratch_remove(&pty->home);
    emulator_free(pty->emulator);
    free(pty->output);
    free(pty);
}

static void give_up(struct pty *pty, const char *problem, const char *detail)
{
    fprintf(stderr, "The screen:\n%s", pty_screen(pty));
    fail_msg("%s%s", problem, detail);
}

void pty_type(struct pty *pty, const char *bytes)
{
    const int64_t limit_ms = pty_now_ms() + PATIENCE_MS;
    while (*bytes) {
        const ssize_t count = write(pty->terminal, bytes, strlen(bytes));
        if (count > 0)
            bytes += count;
        else if (errno != EAGAIN || pty_now_ms() > limit_ms)
            give_up(pty, "the program takes no input", "");
        else
            poll(&(struct pollfd){.fd = pty->terminal, .events = POLLOUT}, 1, RECHECK_MS);
    }
}

void pty_mouse(struct pty *pty, enum pty_mouse action, struct point at)
{
    static const int buttons[] = {[PTY_MOUSE_DRAG] = 32, [PTY_MOUSE_MOVE] = 35};
    char report[48];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", buttons[action], at.x + 1, at.y + 1,
             action == PTY_MOUSE_RELEASE ? 'm' : 'M');
    pty_type(pty, report);
}

void pty_click(struct pty *pty, struct point at)
{
    pty_mouse(pty, PTY_MOUSE_PRESS, at);
    pty_mouse(pty, PTY_MOUSE_RELEASE, at);
}

void pty_resize(struct pty *pty, int32_t width, int32_t height)
{
    emulator_resize(pty->emulator, width, height);
    size_terminal(pty, width, height);
}

void pty_signal(struct pty *pty, int signal_number)
{
    assert_int_equal(kill(pty->job.process, signal_number), 0);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->terminal >= 0)
        close(pty->terminal);
    pty->terminal = -1;
}

static bool take_output(struct pty *pty)
{
    char bytes[8192];
    const ssize_t count = read(pty->terminal, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    pty->output = memory_resize(pty->output, pty->output_length + (size_t)count + 1, 1);
    memcpy(pty->output + pty->output_length, bytes, (size_t)count);
    pty->output_length += (size_t)count;
    pty->output[pty->output_length] = '\0';
    const char *answers = emulator_feed(pty->emulator, bytes, (size_t)count);
    if (!pty->mute)
        pty_type(pty, answers);
    return true;
}

bool pty_read(struct pty *pty, int32_t limit_ms)
{
    const bool wants_status = !pty->ended && pty->status == NO_STATUS;
    struct pollfd watched[] = {{.fd = pty->terminal, .events = POLLIN},
                               {.fd = wants_status ? pty->job.statuses : -1, .events = POLLIN}};
    poll(watched, COUNT_OF(watched), limit_ms);
    if (watched[1].revents)
        take_status(pty);
    bool came = false;
    const int64_t end_ms = pty_now_ms() + RECHECK_MS;
    while (pty_now_ms() < end_ms && take_output(pty))
        came = true;
    return came;
}

void pty_run_for(struct pty *pty, int32_t duration_ms)
{
    const int64_t end_ms = pty_now_ms() + duration_ms;
    for (int64_t left_ms = duration_ms; left_ms > 0; left_ms = end_ms - pty_now_ms())
        pty_read(pty, (int32_t)left_ms);
}

static void wait_until(struct pty *pty, bool (*holds)(struct pty *, void *), void *context,
                       const char *problem, const char *detail)
{
    const int64_t limit_ms = pty_now_ms() + PATIENCE_MS;
    pty_read(pty, 0);
    while (!emulator_is_steady(pty->emulator) || !holds(pty, context)) {
        if (pty_now_ms() > limit_ms)
            give_up(pty, problem, detail);
        pty_read(pty, RECHECK_MS);
    }
}

void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, void *context), void *context)
{
    wait_until(pty, holds, context, "what was waited for did not happen", "");
}

static bool shows(struct pty *pty, void *text)
{
    return pty_find(pty, *(const char **)text, NULL);
}

static bool lacks(struct pty *pty, void *text)
{
    return !shows(pty, text);
}

static bool has_written(struct pty *pty, void *bytes)
{
    return strstr(pty->output, *(const char **)bytes) != NULL;
}

struct point pty_wait_for(struct pty *pty, const char *text)
{
    wait_until(pty, shows, &text, "never on the screen: ", text);
    struct point at = {0, 0};
    pty_find(pty, text, &at);
    return at;
}

void pty_wait_until_gone(struct pty *pty, const char *text)
{
    wait_until(pty, lacks, &text, "still on the screen: ", text);
}

void pty_wait_for_output(struct pty *pty, const char *bytes)
{
    wait_until(pty, has_written, &bytes, "never written: ", bytes + (*bytes == '\033'));
}

int pty_wait_for_exit(struct pty *pty)
{
    const int64_t limit_ms = pty_now_ms() + PATIENCE_MS;
    while (pty->status == NO_STATUS) {
        if (pty->ended || pty_now_ms() > limit_ms)
            give_up(pty, pty->ended ? "the program had ended before" : "the program runs on", "");
        pty_read(pty, RECHECK_MS);
    }
    while (take_output(pty))
        continue;
    const int status = pty->status;
    pty->status = NO_STATUS;
    return status;
}

bool pty_find(struct pty *pty, const char *text, struct point *at)
{
    return emulator_find(pty->emulator, text, at);
}

const char *pty_screen(struct pty *pty)
{
    return emulator_text(pty->emulator);
}

struct cell pty_cell(struct pty *pty, struct point at)
{
    return emulator_cell(pty->emulator, at);
}

struct point pty_cursor(const struct pty *pty)
{
    return emulator_cursor(pty->emulator);
}

bool pty_has_mode(const struct pty *pty, int32_t mode)
{
    return emulator_has_mode(pty->emulator, mode);
}

const char *pty_output(const struct pty *pty)
{
    return pty->output;
}

void pty_forget_output(struct pty *pty)
{
    pty->output_length = 0;
    pty->output[0] = '\0';
}

void pty_assert_restored(struct pty *pty)
{
    struct termios now;
    assert_int_equal(tcgetattr(pty->device, &now), 0);
    assert_int_equal(now.c_iflag, pty->settings.c_iflag);
    assert_int_equal(now.c_oflag, pty->settings.c_oflag);
    assert_int_equal(now.c_lflag, pty->settings.c_lflag);
    assert_memory_equal(now.c_cc, pty->settings.c_cc, sizeof now.c_cc);
    if (emulator_leftover(pty->emulator))
        give_up(pty, emulator_leftover(pty->emulator), "");

    now.c_lflag &= ~(tcflag_t)ICANON; /* to see a line that is not finished */
    tcsetattr(pty->device, TCSANOW, &now);
    const bool input_left = is_readable(pty->device, 0);
    tcsetattr(pty->device, TCSANOW, &pty->settings);
    if (input_left)
        give_up(pty, "input is left for the shell", "");
}

pid_t pty_process(const struct pty *pty)
{
    return pty->job.process;
}

const char *pty_home(const struct pty *pty)
{
    return pty->home.path;
}
