#include "companion_art.h"

const enum role companion_coats[COATS] = {ROLE_FUR_HEATHER, ROLE_FUR_RUSSET, ROLE_FUR_SLATE};

const enum role companion_mosses[SEASON_COUNT] = {[SEASON_SPRING] = ROLE_MOSS,
                                                  [SEASON_SUMMER] = ROLE_MOSS,
                                                  [SEASON_AUTUMN] = ROLE_BIRCH_AUTUMN,
                                                  [SEASON_WINTER] = ROLE_MOSS};

const struct legend companion_legend = {{
    ['c'] = ROLE_MUZZLE,
    ['C'] = ROLE_MUZZLE,
    ['e'] = ROLE_EYE,
    ['p'] = ROLE_CHEEK,
    ['a'] = ROLE_ANTLER,
    ['r'] = ROLE_FLOWER_RED,
    ['y'] = ROLE_GOLD,
    ['w'] = ROLE_SHOUT,
    ['b'] = ROLE_BIRD,
    ['t'] = ROLE_BLOSSOM,
    ['T'] = ROLE_TRUNK,
    ['l'] = ROLE_LOGS,
    ['s'] = ROLE_SPLASH,
    ['h'] = ROLE_HEART,
    ['P'] = ROLE_TUNIC_GOLD,
    ['g'] = ROLE_SHOOT,
    ['d'] = ROLE_SMOKE,
}};

/* clang-format off */
const struct companion_art companion_arts[SIZE_COUNT] = {
    [SIZE_CUB] = {
        .head = {{U"▟▙▄▄▄▟▙",
                  U"( E E )",
                  U"▜•▟M▙•▛"}, {"fffffff", "ffefeff", "fpcccpf"}},
        .body = {{U"  ▄▄▄▄   ",
                  U"▗▟\"'\"    ",
                  U" ▜  ___▛ "}, {"  mmmm   ", "ffmmmfff ", " fffffff "}},
        .legs = {{{U"  ▀▀  ▀▀ "}, {"  ff  ff "}},
                 {{U" ▀ ▀ ▀  ▀"}, {" f f f  f"}}},
        .neck = {3, -1}},
    [SIZE_YOUNG] = {
        .head = {{U"  \\   /  ",
                  U"▟▙▄▄▄▄▄▟▙",
                  U"( E   E )",
                  U"▜• ▟M▙ •▛"}, {"  a   a  ", "fffffffff", "ffefffeff", "fpfcccfpf"}},
        .body = {{U"  ▄▟\"*\"▙▄  ",
                  U"▗▟\"' '\"    ",
                  U" ▜   ____▛ "}, {"  mmmmmmm  ", "ffmfmmfffff", " fffffffff "}},
        .legs = {{{U"  ww   ww  "}, {"  ff   ff  "}},
                 {{U" ww ▀ ▀ ww "}, {" ff f f ff "}}},
        .neck = {4, -1}},
    [SIZE_GROWN] = {
        .head = {{U" \\|/   \\|/ ",
                  U"▟▙▄▄▄▄▄▄▄▟▙",
                  U"(  E   E  )",
                  U"( •▟ M ▙• )",
                  U"▝▀▀▀▀▀▀▀▀▀▘"},
                 {" aaa   aaa ", "fffffffffff", "fffefffefff", "ffpcccccpff", "ffffCCCffff"}},
        .body = {{U"    ✿  *       ",
                  U"  ▄▟\"'\"\"'▙▄    ",
                  U" ▟\"' \"'  \"     ",
                  U"▟(    '        ",
                  U" ▜    ______▛  "},
                 {"    r  y       ", "  mmmmmmmmm    ", " fmmfmmfmmffff ", "ffffffffffffff ",
                  " ffffffffffff  "}},
        .legs = {{{U"  www    www   "}, {"  fff    fff   "}},
                 {{U" www ▀▀ ▀▀ www "}, {" fff ff ff fff "}}},
        .neck = {6, -1}},
    [SIZE_GREAT] = {
        .head = {{U"\\|✿/   \\✿|/",
                  U"  \\|   |/  ",
                  U"▟▙▄▄▄▄▄▄▄▟▙",
                  U"(  E   E  )",
                  U"( •▟ M ▙• )",
                  U"▝▀▀▀▀▀▀▀▀▀▘"},
                 {"aara   araa", "  aa   aa  ", "fffffffffff", "fffefffefff", "ffpcccccpff",
                  "fffCCCCCfff"}},
        .body = {{U"      ▟*&▙ v       ",
                  U"   ✿ ▄▄|▄▄▄▄ *     ",
                  U"  ▄▟\"'\"*\"'\"\"▙▄     ",
                  U" ▟\"' \"'  \"'  \"     ",
                  U"▟(    '    '       ",
                  U" ▜     _________▛  "},
                 {"      tttt b       ", "   r mmTmmmm y     ", "  mmmmmmmmmmmm     ",
                  " fmmfmmfmmmfmmffff ", "ffffffffffffffffff ", " ffffffffffffffff  "}},
        .legs = {{{U"  wwww      wwww   "}, {"  ffff      ffff   "}},
                 {{U" wwww ▀▀  ▀▀ wwww  "}, {" ffff ff  ff ffff  "}}},
        .neck = {8, -1}},
};

