/* The south builds in whitewash, under terracotta, flat roofs and domes. */
#include "building_art.h"

/* clang-format off */
const struct building_style southern_style = {
    .based_on = &temperate_style,
    .walls = {[CHARACTER_FARMERS]   = {ROLE_WHITEWASH, ROLE_OCHRE_WASH},
              [CHARACTER_FISHERS]   = {ROLE_WHITEWASH, ROLE_WHITEWASH},
              [CHARACTER_FORESTERS] = {ROLE_WHITEWASH, ROLE_ROSE_WASH}},
    .roofs = {{.role = ROLE_ROOF_TERRACOTTA, .texture = 'u'},
              {.role = ROLE_ROOF_TERRACOTTA, .texture = ')'},
              {.role = ROLE_ROOF_TERRACOTTA, .texture = 'u'},
              {.role = ROLE_ROOF_TILE, .texture = 'u'}},
    .masonry = ROLE_SANDSTONE, .hall_wall = ROLE_WHITEWASH, .hall_roof = ROLE_DOME,
    .door = ROLE_DOME, .window = ROLE_WINDOW, .stripe = ROLE_DOME,
    .houses = {
        {
            {{U"  ▃▆▇▆▃  ",
              U" |' ' '| ",
              U" |■ ∩ ■|*"}, {"  OOOOO  ", " wwwwwww ", " wgwdwgw1"}},
            {{U"  ▗▄▄▄▅  ",
              U" ▟=====▙ ",
              U"♣|■ ∩ ■|p"}, {"  RRRRc  ", " rrrrrrr ", "3wgwdwgwp"}},
            {{U" ▄▄▄▄    ",
              U" |'■|%*% ",
              U" |■ ∩ ■| "}, {" PPPP    ", " wwgwv5v ", " wgwdwgw "}},
        },
        {
            {{U"▗▄▄▄▄▄▅▖ ",
              U"=======▙ ",
              U"|■ ■ ■|%%",
              U"|■ |∩| ■|"}, {"RRRRRRcR ", "rrrrrrrr ", "wgwgwgwv5", "wgwwdwwgw"}},
            {{U"▃▆▇▆▃    ",
              U"|'■'|▄▄▄▖",
              U"|■  ∩ ■ |"}, {"OOOOO    ", "wwgwwRRRR", "wgwwdwgww"}},
            {{U"    ▄▄▄▄▄",
              U"▗▄▄▄|■ ■|",
              U"====|'''|",
              U"|■ ■∩ ■ |"}, {"    PPPPP", "RRRRwgwgw", "rrrrwwwww", "wgwgdwgww"}},
        },
        {
            {{U" ▗▄▄▄▄▅▖ ",
              U"▟=======▙",
              U"|■ ■ ■ ■|",
              U"|*+++++*|",
              U"|∩ |∩| ∩|"}, {" RRRRRcR ", "rrrrrrrrr", "wgwgwgwgw", "w5+++++5w", "wiwwdwwiw"}},
            {{U"▗▄▄▖     ",
              U"|■ |     ",
              U"|''|▃▆▇▆▃",
              U"|■  ■ ■ |",
              U"%■ |∩|■ |"}, {"RRRR     ", "wgww     ", "wwwwOOOOO", "wgwwgwgww", "vgwwdwgww"}},
            {{U"   ▄▄▄▄  ",
              U" %*|■ |▄▖",
              U"▄▄▄|''|==",
              U"|■ ■  ■ |",
              U"|■ |∩| ■|"}, {"   PPPP  ", " v5wgwwRR", "PPPwwwwrr", "wgwgwwgww", "wgwwdwwgw"}},
        },
    },
    .others = {
        [BUILDING_TOWER] =
            {{U"    |e▶  ",
              U"  ▗▄▄▄▖  ",
              U"  |∩ ∩|  ",
              U"  |-■-|  ",
              U"  |_∩_|  "}, {"    teb  ", "  RRRRR  ", "  sisis  ", "  ssgss  ", "  ssdss  "}},
        [BUILDING_CHURCH] =
            {{U"    +    ",
              U"  ▃▆▇▆▃  ",
              U"▄▖( | )▗▄",
              U"|∩|■ ■|∩|",
              U"|■ |∩| ■|"}, {"    y    ", "  OOOOO  ", "OOoooooOO", "BiBgBgBiB", "BgBBdBBgB"}},
        [BUILDING_TAVERN] =
            {{U" ▗▄▄▄▄▄▖ ",
              U"▟==INN==▙",
              U"%*%%%%%*%",
              U"|■■|∩|■■|"}, {" RRRRRRR ", "rrrSSSrrr", "v5vvvvv5v", "wggwdwggw"}},
        [BUILDING_GRANARY] =
            {{U"▃▆▇▆▃▆▇▆▃",
              U"| o - o |",
              U"|_ |∩| _|"}, {"RRRRRRRRR", "sssssssss", "ssssdssss"}},
    },
};
/* clang-format on */
