#include "painter.h"

#include "pan.h"

#include "thorp/base/ansi.h"
#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    SWEEPING_SHARE = 12, /* a frame that changes one cell in so many may be a pan */
    LONGEST_RETYPED = 3, /* typing more cells again costs more than stepping over them */
    SHORTEST_ERASED = 11,
    COMPARED_AT_ONCE = 16,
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
    const int32_t ahead = at.x - painter->cursor.x;
    if (at.y != painter->cursor.y || ahead < 0 || !can(painter, CAN_MOVE_RIGHT))
        send(painter, CAN_MOVE, at.y, at.x);
    else if (ahead > LONGEST_RETYPED || !retype(painter, ahead))
        send(painter, CAN_MOVE_RIGHT, ahead, 0);
    painter->cursor = at;
}

static void clear_screen(struct painter *painter, int32_t width, int32_t height)
{
    grid_reset(&painter->shown, width, height);
    painter->changes =
        memory_resize(painter->changes, (size_t)width * (size_t)height, sizeof *painter->changes);
    outbox_add_text(painter->outbox, "\033[m");
    send(painter, CAN_CLEAR, 0, 0);
    painter->pen = (struct pen){0};
    painter->cursor = nowhere;
}

/* Lists the cells to paint, in reading order, and returns how many. */
static int32_t list_changes(struct painter *painter, const struct grid *grid)
{
    int32_t count = 0;
    const int32_t total = grid->width * grid->height;
    for (int32_t start = 0; start < total; start += COMPARED_AT_ONCE) {
        const int32_t end = min32(start + COMPARED_AT_ONCE, total);
        struct cell *shown = painter->shown.cells;
        if (memcmp(shown + start, grid->cells + start, (size_t)(end - start) * sizeof *shown) == 0)
            continue;
        for (int32_t i = start; i < end; i++) {
            if (cells_look_alike(&shown[i], &grid->cells[i]))
                shown[i] = grid->cells[i];
            else
                painter->changes[count++] = (struct point){i % grid->width, i / grid->width};
        }
    }
    return count;
}

static void record(struct painter *painter, const struct grid *grid, struct point at, int32_t count)
{
    memcpy(grid_at(&painter->shown, at), grid_at(grid, at), (size_t)count * sizeof(struct cell));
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

static void paint_cell(struct painter *painter, const struct grid *grid, struct point at)
{
    if (cells_look_alike(grid_at(&painter->shown, at), grid_at(grid, at)))
        return; /* it was painted together with an earlier one */
    if (grid_at(grid, at)->glyph == GLYPH_CONTINUED && at.x > 0)
        at.x--;
    move_to(painter, at);
    take_pen(painter, ansi_pen_for(grid_at(grid, at), painter->pen));
    if (!erase_run(painter, grid, at))
        type_glyph(painter, grid, at);
}

static void follow_pan(struct painter *painter, const struct grid *grid)
{
    take_pen(painter, (struct pen){0}); /* so that the cells that slide in are plain blanks */
    pan_follow(&painter->shown, grid, painter->terminfo, painter->outbox);
    painter->cursor = nowhere;
}

void painter_paint(struct painter *painter, const struct grid *grid)
{
    const bool known = grid->width == painter->shown.width && grid->height == painter->shown.height;
    int32_t count = known ? list_changes(painter, grid) : 0;
    const bool sweeping = !known || count * SWEEPING_SHARE > grid->width * grid->height;
    if (sweeping) {
        outbox_add_text(painter->outbox, "\033[?2026h"); /* show none of it until all has come */
        if (known)
            follow_pan(painter, grid);
        else
            clear_screen(painter, grid->width, grid->height);
        count = list_changes(painter, grid);
    }
    for (int32_t i = 0; i < count; i++)
        paint_cell(painter, grid, painter->changes[i]);
    if (sweeping)
        outbox_add_text(painter->outbox, "\033[?2026l");
}

void painter_forget(struct painter *painter)
{
    grid_release(&painter->shown);
    free(painter->changes);
    painter->changes = NULL;
}
