#include "banner_art.h"

const struct legend banner_legend = {{
    ['f'] = ROLE_FLAME,
    ['K'] = ROLE_TOOL,
    ['r'] = ROLE_EMBER,
    ['s'] = ROLE_SHOUT,
    ['t'] = ROLE_TIMBER,
    ['y'] = ROLE_GOLD,
    ['Y'] = ROLE_STRAW,
}};

/* clang-format off */
const struct sprite mast_sprite =
    {{U"|", U"|", U"|"}, {"t", "t", "t"}};
const struct sprite post_sprite =
    {{U"|"}, {"t"}};
const struct sprite weathercock_sprite =
    {{U" \\▄°>",
      U" -+- "},
     {" yyyr", " yyy "}};
const struct sprite brazier_sprites[2] = {
    {{U"(▲)",
      U"\\_/"},
     {"rfr", "KKK"}},
    {{U")▲(",
      U"\\_/"},
     {"frf", "KKK"}},
};

/* These two have their pole in the middle. */
const struct sprite pennant_sprite =
    {{U"   E▶"}, {"   cc"}};
const struct sprite standard_sprite =
    {{U"▀ E |    ",
      U"  ▀▀|    ",
      U"    |    "},
     {"cccct    ", "  cct    ", "    t    "}};

const struct sprite loot_sprites[LOOT_COUNT] = {
    [LOOT_GRAIN]           = {{U"▟%▙"}, {"YYY"}},
    [LOOT_SHEEP]           = {{U"@@°"}, {"sss"}},
    [LOOT_WEATHERCOCK]     = {{U" \\▄°>"}, {" yyyr"}},
    [LOOT_OWN_WEATHERCOCK] = {{U" \\▄°>"}, {" yyyr"}},
};

const struct sprite scuffle_sprites[SCUFFLE_FRAMES] = {
    {{U"★   ω  ° ",
      U"  .@%@. /",
      U"-(%@#@%) ",
      U"  '@%@'\\ "},
     {"y   s  s ", "  sssss f", "fsssssss ", "  sssssf "}},
    {{U"  \\   ★  ",
      U"° .%@%.  ",
      U" (@#%#@)-",
      U" /'%@%'  "},
     {"  f   y  ", "s sssss  ", " sssssssf", " fsssss  "}},
    {{U" ° ★  ω  ",
      U"\\ .@#@. ★",
      U" (#%@%#) ",
      U"  '@#@'- "},
     {" s y  s  ", "f sssss y", " sssssss ", "  sssssf "}},
};
/* clang-format on */
