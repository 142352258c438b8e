#include "thorp/base/grid.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdlib.h>

void grid_reset(struct grid *grid, int32_t width, int32_t height)
{
    const size_t count = (size_t)width * (size_t)height;
    *grid = (struct grid){width, height, memory_resize(grid->cells, count, sizeof *grid->cells)};
    for (size_t i = 0; i < count; i++)
        grid->cells[i] = (struct cell){.glyph = ' '};
}

void grid_release(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}

static void blank(struct cell *cell)
{
    *cell = (struct cell){.glyph = ' ', .ink = cell->ink, .paper = cell->paper};
}

void grid_put(struct grid *grid, struct point at, uint32_t glyph, struct pen pen)
{
    if (!rect_contains(grid_bounds(grid), at))
        return;
    struct cell *cell = grid_at(grid, at);
    if (cell->glyph == GLYPH_CONTINUED && at.x > 0)
        blank(cell - 1);
    if (at.x + 1 < grid->width && cell[1].glyph == GLYPH_CONTINUED)
        blank(cell + 1);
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
        grid_at(grid, last)->glyph = GLYPH_CONTINUED;
    }
    return grid_at(grid, at);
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
