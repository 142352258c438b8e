#include "pageant_art.h"

const enum role pageant_colours[PAGEANT_COLOURS] = {ROLE_TUNIC_RED, ROLE_TUNIC_BLUE,
                                                    ROLE_TUNIC_TEAL, ROLE_TUNIC_ORANGE};

const struct legend pageant_legend = {{
    ['1'] = ROLE_FLOWER_RED,
    ['2'] = ROLE_FLOWER_YELLOW,
    ['3'] = ROLE_FLOWER_BLUE,
    ['a'] = ROLE_AWNING,
    ['d'] = ROLE_DOOR,
    ['e'] = ROLE_STEEL,
    ['h'] = ROLE_HERON,
    ['k'] = ROLE_TRUNK,
    ['t'] = ROLE_TIMBER,
    ['y'] = ROLE_GOLD,
}};

const uint32_t pennant_glyph = U'▼';

/* clang-format off */
const struct sprite stall_sprites[STALL_KINDS] = {
    {{U"▟===▙",
      U"|●●●|",
      U"▀▀▀▀▀"},
     {"cacac", "t121t", "ddddd"}},
    {{U"  ▶  ",
      U" ▟^▙ ",
      U"▟|∩|▙"},
     {"  c  ", " cac ", "acdca"}},
    {{U"▟===▙",
      U"|UuU|",
      U"▀▀▀▀▀"},
     {"acaca", "t313t", "ddddd"}},
};

const struct sprite knight_sprites[KNIGHT_POSE_COUNT] = {
    [KNIGHT_WAITING] =
        {{U"   ▄|    ",
          U"   +|▗▖  ",
          U"~▟===▛°▖ ",
          U" |   |   "},
         {"   et    ", "   cthh  ", "khccchhh ", " k   k   "}},
    [KNIGHT_CHARGING] =
        {{U"   ▄     ",
          U"   +----▶",
          U"~▟===▄°▖ ",
          U" /   \\   "},
         {"   e     ", "   cttttc", "khccchhh ", " k   k   "}},
    [KNIGHT_CHARGING_ON] =
        {{U"   ▄     ",
          U"   +----▶",
          U"-▟===▄°▖ ",
          U"  \\ /    "},
         {"   e     ", "   cttttc", "khccchhh ", "  k k    "}},
};

const struct sprite clash_sprite =
    {{U"\\*/"}, {"yyy"}};
const struct sprite flagpole_sprite =
    {{U" |▶",
      U" | ",
      U" | ",
      U" | ",
      U" | "},
     {" tc", " t ", " t ", " t ", " t "}};
/* clang-format on */
