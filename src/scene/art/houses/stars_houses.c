/* Concrete and glass, with aerials and sun panels: steep in the north, terraced in the south. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites temperate = {{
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
          U"|■■|■■| |",
          U"|■■|■■|■|",
          U"|■■|∩|■■|"}, {"      z  ", "PPPPPPPP ", "wjjwjjwWW", "wjjwjjwGW", "wjjwdwjjw"}},
        {{U"▗▟▟▟     ",
          U"|■■■|  ┼ ",
          U"|■■■|▄▄_▄",
          U"|■■■■■■■|",
          U"|■■|∩|■■|"}, {"ZZZZ     ", "WjjjW  z ", "WjjjWPPPP", "wjjjjjjjw", "wjjwdwjjw"}},
    },
    {
        {{U"▄▄▄▄▄▄▄┼ ",
          U"|■■|■■|_▖",
          U"|■■|■■|■|",
          U"|■■|■■|■|",
          U"|■■|∩|■■|"}, {"PPPPPPPz ", "wjjwjjwPP", "wjjwjjwGW", "wjjwjjwGW", "wjjwdwjjw"}},
        {{U" ┼ ▄▄▄▄▄▄",
          U"▄_▄|■■■■|",
          U"|■■|■■■■|",
          U"|■■|■■■■|",
          U"|■■|∩|■■|"}, {" z QQQQQQ", "PPPWjjjjW", "wjjWjjjjW", "wjjWjjjjW", "wjjwdWjjW"}},
    },
}};

static const struct house_sprites northern = {{
    {
        {{U"    ▄▄▟▙ ",
          U"▗▄▟#####▙",
          U"|■■■|■■■|",
          U"|■■|∩|■■|"}, {"    ZZZZ ", "ZZZZZZZZZ", "wjjjwjjjw", "wjjwdwjjw"}},
        {{U"   ▟▙  ┼ ",
          U" ▗▟■■▙▖│ ",
          U"▟=■■■■=▙▖",
          U"|■■|∩|■ |"}, {"   RR  z ", " RRjjRRz ", "rrjjjjrrR", "wjjwdwgww"}},
    },
    {
        {{U"   ▟=▙ ┼ ",
          U"  ▟■■■▙│ ",
          U" ▟■■|■■▙ ",
          U"▟■■■|■■■▙",
          U"|■■|∩|■■|"}, {"   RRR z ", "  rjjjrz ", " rjjwjjr ", "rjjjwjjjr", "wjjwdwjjw"}},
        {{U" ┼   ▄▄▟▙",
          U" │▄▟#####",
          U"|■■■|■■■|",
          U"|■■■|■■■|",
          U"|■■|∩|■■|"}, {" z   ZZZZ", " zZZZZZZZ", "WjjjWjjjW", "WjjjWjjjW", "wjjwdwjjw"}},
    },
    {
        {{U"▙▄▖    ┼ ",
          U"####▙▄▄│▄",
          U"|■■■|■■■|",
          U"|■■■|■■■|",
          U"|■■|∩|■■|"}, {"ZZZ    z ", "ZZZZZPPzP", "WjjjWjjjw", "WjjjWjjjw", "WjjWdwjjw"}},
        {{U" ▗▟###▙▖ ",
          U" |■■|■■| ",
          U" |■■|■■| ",
          U"▄|■■|■■|▄",
          U"|■■|∩|■■|"}, {" ZZZZZZZ ", " wjjwjjw ", " wjjwjjw ", "QwjjwjjwQ", "WjjWdWjjW"}},
    },
}};

static const struct house_sprites southern = {{
    {
        {{U"▗▆▇▆▖  ┼ ",
          U"▄▄|▄▄▄▄│▄",
          U"|■■■|■■■|",
          U"|■■|∩|■■|"}, {"#a#a#  z ", "PPzPPPPzP", "wjjjwjjjw", "wjjwdwjjw"}},
        {{U"▗▟#▙     ",
          U"|■■|▄♣▄♣▖",
          U"/////////",
          U"|■■|∩|■■|"}, {"ZZZZ     ", "WjjW%3%3%", "=a=a=a=a=", "wjjwdwjjw"}},
    },
    {
        {{U"▄▄▄▄▄ ┼  ",
          U"|■■■| │  ",
          U"|■■■|▄▄▄▖",
          U"|■■■|■■■|",
          U"|■■|∩|■■|"}, {"PPPPP z  ", "wjjjw z  ", "wjjjw%%%%", "wjjjWjjjW", "wjjwdWjjW"}},
        {{U"  ▗▟#▙▖  ",
          U"▗▄|■■■|▄▖",
          U"|■■■|■■■|",
          U"/////////",
          U"|■■|∩|■■|"}, {"  ZZZZZ  ", "%%wjjjw%%", "wjjjwjjjw", "$a$a$a$a$", "WjjWdWjjW"}},
    },
    {
        {{U"▗▟#▙     ",
          U"|■■|▄▖ ┼ ",
          U"|■■|■■|│▖",
          U"|■■|■■|■|",
          U"|■■|∩|■■|"}, {"ZZZZ     ", "wjjw%% z ", "wjjwjjwz%", "wjjwjjwjw", "WjjWdWjjW"}},
        {{U"▗▄▄▄▄▄▄▄▖",
          U"|■■■|■■■|",
          U"♣✿♣♣|♣♣✿♣",
          U"|■■■|■■■|",
          U"|■■|∩|■■|"}, {"PPPPPPPPP", "wjjjwjjjw", "v5vvwvv5v", "wjjjwjjjw", "WjjWdWjjW"}},
    },
}};

const struct house_style stars_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &temperate,
        .walls = {ROLE_WHITEWASH, ROLE_OCHRE_WASH, ROLE_STONE, ROLE_ROOF_TERRACOTTA},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_TUNIC_ORANGE, .window = ROLE_WINDOW,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &northern,
        .walls = {ROLE_RED_BOARDS, ROLE_WHITEWASH, ROLE_OCHRE_BOARDS, ROLE_WHITEWASH},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_TUNIC_GOLD, .window = ROLE_WINDOW,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &southern,
        .walls = {ROLE_WHITEWASH, ROLE_MINT_WASH, ROLE_WHITEWASH, ROLE_ROSE_WASH},
        .roofs = {&dark_slates, &dark_slates, &dark_slates, &dark_slates},
        .door = ROLE_TUNIC_JADE, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
