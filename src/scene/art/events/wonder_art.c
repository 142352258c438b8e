#include "wonder_art.h"

const struct legend wonder_legend = {{['s'] = ROLE_SUN,
                                      ['y'] = ROLE_GOLD,
                                      ['w'] = ROLE_SHOUT,
                                      ['d'] = ROLE_HERON,
                                      ['g'] = ROLE_FIREFLY,
                                      ['t'] = ROLE_TIMBER,
                                      ['f'] = ROLE_TUNIC_RED,
                                      ['k'] = ROLE_WORK_DARK}};

const enum role rainbow_bands[RAINBOW_BANDS] = {ROLE_TUNIC_RED, ROLE_TUNIC_ORANGE,
                                                ROLE_WORK_GILT, ROLE_PARROT_GREEN,
                                                ROLE_TUNIC_SKY, ROLE_TUNIC_VIOLET};

/* clang-format off */
const struct sprite dove_sprites[2] = {{{U"\\v/,"}, {"wwwg"}}, {{U"-v-,"}, {"wwwg"}}};

const struct sprite hand_sprite = {{U" ▗▄▄▄▖",
                                    U"▄▟   ▌",
                                    U"▌▐|||▘"}, {" sssss", "dddddd", "dddddd"}};

const struct wonder_art wonder_arts[WONDER_COUNT] = {
    [WONDER_RAIN] = {
        .motes = {.glyphs = U"|'", .roles = {ROLE_RAIN, ROLE_SPLASH}, .count = 12, .columns = 9,
                  .rows = 1, .steps = 4, .step_ticks = 1, .rows_per_step = 1},
        .motes_rows_up = 4},
    [WONDER_BLESSING] = {
        .motes = {.glyphs = U"*+·★", .roles = {ROLE_GOLD, ROLE_SHOUT}, .count = 22, .columns = 14,
                  .rows = 4, .steps = 4, .step_ticks = 3, .rows_per_step = -1}},
    [WONDER_LIGHTNING] = {
        .motes = {.glyphs = U"·'*", .roles = {ROLE_EMBER, ROLE_FLAME}, .count = 4, .columns = 2,
                  .steps = 3, .step_ticks = 2, .rows_per_step = -1}},
    [WONDER_SUN] = {
        .motes = {.glyphs = U"·'", .roles = {ROLE_GOLD, ROLE_SHOUT}, .count = 8, .columns = 12,
                  .rows = 1, .steps = 3, .step_ticks = 8, .rows_per_step = 1},
        .motes_rows_up = 1,
        .frames = {{{U"  \\   |   /  ",
                     U"   ▄▟   ▙▄   ",
                     U"- ▐  ^ ^  ▌ -",
                     U"  ▝▜ \\_/ ▛▘  ",
                     U"  /  ▀▀▀  \\  "},
                    {"  y   y   y  ", "   sssssss   ", "y sssssssss y", "  sssssssss  ",
                     "  y  sss  y  "}},
                   {{U"    \\   /    ",
                     U" ` ▄▟   ▙▄ ' ",
                     U"  ▐  ^ ^  ▌  ",
                     U", ▝▜ \\_/ ▛▘ .",
                     U"     ▀▀▀     "},
                    {"    y   y    ", " y sssssss y ", "  sssssssss  ", "y sssssssss y",
                     "     sss     "}}},
        .frames_rows_up = 5},
    [WONDER_GROVE] = {
        .motes = {.glyphs = U"♣✿',", .roles = {ROLE_FIREFLY, ROLE_FLOWER_PINK}, .count = 24,
                  .columns = 13, .rows = 4, .steps = 4, .step_ticks = 2, .rows_per_step = -1}},
    [WONDER_INSPIRATION] = {
        .motes = {.glyphs = U"?!+=♪", .roles = {ROLE_SHOUT, ROLE_GOLD}, .count = 10, .columns = 8,
                  .rows = 1, .steps = 4, .step_ticks = 3, .rows_per_step = -1},
        .motes_rows_up = 1,
        .frames = {{{U"\\ ▄▄▄ /",
                     U" ▐ ! ▌ ",
                     U"/ ▜_▛ \\",
                     U"   :   "}, {"y sss y", " sssss ", "y sss y", "   y   "}},
                   {{U"  ▄▄▄  ",
                     U"-▐ ! ▌-",
                     U"  ▜_▛  ",
                     U"   :   "}, {"  sss  ", "ysssssy", "  sss  ", "   y   "}}},
        .frames_rows_up = 3},
    [WONDER_PEACE] = {
        .motes = {.glyphs = U"♥,", .roles = {ROLE_HEART, ROLE_SHOUT}, .count = 8, .columns = 14,
                  .rows = 2, .steps = 4, .step_ticks = 4, .rows_per_step = 1},
        .motes_rows_up = 3},
    [WONDER_SETTLING] = {
        .motes = {.glyphs = U"⌂*·", .roles = {ROLE_GOLD, ROLE_SHOUT}, .count = 18, .columns = 16,
                  .rows = 3, .steps = 3, .step_ticks = 3, .rows_per_step = -1},
        .frames = {{{U"    ★    ",
                     U"    | ⌂ ▙",
                     U"    |▀▀▀▀",
                     U"    |    "}, {"    y    ", "    tffff", "    tffff", "    t    "}},
                   {{U"    ★    ",
                     U"    | ⌂ ▛",
                     U"    |▀▀▀ ",
                     U"    |    "}, {"    y    ", "    tffff", "    tfff ", "    t    "}}},
        .frames_rows_up = 2},
    [WONDER_RAINBOW] = {
        .frames = {{{U" *·* ",
                     U"▜___▛"}, {" yyy ", "kkkkk"}},
                   {{U" ·*· ",
                     U"▜___▛"}, {" yyy ", "kkkkk"}}}},
};
/* clang-format on */
