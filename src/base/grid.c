#include "thorp/base/grid.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdlib.h>

void grid_reset(struct grid *grid, int32_t width, int32_t height)
{
    const size_t count = (size_t)width * (size_t)height;
    grid->width = width;
    grid->height = height;
    grid->cells = memory_resize(grid->cells, count, sizeof *grid->cells);
    free(grid->notes);
    grid->notes = memory_allocate((size_t)grid_note_count(grid), sizeof *grid->notes);
    grid_note(grid, grid_bounds(grid));
    for (size_t i = 0; i < count; i++)
        grid->cells[i] = (struct cell){.glyph = ' '};
}

void grid_release(struct grid *grid)
{
    free(grid->cells);
    free(grid->notes);
    *grid = (struct grid){0};
}

/* The bits of a note for the cells from `first` to before `end`. At least one is in the note. */
static uint64_t members_between(int32_t note, int32_t first, int32_t end)
{
    const int32_t start = note * NOTED_CELLS;
    return UINT64_MAX << max32(0, first - start) &
           UINT64_MAX >> max32(0, start + NOTED_CELLS - end);
}

void grid_note(struct grid *grid, struct rect area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int32_t first = y * grid->width + area.x;
        const int32_t end = first + area.width;
        for (int32_t note = first / NOTED_CELLS; note * NOTED_CELLS < end; note++) {
            grid->notes[note].covering |= members_between(note, first, end);
            grid->notes[note].unsent |= members_between(note, first, end);
        }
    }
}

void grid_lay(struct grid *grid, struct rect area, const struct grid *backdrop)
{
    for (int32_t y = 0; y < area.height; y++) {
        const int32_t first = (area.y + y) * grid->width + area.x;
        const int32_t end = first + area.width;
        for (int32_t note = first / NOTED_CELLS; note * NOTED_CELLS < end; note++) {
            uint64_t wiped = grid->notes[note].covering & members_between(note, first, end);
            grid->notes[note].covering &= ~wiped;
            grid->notes[note].unsent |= wiped;
            while (wiped) {
                const int32_t index = note * NOTED_CELLS + set_take(&wiped);
                grid->cells[index] = *grid_at(backdrop, (struct point){index - first, y});
            }
        }
    }
}

static void blank(struct cell *cell)
{
    *cell = (struct cell){.glyph = ' ', .ink = cell->ink, .paper = cell->paper};
}

void grid_put(struct grid *grid, struct point at, uint32_t glyph, struct pen pen)
{
    if (!rect_contains(grid_bounds(grid), at))
        return;
    struct cell *cell = grid_edit(grid, at);
    if (cell->glyph == GLYPH_CONTINUED && at.x > 0)
        blank(grid_edit(grid, point_offset(at, -1, 0)));
    if (at.x + 1 < grid->width && cell[1].glyph == GLYPH_CONTINUED)
        blank(grid_edit(grid, point_offset(at, 1, 0)));
    *cell = (struct cell){.glyph = glyph,
                          .ink = pen.ink,
                          .paper = pen.paper == COLOUR_KEEP ? cell->paper : pen.paper,
                          .emphasis = pen.emphasis};
}

void grid_fill(struct grid *grid, struct rect area, uint32_t glyph, struct pen pen)
{
    area = rect_intersection(area, grid_bounds(grid));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            grid_put(grid, (struct point){x, y}, glyph, pen);
    }
}

static void add_mark(struct cell *cell, uint32_t mark)
{
    for (int32_t i = 0; cell && mark <= UINT16_MAX && i < CELL_MARKS; i++) {
        if (cell->marks[i] == 0) {
            cell->marks[i] = (uint16_t)mark;
            return;
        }
    }
}

/* Returns the glyph's cell, or NULL if any of it is outside the grid. */
static struct cell *put_whole(struct grid *grid, struct point at, uint32_t glyph, int32_t width,
                              struct pen pen)
{
    const struct point last = point_offset(at, width - 1, 0);
    if (!rect_contains(grid_bounds(grid), at) || !rect_contains(grid_bounds(grid), last))
        return NULL;
    grid_put(grid, at, glyph, pen);
    if (width == 2) {
        grid_put(grid, last, ' ', pen);
        grid_edit(grid, last)->glyph = GLYPH_CONTINUED;
    }
    return grid_edit(grid, at);
}

int32_t grid_write(struct grid *grid, struct point at, int32_t columns, const char *text,
                   struct pen pen)
{
    int32_t used = 0;
    struct cell *previous = NULL;
    while (*text) {
        const uint32_t character = text_next(&text);
        const uint32_t glyph = text_is_control(character) ? '?' : character;
        const int32_t width = text_character_width(glyph);
        if (used + width > columns)
            break;
        if (width == 0)
            add_mark(previous, glyph);
        else
            previous = put_whole(grid, point_offset(at, used, 0), glyph, width, pen);
        used += width;
    }
    return used;
}
