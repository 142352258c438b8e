/* How the ground and the water look, and what stands up from them. */
#pragma once

#include "terrain/local_season.h"
#include "thorp/scene/canvas.h"

enum {
    CRAG_VARIANTS = 4,
    RUSH_VARIANTS = 4,
    SURF_RISING_STEPS = 3,
    SURF_STEPS = 7,
    RIPPLE_STEPS = 5,
    RIPPLE_COLUMNS = 4
};

/* The glyphs that are strewn over a kind of ground, and on how many cells in a hundred. */
struct texture {
    const uint32_t *glyphs;
    int32_t painted_percent, plain_percent;
};

extern const struct texture ground_textures[GROUND_COUNT], ice_texture, reed_texture, sedge_texture,
    pool_texture, foam_texture, cliff_texture;
extern const struct texture current_textures[];  /* by enum current */
extern const struct texture mountain_textures[]; /* by role */

extern const uint16_t snow_line_glyph;

/* The role of the lowest of the three bands of grass. */
extern const enum role meadow_roles[LOCAL_SEASON_COUNT];

/* The stones are staggered, so that they read as a line whichever way a ford lies. */
static inline bool has_stepping_stone(struct point at)
{
    return (at.x + at.y) % 2 == 0;
}

static inline uint16_t stepping_stone_glyph(const struct look *look)
{
    return look_has_blocks(look) ? U'■' : 'o';
}

extern const uint32_t ripple_steps[RIPPLE_STEPS][RIPPLE_COLUMNS + 1];

extern const uint32_t current_steps[RIPPLE_STEPS + 1];
extern const uint32_t surf_glyphs[]; /* as it rises, and as it breaks */

/* The streaks of a fall, and the spray under it, at a step of their endless round. */
uint32_t waterfall_glyph(struct point at, int64_t step);
uint32_t spray_glyph(struct point at, int64_t step);

/* A clump of bulrushes. */
extern const struct sprite rush_sprites[RUSH_VARIANTS];
extern const struct legend rush_legend, dry_rush_legend;

extern const struct sprite crag_sprites[CRAG_VARIANTS];
extern const struct legend crag_legend, snowy_crag_legend;

/* A bush or a boulder, from left to right. */
extern const uint32_t hummock_glyphs[];
extern const enum role bush_roles[LOCAL_SEASON_COUNT];
