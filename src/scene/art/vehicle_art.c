#include "vehicle_art.h"

const struct legend vehicle_legend = {{
    ['D'] = ROLE_DEER,
    ['E'] = ROLE_STONE,
    ['e'] = ROLE_BOARDS,
    ['f'] = ROLE_FLAME,
    ['g'] = ROLE_PINE,
    ['h'] = ROLE_DOOR,
    ['k'] = ROLE_TUNIC_MOURNING,
    ['o'] = ROLE_TOOL,
    ['r'] = ROLE_BARN,
    ['s'] = ROLE_AWNING,
    ['t'] = ROLE_TIMBER,
    ['y'] = ROLE_TUNIC_GOLD,
    ['l'] = ROLE_TRUNK,
}};

const enum role vehicle_liveries[VEHICLE_LIVERIES] = {ROLE_TUNIC_RED, ROLE_TUNIC_BLUE,
                                                      ROLE_TUNIC_ORANGE, ROLE_TUNIC_VIOLET};

const enum role cargo_roles[GOOD_COUNT] = {
    [GOOD_FOOD] = ROLE_ROOF_THATCH, [GOOD_WOOD] = ROLE_LOGS,
    [GOOD_WOOL] = ROLE_AWNING,      [GOOD_MILK] = ROLE_BOARDS,
    [GOOD_CLOTH] = ROLE_TUNIC_BLUE, [GOOD_POTS] = ROLE_ROOF_TERRACOTTA,
    [GOOD_STONE] = ROLE_STONE,      [GOOD_ORE] = ROLE_TARRED,
    [GOOD_IRON] = ROLE_STEEL,       [GOOD_SAILS] = ROLE_PLASTER,
    [GOOD_BOOKS] = ROLE_TUNIC_WINE, [GOOD_GLASS] = ROLE_TUNIC_SKY,
    [GOOD_BRICKS] = ROLE_ROOF_TILE, [GOOD_ENGINES] = ROLE_PINE,
};

const uint32_t smoke_glyphs[] = U"●▓▓▒▒░░";
const uint32_t wake_glyphs[] = U"≈~~ ~";

