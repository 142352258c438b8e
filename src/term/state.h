/* An open terminal, and the functions that term.c, questions.c and leaving.c share. */
#pragma once

#include "input/decoder.h"
#include "output/display.h"
#include "output/pacing.h"
#include "tty.h"

struct term {
    struct terminfo terminfo;
    struct tty tty;
    struct outbox outbox;
    struct pacing pacing;
    struct display display; /* not opened for TERM_LINES */
    struct decoder decoder;
    struct term_traits traits;
    struct term_requests requests;
    int signals; /* readable when one has come */
    struct {
        bool input, output, signals;
    } ready;            /* as the last term_wait found them */
    int64_t now_ms;     /* the latest time that the caller gave */
    int64_t opened_ms;  /* the first time that the caller gave, or TERM_NO_DEADLINE */
    bool in_gnu_screen; /* a guess, until the terminal has said what it is */
    bool changed;       /* TERM_EVENT_CHANGED is due */
    bool ctrl_z;        /* that key was pressed, and the process has not yet been continued */
    bool hung_up;
    bool quit_told; /* TERM_EVENT_QUIT has been returned */
};

/* Each does what can be done without blocking, and notes a hang-up. */
void term_send(struct term *term);
void term_receive(struct term *term);

/* Measures the screen again, and has the caller draw all of it. */
void term_lose_screen(struct term *term);

/* Asks the terminal what it can do. The answers come as input, so nothing waits for them. */
void term_ask_questions(struct term *term);
void term_take_answer(struct term *term, enum decoded_kind answer);

/* Switches on the reports that are both wanted and known to work, and the others off. */
void term_update_reports(struct term *term);

/* Leaves the terminal as it was found, with no input on its way to the shell. */
void term_give_back(struct term *term);
