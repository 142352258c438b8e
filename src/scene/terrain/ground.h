/* The bare land and water. */
#pragma once

#include "local_season.h"
#include "stage.h"

/* One cell of ground. Where two bands meet, its glyph is the half block that the other covers. */
struct tile {
    uint16_t glyph;
    uint16_t role, glyph_role;
};

/* The ground's own role, or the one that the season puts in its place. */
enum role ground_role(enum ground ground, enum local_season season);

struct tile ground_tile(const struct world *world, const struct look *look, struct point at);

/* Paints a tile for each cell of the view. */
void ground_paint(const struct stage *stage, const struct tile *tiles);
