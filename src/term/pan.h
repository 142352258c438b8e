/* When the view has moved, the terminal can slide what it shows instead of being sent it again. */
#pragma once

#include "terminfo.h"

#include <string.h>

/* Equal, or both blank on the same paper. */
static inline bool cells_look_alike(const struct cell *a, const struct cell *b)
{
    if (a->glyph != b->glyph || a->paper != b->paper)
        return false;
    const bool blank = a->glyph == ' ' && (a->marks[0] | b->marks[0]) == 0 &&
                       !((a->emphasis | b->emphasis) & EMPHASIS_REVERSE);
    return blank || memcmp(a, b, sizeof *a) == 0;
}

/* Slides the screen, and `shown` with it, wherever that brings it closer to `wanted`, which has
 * the same size. The terminal's pen is plain. The cursor is left anywhere. */
void pan_follow(struct grid *shown, const struct grid *wanted, const struct terminfo *terminfo,
                struct outbox *outbox);
