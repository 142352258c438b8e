/* The terminal device: its settings and modes, and how they are put back. */
#pragma once

#include "terminfo.h"

#include "thorp/term/term.h"

#include <termios.h>

struct line {
    int input, output;
    bool passive;
    bool mouse;                      /* it reports the mouse */
    bool taken;                      /* the settings and modes are ours */
    struct term_requests requests;   /* those that are switched on */
    struct termios found;            /* the settings to go back to */
    struct outbox greeting, parting; /* made in advance, since a crash cannot */
};

/* Finds the terminal, and changes nothing on it. */
bool line_open(struct line *line, const struct terminfo *terminfo, bool passive,
               struct error *error);
void line_close(struct line *line);

/* Changes the settings, and adds what switches the modes on. In the background it waits to be
 * brought forward, and returns false if a signal comes first. */
bool line_take(struct line *line, struct outbox *outbox);

void line_request(struct line *line, struct outbox *outbox, struct term_requests requests);

/* False once the shell has taken it back, as when a script that runs this program has died. */
bool line_is_ours(const struct line *line);

/* Adds what switches every mode off, and undoes a Ctrl-S so that it can get through. */
void line_start_leaving(struct line *line, struct outbox *outbox);

/* Drops unread input, and puts the settings back. */
void line_give_back(struct line *line);

/* All of leaving at once, in place of any output that is waiting. Safe in a signal handler. */
void line_rescue(const struct line *line);
