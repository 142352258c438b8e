/* What kind of terminal this is, from ncursesw's database and the environment. */
#pragma once

#include "outbox.h"

#include "thorp/base/error.h"
#include "thorp/base/grid.h"

enum capability {
    CAN_MOVE,        /* row, column */
    CAN_ERASE_CELLS, /* this one and those down to CAN_DELETE_ROWS take a count */
    CAN_INSERT_CELLS,
    CAN_DELETE_CELLS,
    CAN_INSERT_ROWS,
    CAN_DELETE_ROWS,
    CAN_CLEAR,
    CAN_ENTER_SCREEN,
    CAN_LEAVE_SCREEN,
    CAN_REPORT_MOUSE,
    CAN_COUNT,
};

struct terminfo {
    void *entry;
    const char *name;               /* TERM, or the one that stands in for it */
    const char *strings[CAN_COUNT]; /* NULL for what it cannot do */
    bool erases_in_colour;          /* else erased cells take the terminal's own background */
    bool corner_scrolls;            /* writing the last cell of all would scroll the screen */
    bool console;                   /* a console or a real VT: few glyphs, and few queries */
};

/* An unknown TERM gets a safe entry. Fails for a terminal that does not speak ECMA-48. */
bool terminfo_load(struct terminfo *terminfo, struct error *error);
void terminfo_release(struct terminfo *terminfo);

/* Adds the capability's sequence, if there is one. Arguments that it does not take are ignored. */
void terminfo_add(const struct terminfo *terminfo, struct outbox *outbox,
                  enum capability capability, int32_t first, int32_t second);
