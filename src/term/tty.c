#include "tty.h"

#include "input/kitty.h"
#include "output/display.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

/* Terminfo's own strings for the cursor also change its blinking and shape, permanently. */
#define CURSOR_OFF  "\033[?25l"
#define CURSOR_ON   "\033[?25h"
#define PASTE_ON    "\033[?2004h"
#define PASTE_OFF   "\033[?2004l"
#define MOUSE_ON    "\033[?1000h\033[?1002h\033[?1006h\033[?1004h"
#define MOUSE_OFF   "\033[?1003l\033[?1002l\033[?1000l\033[?1006l\033[?1004l"
#define POINTER_ON  "\033[?1003h"
#define POINTER_OFF "\033[?1003l\033[?1002h"
#define CLEAR       "\033[H\033[2J"

enum { RESCUE_WAIT_MS = 100, LARGEST_SIDE = 2000 };

bool term_measure(int32_t *width, int32_t *height)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return false;
    *width = min32(size.ws_col, LARGEST_SIDE);
    *height = min32(size.ws_row, LARGEST_SIDE);
    return true;
}

static bool is_in_foreground(int descriptor)
{
    const pid_t foreground = tcgetpgrp(descriptor);
    return foreground < 0 || foreground == getpgrp();
}

bool term_is_in_background(void)
{
    return !is_in_foreground(STDOUT_FILENO);
}

static void compose_modes(struct tty *tty, const struct terminfo *terminfo)
{
    if (tty->use != TERM_SCREENSAVER && terminfo->draws) {
        outbox_add_text(&tty->enter_modes, PASTE_ON);
        outbox_add_text(&tty->leave_modes, PASTE_OFF);
    }
    if (tty->use == TERM_LINES)
        return;
    outbox_add_text(&tty->enter_modes, terminfo->enter_screen);
    outbox_add_text(&tty->enter_modes, CURSOR_OFF);
    /* It is cleared because there may be no alternate screen to leave. */
    outbox_add_text(&tty->leave_modes, PLAIN_PEN CURSOR_ON CLEAR);
    outbox_add_text(&tty->leave_modes, terminfo->leave_screen);
}

bool tty_open(struct tty *tty, const struct terminfo *terminfo, enum term_use use,
              struct error *error)
{
    *tty = (struct tty){.output = STDOUT_FILENO, .use = use};
    if (!isatty(tty->output))
        return error_set(error,
                         "standard output is not a terminal; run this in one, or with ssh -t");
    tty->input = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
    if (tty->input < 0)
        return error_set(error, "there is no terminal to read keys from; use --dump, or ssh -t");
    compose_modes(tty, terminfo);
    return true;
}

void tty_close(struct tty *tty)
{
    close(tty->input);
    outbox_release(&tty->enter_modes);
    outbox_release(&tty->leave_modes);
}

bool tty_take(struct tty *tty, struct outbox *outbox)
{
    /* In the background this stops the process, so that it never saves the shell's settings. */
    if (tcflow(tty->input, TCOON) != 0)
        return false;
    if (tty->taken) /* after SIGSTOP, which gives no chance to leave */
        tty_start_leaving(tty, outbox);
    else if (tcgetattr(tty->input, &tty->found) != 0)
        return false;

    const bool passive = tty->use == TERM_SCREENSAVER;
    struct termios settings = tty->found;
    settings.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | (passive ? IXON : 0));
    if (tty->use != TERM_LINES)
        settings.c_oflag &= ~(tcflag_t)OPOST;
    settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN | (passive ? ISIG : 0));
    settings.c_lflag |= NOFLSH; /* or Ctrl-C would discard pacing's markers and their answers */
    /* Ctrl-Z comes as a key. As a signal it would stop a script that runs this program at once,
     * and the shell would have the terminal before it was restored. */
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    tty->taken = tcsetattr(tty->input, TCSANOW, &settings) == 0;
    if (tty->taken)
        outbox_add(outbox, tty->enter_modes.bytes, tty->enter_modes.length);
    return tty->taken;
}

void tty_set_reports(struct tty *tty, struct outbox *outbox, struct tty_reports reports)
{
    if (reports.mouse != tty->reports.mouse) {
        outbox_add_text(outbox, reports.mouse ? MOUSE_ON : MOUSE_OFF);
        tty->reports.pointer = false;
    }
    reports.pointer &= reports.mouse;
    if (reports.pointer != tty->reports.pointer)
        outbox_add_text(outbox, reports.pointer ? POINTER_ON : POINTER_OFF);
    if (reports.key_releases != tty->reports.key_releases)
        outbox_add_text(outbox, reports.key_releases ? KITTY_PUSH_FLAGS : KITTY_POP_FLAGS);
    tty->reports = reports;
}

bool tty_is_ours(const struct tty *tty)
{
    return is_in_foreground(tty->input);
}

/* Works even if the shell has already moved this job to the background. */
static void apply(const struct tty *tty, const struct termios *settings, bool drop_input)
{
    sigset_t stopping;
    sigset_t before;
    sigemptyset(&stopping);
    sigaddset(&stopping, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stopping, &before);
    if (drop_input && tty_is_ours(tty))
        tcflush(tty->input, TCIFLUSH);
    tcsetattr(tty->input, TCSANOW, settings);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void resume_output(const struct tty *tty)
{
    struct termios settings;
    if (tcgetattr(tty->input, &settings) == 0) {
        settings.c_iflag &= ~(tcflag_t)IXON;
        apply(tty, &settings, false);
    }
}

void tty_start_leaving(struct tty *tty, struct outbox *outbox)
{
    resume_output(tty);
    tty_set_reports(tty, outbox, (struct tty_reports){0});
    outbox_add(outbox, tty->leave_modes.bytes, tty->leave_modes.length);
}

void tty_give_back(struct tty *tty)
{
    apply(tty, &tty->found, true);
    tty->taken = false;
}

void tty_rescue(const struct tty *tty)
{
    if (!tty->taken)
        return;
    resume_output(tty);
    tcflush(tty->output, TCOFLUSH);
    if (tty->use != TERM_LINES) /* a frame may have been cut short */
        write_without_blocking(tty->output, END_UPDATE, strlen(END_UPDATE));
    if (tty->reports.key_releases)
        write_without_blocking(tty->output, KITTY_POP_FLAGS, strlen(KITTY_POP_FLAGS));
    if (tty->reports.mouse)
        write_without_blocking(tty->output, MOUSE_OFF, strlen(MOUSE_OFF));
    write_without_blocking(tty->output, tty->leave_modes.bytes, tty->leave_modes.length);
    tty_pause(RESCUE_WAIT_MS); /* for reports and answers that were already on their way */
    apply(tty, &tty->found, true);
}

void tty_pause(int32_t duration_ms)
{
    select(0, NULL, NULL, NULL, &(struct timeval){.tv_usec = (suseconds_t)duration_ms * 1000});
}
