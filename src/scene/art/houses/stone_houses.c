/* Stone houses, with slate, battlements and turrets. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites temperate = {{
    {
        {{U" ▅       ",
          U" ▟=====▙ ",
          U" |_-■-_| ",
          U" |■_∩_■| "}, {" c       ", " RRRRRRR ", " wwwgwww ", " wgwdwgw "}},
        {{U" ▅▂▅▂▅▂▅ ",
          U" |-_■_-| ",
          U" |■_∩_■| "}, {" PPPPPPP ", " wwwgwww ", " wgwdwgw "}},
    },
    {
        {{U" ▲       ",
          U"▟^▙   ▅  ",
          U"|■|=====▙",
          U"|_|■-■_■|",
          U"|■|_∩_■_|"}, {" R       ", "rrr   c  ", "WGWRRRRRR", "WWWgwgwgw", "WGWwdwgww"}},
        {{U"▅▂▅▂▅▂▅▂▅",
          U"|_■-_-■_|",
          U"|-_-■-_-|",
          U"|■_|∩|_■|"}, {"PPPPPPPPP", "wwgwwwgww", "wwwwgwwww", "wgwwdwwgw"}},
    },
    {
        {{U" ▲     ▲ ",
          U"▟^▙   ▟^▙",
          U"|■|▂▅▂|■|",
          U"|_|■-■|_|",
          U"|■|_∩_|■|"}, {" R     R ", "rrr   rrr", "WGWPPPWGW", "WWWgwgWWW", "WGWwdwWGW"}},
        {{U"▅▂▅▂▅    ",
          U"|■_■|  ▅ ",
          U"|-_-|===▙",
          U"|■_■|■_■|",
          U"|_-|∩|■_|"}, {"QQQQQ    ", "WGWGW  c ", "WWWWWRRRR", "WGWGWgwgw", "WWWWdwgww"}},
    },
}};

static const struct house_sprites northern = {{
    {
        {{U"    X ▅  ",
          U" ▟=====▙ ",
          U" |_-■-_| ",
          U" |■_∩_■| "}, {"    t c  ", " RRRRRRR ", " wwwgwww ", " wgwdwgw "}},
        {{U" ▅▂▅▂▅▂▅ ",
          U" |-_■_-| ",
          U" |■_∩_■| "}, {" PPPPPPP ", " wwwgwww ", " wgwdwgw "}},
    },
    {
        {{U"    X    ",
          U" ▅ ▟=▙   ",
          U"▗▟=====▙▖",
          U"|_■-_-■_|",
          U"|■_|∩|_■|"}, {"    t    ", " c RRR   ", "RRrrrrrRR", "wwgwwwgww", "wgwwdwwgw"}},
        {{U"▅▂▅▂▅  ▅ ",
          U"|_■_|===▙",
          U"|-_-|■_■|",
          U"|■_|∩|_■|"}, {"QQQQQ  c ", "WWGWWRRRR", "WWWWWgwgw", "WGWWdwwgw"}},
    },
    {
        {{U" ▲       ",
          U"▟^▙ ▚▄▅▄▞",
          U"|■|=====▙",
          U"|_|■-■_■|",
          U"|■|_∩_■_|"}, {" R       ", "rrr hRcRh", "WGWrrrrrr", "WWWgwgwgw", "WGWwdwgww"}},
        {{U"  ▅▂▅▂▅  ",
          U"  |■_■|  ",
          U"▟=|-_-|=▙",
          U"|■|■_■|■|",
          U"|_|_∩_|_|"}, {"  QQQQQ  ", "  WGWGW  ", "RRWWWWWRR", "wgWGWGWgw", "wwWWdWWww"}},
    },
}};

static const struct house_sprites southern = {{
    {
        {{U" ▅▂▅▂▅▂▅ ",
          U" |-_■_-| ",
          U" |■_∩_■| "}, {" PPPPPPP ", " wwwgwww ", " wgwdwgw "}},
        {{U"  ▃▆▇▆▃  ",
          U" ▅|_-_|▅ ",
          U" |-■_■-| ",
          U" |_-∩-_| "}, {"  OOOOO  ", " PwwwwwP ", " wwgwgww ", " wwwdwww "}},
    },
    {
        {{U"▗▄▄▖     ",
          U"|∩∩|     ",
          U"|_-|▂▅▂▅▂",
          U"|■_|■-■_|",
          U"|_-|∩|_■|"}, {"RRRR     ", "WiiW     ", "WWWWPPPPP", "WGWWgwgww", "WWWWdwwgw"}},
        {{U"▅▂▅▂▅▂▅▂▅",
          U"|_■-_-■_|",
          U"|-_-■-_-|",
          U"|∩_|∩|_∩|"}, {"PPPPPPPPP", "wwgwwwgww", "wwwwgwwww", "wiwwdwwiw"}},
    },
    {
        {{U"▃▆▃   ▃▆▃",
          U"|■|▂▅▂|■|",
          U"|_|■-■|_|",
          U"|■|-_-|■|",
          U"|_|_∩_|_|"}, {"OOO   OOO", "WGWPPPWGW", "WWWgwgWWW", "WGWwwwWGW", "WWWwdwWWW"}},
        {{U"    ▗▄▄▄▖",
          U"    |■_■|",
          U"▅▂▅▂|-_-|",
          U"|■_■|■_■|",
          U"|_-|∩|_-|"}, {"    RRRRR", "    WGWGW", "PPPPWWWWW", "wgwgWGWGW", "wwwwdWWWW"}},
    },
}};

const struct house_style stone_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &temperate,
        .walls = {ROLE_STONE, ROLE_GRANITE, ROLE_OLD_WALL, ROLE_GRANITE},
        .roofs = {&blue_slates, &dark_slates, &blue_slates, &dark_slates},
        .door = ROLE_DOOR, .window = ROLE_WINDOW,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &northern,
        .walls = {ROLE_GRANITE, ROLE_STONE, ROLE_GRANITE, ROLE_STONE},
        .roofs = {&dark_slates, &shingles, &dark_slates, &shingles},
        .door = ROLE_DOOR, .window = ROLE_WINDOW,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &southern,
        .walls = {ROLE_PLASTER, ROLE_STONE, ROLE_PLASTER, ROLE_GRANITE},
        .roofs = {&clay_tiles, &clay_tiles, &clay_tiles, &clay_tiles},
        .door = ROLE_DOOR, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
