/* What effects are made of. */
#pragma once

#include "thorp/scene/role.h"

#include <stdint.h>

/* Things thrown up from one cell, that slow in the air and fall. */
struct spray {
    int32_t count;
    int32_t spread_tenths, rise_tenths, fall_tenths; /* of a column, by the end */
    uint32_t glyphs[4];                              /* as they age */
};

extern const struct spray chip_spray, petal_spray, drop_spray;

/* One row of glyphs in one role. Nothing is painted under a space. */
struct mark {
    const uint32_t *glyphs;
    enum role role;
};

extern const struct mark chop_mark, wood_mark, alarm_mark, bubble_tail_mark;
extern const struct mark bee_trail_mark, heart_mark, flare_heart_mark, faded_ray_mark;
extern const struct mark raindrop_mark, landed_drop_mark, left_ring_mark, right_ring_mark;

/* What --calm shows, standing still, in place of an effect. */
extern const struct mark calm_petals_mark, calm_flare_mark, calm_drizzle_mark, calm_splash_mark;

enum { RAY_COUNT = 8 };

extern const struct mark ray_marks[RAY_COUNT]; /* clockwise from the east */
