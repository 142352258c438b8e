/* The terminal device: its settings and modes, and how they are restored. */
#pragma once

#include "output/outbox.h"
#include "output/terminfo.h"

#include "thorp/term/term.h"

#include <termios.h>

/* The reports that are switched on and off while the program runs. */
struct tty_reports {
    bool mouse;   /* buttons, the wheel and focus */
    bool pointer; /* movement with no button held */
    bool key_releases;
};

struct tty {
    int input, output;
    enum term_use use;
    bool taken; /* the settings and modes have been changed, and not yet restored */
    struct tty_reports reports;
    struct termios found; /* the settings to restore */
    /* The bytes that switch the modes on and off. They are ready in advance for a crash handler. */
    struct outbox enter_modes, leave_modes;
};

/* Finds the terminal, and changes nothing on it. */
bool tty_open(struct tty *tty, const struct terminfo *terminfo, enum term_use use,
              struct error *error);
void tty_close(struct tty *tty);

/* Changes the settings, and adds the bytes that switch the modes on. In the background it waits
 * to be brought to the foreground, and returns false if a signal comes first. */
bool tty_take(struct tty *tty, struct outbox *outbox);

/* Adds the bytes that switch to these reports. */
void tty_set_reports(struct tty *tty, struct outbox *outbox, struct tty_reports reports);

/* False once the shell has taken it back, as when a script that runs this program has died. */
bool tty_is_ours(const struct tty *tty);

/* Adds the bytes that switch every mode off, and undoes a Ctrl-S so that they can get through. */
void tty_start_leaving(struct tty *tty, struct outbox *outbox);

/* Drops unread input, and restores the settings. */
void tty_give_back(struct tty *tty);

/* Drops waiting output, and restores the modes and settings at once. Safe in a signal handler. */
void tty_rescue(const struct tty *tty);

/* Sleeps for less than a second. Safe in a signal handler. */
void tty_pause(int32_t duration_ms);
