#include "strokes.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { SORTED_AT_ONCE = 1024 }; /* so that a slow link still fills the screen from the top down */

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
    const struct pen_stroke *a = first;
    const struct pen_stroke *b = second;
    if (a->pen.emphasis != b->pen.emphasis)
        return a->pen.emphasis - b->pen.emphasis;
    if (a->pen.paper != b->pen.paper)
        return a->pen.paper < b->pen.paper ? -1 : 1;
    if (a->pen.ink != b->pen.ink)
        return a->pen.ink < b->pen.ink ? -1 : 1;
    return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

void strokes_sort(struct strokes *strokes)
{
    for (int32_t start = 0; start < strokes->count; start += SORTED_AT_ONCE)
        qsort(strokes->items + start, (size_t)min32(strokes->count - start, SORTED_AT_ONCE),
              sizeof *strokes->items, compare);
}

void strokes_release(struct strokes *strokes)
{
    free(strokes->items);
    *strokes = (struct strokes){0};
}
