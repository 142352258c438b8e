/* The bare land and water. */
#pragma once

#include "cover.h"
#include "stage.h"

struct texture;

/* One cell of ground. Where two bands meet, its glyph is the half block that the other covers. */
struct tile {
    uint16_t glyph;
    uint16_t role, glyph_role;
};

/* Sets a tile for each cell of the view. */
void ground_lay(const struct stage *stage, struct tile *tiles);

/* Paints a tile for each cell of the view. */
void ground_paint(const struct stage *stage, const struct tile *tiles);

/* The glyph that a texture has at a cell, or a space. */
uint16_t ground_strew(const struct stage *stage, struct point at, const struct texture *texture);

/* Whether there is land that many rows from a cell, or as far to one side. */
bool ground_is_waters_edge(const struct land *land, struct point at, int32_t rows);
