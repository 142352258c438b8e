#include "thorp/scene/canvas.h"

#include "thorp/scene/rgb.h"

#include <string.h>

enum quadrant { TOP_LEFT = 1, TOP_RIGHT = 2, LOW_LEFT = 4, LOW_RIGHT = 8 };

enum {
    TOP = TOP_LEFT | TOP_RIGHT,
    LOW = LOW_LEFT | LOW_RIGHT,
    WHOLE = TOP | LOW,
    FIRST_BLOCK = U'▀',
};

/* Blocks shape the edges of solid things. Many fonts leave a hairline above a block, so one that
 * covers the top of its cell is drawn as the rest of the cell, in reverse video. */
static const struct block_glyph {
    bool is_block;
    uint8_t quadrants; /* that it mostly covers */
    uint16_t rest;     /* of the cell, if it is drawn that way */
    uint16_t line;     /* its stand-in where there are no blocks, or 0 for nothing */
    uint16_t mirrored; /* or 0 if that is the same */
} blocks[] = {
#define BLOCK(glyph, ...) [(glyph)-FIRST_BLOCK] = {.is_block = true, __VA_ARGS__}
    BLOCK(U'▟', .quadrants = LOW | TOP_RIGHT, .line = '/', .mirrored = U'▙'),
    BLOCK(U'▙', .quadrants = LOW | TOP_LEFT, .line = '\\', .mirrored = U'▟'),
    BLOCK(U'▁', .line = '_'),
    BLOCK(U'▂', .line = '_'),
    BLOCK(U'▃', .quadrants = LOW, .line = '.'),
    BLOCK(U'▄', .quadrants = LOW, .line = '_'),
    BLOCK(U'▅', .quadrants = LOW, .line = 'n'),
    BLOCK(U'▆', .quadrants = WHOLE, .line = '-'),
    BLOCK(U'▇', .quadrants = WHOLE, .line = '-'),
    BLOCK(U'▗', .quadrants = LOW_RIGHT, .mirrored = U'▖'),
    BLOCK(U'▖', .quadrants = LOW_LEFT, .mirrored = U'▗'),
    BLOCK(U'▌', .quadrants = TOP_LEFT | LOW_LEFT, .line = '|', .mirrored = U'▐'),
    BLOCK(U'▐', .quadrants = TOP_RIGHT | LOW_RIGHT, .line = '|', .mirrored = U'▌'),
    BLOCK(U'▚', .quadrants = TOP_LEFT | LOW_RIGHT, .line = '\\', .mirrored = U'▞'),
    BLOCK(U'▞', .quadrants = TOP_RIGHT | LOW_LEFT, .line = '/', .mirrored = U'▚'),
    BLOCK(U'▏', .line = '|', .mirrored = U'▕'),
    BLOCK(U'▕', .line = '|', .mirrored = U'▏'),
    BLOCK(U'▲', .quadrants = LOW, .line = '^'),
    BLOCK(U'▶', .quadrants = TOP_LEFT | LOW_LEFT, .line = '>', .mirrored = U'◀'),
    BLOCK(U'◀', .quadrants = TOP_RIGHT | LOW_RIGHT, .line = '<', .mirrored = U'▶'),
    BLOCK(U'▀', .quadrants = TOP, .rest = U'▄', .line = '"'),
    BLOCK(U'▜', .quadrants = TOP | LOW_RIGHT, .rest = U'▖', .line = '\\', .mirrored = U'▛'),
    BLOCK(U'▛', .quadrants = TOP | LOW_LEFT, .rest = U'▗', .line = '/', .mirrored = U'▜'),
    BLOCK(U'▝', .quadrants = TOP_RIGHT, .mirrored = U'▘'),
    BLOCK(U'▘', .quadrants = TOP_LEFT, .mirrored = U'▝'),
#undef BLOCK
};

static const struct block_glyph *block_of(uint32_t glyph)
{
    const uint32_t index = glyph - FIRST_BLOCK;
    return index < COUNT_OF(blocks) && blocks[index].is_block ? &blocks[index] : NULL;
}

/* A cell has two colours, so a block keeps the one that shows most in the part left open. */
static colour_t colour_behind(const struct cell *cell, const struct block_glyph *block)
{
    const struct block_glyph *under = block_of(cell->glyph);
    if (!under)
        return COLOUR_KEEP;
    const uint32_t open = WHOLE ^ block->quadrants;
    const uint32_t inked = under->quadrants ^ (cell->emphasis & EMPHASIS_REVERSE ? WHOLE : 0);
    return 2 * set_size(inked & open) > set_size(open) ? cell->ink : COLOUR_KEEP;
}

