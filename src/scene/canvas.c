#include "thorp/scene/canvas.h"

#include <string.h>

/* Blocks shape the edges of solid things. Many fonts leave a hairline above a block, so one that
 * hangs from the top of its cell is drawn as the rest of the cell, in reverse. */
static const struct block {
    char32_t glyph;
    char32_t rest;
    char32_t unpainted; /* or 0 for nothing */
} blocks[] = {
    {.glyph = U'▟', .unpainted = '/'},
    {.glyph = U'▙', .unpainted = '\\'},
    {.glyph = U'▄', .unpainted = '_'},
    {.glyph = U'▅', .unpainted = 'n'},
    {.glyph = U'▗'},
    {.glyph = U'▖'},
    {.glyph = U'▲', .unpainted = '^'},
    {.glyph = U'▶', .unpainted = '>'},
    {.glyph = U'▀', .rest = U'▄', .unpainted = 'a'},
    {.glyph = U'▜', .rest = U'▖', .unpainted = '\\'},
    {.glyph = U'▛', .rest = U'▗', .unpainted = '/'},
    {.glyph = U'▝', .rest = U'▙'},
    {.glyph = U'▘', .rest = U'▟'},
};

static const struct block *block_of(uint32_t glyph, struct pen pen)
{
    if (glyph < U'▀' || pen.paper == COLOUR_KEEP)
        return NULL;
    for (int32_t i = 0; i < COUNT_OF(blocks); i++) {
        if (blocks[i].glyph == glyph)
            return &blocks[i];
    }
    return NULL;
}

void canvas_put_lit(const struct canvas *canvas, struct point at, uint32_t glyph, enum role role,
                    enum glow glow)
{
    if (role == ROLE_NONE || !rect_contains(view_bounds(canvas->view), at))
        return;
    at = view_to_grid(canvas->view, at);
    struct pen pen = canvas->palette->pens[glow][role];
    const struct block *block = block_of(glyph, pen);
    if (block && look_has_blocks(&canvas->palette->look)) {
        glyph = block->rest ? block->rest : glyph;
        pen = (struct pen){.ink = pen.paper,
                           .paper = COLOUR_KEEP,
                           .emphasis = block->rest ? EMPHASIS_REVERSE : EMPHASIS_NONE};
    } else if (block) {
        glyph = block->unpainted;
    }
    if (glyph)
        grid_put(canvas->grid, at, glyph, pen);
}

void canvas_put(const struct canvas *canvas, struct point at, uint32_t glyph, enum role role)
{
    canvas_put_lit(canvas, at, glyph, role, canvas_glow(canvas, at));
}

void canvas_write(const struct canvas *canvas, struct point at, const char32_t *glyphs,
                  enum role role)
{
    for (; *glyphs; glyphs++, at.x++) {
        if (*glyphs != ' ')
            canvas_put(canvas, at, *glyphs, role);
    }
}

static uint32_t mirror(uint32_t glyph)
{
    static const char32_t pairs[] = U"/\\()<>[]{}▟▙▜▛▗▖▝▘";
    for (int32_t i = 0; pairs[i]; i++) {
        if (pairs[i] == glyph)
            return pairs[i ^ 1];
    }
    return glyph;
}

struct rect sprite_area(const struct sprite *sprite, struct point foot)
{
    const int32_t width = (int32_t)strlen(sprite->roles[0]);
    int32_t height = 1;
    while (height < SPRITE_ROWS && sprite->roles[height])
        height++;
    return (struct rect){foot.x - width / 2, foot.y - height + 1, width, height};
}

void sprite_each_stroke(const struct sprite *sprite, struct point foot, enum facing facing,
                        stroke_visitor *visit, const void *context)
{
    const struct rect area = sprite_area(sprite, foot);
    for (int32_t row = 0; row < area.height; row++) {
        for (int32_t column = 0; column < area.width; column++) {
            const int32_t source = facing == FACING_MIRRORED ? area.width - 1 - column : column;
            const uint32_t glyph = sprite->glyphs[row][source];
            const struct stroke stroke = {.at = {area.x + column, area.y + row},
                                          .glyph =
                                              facing == FACING_MIRRORED ? mirror(glyph) : glyph,
                                          .letter = (uint8_t)sprite->roles[row][source]};
            if (stroke.letter != ' ')
                visit(context, stroke);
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
