#include "painter.h"

#include "pan.h"

#include "thorp/base/ansi.h"

enum {
    SWEEPING_SHARE = 12, /* a frame that changes one cell in so many may be a pan */
    LONGEST_RETYPED = 3, /* typing more cells again costs more than stepping over them */
    SHORTEST_ERASED = 11,
};

static const struct point nowhere = {-1, -1};

static void send(struct painter *painter, enum capability capability, int32_t first, int32_t second)
{
    terminfo_add(painter->terminfo, painter->outbox, capability, first, second);
}

static bool can(const struct painter *painter, enum capability capability)
{
    return painter->terminfo->strings[capability] != NULL;
}

static void take_pen(struct painter *painter, struct pen pen)
{
    char bytes[ANSI_LONGEST];
    outbox_add(painter->outbox, bytes, ansi_change_pen(bytes, painter->pen, pen));
    painter->pen = pen;
}

/* Crosses a short gap in the cursor's row by typing what is there, if the pen suits all of it. */
static bool retype(struct painter *painter, int32_t count)
{
    char typed[LONGEST_RETYPED];
    const struct cell *cells = grid_at(&painter->shown, painter->cursor);
    for (int32_t i = 0; i < count; i++) {
        const struct cell as_typed = {.glyph = cells[i].glyph,
                                      .ink = painter->pen.ink,
                                      .paper = painter->pen.paper,
                                      .emphasis = painter->pen.emphasis};
        if (cells[i].glyph < ' ' || cells[i].glyph > '~' || !cells_look_alike(&cells[i], &as_typed))
            return false;
        typed[i] = (char)cells[i].glyph;
    }
    outbox_add(painter->outbox, typed, (size_t)count);
    return true;
}

static void move_to(struct painter *painter, struct point at)
{
    char bytes[ANSI_LONGEST];
    const int32_t ahead = at.x - painter->cursor.x;
    if (at.y != painter->cursor.y || ahead < 0)
        outbox_add(painter->outbox, bytes, ansi_move_to(bytes, at));
    else if (ahead > LONGEST_RETYPED || !retype(painter, ahead))
        outbox_add(painter->outbox, bytes, ansi_move_right(bytes, ahead));
    painter->cursor = at;
}

static void clear_screen(struct painter *painter, int32_t width, int32_t height)
{
    grid_reset(&painter->shown, width, height);
    outbox_add_text(painter->outbox, "\033[m");
    send(painter, CAN_CLEAR, 0, 0);
    painter->pen = (struct pen){0};
    painter->cursor = nowhere;
}

static void record(struct painter *painter, const struct grid *grid, struct point at, int32_t count)
{
    for (; count > 0; count--, at.x++)
        *grid_edit(&painter->shown, at) = *grid_at(grid, at);
}

/* Paints a long run of blanks in one stroke. Returns false if none starts here. */
static bool erase_run(struct painter *painter, const struct grid *grid, struct point at)
{
    const struct cell *cells = grid_at(grid, at);
    const struct cell blank = {.glyph = ' ', .paper = cells->paper};
    if (!can(painter, CAN_ERASE_CELLS) ||
        (blank.paper != COLOUR_DEFAULT && !painter->terminfo->erases_in_colour))
        return false;
    const struct cell *shown = grid_at(&painter->shown, at);
    int32_t length = 0;
    for (int32_t i = 0; at.x + i < grid->width && cells_look_alike(&cells[i], &blank); i++) {
        if (!cells_look_alike(&shown[i], &blank))
            length = i + 1;
    }
    if (length < SHORTEST_ERASED)
        return false;
    send(painter, CAN_ERASE_CELLS, length, 0);
    record(painter, grid, at, length);
    return true;
}

static void type_glyph(struct painter *painter, const struct grid *grid, struct point at)
{
    const struct cell *cell = grid_at(grid, at);
    const bool wide = at.x + 1 < grid->width && cell[1].glyph == GLYPH_CONTINUED;
    const bool ascii = painter->repertoire == REPERTOIRE_ASCII ||
                       (painter->repertoire == REPERTOIRE_UNAMBIGUOUS && !wide);
    const int32_t width = wide ? 2 : 1;
    record(painter, grid, at, width);
    const bool ends_row = at.x + width == grid->width;
    if (ends_row && at.y == grid->height - 1 && painter->terminfo->corner_scrolls)
        return;
    for (int32_t i = 0; i < width; i++) {
        char bytes[ANSI_LONGEST];
        outbox_add(painter->outbox, bytes, ansi_glyph(bytes, &cell[i], ascii));
    }
    /* Terminals differ on where these leave the cursor. */
    painter->cursor = ends_row || wide || cell->marks[0] ? nowhere : point_offset(at, 1, 0);
}

static void paint_cell(struct painter *painter, const struct grid *grid, struct point at,
                       struct pen pen)
{
    if (cells_look_alike(grid_at(&painter->shown, at), grid_at(grid, at)))
        return; /* it was painted together with an earlier one */
    if (grid_at(grid, at)->glyph == GLYPH_CONTINUED && at.x > 0)
        at.x--;
    move_to(painter, at);
    take_pen(painter, ansi_pen_for(grid_at(grid, at), pen));
    if (!erase_run(painter, grid, at))
        type_glyph(painter, grid, at);
}

static void paint_stroke(void *context, struct pen_stroke stroke)
{
    struct painter *painter = context;
    for (int32_t i = 0; i < stroke.length; i++)
        paint_cell(painter, painter->grid, point_offset(stroke.at, i, 0),
                   stroke.blank ? painter->pen : stroke.pen);
}

static void follow_pan(struct painter *painter, const struct grid *grid)
{
    take_pen(painter, (struct pen){0}); /* so that the cells that slide in are plain blanks */
    pan_follow(&painter->shown, grid, painter->terminfo, painter->outbox);
    painter->cursor = nowhere;
}

void painter_paint(struct painter *painter, struct grid *grid)
{
    const bool known = grid->width == painter->shown.width && grid->height == painter->shown.height;
    struct strokes *strokes = &painter->strokes;
    if (grid != painter->grid)
        grid_note(grid, grid_bounds(grid));
    painter->grid = grid;
    const bool sweeping = !known || strokes_find(strokes, &painter->shown, grid) * SWEEPING_SHARE >
                                        grid->width * grid->height;
    if (sweeping) {
        outbox_add_text(painter->outbox, "\033[?2026h"); /* show none of it until all has come */
        if (known)
            follow_pan(painter, grid);
        else
            clear_screen(painter, grid->width, grid->height);
        grid_note(grid, grid_bounds(grid));
        strokes_find(strokes, &painter->shown, grid);
    }
    strokes_each(strokes, paint_stroke, painter);
    if (sweeping)
        outbox_add_text(painter->outbox, "\033[?2026l");
}

void painter_forget(struct painter *painter)
{
    grid_release(&painter->shown);
    strokes_release(&painter->strokes);
}
