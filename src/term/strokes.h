/* What differs between two grids, as runs of cells that one pen can paint. */
#pragma once

#include "thorp/base/ansi.h"

#include <string.h>

struct pen_stroke {
    struct point at;
    int32_t length;
    struct pen pen;
    bool blank; /* only the pen's paper matters */
};

/* It starts zeroed. */
struct strokes {
    struct pen_stroke *items;
    int32_t count, capacity;
};

static inline bool cells_look_alike(const struct cell *a, const struct cell *b)
{
    return a->glyph == b->glyph && a->paper == b->paper &&
           ((cell_is_blank(a) && cell_is_blank(b)) || memcmp(a, b, sizeof *a) == 0);
}

/* Takes the notes of the unsent cells of `wanted`, lists the strokes among them in reading order,
 * and returns how many cells those cover. The grids have the same size. */
int32_t strokes_find(struct strokes *strokes, const struct grid *shown, struct grid *wanted);

typedef void stroke_painter(void *context, struct pen_stroke stroke);

/* Takes the strokes of each pen together: changing pens costs three times as much as moving. */
void strokes_each(const struct strokes *strokes, stroke_painter *paint, void *context);

void strokes_release(struct strokes *strokes);
