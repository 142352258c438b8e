/* Brick terraces under rows of chimneys: with turrets in the north, and balconies in the south. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites temperate = {{
    {
        {{U" ▅     ▅ ",
          U"=========",
          U"|■=■=■=■|",
          U"|∩=■∩■=∩|"}, {" C     n ", "RRRRRRRRR", "wgwgwgwgw", "wdwgdgwdw"}},
        {{U"  ▅   ▅  ",
          U"▟=======▙",
          U"|■■=■=■■|",
          U"|■■|∩|■■|"}, {"  n   C  ", "RRRRRRRRR", "wggwgwggw", "wggwdwggw"}},
    },
    {
        {{U" ▅  ▅  ▅ ",
          U"=========",
          U"|■=■=■=■|",
          U"|∩■=∩=■∩|"}, {" n  C  n ", "RRRRRRRRR", "wgwgwgwgw", "wdgwdwgdw"}},
        {{U"▅▅     ▅▅",
          U"▟=■===■=▙",
          U"|■=■=■=■|",
          U"|■=■=■=■|",
          U"|■■|∩|■■|"}, {"Cn     nC", "RRgRRRgRR", "wgwgwgwgw", "wgwgwgwgw", "WGGWdWGGW"}},
    },
    {
        {{U" ▅▅ ▅ ▅▅ ",
          U"=■==■==■=",
          U"|■=■=■=■|",
          U"|■=■=■=■|",
          U"|∩■=∩=■∩|"}, {" Cn C nC ", "RgRRgRRgR", "wgwgwgwgw", "wgwgwgwgw", "wdgwdwgdw"}},
        {{U" ▅ ▗▄▖ ▅ ",
          U"▟==|■|==▙",
          U"|■=■=■=■|",
          U"/////////",
          U"|■■|∩|■■|"}, {" n RRR C ", "RRRwgwRRR", "wgwgwgwgw", "#a#a#a#a#", "WGGWdWGGW"}},
    },
}};

static const struct house_sprites northern = {{
    {
        {{U"  ▅   ▅  ",
          U" ▟==■==▙ ",
          U"▟=======▙",
          U"|■=■∩■=■|"}, {"  n   C  ", " RRRgRRR ", "rrrrrrrrr", "wgwgdgwgw"}},
        {{U" ▅ ▗▄▖ ▅ ",
          U"▟==|■|==▙",
          U"|■=■=■=■|",
          U"|■=|∩|=■|"}, {" n RRR C ", "RRRwgwRRR", "wgwgwgwgw", "sgssdssgs"}},
    },
    {
        {{U" ▅▅   ▅▅ ",
          U"▐=■=■=■=▌",
          U"▟=======▙",
          U"|■=■=■=■|",
          U"|■=|∩|=■|"}, {" Cn   nC ", "RRgRgRgRR", "rrrrrrrrr", "wgwgwgwgw", "sgssdssgs"}},
        {{U" ▲    ▅ ▅",
          U"▟=▙=====▙",
          U"|■|=■=■=|",
          U"|■|=■=■=|",
          U"|■||∩|■=|"}, {" R    n C", "rrrRRRRRR", "WGWwgwgww", "WGWwgwgww", "sgssdsgss"}},
    },
    {
        {{U" ▲ ▅ ▅ ▲ ",
          U"▟=▙=■=▟=▙",
          U"|■|■=■|■|",
          U"|■|■=■|■|",
          U"|■||∩||■|"}, {" R n C R ", "rrrRgRrrr", "WGWgwgWGW", "WGWgwgWGW", "sgssdssgs"}},
        {{U"▅ ▅▄▄▄▅ ▅",
          U"▟=■=■=■=▙",
          U"|■=■=■=■|",
          U"|■=■=■=■|",
          U"|■=|∩|=■|"}, {"C nRRRn C", "rrgrgrgrr", "wgwgwgwgw", "wgwgwgwgw", "sgssdssgs"}},
    },
}};

static const struct house_sprites southern = {{
    {
        {{U" ▅     ▅ ",
          U"▟=======▙",
          U"|■=■=■=■|",
          U"|∩=|∩|=∩|"}, {" n     C ", "RRRRRRRRR", "wgwgwgwgw", "wiwwdwwiw"}},
        {{U" ▅▄▄▄▄▄▅ ",
          U" |■=■=■| ",
          U"▟///////▙",
          U" |■|∩|■| "}, {" nRRRRRC ", " wgwgwgw ", "#a#a#a#a#", " wgwdwgw "}},
    },
    {
        {{U" ▅     ▅ ",
          U"▟=======▙",
          U"|■=■=■=■|",
          U"|┬*┬┬┬*┬|",
          U"|∩=|∩|=∩|"}, {" C     n ", "RRRRRRRRR", "wgwgwgwgw", "w+F+++F+w", "wiwwdwwiw"}},
        {{U"▅▄▄▄▄▄▄▄▅",
          U"|■=■=■=■|",
          U"|■=■=■=■|",
          U"/////////",
          U"|■■|∩|■■|"}, {"nRRRRRRRC", "wgwgwgwgw", "wgwgwgwgw", "}a}a}a}a}", "WGGWdWGGW"}},
    },
    {
        {{U"▗▆▖ ▅ ▅ ▅",
          U"|■|=====▙",
          U"|■|■=■=■|",
          U"|■|┬*┬*┬|",
          U"|■|=∩=∩=|"}, {"000 n C C", "WGWRRRRRR", "WGWgwgwgw", "WGW+F+F+w", "WGWwdwiww"}},
        {{U"▅ ▗▄▆▄▖ ▅",
          U"▟=|■o■|=▙",
          U"|■=■=■=■|",
          U"|┬┬*┬*┬┬|",
          U"|∩=|∩|=∩|"}, {"n RRRRR C", "rrwgwgwrr", "wgwgwgwgw", "w++F+F++w", "wiwwdwwiw"}},
    },
}};

const struct house_style steam_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &temperate,
        .walls = {ROLE_BRICK, ROLE_DARK_BRICK, ROLE_BRICK, ROLE_DARK_BRICK},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_FELT, .window = ROLE_PUDDLE,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &northern,
        .walls = {ROLE_DARK_BRICK, ROLE_BRICK, ROLE_DARK_BRICK, ROLE_BRICK},
        .roofs = {&dark_slates, &copper_sheets, &dark_slates, &copper_sheets},
        .door = ROLE_OILSKIN, .window = ROLE_PUDDLE,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &southern,
        .walls = {ROLE_BRICK, ROLE_OCHRE_WASH, ROLE_BRICK, ROLE_ROSE_WASH},
        .roofs = {&dark_slates, &red_tiles, &dark_slates, &red_tiles},
        .door = ROLE_FELT, .window = ROLE_PUDDLE,
    },
};
/* clang-format on */
