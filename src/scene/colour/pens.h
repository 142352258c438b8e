/* Mixes a role's pen from its row of colours, the hour, the weather and the lamps. */
#pragma once

#include "thorp/scene/palette.h"

/* It reads all of the palette but its pens. */
struct pen pens_mix(const struct palette *palette, enum role role, enum glow glow);
