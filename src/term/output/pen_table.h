/* The pens in use, each with the number by which ncurses knows it as a colour pair.
 *
 * ncurses would send both colours at every change of pair, and all of them again after a change of
 * emphasis. So display.terminfo has it write only the number, and the table turns that into the
 * shortest sequence from the pen that the terminal holds. */
#pragma once

#include "outbox.h"

#include "thorp/base/grid.h"

enum { PEN_BUCKETS = 1024, PEN_NUMBER_LAST = 0x7ffe };

/* Zeroed, it is empty. Number 0 is always the terminal's own pen. */
struct pen_table {
    int32_t last, room;
    struct numbered_pen {
        struct pen pen;
        uint16_t next; /* in its bucket, or 0 */
    } * pens;
    uint16_t buckets[PEN_BUCKETS];
};

void pen_table_empty(struct pen_table *pens);

void pen_table_prefetch(const struct pen_table *pens);

/* A new pen takes the number after `last`, or 0 if there is none left. The ink COLOUR_KEEP is for
 * blanks, which are written with whatever ink the terminal holds. */
int32_t pen_table_number(struct pen_table *pens, struct pen pen);

/* Adds what ncurses wrote for one frame to the outbox, with each pen's number spelt out. A frame
 * begins and ends with the terminal's own pen. */
void pen_table_spell(const struct pen_table *pens, const struct outbox *frame,
                     struct outbox *outbox);
