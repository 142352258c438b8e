/* The pens in use, each with the number by which ncurses knows it as a colour pair. */
#pragma once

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

/* The pen of that number, for a terminal that holds `held`. */
struct pen pen_table_pen(const struct pen_table *pens, int32_t number, struct pen held);
