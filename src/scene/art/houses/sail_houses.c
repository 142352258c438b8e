/* Merchants' houses, which turn painted gables to the street. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites temperate = {{
    {
        {{U"   ▄▆▄   ",
          U" ▄▆|■|▆▄ ",
          U" |■ ■ ■| ",
          U" |■|∩|■| "}, {"   uuu   ", " uuwgwuu ", " wgwgwgw ", " wgwdwgw "}},
        {{U"   ▃▆▃   ",
          U"  ▟|■|▙  ",
          U" |■ ■ ■| ",
          U" |■|∩|■| "}, {"   uuu   ", "  uwgwu  ", " wgwgwgw ", " wgwdwgw "}},
    },
    {
        {{U"   ▄▆▄   ",
          U" ▄▆|■|▆▄ ",
          U" |■ ■ ■| ",
          U" |■ ■ ■| ",
          U" |■|∩|■| "}, {"   uuu   ", " uuwgwuu ", " wgwgwgw ", " wgwgwgw ", " wgwdwgw "}},
        {{U"  ▅      ",
          U"▗▟■▙▖ ▅  ",
          U"|■ ■|===▙",
          U"|■ ■|■ ■|",
          U"|■■|∩|■■|"}, {"  u      ", "uuguu c  ", "wgwgwRRRR", "wgwgwGWGW", "wggwdWGGW"}},
    },
    {
        {{U" ▄▆▄ ▗▆▖ ",
          U"▄|■|▄|■|▄",
          U"|■ ■|■ ■|",
          U"|■ ■|■ ■|",
          U"|■■|∩|■■|"}, {" uuu uuu ", "uwgwuWGWu", "wgwgwGWGW", "wgwgwGWGW", "wggwdWGGW"}},
        {{U"   ▃▆▃   ",
          U" ▅▟|o|▙▅ ",
          U"▟|■ ■ ■|▙",
          U"|■|■ ■|■|",
          U"|■■|∩|■■|"}, {"   uuu   ", " cuwwwuc ", "uwgwgwgwu", "wgwgwgwgw", "wggwdwggw"}},
    },
}};

static const struct house_sprites northern = {{
    {
        {{U"    ▲    ",
          U"  ▗▟■▙▖  ",
          U" ▟|■|■|▙ ",
          U" |■|∩|■| "}, {"    u    ", "  uuguu  ", " uwgwgwu ", " wgwdwgw "}},
    },
    {
        {{U"    ▲    ",
          U"  ▗▟■▙▖  ",
          U" ▟|■|■|▙ ",
          U" |■|■|■| ",
          U" |■|∩|■| "}, {"    u    ", "  uuguu  ", " uwgwgwu ", " wgwgwgw ", " wgwdwgw "}},
    },
    {
        {{U"  ▲   ▲  ",
          U"▗▟■▙▄▟■▙▖",
          U"|■|■|■|■|",
          U"|■|■|■|■|",
          U"|■■|∩|■■|"}, {"  u   u  ", "uuguuuGuu", "wgwgwGWGW", "wgwgwGWGW", "wggwdWGGW"}},
    },
}};

static const struct house_sprites southern = {{
    {
        {{U"   ▃▆▃   ",
          U" ▄▟|o|▙▄ ",
          U" |■ ■ ■| ",
          U" |∩|∩|∩| "}, {"   uuu   ", " uuwwwuu ", " wgwgwgw ", " wiwdwiw "}},
    },
    {
        {{U"   ▃▆▃   ",
          U" ▄▟|o|▙▄ ",
          U" |■ ■ ■| ",
          U" |■+■+■| ",
          U" |∩|∩|∩| "}, {"   uuu   ", " uuwwwuu ", " wgwgwgw ", " wg+g+gw ", " wiwdwiw "}},
    },
    {
        {{U" ▃▆▃ ▃▆▃ ",
          U"▟|o|▄|o|▙",
          U"|■ ■|■ ■|",
          U"|■+■|■ ■|",
          U"|∩∩|∩|■■|"}, {" uuu uuu ", "uwwwuWWWu", "wgwgwGWGW", "wg+gwGWGW", "wiiwdWGGW"}},
    },
}};

const struct house_style sail_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &temperate,
        .walls = {ROLE_RED_BOARDS, ROLE_BLUE_BOARDS, ROLE_OCHRE_BOARDS, ROLE_GREEN_BOARDS},
        .roofs = {&red_tiles, &red_tiles, &red_tiles, &red_tiles},
        .door = ROLE_DOOR, .window = ROLE_HAZE,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &northern,
        .walls = {ROLE_RED_BOARDS, ROLE_OCHRE_BOARDS, ROLE_BLUE_BOARDS, ROLE_GREEN_BOARDS},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_LOGS, .window = ROLE_HAZE,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &southern,
        .walls = {ROLE_ROSE_WASH, ROLE_SKY_WASH, ROLE_OCHRE_WASH, ROLE_MINT_WASH},
        .roofs = {&clay_tiles, &clay_tiles, &clay_tiles, &clay_tiles},
        .door = ROLE_DOME, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
