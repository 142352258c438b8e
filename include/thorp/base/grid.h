/* A picture as cells of text, with no knowledge of any terminal. */
#pragma once

#include "thorp/base/geometry.h"

#include <stddef.h>
#include <stdint.h>

/* The colours that an output can show. */
enum colour_depth { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_24BIT };

/* The terminal's own colour, one of its 256 numbered ones, or 0xRRGGBB. */
typedef uint32_t colour_t;

#define COLOUR_DEFAULT        UINT32_C(0)
#define COLOUR_INDEXED(index) (UINT32_C(0x1000000) | (uint32_t)(index))
#define COLOUR_RGB(rgb)       (UINT32_C(0x2000000) | (uint32_t)(rgb))
#define COLOUR_KEEP           UINT32_C(0x3000000) /* in a pen: leave the cell's paper as it is */

static inline bool colour_is_rgb(colour_t colour)
{
    return colour >> 24 == 2;
}

/* The index or the 0xRRGGBB. */
static inline uint32_t colour_value(colour_t colour)
{
    return colour & 0xffffff;
}

enum emphasis { EMPHASIS_NONE = 0, EMPHASIS_BOLD = 1, EMPHASIS_REVERSE = 2 };

enum {
    GLYPH_CONTINUED = 0, /* the right half of the wide glyph in the cell before */
    CELL_MARKS = 3,
};

/* It has no padding, so cells and rows can be compared with memcmp. */
struct cell {
    uint32_t glyph;
    colour_t ink, paper;
    uint16_t marks[CELL_MARKS]; /* combining marks on the glyph, then zeros */
    uint16_t emphasis;          /* enum emphasis, as flags */
};

struct pen {
    colour_t ink, paper;
    uint16_t emphasis;
};

enum { NOTED_CELLS = 64 };

/* Which of NOTED_CELLS cells in reading order have been drawn on, with a bit for each. A frame
 * costs only these: the rest are neither wiped nor compared with the screen. */
struct grid_note {
    uint64_t covering; /* drawn on since the backdrop was last copied there */
    uint64_t unsent;   /* changed since the terminal was last sent them */
};

/* A zeroed grid is an empty one. */
struct grid {
    int32_t width, height;
    struct cell *cells;
    struct grid_note *notes;
    struct point cursor; /* where the terminal's cursor rests, for screen readers and magnifiers */
};

/* Gives the grid that size, with every cell blank and noted. */
void grid_reset(struct grid *grid, int32_t width, int32_t height);
void grid_release(struct grid *grid);

static inline struct rect grid_bounds(const struct grid *grid)
{
    return (struct rect){0, 0, grid->width, grid->height};
}

static inline int32_t grid_note_count(const struct grid *grid)
{
    return (grid->width * grid->height + NOTED_CELLS - 1) / NOTED_CELLS;
}

/* The point is inside the grid, for all three of these. */

static inline size_t grid_index(const struct grid *grid, struct point at)
{
    return (size_t)at.y * (size_t)grid->width + (size_t)at.x;
}

static inline const struct cell *grid_at(const struct grid *grid, struct point at)
{
    return &grid->cells[grid_index(grid, at)];
}

/* That one cell, noted as drawn on. */
static inline struct cell *grid_edit(struct grid *grid, struct point at)
{
    const size_t index = grid_index(grid, at);
    const uint64_t member = UINT64_C(1) << index % NOTED_CELLS;
    grid->notes[index / NOTED_CELLS].covering |= member;
    grid->notes[index / NOTED_CELLS].unsent |= member;
    return &grid->cells[index];
}

/* Notes an area inside the grid as drawn on, for a reader whose own copy of it has changed. */
void grid_note(struct grid *grid, struct rect area);

/* Wipes what has been drawn in the area, which is inside the grid, by copying the backdrop there.
 * That has the area's size, and no wide glyphs. Note first any part that differs from the one
 * laid there last time. */
void grid_lay(struct grid *grid, struct rect area, const struct grid *backdrop);

/* Drawing is clipped to the grid, and never leaves half of a wide glyph behind. */

/* Draws a glyph that is one column wide. */
void grid_put(struct grid *grid, struct point at, uint32_t glyph, struct pen pen);
void grid_fill(struct grid *grid, struct rect area, uint32_t glyph, struct pen pen);

/* Draws as much of the UTF-8 text as fits in `columns`, and returns the columns used. */
int32_t grid_write(struct grid *grid, struct point at, int32_t columns, const char *text,
                   struct pen pen);
