/* A grid, and a painter in front of an emulated terminal. */
#pragma once

#include "support/emulator.h"
#include "term/painter.h"

struct easel {
    struct terminfo terminfo;
    struct outbox outbox;
    struct painter painter;
    struct emulator *emulator;
    struct grid grid;
};

void easel_set_up(struct easel *easel, const char *terminal, struct point size,
                  enum repertoire repertoire);
void easel_take_down(struct easel *easel);

/* Sends the grid to the terminal, and returns the bytes that it took. */
size_t easel_paint(struct easel *easel);

/* The same, and fails the test unless the terminal then shows the grid. */
size_t easel_paint_and_compare(struct easel *easel);
