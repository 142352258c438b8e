#include "effects/art.h"

#include "effects/effects.h"

const struct spray chip_spray = {.count = 4,
                                 .spread_tenths = 50,
                                 .rise_tenths = 20,
                                 .fall_tenths = 40,
                                 .glyphs = {U'-', U'\'', U',', U'.'}};

const struct spray petal_spray = {.count = PETAL_COUNT,
                                  .spread_tenths = 85,
                                  .rise_tenths = 45,
                                  .fall_tenths = 130,
                                  .glyphs = {U'✿', U'*', U'*', U'·'}};

const struct spray drop_spray = {.count = 6,
                                 .spread_tenths = 35,
                                 .rise_tenths = 50,
                                 .fall_tenths = 60,
                                 .glyphs = {U'o', U'°', U'\'', U'.'}};

/* clang-format off */
const struct mark chop_mark         = {.glyphs = U"CHOP!",   .role = ROLE_SPEECH};
const struct mark wood_mark         = {.glyphs = U"+1 wood", .role = ROLE_PANEL_SELECTED};
const struct mark alarm_mark        = {.glyphs = U"!",       .role = ROLE_SHOUT};
const struct mark bubble_tail_mark  = {.glyphs = U"▛",       .role = ROLE_SPEECH};
const struct mark bee_trail_mark    = {.glyphs = U"·",       .role = ROLE_BEE};
const struct mark heart_mark        = {.glyphs = U"♥",       .role = ROLE_HEART};
const struct mark flare_heart_mark  = {.glyphs = U"★",       .role = ROLE_FIREFLY};
const struct mark faded_ray_mark    = {.glyphs = U"·",       .role = ROLE_FIREFLY_DIM};
const struct mark raindrop_mark     = {.glyphs = U"|",       .role = ROLE_RAIN};
const struct mark landed_drop_mark  = {.glyphs = U".",       .role = ROLE_RAIN};
const struct mark left_ring_mark    = {.glyphs = U"(",       .role = ROLE_SPLASH};
const struct mark right_ring_mark   = {.glyphs = U")",       .role = ROLE_SPLASH};

const struct mark calm_petals_mark  = {.glyphs = U". .",     .role = ROLE_FADED};
const struct mark calm_flare_mark   = {.glyphs = U"( )",     .role = ROLE_FIREFLY_DIM};
const struct mark calm_drizzle_mark = {.glyphs = U"'''",     .role = ROLE_RAIN};
const struct mark calm_splash_mark  = {.glyphs = U"( )",     .role = ROLE_SPLASH};

const struct mark ray_marks[RAY_COUNT] = {
    {U"-", ROLE_FIREFLY}, {U"\\", ROLE_FIREFLY}, {U"|", ROLE_FIREFLY}, {U"/", ROLE_FIREFLY},
    {U"-", ROLE_FIREFLY}, {U"\\", ROLE_FIREFLY}, {U"|", ROLE_FIREFLY}, {U"/", ROLE_FIREFLY},
};
/* clang-format on */
