/* Cells as the bytes that terminals read, for dumps. */
#pragma once

#include "thorp/base/grid.h"

enum { ANSI_LONGEST = 64 }; /* room for what any function writes; none ends it with a NUL */

/* Whether nothing of it shows but its paper. */
static inline bool cell_is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && cell->marks[0] == 0 && !(cell->emphasis & EMPHASIS_REVERSE);
}

/* Such a glyph should be invisible, but rxvt-unicode draws it in the default colours. */
static inline bool cell_is_reversed_in_one_colour(const struct cell *cell)
{
    return cell->emphasis & EMPHASIS_REVERSE && cell->ink == cell->paper &&
           cell->paper != COLOUR_DEFAULT;
}

/* The pen that shows the cell with the least change from `held`: a blank takes any ink. */
struct pen ansi_pen_for(const struct cell *cell, struct pen held);

/* Writes the shortest sequence that turns one pen into the other, and returns its length.
 * A zeroed pen is the terminal's own. */
size_t ansi_change_pen(char bytes[ANSI_LONGEST], struct pen from, struct pen to);

/* Writes the cell's glyph and marks in UTF-8, or its stand-in, and returns the length. The right
 * half of a wide glyph is nothing in UTF-8, and a space beside a stand-in. */
size_t ansi_glyph(char bytes[ANSI_LONGEST], const struct cell *cell, bool ascii);
