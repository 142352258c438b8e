/* Turns the difference between the screen and a grid into few bytes. */
#pragma once

#include "strokes.h"
#include "terminfo.h"

enum repertoire {
    REPERTOIRE_ALL,
    REPERTOIRE_UNAMBIGUOUS, /* stand-ins for narrow glyphs, which this terminal may draw wide */
    REPERTOIRE_ASCII,
};

/* Set the first three and zero the rest. */
struct painter {
    const struct terminfo *terminfo;
    struct outbox *outbox;
    enum repertoire repertoire;

    struct grid shown;       /* empty if the screen is not known */
    const struct grid *grid; /* being painted; afterwards it may be gone, and is only compared */
    struct pen pen;
    struct point cursor; /* x is negative if that is not known */
    struct strokes strokes;
};

/* It takes the grid's notes of what is unsent, so no other painter may be given that grid. */
void painter_paint(struct painter *painter, struct grid *grid);

/* The screen was disturbed, so the next grid is painted whole. It frees all that was held. */
void painter_forget(struct painter *painter);
