/* A grid, and a display in front of an emulated terminal. */
#pragma once

#include "support/emulator.h"
#include "term/output/display.h"

struct easel {
    struct terminfo terminfo;
    struct outbox outbox;
    struct display display;
    struct emulator *emulator;
    struct grid grid;
};

/* Only one easel is set up at a time. */
void easel_set_up(struct easel *easel, const char *terminal, struct point size,
                  enum repertoire repertoire);

/* Starts the display again at another depth than 24-bit, which it starts with. */
void easel_set_depth(struct easel *easel, enum colour_depth depth);

void easel_take_down(struct easel *easel);

/* Sends the grid to the terminal, and returns the bytes that it took. */
size_t easel_paint(struct easel *easel);

/* Fails the test unless the terminal shows the grid. */
void easel_compare(struct easel *easel);

/* Does both. */
size_t easel_paint_and_compare(struct easel *easel);
