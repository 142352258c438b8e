/* An open terminal, as the files that work on all of it see it. */
#pragma once

#include "decoder.h"
#include "line.h"
#include "pacing.h"
#include "painter.h"

enum { WATCH_INPUT, WATCH_OUTPUT, WATCH_SIGNALS };

struct term {
    struct terminfo terminfo;
    struct line line;
    struct outbox outbox;
    struct pacing pacing;
    struct painter painter;
    struct decoder decoder;
    struct term_traits traits;
    int signals;
    int64_t now_ms;    /* the latest that the caller gave */
    int64_t opened_ms; /* the first that the caller gave, or TERM_NO_DEADLINE */
    bool changed;      /* TERM_EVENT_CHANGED is due */
    bool ctrl_z;       /* TERM_EVENT_SUSPEND is due, or under way, by that key */
    bool hung_up;
    bool quit_told;
};

/* Each does what can be done without blocking, and notes a hang-up. */
void term_send(struct term *term);
void term_receive(struct term *term);

/* Leaves the terminal as it was found, with nothing on its way to the shell. */
void term_give_back(struct term *term);
