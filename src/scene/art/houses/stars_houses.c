/* Concrete and glass, with aerials and sun panels. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites everywhere = {{
    {
        {{U"  ┼      ",
          U"▄▄_▄▄▄▄▄▄",
          U"|■■■■ ■ |",
          U"|■■|∩|■ |"}, {"  z      ", "PPPPPPPPP", "wjjjjWGWW", "wjjwdWGWW"}},
        {{U"     ▟▟▟ ",
          U"▄▄▄▄▄___▄",
          U"|■■■ ■■■|",
          U"|■ |∩| ■|"}, {"     ZZZ ", "PPPPPPPPP", "wjjjwjjjw", "WGWWdWWGW"}},
    },
    {
        {{U"      ┼  ",
          U"▄▄▄▄▄▄_▄ ",
          U"|■■■■■| |",
          U"|■■■■■|■|",
          U"|■■|∩|■■|"}, {"      z  ", "PPPPPPPP ", "wjjjjjwWW", "wjjjjjwGW", "wjjwdwjjw"}},
        {{U"▗▟▟▟     ",
          U"|■■■|  ┼ ",
          U"|■■■|▄▄_▄",
          U"|■■■■■■■|",
          U"|■■|∩|■■|"}, {"ZZZZ     ", "WjjjW  z ", "WjjjWPPPP", "wjjjjjjjw", "wjjwdwjjw"}},
    },
    {
        {{U"▄▄▄▄▄▄▄┼ ",
          U"|■■■■■|_▖",
          U"|■■■■■|■|",
          U"|■■■■■|■|",
          U"|■■|∩|■■|"}, {"PPPPPPPz ", "wjjjjjwPP", "wjjjjjwGW", "wjjjjjwGW", "wjjwdwjjw"}},
        {{U" ┼ ▄▄▄▄▄▄",
          U"▄_▄|■■■■|",
          U"|■■|■■■■|",
          U"|■■|■■■■|",
          U"|■■|∩|■■|"}, {" z QQQQQQ", "PPPWjjjjW", "wjjWjjjjW", "wjjWjjjjW", "wjjwdWjjW"}},
    },
}};

const struct house_style stars_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &everywhere,
        .walls = {ROLE_WHITEWASH, ROLE_STONE, ROLE_WHITEWASH, ROLE_SKY_WASH},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_TUNIC_ORANGE, .window = ROLE_WINDOW,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &everywhere,
        .walls = {ROLE_GRANITE, ROLE_WHITEWASH, ROLE_ROOF_DARK_SLATE, ROLE_STONE},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_TUNIC_GOLD, .window = ROLE_WINDOW,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &everywhere,
        .walls = {ROLE_WHITEWASH, ROLE_MINT_WASH, ROLE_WHITEWASH, ROLE_ROSE_WASH},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_TUNIC_JADE, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
