/* The screen, as ncurses holds it. Grids go in, and the bytes that update the terminal come out.
 * There is one display at a time. */
#pragma once

#include "capture.h"
#include "pen_table.h"
#include "terminfo.h"

/* A terminal that knows these shows nothing between them until the second has arrived. */
#define BEGIN_UPDATE "\033[?2026h"
#define END_UPDATE   "\033[?2026l"

#define PLAIN_PEN "\033[m"

enum repertoire {
    REPERTOIRE_ALL,
    REPERTOIRE_UNAMBIGUOUS, /* ASCII stand-ins for narrow glyphs that the terminal may draw wide */
    REPERTOIRE_ASCII,
};

struct display {
    void *screen; /* ncurses' SCREEN */
    struct capture capture;
    enum colour_depth depth;
    enum repertoire repertoire; /* call display_forget after changing it */
    bool corner_scrolls;
    bool falls_back; /* on an installed entry, with which ncurses sends the colours itself */

    struct grid given;       /* what ncurses was last given; empty if the screen is not known */
    const struct grid *grid; /* the last one drawn. It may have been freed, and is only compared. */
    struct outbox frame;     /* as ncurses wrote it */
    struct pen_table pens;
    int32_t pen_limit; /* once that number is passed, the pens are numbered afresh */
};

/* Sends nothing to the terminal. The depth that it settles on may be less than the one asked for.
 * Catch signals first, or ncurses installs handlers of its own. */
bool display_open(struct display *display, const struct terminfo *terminfo, enum colour_depth depth,
                  struct error *error);
void display_close(struct display *display);

/* Adds the bytes that make the terminal show the grid, with its cursor at the grid's. It clears
 * the grid's notes of unsent cells. */
void display_draw(struct display *display, struct grid *grid, struct outbox *outbox);

/* The terminal's contents are no longer known, so the next grid is drawn in full. */
void display_forget(struct display *display);