const struct expression companion_expressions[MOOD_COUNT] = {
    [MOOD_CONTENT]    = {.eye = U'●', .mouth = U'ω'},
    [MOOD_DELIGHTED]  = {.eye = '^',  .mouth = U'ω', .sign = U'♥', .sign_role = ROLE_HEART},
    [MOOD_SORRY]      = {.eye = ';',  .mouth = U'∩'},
    [MOOD_ASTONISHED] = {.eye = 'O',  .mouth = 'o',  .sign = '!',  .sign_role = ROLE_GOLD},
    [MOOD_HUNGRY]     = {.eye = U'●', .mouth = 'o',  .sign = '%',  .sign_role = ROLE_HAY},
    [MOOD_SLEEPY]     = {.eye = '=',  .mouth = 'o'},
    [MOOD_LONELY]     = {.eye = U'●', .mouth = '_',  .sign = '?',  .sign_role = ROLE_SHOUT},
};

const struct expression sleeping_expression = {.eye = '-', .mouth = U'ω'};

#define SNORING  {{{U"    ", U" z  "}, {"    ", " w  "}}, {{U"   Z", U" z  "}, {"   w", " w  "}}}
#define SPOUTING {{{U" . ° . ", U"°  |  °"}, {" s s s ", "s  s  s"}}, \
                  {{U"° . . °", U" ' | ' "}, {"s s s s", " s s s "}}}

const struct antic companion_antics[HABIT_COUNT] = {
    [HABIT_GRAZING]    = {.carriage = CARRIAGE_NOSE_DOWN, .place = PROP_AT_MOUTH,
                          .props = {{{U"♣\"♣"}, {"ggg"}}, {{U"♣\" "}, {"gg "}}}},
    [HABIT_SLEEPING]   = {.carriage = CARRIAGE_LYING, .props = SNORING},
    [HABIT_SPRAWLING]  = {.carriage = CARRIAGE_LYING, .props = SNORING},
    [HABIT_PLAYING]    = {.carriage = CARRIAGE_HOPPING,
                          .props = {{{U"●", U" "}, {"r", " "}}, {{U"●"}, {"r"}}}},
    [HABIT_HAULING]    = {.carriage = CARRIAGE_NOSE_DOWN, .place = PROP_AT_MOUTH,
                          .props = {{{U"o====="}, {"llllll"}}}},
    [HABIT_HERDING]    = {.carriage = CARRIAGE_NOSE_DOWN,
                          .props = {{{U"♪  "}, {"w  "}}, {{U"  ♪"}, {"  w"}}}},
    [HABIT_WATERING]   = {.props = SPOUTING},
    [HABIT_DOUSING]    = {.props = SPOUTING},
    [HABIT_GUARDING]   = {.props = {{{U"rawr!"}, {"wwwww"}}, {{U" "}, {" "}}}},
    [HABIT_STEALING]   = {.carriage = CARRIAGE_LYING, .place = PROP_AT_MOUTH,
                          .props = {{{U"▟##▙"}, {"PPPP"}}, {{U"·▐#▙"}, {"yPPP"}}}},
    [HABIT_NURSING]    = {.carriage = CARRIAGE_LYING, .props = {{{U"♥"}, {"h"}}}},
    [HABIT_STAMPING]   = {.carriage = CARRIAGE_HOPPING,
                          .props = {{{U"BOOM"}, {"yyyy"}}, {{U" "}, {" "}}}},
    [HABIT_PLANTING]   = {.carriage = CARRIAGE_NOSE_DOWN, .place = PROP_AT_MOUTH,
                          .props = {{{U"·° "}, {"Td "}}, {{U"°·°"}, {"dTd"}}}},
    [HABIT_STARGAZING] = {.carriage = CARRIAGE_LYING,
                          .props = {{{U"★   ·", U"     "}, {"y   w", "     "}},
                                    {{U"·   ★", U"     "}, {"w   y", "     "}}}},
};

const struct antic bringing_antic = {.place = PROP_ON_BACK,
                                     .props = {{{U"o======="}, {"llllllll"}}}};
/* clang-format on */
