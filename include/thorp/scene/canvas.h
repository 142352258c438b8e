/* Painting in world cells, by role, onto part of a grid. */
#pragma once

#include "thorp/scene/palette.h"

/* Where a cell of the rectangle comes, counting row by row. */
static inline ptrdiff_t rect_index(struct rect rect, struct point at)
{
    return (ptrdiff_t)(at.y - rect.y) * rect.width + (at.x - rect.x);
}

/* Whether it fills a part of its cell with ink, as ▄ and ░ do, and is not a letter or a sign. */
static inline bool glyph_is_block(uint32_t glyph)
{
    return glyph >= U'▀' && glyph <= U'▟';
}

/* Which part of the world shows where. */
struct view {
    struct rect area;    /* inside the grid */
    struct point origin; /* the world cell at the area's top left */
};

/* The world cells that show. */
static inline struct rect view_bounds(struct view view)
{
    return (struct rect){view.origin.x, view.origin.y, view.area.width, view.area.height};
}

static inline struct point view_to_grid(struct view view, struct point world_cell)
{
    return point_offset(world_cell, view.area.x - view.origin.x, view.area.y - view.origin.y);
}

static inline struct point view_to_world(struct view view, struct point grid_cell)
{
    return point_offset(grid_cell, view.origin.x - view.area.x, view.origin.y - view.area.y);
}

/* To paint in grid cells, give the view the origin of its own area. */
struct canvas {
    struct grid *grid;
    struct view view;
    const struct palette *palette;
    const uint8_t *glows; /* an enum glow for each cell of the view, or NULL */
    /* For each cell of the view, the depth of the upright thing that fills it, or 0. NULL if
     * nothing hides anything. */
    uint16_t *depths;
    uint16_t depth;    /* of what is being painted: its foot's world row, counted from 1; or 0 for
                          what is in front of everything */
    bool sets_depths;  /* it will hide what is painted later and further back */
    bool keeps_blocks; /* where nothing is painted, blocks do not become lines */
};

/* The canvas for something that stands on that cell, and so is hidden by what stands nearer. */
static inline struct canvas canvas_standing(const struct canvas *canvas, struct point foot)
{
    struct canvas standing = *canvas;
    standing.depth = (uint16_t)max32(1, foot.y + 1);
    return standing;
}

static inline bool canvas_shows(const struct canvas *canvas, struct point at)
{
    return rect_contains(view_bounds(canvas->view), at);
}

static inline enum glow canvas_glow(const struct canvas *canvas, struct point at)
{
    if (!canvas->glows || !canvas_shows(canvas, at))
        return GLOW_NONE;
    return (enum glow)canvas->glows[rect_index(view_bounds(canvas->view), at)];
}

/* The grid's cell that shows a world cell, noted as drawn on; or NULL if that is out of view. */
static inline struct cell *canvas_edit(const struct canvas *canvas, struct point at)
{
    if (!canvas_shows(canvas, at))
        return NULL;
    return grid_edit(canvas->grid, view_to_grid(canvas->view, at));
}

/* Puts a shadow on what is painted there, if that is in 24-bit colour. */
void canvas_shade(const struct canvas *canvas, struct point at);

/* All painting is clipped to the view, and the glyph 0 paints nothing. In a solid role, a block
 * such as ▟ or ▄ covers just that part of its cell, and becomes a line such as / or _ unless the
 * look has blocks. */
void canvas_put(const struct canvas *canvas, struct point at, uint32_t glyph, enum role role);

/* The same, whatever light the canvas has there. */
void canvas_put_lit(const struct canvas *canvas, struct point at, uint32_t glyph, enum role role,
                    enum glow glow);

/* Paints glyphs rightwards from `at`, leaving the cells under spaces alone. */
void canvas_write(const struct canvas *canvas, struct point at, const uint32_t *glyphs,
                  enum role role);

enum { SPRITE_ROWS = 6, LEGEND_LETTERS = 128 };

/* Art that looks like the picture. Each glyph has a letter in `roles`, which a legend turns into a
 * role; under a space there, nothing is painted. Rows are equally long. */
struct sprite {
    const uint32_t *glyphs[SPRITE_ROWS];
    const char *roles[SPRITE_ROWS];
};

struct legend {
    uint16_t roles[LEGEND_LETTERS]; /* {{['t'] = ROLE_TRUNK}} */
};

enum facing { FACING_AS_DRAWN, FACING_MIRRORED }; /* a mirror also turns / ( < and their like */

/* For art that is drawn facing right, when it heads that way. Negative is to the left. */
static inline enum facing facing_of(int32_t heading)
{
    return heading < 0 ? FACING_MIRRORED : FACING_AS_DRAWN;
}

/* False for one that a table leaves out. */
static inline bool sprite_exists(const struct sprite *sprite)
{
    return sprite->roles[0] != NULL;
}

/* How many of an array exist. The first does. */
static inline int32_t sprite_count(const struct sprite *sprites, int32_t most)
{
    int32_t count = 1;
    while (count < most && sprite_exists(&sprites[count]))
        count++;
    return count;
}

static inline int32_t sprite_rows(const struct sprite *sprite)
{
    int32_t rows = 1;
    while (rows < SPRITE_ROWS && sprite->roles[rows])
        rows++;
    return rows;
}

/* The cells that a sprite spans with the middle of its bottom row at `foot`. */
struct rect sprite_area(const struct sprite *sprite, struct point foot);

void sprite_paint(const struct canvas *canvas, const struct sprite *sprite, struct point foot,
                  const struct legend *legend, enum facing facing);

/* One cell of a sprite, for a painter that alters it on the way. */
struct stroke {
    struct point at;
    uint32_t glyph;
    uint8_t letter;
};

typedef void stroke_visitor(const void *context, struct stroke stroke);

void sprite_each_stroke(const struct sprite *sprite, struct point foot, enum facing facing,
                        stroke_visitor *visit, const void *context);
