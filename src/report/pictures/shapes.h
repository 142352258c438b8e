/* The glyphs that must meet their neighbours exactly, which no font can be trusted to do. */
#pragma once

#include "thorp/base/geometry.h"

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16, SHAPE_PARTS = 4 };

struct glyph_shape {
    uint32_t glyph;
    int32_t shade_percent;          /* if not 0, the cell is this mixture of ink and paper */
    struct rect parts[SHAPE_PARTS]; /* in pixels of the cell; the rest have no width */
};

/* NULL if the glyph is left to the font. */
const struct glyph_shape *glyph_shape_of(uint32_t glyph);
