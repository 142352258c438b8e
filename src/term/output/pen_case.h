/* The pens in use, each with the number by which ncurses knows it as a colour pair.
 *
 * ncurses would send both colours at every change of pair, and all of them again after a change of
 * emphasis. So display.terminfo has it write only the number, and the case turns that into the
 * shortest sequence from the pen that the terminal holds. */
#pragma once

#include "outbox.h"

#include "thorp/base/grid.h"

enum { PEN_BUCKETS = 1024, PEN_NUMBER_LAST = 0x7ffe };

/* Zeroed, it is empty. Number 0 is always the terminal's own pen. */
struct pen_case {
    int32_t last, room;
    struct numbered_pen {
        struct pen pen;
        uint16_t next; /* in its bucket, or 0 */
    } * pens;
    uint16_t buckets[PEN_BUCKETS];
};

void pen_case_empty(struct pen_case *pens);

void pen_case_prefetch(const struct pen_case *pens);

/* A new pen takes the number after `last`, or 0 if there is none left. The ink COLOUR_KEEP is for
 * blanks, which are written with whatever ink the terminal holds. */
int32_t pen_case_number(struct pen_case *pens, struct pen pen);

/* Adds what ncurses wrote for one frame to the outbox, with each pen's number spelt out. A frame
 * begins and ends with the terminal's own pen. */
void pen_case_spell(const struct pen_case *pens, const struct outbox *frame, struct outbox *outbox);
