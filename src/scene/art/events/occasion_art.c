#include "occasion_art.h"

const uint32_t strike_glyphs[] = U"-\\*/-";

const struct motes confetti_motes = {.glyphs = U"*·♥'",
                                     .roles = {ROLE_HEART, ROLE_FLOWER_WHITE},
                                     .count = 6,
                                     .columns = 7,
                                     .rows = 2,
                                     .steps = 3,
                                     .step_ticks = 4,
                                     .rows_per_step = 1};

/* clang-format off */
const struct sprite ceremony_sprites[CEREMONY_COUNT] = {
    [CEREMONY_WEDDING] = {{U" ✿*✿*✿ ",
                           U"*     *",
                           U"|     |",
                           U"|     |"}, {" hwhwh ", "w     w", "W     W", "W     W"}},
    [CEREMONY_FUNERAL] = {{U"i[_+_]i"}, {"lMMMMMl"}},
};

const struct sprite firework_sprites[FIREWORK_STEPS] = {
    {{U"'"}, {"y"}},
    {{U"|", U" "}, {"y", " "}},
    {{U"*", U" ", U" "}, {"y", " ", " "}},
    {{U" \\|/ ",
      U"- * -",
      U" /|\\ ",
      U"     "}, {" ccc ", "c y c", " ccc ", "     "}},
    {{U" *  *  * ",
      U"*  · ·  *",
      U" *  *  * ",
      U"         "}, {" c  c  c ", "c  y y  c", " c  c  c ", "         "}},
    {{U"·   ·   ·",
      U"         ",
      U" ·  ·  · "}, {"c   c   c", "         ", " c  c  c "}},
};

const struct legend firework_legends[FIREWORK_COLOURS] = {
    {{['y'] = ROLE_GOLD, ['c'] = ROLE_HEART}},
    {{['y'] = ROLE_GOLD, ['c'] = ROLE_FIREFLY}},
    {{['y'] = ROLE_GOLD, ['c'] = ROLE_FLAME}},
    {{['y'] = ROLE_GOLD, ['c'] = ROLE_SHOUT}},
};
/* clang-format on */
