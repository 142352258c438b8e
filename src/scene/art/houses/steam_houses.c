/* Brick terraces under rows of chimneys. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites everywhere = {{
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
        {{U"▇▄▇▄▄▄▇▄▇",
          U"|■■=■=■■|",
          U"|■■=■=■■|",
          U"|■■|∩|■■|"}, {"nuCuuuCun", "wggwgwggw", "wggwgwggw", "WGGWdWGGW"}},
    },
}};

const struct house_style steam_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &everywhere,
        .walls = {ROLE_BRICK, ROLE_DARK_BRICK, ROLE_BRICK, ROLE_DARK_BRICK},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_FELT, .window = ROLE_HAZE,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &everywhere,
        .walls = {ROLE_DARK_BRICK, ROLE_BRICK, ROLE_DARK_BRICK, ROLE_BRICK},
        .roofs = {&dark_slates, &copper_sheets, &dark_slates, &copper_sheets},
        .door = ROLE_OILSKIN, .window = ROLE_HAZE,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &everywhere,
        .walls = {ROLE_BRICK, ROLE_SANDSTONE, ROLE_BRICK, ROLE_SANDSTONE},
        .roofs = {&dark_slates, &red_tiles, &dark_slates, &red_tiles},
        .door = ROLE_FELT, .window = ROLE_HAZE,
    },
};
/* clang-format on */
