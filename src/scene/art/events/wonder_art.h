/* How the player's wonders look. */
#pragma once

#include "occasion_art.h"
#include "thorp/sim/wonder.h"

/* What shows at the place of a wonder, while it lasts. Either part may be missing. */
struct wonder_art {
    struct motes motes;
    int32_t motes_rows_up;
    struct sprite frames[2]; /* shown in turn */
    int32_t frames_rows_up;
};

enum { RAINBOW_BANDS = 6 };

extern const struct wonder_art wonder_arts[WONDER_COUNT];
extern const struct legend wonder_legend;
extern const struct sprite dove_sprites[2], hand_sprite;
extern const enum role rainbow_bands[RAINBOW_BANDS]; /* from the outside in */
