/* One person as a picture. */
#pragma once

#include "art/people/hold_art.h"

/* The furthest that any part of a figure, or a mark over it, is from its feet. */
enum { FIGURE_REACH_CELLS = 3 };

struct outfit {
    const struct body *body;
    const struct twins *hat; /* or NULL */
    enum role dyes[DYE_COUNT];
};

struct figure {
    struct point feet;
    enum facing facing;
    struct outfit outfit;
    enum posture posture;
    enum hold hold;
    tick_t tick; /* picks the frame of the hold */
};

/* The cell at the top of its head. */
struct point figure_top(const struct figure *figure, const struct look *look);

void figure_paint(const struct canvas *canvas, const struct figure *figure);
