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

/* A zeroed grid is an empty one. */
struct grid {
    int32_t width, height;
    struct cell *cells;
};

/* Gives the grid that size, with every cell blank. */
void grid_reset(struct grid *grid, int32_t width, int32_t height);
void grid_release(struct grid *grid);

static inline struct rect grid_bounds(const struct grid *grid)
{
    return (struct rect){0, 0, grid->width, grid->height};
}

/* The point is inside the grid. */
static inline struct cell *grid_at(const struct grid *grid, struct point at)
{
    return &grid->cells[(ptrdiff_t)at.y * grid->width + at.x];
}

/* Drawing is clipped to the grid, and never leaves half of a wide glyph behind. */

/* Draws a glyph that is one column wide. */
void grid_put(struct grid *grid, struct point at, uint32_t glyph, struct pen pen);
void grid_fill(struct grid *grid, struct rect area, uint32_t glyph, struct pen pen);

/* Draws as much of the UTF-8 text as fits in `columns`, and returns the columns used. */
int32_t grid_write(struct grid *grid, struct point at, int32_t columns, const char *text,
                   struct pen pen);
