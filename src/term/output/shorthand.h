/* display.terminfo has ncurses write two things in a shorthand of control characters.
 *
 * A change of pen is only the pen's number. ncurses would send both colours each time, and all of
 * them again after a change of emphasis.
 *
 * A short move to the right is one byte. ncurses writes a gap between two changes again if it has
 * no more cells than a move has bytes, and does not count the changes of pen that this takes. */
#pragma once

#include "outbox.h"
#include "pen_table.h"

/* Adds what ncurses wrote for one frame to the outbox, with the shorthand spelt out. A frame begins
 * and ends with the terminal's own pen. */
void shorthand_spell(const struct pen_table *pens, const struct outbox *frame,
                     struct outbox *outbox);
