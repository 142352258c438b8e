/* Farmhouses, with clay tiles and chimney pots. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites temperate = {{
    {
        {{U"      ▄  ",
          U" ▟=====▙ ",
          U"▟=======▙",
          U" |■|∩|■| "}, {"      n  ", " RRRRRRR ", "rrrrrrrrr", " +g+d+g+ "}},
        {{U"  ▄      ",
          U"▗▟====▙  ",
          U"=======▄▖",
          U"|■X|∩|■||"}, {"  n      ", "RRRRRRR  ", "rrrrrrrRR", "+g++d+g++"}},
    },
    {
        {{U" ▄ ▄     ",
          U"▟=======▙",
          U"===■=====",
          U"|■X|∩|X■|"}, {" n n     ", "RRRRRRRRR", "rrrgrrrrr", "+g++d++g+"}},
        {{U"  ▄      ",
          U" ▟=▙     ",
          U"▟/■\\====▙",
          U"|X|X|====",
          U"|■*|∩|■■|"}, {"  n      ", " RRR     ", "r+g+RRRRR", "+++++rrrr", "+gF+d+gg+"}},
    },
    {
        {{U" ▄     ▄ ",
          U"▟=======▙",
          U"=========",
          U"|■X■|■X■|",
          U"|■*|∩|*■|"}, {" n     n ", "RRRRRRRRR", "rrrrrrrrr", "+g+g+g+g+", "+gFwdwFg+"}},
        {{U" ▄  ▟=▙  ",
          U"▟==▟X■X▙▖",
          U"===|\\|/|=",
          U"|■X|■|■|■",
          U"|■*|∩|*■|"}, {" n  RRR  ", "RRRr+g+rR", "rrr+++++r", "+g++g+g+g", "+gF+d+Fg+"}},
    },
}};

static const struct house_sprites northern = {{
    {
        {{U"      ▄  ",
          U" ▟=====▙ ",
          U"▟=======▙",
          U" |■|∩|■| "}, {"      n  ", " RRRRRRR ", "rrrrrrrrr", " ugwdwgu "}},
    },
    {
        {{U" ▄     ▄ ",
          U"▟=======▙",
          U"====■====",
          U"|■■|∩|■■|"}, {" n     n ", "RRRRRRRRR", "rrrrgrrrr", "uggwdwggu"}},
    },
    {
        {{U" ▄  X  ▄ ",
          U"▟===■===▙",
          U"=========",
          U"|■|■|■|■|",
          U"|■*|∩|*■|"}, {" n  t  n ", "RRRrgrRRR", "rrrrrrrrr", "ugwgwgwgu", "ugFwdwFgu"}},
    },
}};

static const struct house_sprites southern = {{
    {
        {{U"▗▄▄▄▄▄▇▄▖",
          U"=========",
          U"|∩■|∩|■∩|"}, {"RRRRRRnRR", "rrrrrrrrr", "wigwdwgiw"}},
    },
    {
        {{U"▗▄▄▄▄    ",
          U"=====▄▇▄▖",
          U"|■*■|====",
          U"|∩∩|∩|∩∩|"}, {"RRRRR    ", "rrrrrRnRR", "wgFgwrrrr", "wiiwdwiiw"}},
    },
    {
        {{U" ▄ ▄▄▄ ▄ ",
          U"▟=======▙",
          U"|■*■ ■*■|",
          U"=========",
          U"|∩∩|∩|∩∩|"}, {" n RRR n ", "rrrrrrrrr", "wgFgwgFgw", "rrrrrrrrr", "wiiwdwiiw"}},
    },
}};

const struct house_style pasture_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &temperate,
        .walls = {ROLE_WHITEWASH, ROLE_PLASTER, ROLE_WHITEWASH, ROLE_PLASTER},
        .roofs = {&clay_tiles, &clay_tiles, &clay_tiles, &red_tiles},
        .door = ROLE_DOOR, .window = ROLE_WINDOW,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &northern,
        .walls = {ROLE_RED_BOARDS, ROLE_RED_BOARDS, ROLE_OCHRE_BOARDS, ROLE_RED_BOARDS},
        .roofs = {&clay_tiles, &clay_tiles, &clay_tiles, &shingles},
        .door = ROLE_LOGS, .window = ROLE_HAZE,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &southern,
        .walls = {ROLE_OCHRE_WASH, ROLE_ROSE_WASH, ROLE_WHITEWASH, ROLE_ROSE_WASH},
        .roofs = {&clay_tiles, &clay_tiles, &clay_tiles, &red_tiles},
        .door = ROLE_DOOR, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
