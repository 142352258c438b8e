#include "fishing/angler.h"

#include "thorp/scene/canvas.h"

/* clang-format off */
static const struct sprite poses[] = {
    [POSE_WAITING] = {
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
    [POSE_REELING] = {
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
    [POSE_DRAGGED] = {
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
    [POSE_CHEERING] = {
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
    [POSE_SLACK] = {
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

static const struct legend legend = {{
    ['b'] = ROLE_PANEL_STRONG,
    ['r'] = ROLE_PANEL_ACCENT,
    ['l'] = ROLE_PANEL_LABEL,
    ['f'] = ROLE_PANEL_BAD,
    ['w'] = ROLE_PANEL_WATER,
    ['j'] = ROLE_PANEL_BORDER,
}};

void fishing_angler_draw(const struct sheet *sheet, struct rect area, enum angler_pose pose)
{
    const struct canvas canvas = {
        .grid = sheet->grid, .view = {area, {area.x, area.y}}, .palette = sheet->palette};
    const struct point foot = {rect_centre(area).x - 1, area.y + area.height - 1};
    sprite_paint(&canvas, &poses[pose], foot, &legend, FACING_AS_DRAWN);
}
