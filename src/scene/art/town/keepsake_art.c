#include "keepsake_art.h"

const struct legend keepsake_legend = {{
    ['1'] = ROLE_FLOWER_PINK, ['2'] = ROLE_FLOWER_YELLOW, ['3'] = ROLE_FLOWER_RED,
    ['4'] = ROLE_FLOWER_BLUE, ['a'] = ROLE_AWNING,        ['b'] = ROLE_BIRD,
    ['d'] = ROLE_DOOR,        ['f'] = ROLE_FISH,          ['g'] = ROLE_GOLD,
    ['G'] = ROLE_GRANITE,     ['H'] = ROLE_ROOF_THATCH,   ['k'] = ROLE_PEBBLE,
    ['l'] = ROLE_LIT_WINDOW,  ['L'] = ROLE_LOGS,          ['q'] = ROLE_SHALLOWS,
    ['r'] = ROLE_TUNIC_RED,   ['R'] = ROLE_ROOF_TILE,     ['s'] = ROLE_STONE,
    ['S'] = ROLE_SIGN,        ['t'] = ROLE_TIMBER,        ['u'] = ROLE_TUNIC_BLUE,
    ['v'] = ROLE_BUSH,        ['W'] = ROLE_SPEECH,        ['y'] = ROLE_STRAW,
}};

/* clang-format off */
const struct sprite keepsake_sprites[KEEPSAKE_KIND_COUNT] = {
    [KEEPSAKE_STONE] =
        {{U" ▗▄▖ ",
          U" ▐♦▌ ",
          U"✿▟≡▙✿"}, {" sss ", " sss ", "1sss2"}},
    [KEEPSAKE_BENCH] =
        {{U"▐===▌",
          U"▛▀▀▀▜"}, {"ddddd", "RRRRR"}},
    [KEEPSAKE_SHRINE] =
        {{U" ▟^▙ ",
          U" ▐i▌ ",
          U"✿▟▄▙✿"}, {" RRR ", " sls ", "3sss1"}},
    [KEEPSAKE_SONG] =
        {{U"♪   ♪",
          U" ♪ ♪ ",
          U"▗===▖"}, {"g   1", " 4 g ", "LLLLL"}},
    [KEEPSAKE_SCARECROW] =
        {{U" ▄n▄ ",
          U">-H-<",
          U"  |  "}, {" yyy ", "2tut2", "  t  "}},
    [KEEPSAKE_ROCKING_HORSE] =
        {{U"   ▟▖",
          U"~▜=▛ ",
          U"\\___/"}, {"   aa", "tara ", "33333"}},
    [KEEPSAKE_FISH_RACK] =
        {{U"┌───┐",
          U"│VVV│",
          U"│ooo│"}, {"ttttt", "tffft", "tffft"}},
    [KEEPSAKE_BIRD_BATH] =
        {{U"  o> ",
          U"▝≈≈≈▘",
          U" ▗|▖ "}, {"  bg ", "sqqqs", " sss "}},
    [KEEPSAKE_FEAST_TABLE] =
        {{U"u><>u",
          U"=====",
          U" X X "}, {"kfffk", "arara", " t t "}},
    [KEEPSAKE_MAYPOLE] =
        {{U"  ✿  ",
          U" /|\\ ",
          U"/ | \\"}, {"  2  ", " 3b4 ", "3 b 4"}},
    [KEEPSAKE_WOODPILE] =
        {{U" ▄o▄ ",
          U"ooooo"}, {" LLL ", "LLLLL"}},
    [KEEPSAKE_LANTERN] =
        {{U" ▗▄▖ ",
          U" ▐*▌ ",
          U" ✿|✿ "}, {" ddd ", " dld ", " 1t4 "}},
    [KEEPSAKE_KITE] =
        {{U"   ▟▙",
          U" .'▜▛",
          U"|    "}, {"   ry", " bbyr", "t    "}},
    [KEEPSAKE_SIGNPOST] =
        {{U" ===▶",
          U"  |  ",
          U" ✿|✿ "}, {" SSSS", "  t  ", " 2t1 "}},
    [KEEPSAKE_ROSE_ARCH] =
        {{U"▗✿*✿▖",
          U"✿   *",
          U"*   ✿"}, {"v131v", "3   1", "1   3"}},
    [KEEPSAKE_SWING] =
        {{U"┌┬─┬┐",
          U"││ ││",
          U"│▀▀▀│"}, {"ttttt", "tk kt", "trrrt"}},
    [KEEPSAKE_WISHING_WELL] =
        {{U"▗▄★▄▖",
          U" | | ",
          U"▐#≈#▌"}, {"uuguu", " t t ", "ssqss"}},
    [KEEPSAKE_SKEP] =
        {{U" ▗▄▖8",
          U" =∩= ",
          U" | | "}, {" yyyg", " yyy ", " t t "}},
    [KEEPSAKE_SUNDIAL] =
        {{U"  /| ",
          U"▝-'-▘",
          U" ▗|▖ "}, {"  gg ", "sssss", " sss "}},
    [KEEPSAKE_DOVECOTE] =
        {{U"v▟^▙ ",
          U" ∩∩∩v",
          U"  |  "}, {"bRRR ", " aaab", "  t  "}},
    [KEEPSAKE_CAIRN] =
        {{U"  ▄  ",
          U" ▟o▙ ",
          U"▟ooo▙"}, {"  s  ", " GsG ", "GsGGs"}},
    [KEEPSAKE_CARVING] =
        {{U"▗▖ ▗▖",
          U"▐o.o▌",
          U"▗===▖"}, {"LL LL", "LLLLL", "sssss"}},
};

/* A thought, which rises from its foot. */
const struct sprite wish_sprite =
    {{U"  (★)",
      U"  °  "}, {"  WWW", "  b  "}};
/* clang-format on */
