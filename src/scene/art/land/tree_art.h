/* How trees and flowers look. */
#pragma once

#include "terrain/local_season.h"
#include "thorp/scene/canvas.h"

enum { TREE_VARIANTS = 2 };

/* What a letter of a tree's sprite stands for. */
struct tree_part {
    bool is_trunk; /* if not, it is the crown */
    bool catches_snow;
    bool shaded;
};

extern const struct tree_part tree_parts[LEGEND_LETTERS];

/* A tree has its own shading, and only the faintest ring of lamplight shows on it. */
static inline enum glow tree_glow(const struct canvas *canvas, struct point at, bool shaded)
{
    if (glow_is_lamplight(canvas_glow(canvas, at)))
        return GLOW_OUTER;
    return shaded ? GLOW_SHADOW : GLOW_NONE;
}

/* One tree, drawn for each kind of look. */
struct tree_sprites {
    struct sprite grown[TREE_VARIANTS]; /* with blocks */
    struct sprite lettered;             /* with coloured backgrounds, but no blocks */
    struct sprite sparse;               /* with neither: small, so that a wood is not a thicket */
    struct sprite young;
};

struct tree_art {
    struct tree_sprites in_leaf;
    const struct tree_sprites *bare; /* in winter; NULL for an evergreen */
    uint32_t sapling, from_afar;
    enum role trunk;
    enum role foliage[LOCAL_SEASON_COUNT];
};

extern const struct tree_art tree_arts[TREE_SHAPE_COUNT];

extern const struct sprite sparse_young_sprite, stump_sprite, burnt_tree_sprite;
extern const struct legend dead_wood_legend;

/* The usual bloom of each kind, and the occasional one. */
extern const uint32_t *const bloom_glyphs[FLOWER_KINDS];
