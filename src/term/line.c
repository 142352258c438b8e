#include "line.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Terminfo's own strings for the cursor also change its blinking and shape, for good. */
#define CURSOR_OFF   "\033[?25l"
#define CURSOR_ON    "\033[?25h"
#define PASTE_ON     "\033[?2004h"
#define PASTE_OFF    "\033[?2004l"
#define MOUSE_ON     "\033[?1000h\033[?1002h\033[?1006h\033[?1004h" /* and focus */
#define MOUSE_OFF    "\033[?1003l\033[?1002l\033[?1000l\033[?1006l\033[?1004l"
#define POINTER_ON   "\033[?1003h"
#define POINTER_OFF  "\033[?1003l\033[?1002h"
#define RELEASES_ON  "\033[>11u"
#define RELEASES_OFF "\033[<u"
#define END_FRAME    "\033[?2026l\033[m" /* for one that was cut short */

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

static void compose(struct line *line, const struct terminfo *terminfo)
{
    terminfo_add(terminfo, &line->greeting, CAN_ENTER_SCREEN, 0, 0);
    outbox_add_text(&line->greeting, CURSOR_OFF);
    outbox_add_text(&line->parting, END_FRAME CURSOR_ON);
    if (!line->passive) {
        outbox_add_text(&line->greeting, PASTE_ON);
        outbox_add_text(&line->parting, PASTE_OFF);
    }
    if (line->mouse) {
        outbox_add_text(&line->greeting, MOUSE_ON);
        outbox_add_text(&line->parting, MOUSE_OFF);
    }
    terminfo_add(terminfo, &line->parting, CAN_CLEAR, 0, 0); /* there may be no other screen */
    terminfo_add(terminfo, &line->parting, CAN_LEAVE_SCREEN, 0, 0);
}

bool line_open(struct line *line, const struct terminfo *terminfo, bool passive,
               struct error *error)
{
    *line = (struct line){
        .output = STDOUT_FILENO,
        .passive = passive,
        .mouse = !passive && terminfo->strings[CAN_REPORT_MOUSE],
    };
    if (!isatty(line->output))
        return error_set(error,
                         "standard output is not a terminal; run this in one, or with ssh -t");
    line->input = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
    if (line->input < 0)
        return error_set(error, "there is no terminal to read keys from; use --dump, or ssh -t");
    compose(line, terminfo);
    return true;
}

void line_close(struct line *line)
{
    close(line->input);
    outbox_release(&line->greeting);
    outbox_release(&line->parting);
}

bool line_take(struct line *line, struct outbox *outbox)
{
    /* This stops a background job, so that the settings are not read while the shell has them. */
    if (tcflow(line->input, TCOON) != 0)
        return false;
    if (line->taken) /* after SIGSTOP, which gives no chance to leave */
        line_start_leaving(line, outbox);
    else if (tcgetattr(line->input, &line->found) != 0)
        return false;

    struct termios settings = line->found;
    settings.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | (line->passive ? IXON : 0));
    settings.c_oflag &= ~(tcflag_t)OPOST;
    settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN | (line->passive ? ISIG : 0));
    settings.c_lflag |= NOFLSH; /* or Ctrl-C would lose markers and their answers */
    /* Ctrl-Z comes as a key. As a signal it would stop a script that runs this program at once,
     * and the shell would have the terminal before it was restored. */
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    line->taken = tcsetattr(line->input, TCSANOW, &settings) == 0;
    if (line->taken)
        outbox_add(outbox, line->greeting.bytes, line->greeting.length);
    return line->taken;
}

void line_request(struct line *line, struct outbox *outbox, struct term_requests requests)
{
    requests.pointer &= line->mouse;
    if (requests.pointer != line->requests.pointer)
        outbox_add_text(outbox, requests.pointer ? POINTER_ON : POINTER_OFF);
    if (requests.key_releases != line->requests.key_releases)
        outbox_add_text(outbox, requests.key_releases ? RELEASES_ON : RELEASES_OFF);
    line->requests = requests;
}

bool line_is_ours(const struct line *line)
{
    const pid_t foreground = tcgetpgrp(line->input);
    return foreground < 0 || foreground == getpgrp();
}

/* Works even if the shell has already moved this job to the background. */
static void apply(const struct line *line, const struct termios *settings, bool drop_input)
{
    sigset_t stopping;
    sigset_t before;
    sigemptyset(&stopping);
    sigaddset(&stopping, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stopping, &before);
    if (drop_input && line_is_ours(line))
        tcflush(line->input, TCIFLUSH);
    tcsetattr(line->input, TCSANOW, settings);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void resume_output(const struct line *line)
{
    struct termios settings;
    if (tcgetattr(line->input, &settings) == 0) {
        settings.c_iflag &= ~(tcflag_t)IXON;
        apply(line, &settings, false);
    }
}

void line_start_leaving(struct line *line, struct outbox *outbox)
{
    resume_output(line);
    line_request(line, outbox, (struct term_requests){0});
    outbox_add(outbox, line->parting.bytes, line->parting.length);
}

void line_give_back(struct line *line)
{
    apply(line, &line->found, true);
    line->taken = false;
}

void line_rescue(const struct line *line)
{
    if (!line->taken)
        return;
    resume_output(line);
    tcflush(line->output, TCOFLUSH);
    char releases_off[] = RELEASES_OFF;
    struct outbox first = {.bytes = releases_off, .length = sizeof releases_off - 1};
    struct outbox rest = line->parting;
    if (line->requests.key_releases)
        outbox_send(&first, line->output);
    outbox_send(&rest, line->output);
    poll(NULL, 0, RESCUE_WAIT_MS); /* for reports and answers that were already on their way */
    apply(line, &line->found, true);
}
