#include "drawing.h"

#include "shapes.h"

#include "thorp/base/ansi.h"
#include "thorp/base/memory.h"
#include "thorp/scene/rgb.h"
#include "thorp/scene/theme.h"

#include <stdlib.h>
#include <string.h>

enum { PALE = 0xd9d9d9, FIRST_ROOM = 1024 };

uint32_t drawing_paper(const struct look *look)
{
    return look->light_terminal ? RGB_WHITE : RGB_BLACK;
}

/* With no background of its own, a picture may be shown on a page of any colour. */
static uint32_t plain_ink(const struct look *look)
{
    if (look->transparent)
        return rgb_mix(RGB_BLACK, RGB_WHITE, 50);
    return look->light_terminal ? RGB_BLACK : PALE;
}

static uint32_t rgb_or(colour_t colour, uint32_t plain)
{
    return colour == COLOUR_DEFAULT ? plain : rgb_of_colour(colour);
}

static void add(struct svg_drawing *drawing, struct svg_piece piece)
{
    drawing->pieces = memory_grow(drawing->pieces, &drawing->room, drawing->count, sizeof piece);
    drawing->pieces[drawing->count++] = piece;
}

/* A space between two letters of one pen is kept, so that a name can be searched for and copied. */
static bool parts_words(const struct grid *grid, struct point at)
{
    const struct cell *cell = grid_at(grid, at);
    return at.x > 0 && at.x + 1 < grid->width && cell[-1].glyph != ' ' && cell[1].glyph != ' ' &&
           cell[-1].ink == cell->ink && cell[1].ink == cell->ink &&
           cell[1].emphasis == cell->emphasis && !glyph_shape_of(cell[-1].glyph) &&
           !glyph_shape_of(cell[1].glyph);
}

static void add_cell(struct svg_drawing *drawing, const struct grid *grid, struct point at,
                     const struct look *look)
{
    const struct cell *cell = grid_at(grid, at);
    const struct rect area = {at.x * CELL_WIDTH, at.y * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
    const bool reversed = cell->emphasis & EMPHASIS_REVERSE;
    const struct cell themed = theme_cell(look, *cell);
    const uint32_t colours[] = {rgb_or(themed.ink, plain_ink(look)),
                                rgb_or(themed.paper, drawing_paper(look))};
    const uint32_t ink = colours[reversed];
    const struct glyph_shape *shape = look->ascii ? NULL : glyph_shape_of(cell->glyph);
    const int32_t shade_percent = shape ? shape->shade_percent : 0;
    const uint32_t paper = rgb_mix(colours[!reversed], ink, shade_percent);
    if (!look->transparent || cell->paper != COLOUR_DEFAULT || reversed || shade_percent)
        add(drawing, (struct svg_piece){PIECE_PAPER, paper, area, NULL});

    for (int32_t i = 0; shape && i < SHAPE_PARTS && shape->parts[i].width; i++) {
        struct rect part = shape->parts[i];
        part.x += area.x;
        part.y += area.y;
        add(drawing, (struct svg_piece){PIECE_INK, ink, part, NULL});
    }
    if (shape || cell->glyph == GLYPH_CONTINUED || (cell_is_blank(cell) && !parts_words(grid, at)))
        return;
    const bool bold = cell->emphasis & EMPHASIS_BOLD;
    add(drawing, (struct svg_piece){bold ? PIECE_BOLD_LETTER : PIECE_LETTER, ink, area, cell});
}

static int64_t group_of(const struct svg_piece *piece)
{
    return (int64_t)piece->kind << 32 | (int64_t)piece->area.height << 24 | piece->rgb;
}

bool pieces_are_alike(const struct svg_piece *a, const struct svg_piece *b)
{
    return group_of(a) == group_of(b);
}

static int compare_pieces(const void *first, const void *second)
{
    const struct svg_piece *a = first;
    const struct svg_piece *b = second;
    if (!pieces_are_alike(a, b))
        return group_of(a) < group_of(b) ? -1 : 1;
    return a->area.y != b->area.y ? a->area.y - b->area.y : a->area.x - b->area.x;
}

/* Both halves of a wide glyph change together. */
static bool differs(const struct grid *grid, const struct grid *before, struct point at)
{
    const struct cell *cell = grid_at(grid, at);
    if (cell->glyph == GLYPH_CONTINUED && at.x > 0)
        at.x--;
    return memcmp(grid_at(grid, at), grid_at(before, at), sizeof *cell) != 0;
}

struct svg_drawing drawing_of(const struct grid *grid, const struct grid *before,
                              const struct look *look)
{
    struct svg_drawing drawing = {memory_allocate(FIRST_ROOM, sizeof(struct svg_piece)), 0,
                                  FIRST_ROOM};
    for (struct point at = {0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            if (!before || differs(grid, before, at))
                add_cell(&drawing, grid, at, look);
        }
    }
    qsort(drawing.pieces, (size_t)drawing.count, sizeof *drawing.pieces, compare_pieces);
    return drawing;
}
