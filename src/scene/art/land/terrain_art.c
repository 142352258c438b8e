#include "terrain_art.h"

const struct texture ground_textures[GROUND_COUNT] = {
    [GROUND_DEEP] = {.glyphs = U"≋≋≈", .painted_percent = 28, .plain_percent = 14},
    [GROUND_WATER] = {.glyphs = U"≈", .painted_percent = 28, .plain_percent = 14},
    [GROUND_SHALLOWS] = {.glyphs = U"~~~~·", .painted_percent = 24, .plain_percent = 14},
    [GROUND_SAND] = {.glyphs = U"·.", .painted_percent = 18, .plain_percent = 2},
    [GROUND_LOW_GRASS] = {.glyphs = U"·,,'", .painted_percent = 10, .plain_percent = 1},
    [GROUND_GRASS] = {.glyphs = U"··,\"'", .painted_percent = 10, .plain_percent = 1},
    [GROUND_HIGH_GRASS] = {.glyphs = U"·,\"\"", .painted_percent = 10, .plain_percent = 1},
    [GROUND_HILL] = {.glyphs = U"∩·,∩", .painted_percent = 9, .plain_percent = 2},
    [GROUND_ROCK] = {.glyphs = U"·.,^", .painted_percent = 16, .plain_percent = 3},
};

const struct texture ice_texture = {.glyphs = U"-_", .painted_percent = 20, .plain_percent = 20};
const struct texture reed_texture = {.glyphs = U"|!|'", .painted_percent = 45, .plain_percent = 20};

const struct texture sedge_texture = {
    .glyphs = U"\"\",'", .painted_percent = 18, .plain_percent = 3};
const struct texture pool_texture = {.glyphs = U"-", .painted_percent = 15, .plain_percent = 25};
const struct texture foam_texture = {.glyphs = U"~~·", .painted_percent = 35};
const struct texture cliff_texture = {
    .glyphs = U"||||:", .painted_percent = 40, .plain_percent = 70};

const struct texture current_textures[] = {
    [CURRENT_EAST] = {.glyphs = U"~~-", .painted_percent = 22, .plain_percent = 2},
    [CURRENT_SOUTH] = {.glyphs = U"()~", .painted_percent = 16, .plain_percent = 2},
    [CURRENT_WEST] = {.glyphs = U"~~-", .painted_percent = 22, .plain_percent = 2},
    [CURRENT_NORTH] = {.glyphs = U"()~", .painted_percent = 16, .plain_percent = 2},
};

/* Snow, rock and scree, each in the light and in the shade. */
const struct texture mountain_textures[] = {
    [ROLE_SUMMIT] = {.glyphs = U"/", .painted_percent = 8},
    [ROLE_SUMMIT_SHADE] = {.glyphs = U"\\", .painted_percent = 10},
    [ROLE_MOUNTAIN] = {.glyphs = U"///'", .painted_percent = 18},
    [ROLE_MOUNTAIN_SHADE] = {.glyphs = U"\\\\\\`", .painted_percent = 20, .plain_percent = 9},
    [ROLE_SCREE] = {.glyphs = U"/·.,^", .painted_percent = 20},
    [ROLE_SCREE_SHADE] = {.glyphs = U"\\·.,^", .painted_percent = 20, .plain_percent = 3},
};

const uint16_t snow_line_glyph = '^';

const enum role meadow_roles[LOCAL_SEASON_COUNT] = {
    [LOCAL_SPRING] = ROLE_LOW_GRASS,    [LOCAL_SUMMER] = ROLE_LOW_SUMMER,
    [LOCAL_AUTUMN] = ROLE_LOW_AUTUMN,   [LOCAL_WINTER] = ROLE_LOW_SNOW,
    [LOCAL_DROUGHT] = ROLE_LOW_PARCHED, [LOCAL_RAINS] = ROLE_LOW_RAINS,
};

const uint32_t ripple_steps[RIPPLE_STEPS][RIPPLE_COLUMNS + 1] = {U" ·  ", U" ~  ", U" ~~ ", U"  ~~",
                                                                 U"   ·"};

const uint32_t current_steps[RIPPLE_STEPS + 1] = U"·~~~·";
const uint32_t surf_glyphs[] = U"~≈";

static const uint32_t streaks[] = U"||!||:";
static const uint32_t bubbles[] = U"°o≈°≈";

/* Each column of streaks slides down a row at each step. */
uint32_t waterfall_glyph(struct point at, int64_t step)
{
    return streaks[floor_modulo(at.y + 4 * at.x + at.x / 3 - step, COUNT_OF(streaks) - 1)];
}

uint32_t spray_glyph(struct point at, int64_t step)
{
    return bubbles[floor_modulo(INT64_C(2) * at.x + (step + at.x) / 2, COUNT_OF(bubbles) - 1)];
}

/* Letters: h a head; s a stem. */
/* clang-format off */
const struct sprite rush_sprites[RUSH_VARIANTS] = {
    {{U" ┃ ",
      U"\\|/"}, {" h ", "sss"}},
    {{U"┃ ┃ ",
      U"|\\|/"}, {"h h ", "ssss"}},
    {{U"\\|/"}, {"sss"}},
    {{U"\\/"}, {"ss"}},
};
/* clang-format on */

const struct legend rush_legend = {{['h'] = ROLE_BULRUSH, ['s'] = ROLE_RUSH_STEM}};
const struct legend dry_rush_legend = {{['h'] = ROLE_BULRUSH, ['s'] = ROLE_BULRUSH}};

/* Letters: p the peak, which catches snow; l the side in the light; s the side in shade. */
/* clang-format off */
const struct sprite crag_sprites[CRAG_VARIANTS] = {
    {{U"  ▟▙  ",
      U" ▟/ ▙ ",
      U"▟/ \\ ▙"}, {"  ps  ", " llss ", "lllsss"}},
    {{U" ▟▙▗▖ ",
      U"▟/ \\ ▙"}, {" psps ", "llslss"}},
    {{U" ▟▙ ",
      U"▟/ ▙"}, {" ps ", "llss"}},
    {{U"▗▟▙"}, {"lls"}},
};
/* clang-format on */

const enum role bush_roles[LOCAL_SEASON_COUNT] = {
    [LOCAL_SPRING] = ROLE_BUSH,         [LOCAL_SUMMER] = ROLE_BUSH,
    [LOCAL_AUTUMN] = ROLE_BUSH_AUTUMN,  [LOCAL_WINTER] = ROLE_SLUSH,
    [LOCAL_DROUGHT] = ROLE_BUSH_AUTUMN, [LOCAL_RAINS] = ROLE_BUSH,
};

const uint32_t hummock_glyphs[] = U"▟▙";

const struct legend crag_legend = {{['p'] = ROLE_CRAG, ['l'] = ROLE_CRAG, ['s'] = ROLE_CRAG_SHADE}};
const struct legend snowy_crag_legend = {
    {['p'] = ROLE_SNOW_CAP, ['l'] = ROLE_CRAG, ['s'] = ROLE_CRAG_SHADE}};
