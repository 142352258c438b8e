/* How banners, weathercocks, loot and scuffles look. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/politics.h"

/* The cloth takes a town's colour, and the glyph EMBLEM_GLYPH its emblem. */
enum { CLOTH_LETTER = 'c', EMBLEM_GLYPH = 'E', SCUFFLE_FRAMES = 3 };

extern const struct legend banner_legend;

extern const struct sprite mast_sprite, post_sprite, weathercock_sprite, brazier_sprites[2];
extern const struct sprite pennant_sprite, standard_sprite;
extern const struct sprite loot_sprites[LOOT_COUNT], scuffle_sprites[SCUFFLE_FRAMES];