/* Whether the stroke shows. One that fills half its cell or more may hide later ones. */
static bool test_depth(const struct canvas *canvas, struct point at,
                       const struct block_glyph *block)
{
    uint16_t *depth = &canvas->depths[rect_index(view_bounds(canvas->view), at)];
    if (*depth > canvas->depth)
        return false;
    if (canvas->sets_depths && (!block || set_size(block->quadrants) >= 2))
        *depth = canvas->depth;
    return true;
}

/* The cell is in view. */
static void put(const struct canvas *canvas, struct point at, uint32_t glyph,
                const struct pen *role_pen)
{
    struct pen pen = *role_pen;
    const struct block_glyph *block = pen.paper == COLOUR_KEEP ? NULL : block_of(glyph);
    if (canvas->depth && canvas->depths && !test_depth(canvas, at, block))
        return;
    at = view_to_grid(canvas->view, at);
    if (block && look_has_blocks(&canvas->palette->look)) {
        glyph = block->rest ? block->rest : glyph;
        pen = (struct pen){.ink = pen.paper,
                           .paper = colour_behind(grid_at(canvas->grid, at), block),
                           .emphasis = block->rest ? EMPHASIS_REVERSE : EMPHASIS_NONE};
    } else if (block && !canvas->keeps_blocks) {
        glyph = block->line;
    }
    if (glyph)
        grid_put(canvas->grid, at, glyph, pen);
}

void canvas_put_lit(const struct canvas *canvas, struct point at, uint32_t glyph, enum role role,
                    enum glow glow)
{
    if (role != ROLE_NONE && glyph && canvas_shows(canvas, at))
        put(canvas, at, glyph, &canvas->palette->pens[glow][role]);
}

void canvas_put(const struct canvas *canvas, struct point at, uint32_t glyph, enum role role)
{
    if (role != ROLE_NONE && glyph && canvas_shows(canvas, at))
        put(canvas, at, glyph, &canvas->palette->pens[canvas_glow(canvas, at)][role]);
}

void canvas_write(const struct canvas *canvas, struct point at, const uint32_t *glyphs,
                  enum role role)
{
    for (; *glyphs; glyphs++, at.x++) {
        if (*glyphs != ' ')
            canvas_put(canvas, at, *glyphs, role);
    }
}

void canvas_shade(const struct canvas *canvas, struct point at)
{
    struct cell *cell = canvas_edit(canvas, at);
    if (cell && colour_is_rgb(cell->paper)) {
        cell->ink = COLOUR_RGB(rgb_shade(colour_value(cell->ink)));
        cell->paper = COLOUR_RGB(rgb_shade(colour_value(cell->paper)));
    }
}

static uint32_t mirror(uint32_t glyph)
{
    static const uint32_t ascii_pairs[] = U"/\\()<>[]{}";
    static const uint32_t line_pairs[] = U"╱╲┌┐┑┍┤├╮╭╯╰╴╶";
    const struct block_glyph *block = block_of(glyph);
    if (block)
        return block->mirrored ? block->mirrored : glyph;
    const uint32_t *pairs = glyph <= '~' ? ascii_pairs : line_pairs;
    for (int32_t i = 0; pairs[i]; i++) {
        if (pairs[i] == glyph)
            return pairs[i ^ 1];
    }
    return glyph;
}

struct rect sprite_area(const struct sprite *sprite, struct point foot)
{
    const int32_t width = (int32_t)strlen(sprite->roles[0]);
    const int32_t height = sprite_rows(sprite);
    return (struct rect){foot.x - width / 2, foot.y - height + 1, width, height};
}

void sprite_each_stroke(const struct sprite *sprite, struct point foot, enum facing facing,
                        stroke_visitor *visit, const void *context)
{
    const struct rect area = sprite_area(sprite, foot);
    const bool mirrored = facing == FACING_MIRRORED;
    for (int32_t row = 0; row < area.height; row++) {
        const char *letters = sprite->roles[row];
        const uint32_t *glyphs = sprite->glyphs[row];
        for (int32_t column = 0; column < area.width; column++) {
            const int32_t source = mirrored ? area.width - 1 - column : column;
            if (letters[source] != ' ')
                visit(context,
                      (struct stroke){.at = {area.x + column, area.y + row},
                                      .glyph = mirrored ? mirror(glyphs[source]) : glyphs[source],
                                      .letter = (uint8_t)letters[source]});
        }
    }
}

struct brush {
    const struct canvas *canvas;
    const struct legend *legend;
};

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    canvas_put(brush->canvas, stroke.at, stroke.glyph, brush->legend->roles[stroke.letter]);
}

void sprite_paint(const struct canvas *canvas, const struct sprite *sprite, struct point foot,
                  const struct legend *legend, enum facing facing)
{
    sprite_each_stroke(sprite, foot, facing, paint_stroke, &(struct brush){canvas, legend});
}
