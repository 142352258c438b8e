#include "fishing/art.h"

/* clang-format off */
const struct sprite angler_sprites[ANGLER_POSE_COUNT] = {
    [ANGLER_WAITING] = {
        .glyphs = {U"   _.--._       ",
                   U"   :     \\  O   ",
                   U"   :      \\/|\\  ",
                   U"   :       / \\  ",
                   U"~~~o~~~ ========",
                   U" ~~  ~~  |    | "},
        .roles  = { "   rrrrrr       ",
                    "   l     r  b   ",
                    "   l      rbbb  ",
                    "   l       b b  ",
                    "wwwfwww jjjjjjjj",
                    " ww  ww  j    j "}},
    [ANGLER_REELING] = {
        .glyphs = {U"      .-.       ",
                   U"     /   \\   O  ",
                   U"    /     \\_/|  ",
                   U" ' /.      / /  ",
                   U"~~*~~~~ ========",
                   U" ~~  ~~  |    | "},
        .roles  = { "      rrr       ",
                    "     l   r   b  ",
                    "    l     rbbb  ",
                    " w lw      b b  ",
                    "wwwwwww jjjjjjjj",
                    " ww  ww  j    j "}},
    [ANGLER_DRAGGED] = {
        .glyphs = {U"                ",
                   U"     _.._  O    ",
                   U"  .-'    `--\\   ",
                   U" /         /\\   ",
                   U"*~~~~~~ ========",
                   U"  ~~  ~~ |    | "},
        .roles  = { "                ",
                    "     rrrr  b    ",
                    "  lll    rbbb   ",
                    " l         bb   ",
                    "wwwwwww jjjjjjjj",
                    "  ww  ww j    j "}},
    [ANGLER_CHEERING] = {
        .glyphs = {U"    .--._       ",
                   U"    :    \\ \\O/  ",
                   U"   ><>    \\ |   ",
                   U"   ' '     / \\  ",
                   U"~~~~~~~ ========",
                   U" ~~  ~~  |    | "},
        .roles  = { "    rrrrr       ",
                    "    l    r bbb  ",
                    "   fff    r b   ",
                    "   w w     b b  ",
                    "wwwwwww jjjjjjjj",
                    " ww  ww  j    j "}},
    [ANGLER_SLACK] = {
        .glyphs = {U"                ",
                   U"            O   ",
                   U"   _..----./|\\  ",
                   U"  (        / \\  ",
                   U"~~~~~~~ ========",
                   U" ~~  ~~  |    | "},
        .roles  = { "                ",
                    "            b   ",
                    "   rrrrrrrrbbb  ",
                    "  l        b b  ",
                    "wwwwwww jjjjjjjj",
                    " ww  ww  j    j "}},
};
/* clang-format on */

const struct legend angler_legend = {{
    ['b'] = ROLE_PANEL_STRONG,
    ['r'] = ROLE_PANEL_ACCENT,
    ['l'] = ROLE_PANEL_LABEL,
    ['f'] = ROLE_PANEL_BAD,
    ['w'] = ROLE_PANEL_WATER,
    ['j'] = ROLE_PANEL_BORDER,
}};

const struct fish_art plain_fish_art = {
    .rightward = U"><>", .leftward = U"<><", .width = 3, .role = ROLE_PANEL_STRONG};

const struct fish_art golden_fish_art = {
    .rightward = U"★><>", .leftward = U"<><★", .width = 4, .role = ROLE_LEGENDARY};

const struct water_art water_art = {
    .surface = U"~~≈~~~≈~",
    .weeds = {{U" )  ( ) ", U" (    ( "}, {U" (  ) ( ", U" )    ) "}},
    .deep_bubble = U'·',
    .high_bubble = U'°',
    .line = U'│',
    .bank = U'│',
    .lift_arrow = U'▲',
    .empty_gauge = U'·',
    .breath = U"...··°°°",
    .sparkles = U"·+*+",
    .standing_band = U" __.ooo##",
    .hanging_band = U" ''\"\"\"*##",
};