/* clang-format off */
const struct vehicle_art vehicle_arts[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CART] = {
        .frame_ticks = 4,
        .parts = {
            {.frames = {
                {{U"▗▄▄▄▖        ",
                  U"▜===▛-▄▄▄▟°▖ ",
                  U" (+)   / \\   "},
                 {"xxxxx        ", "hhhhhtDDDDDD ", " ooo   l l   "}},
                {{U"▗▄▄▄▖        ",
                  U"▜===▛-▄▄▄▟°▖ ",
                  U" (x)   | |   "},
                 {"xxxxx        ", "hhhhhtDDDDDD ", " ooo   l l   "}},
             }, .lines =
                {{U" ###         ",
                  U"\\___/-===o>  ",
                  U" (o)  | |    "},
                 {" xxx         ", "hhhhhtDDDDD  ", " ooo  l l    "}}},
        },
    },
    [VEHICLE_SHIP] = {
        .sets_sail = true,
        .leaves_wake = true,
        .parts = {
            {.frames = {
                {{U"      |▶     ",
                  U"  |  ▄▄▄  |  ",
                  U" ▄▄▄  |  ▄▄▄ ",
                  U"  |   |   |  ",
                  U"▙▄▄▄▄▄▄▄▄▄▄▞'",
                  U"▝▜=°=°=°==▛  "},
                 {"      tc     ", "  t  sss  t  ", " sss  t  sss ", "  t   t   t  ", "cccccccccccht", "hhhwhwhwhhh  "}},
                {{U"      |▶     ",
                  U"  |  ▐ )▌ |  ",
                  U" ▐)▌  |  ▐)▌ ",
                  U"  |   |   |  ",
                  U"▙▄▄▄▄▄▄▄▄▄▄▞'",
                  U"▝▜=°=°=°==▛  "},
                 {"      tc     ", "  t  ssss t  ", " sss  t  sss ", "  t   t   t  ", "cccccccccccht", "hhhwhwhwhhh  "}},
                {{U"     ▗▄▖▶    ",
                  U" ▗▄▖▐  )▌▗▄  ",
                  U" ▐ )▐   )▐)▙ ",
                  U" ▝|▀▝▀|▀▘▝|▀▘",
                  U"▙▄▄▄▄▄▄▄▄▄▄▞'",
                  U"▝▜=°=°=°==▛  "},
                 {"     sssc    ", " ssssssssss  ", " sssssssssss ", " stssstssstss", "cccccccccccht", "hhhwhwhwhhh  "}},
             }, .lines =
                {{U"      |>     ",
                  U"  |)  |)) |\\ ",
                  U"  |)) |)) |_\\",
                  U"\\_|___|___|_/",
                  U" \\_o_o_o___/ "},
                 {"      tc     ", "  ts  tss ts ", "  tss tss tss", "hhthhhthhhthh", " hhwhwhwhhhh "}}},
        },
    },
    [VEHICLE_STEAMER] = {
        .frame_ticks = 3,
        .leaves_wake = true,
        .funnel = {1, -5},
        .parts = {
            {.frames = {
                {{U"       =     ",
                  U"  |  ▄▄ ▄▖ |▶",
                  U" ▐°=°=°=°▌ | ",
                  U"▜===(+)=====▛",
                  U" ▀▀▀▀▀▀▀▀▀▀▘ "},
                 {"       c     ", "  t  sskss tc", " swswswsws t ", "kkkkrrrkkkkkk", " rrrrrrrrrrr "}},
                {{U"       =     ",
                  U"  |  ▄▄ ▄▖ |▶",
                  U" ▐°=°=°=°▌ | ",
                  U"▜===(x)=====▛",
                  U" ▀▀▀▀▀▀▀▀▀▀▘ "},
                 {"       c     ", "  t  sskss tc", " swswswsws t ", "kkkkrrrkkkkkk", " rrrrrrrrrrr "}},
             }, .lines =
                {{U"       H     ",
                  U"  |_[oooo]_|>",
                  U"\\___(+)_____/",
                  U" \\_________/ "},
                 {"       c     ", "  tsswwwwsstc", "kkkkrrrkkkkkk", " rrrrrrrrrrr "}}},
        },
    },
    [VEHICLE_TRAIN] = {
        .frame_ticks = 2,
        .funnel = {2, -3},
        .parts = {
            {.columns_ahead = -8, .frames = {
                {{U"▗▄▆▄▖ ",
                  U"=====▖",
                  U"o▀▀▀o-"},
                 {"xxxxx ", "hhhhhk", "okkkoo"}},
             }, .lines =
                {{U" ###  ",
                  U"[___] ",
                  U" o o -"},
                 {" xxx  ", "hhhhh ", " o o o"}},
             .end_on =
                {{U"▗▄▄▄▖",
                  U"▐:::▌",
                  U"▐===▌"},
                 {"hhhhh", "hxxxh", "khhhk"}}},
            {.columns_ahead = -2, .frames = {
                {{U"▄▄▄▄▄▖",
                  U"|#|#|▌",
                  U"o▀▀▀o-"},
                 {"kkkkkk", "cwcwcc", "okkkoo"}},
             }, .lines =
                {{U" ____ ",
                  U"[o_o_]",
                  U" o  o-"},
                 {" kkkk ", "cwcwcc", " o  oo"}},
             .end_on =
                {{U"▗▄▄▄▖",
                  U"▐ = ▌",
                  U"▐#|#▌"},
                 {"kkkkk", "ckkkc", "cwcwc"}}},
            {.columns_ahead = 6, .frames = {
                {{U"▄▄▄ ▄ ▆  ",
                  U"|#|====▙ ",
                  U"O=O=O▀o▙ "},
                 {"kkk y k  ", "gwgggggk ", "ooooorok "}},
                {{U"▄▄▄ ▄ ▆  ",
                  U"|#|====▙ ",
                  U"O-O-O▀o▙ "},
                 {"kkk y k  ", "gwgggggk ", "ooooorok "}},
             }, .lines =
                {{U"___   H  ",
                  U"|o|====) ",
                  U"O=O=O-o\\ "},
                 {"kkk   k  ", "gwgggggg ", "oooooooo "}},
             .end_on =
                {{U"▗▄▆▄▖",
                  U"▐#|#▌",
                  U"▐(•)▌",
                  U"▝▀▀▀▘"},
                 {"kkkkk", "gwkwg", "ggygg", "rrrrr"}}},
        },
    },
    [VEHICLE_BALLOON] = {
        .frame_ticks = 9,
        .parts = {
            {.frames = {
                {{U" ▗▄▄▄▄▄▖ ",
                  U"▐       ▌",
                  U"▐       ▌",
                  U" ▝▜   ▛▘ ",
                  U"   \\*/   ",
                  U"   ▜=▛   "},
                 {" cscscsc ", "scscscscs", "scscscscs", " cscscsc ", "   tft   ", "   hhh   "}},
             }, .lines =
                {{U"  .---.  ",
                  U" ( | | ) ",
                  U"  \\ | /  ",
                  U"   \\*/   ",
                  U"   [_]   "},
                 {"  ccccc  ", " c s s c ", "  c s c  ", "   tft   ", "   hhh   "}}},
        },
    },
    [VEHICLE_AIRSHIP] = {
        .frame_ticks = 2,
        .parts = {
            {.frames = {
                {{U"▙ ▗▄▄▄▄▄▄▄▄▄▄▄▖  ",
                  U"=▟- - - - - - -▙▖",
                  U"=▜- - - - - - -▛▘",
                  U"▛ ▝▀▀▀▀▀▀▀▀▀▀▀▘  ",
                  U"     +▜°°°▛      "},
                 {"c eeeeeeeeeeeee  ", "ceeeeeeeeeeeeeeec", "cEEEEEEEEEEEEEEEc", "c EEEEEEEEEEEEE  ", "     ohwwwh      "}},
                {{U"▙ ▗▄▄▄▄▄▄▄▄▄▄▄▖  ",
                  U"=▟- - - - - - -▙▖",
                  U"=▜- - - - - - -▛▘",
                  U"▛ ▝▀▀▀▀▀▀▀▀▀▀▀▘  ",
                  U"     x▜°°°▛      "},
                 {"c eeeeeeeeeeeee  ", "ceeeeeeeeeeeeeeec", "cEEEEEEEEEEEEEEEc", "c EEEEEEEEEEEEE  ", "     ohwwwh      "}},
             }, .lines =
                {{U"|\\ .-----------. ",
                  U"| (  -  -  -  - )",
                  U"|/ `-----------' ",
                  U"     +[ooo]      "},
                 {"cc eeeeeeeeeeeee ", "c e  e  e  e  e e", "cc eeeeeeeeeeeee ", "     ohwwwh      "}}},
        },
    },
};
/* clang-format on */
