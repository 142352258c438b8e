/* What a granted wish leaves, a founder's stone, and the sign of a wish that is open. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/wish.h"

extern const struct legend keepsake_legend;

/* None is larger than keepsake_area. */
extern const struct sprite keepsake_sprites[KEEPSAKE_KIND_COUNT];

extern const struct sprite wish_sprite;
