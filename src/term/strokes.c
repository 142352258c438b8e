#include "strokes.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum {
    SORTED_AT_ONCE = 1024, /* so that a slow link still fills the screen from the top down */
    COLOUR_BITS = 26,
};

/* Takes the cell into the stroke if it comes next and one pen will do for both. */
static bool extend(struct pen_stroke *stroke, struct pen_stroke cell)
{
    if (!point_equal(point_offset(stroke->at, stroke->length, 0), cell.at) ||
        stroke->pen.paper != cell.pen.paper ||
        (stroke->pen.emphasis ^ cell.pen.emphasis) & EMPHASIS_REVERSE)
        return false;
    if (stroke->blank) {
        stroke->pen = cell.pen;
        stroke->blank = cell.blank;
    } else if (!cell.blank &&
               (stroke->pen.ink != cell.pen.ink || stroke->pen.emphasis != cell.pen.emphasis)) {
        return false;
    }
    stroke->length++;
    return true;
}

static void add(struct strokes *strokes, struct point at, const struct cell *cell)
{
    struct pen_stroke stroke = {
        .at = at, .length = 1, .pen.paper = cell->paper, .blank = cell_is_blank(cell)};
    if (!stroke.blank)
        stroke.pen = (struct pen){cell->ink, cell->paper, cell->emphasis};
    if (strokes->count > 0 && extend(&strokes->items[strokes->count - 1], stroke))
        return;
    if (strokes->count == strokes->capacity) {
        strokes->capacity = 2 * strokes->capacity + SORTED_AT_ONCE;
        strokes->items = memory_resize(strokes->items, (size_t)strokes->capacity, sizeof stroke);
    }
    strokes->items[strokes->count++] = stroke;
}

int32_t strokes_find(struct strokes *strokes, const struct grid *shown, struct grid *wanted)
{
    strokes->count = 0;
    int32_t changed = 0;
    for (int32_t note = 0; note < grid_note_count(wanted); note++) {
        while (wanted->notes[note].unsent) {
            const int32_t i = note * NOTED_CELLS + set_take(&wanted->notes[note].unsent);
            if (!cells_look_alike(&shown->cells[i], &wanted->cells[i])) {
                add(strokes, (struct point){i % wanted->width, i / wanted->width},
                    &wanted->cells[i]);
                changed++;
            }
        }
    }
    return changed;
}

static int compare(const void *first, const void *second)
{
    const uint64_t *a = first;
    const uint64_t *b = second;
    return (*a > *b) - (*a < *b);
}

/* Plain numbers sort several times faster than strokes do. */
static uint64_t rank(struct pen pen, int32_t place)
{
    const uint64_t emphasis = pen.emphasis;
    return ((emphasis << COLOUR_BITS | pen.paper) << COLOUR_BITS | pen.ink) * SORTED_AT_ONCE +
           (uint64_t)place;
}

void strokes_each(const struct strokes *strokes, stroke_painter *paint, void *context)
{
    for (int32_t start = 0; start < strokes->count; start += SORTED_AT_ONCE) {
        const struct pen_stroke *batch = &strokes->items[start];
        const int32_t count = min32(strokes->count - start, SORTED_AT_ONCE);
        uint64_t ranks[SORTED_AT_ONCE];
        for (int32_t i = 0; i < count; i++)
            ranks[i] = rank(batch[i].pen, i);
        qsort(ranks, (size_t)count, sizeof *ranks, compare);
        for (int32_t i = 0; i < count; i++)
            paint(context, batch[ranks[i] % SORTED_AT_ONCE]);
    }
}

void strokes_release(struct strokes *strokes)
{
    free(strokes->items);
    *strokes = (struct strokes){0};
}
