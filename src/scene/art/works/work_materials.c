#include "work_art.h"

/* A capital is the shaded side of its small letter. */
/* clang-format off */
const struct work_material work_materials[LEGEND_LETTERS] = {
    ['s'] = {.role = ROLE_WORK_STONE, .ruined_role = ROLE_WORK_STONE, .grain = U"_  - "},
    ['S'] = {.role = ROLE_WORK_STONE_SHADE, .ruined_role = ROLE_WORK_STONE_SHADE, .grain = U" _ "},
    ['m'] = {.role = ROLE_WORK_MARBLE, .winter_role = ROLE_WORK_MARBLE_SHADE,
             .ruined_role = ROLE_WORK_STONE, .grain = U"   _ "},
    ['M'] = {.role = ROLE_WORK_MARBLE_SHADE, .winter_role = ROLE_WORK_STONE_SHADE,
             .ruined_role = ROLE_WORK_STONE_SHADE},
    ['a'] = {.role = ROLE_WORK_SANDSTONE, .ruined_role = ROLE_WORK_SANDSTONE_SHADE, .grain = U"_ - "},
    ['A'] = {.role = ROLE_WORK_SANDSTONE_SHADE, .ruined_role = ROLE_WORK_STONE_SHADE},
    ['b'] = {.role = ROLE_WORK_BRICK, .ruined_role = ROLE_WORK_BRICK, .grain = U"=-"},
    ['B'] = {.role = ROLE_WORK_BRICK_SHADE, .ruined_role = ROLE_WORK_BRICK_SHADE, .grain = U"-="},
    /* Slate, and copper that has gone green. */
    ['t'] = {.role = ROLE_WORK_SLATE, .grain = U"^"},
    ['T'] = {.role = ROLE_WORK_SLATE_SHADE, .grain = U"^"},
    ['c'] = {.role = ROLE_WORK_COPPER, .ruined_role = ROLE_WORK_COPPER_SHADE, .grain = U"/ "},
    ['C'] = {.role = ROLE_WORK_COPPER_SHADE, .ruined_role = ROLE_WORK_COPPER_SHADE, .grain = U"\\ "},
    /* Bronze, iron, iron lattice, red paint and gilt. */
    ['z'] = {.role = ROLE_WORK_BRONZE, .ruined_role = ROLE_WORK_COPPER},
    ['Z'] = {.role = ROLE_WORK_BRONZE_SHADE, .ruined_role = ROLE_WORK_COPPER_SHADE},
    ['i'] = {.role = ROLE_WORK_IRON, .ruined_role = ROLE_WORK_BRICK, .grain = U":"},
    ['I'] = {.role = ROLE_WORK_DARK, .ruined_role = ROLE_WORK_BRICK_SHADE},
    ['x'] = {.role = ROLE_WORK_LATTICE, .ruined_role = ROLE_WORK_LATTICE, .grain = U"X",
             .sheds_snow = true},
    ['r'] = {.role = ROLE_WORK_RED, .ruined_role = ROLE_WORK_BRICK, .sheds_snow = true},
    ['R'] = {.role = ROLE_WORK_RED_SHADE, .ruined_role = ROLE_WORK_BRICK_SHADE, .sheds_snow = true},
    ['y'] = {.role = ROLE_WORK_GILT, .sheds_snow = true},
    /* Glass, a window, stained glass, a lamp, a door, and anything black. */
    ['g'] = {.role = ROLE_WORK_GLASS, .night_role = ROLE_LIT_WINDOW, .grain = U"/  "},
    ['G'] = {.role = ROLE_WORK_GLASS_SHADE, .night_role = ROLE_WORK_FIRE, .grain = U"/  "},
    ['w'] = {.role = ROLE_WORK_SLATE_SHADE, .night_role = ROLE_LIT_WINDOW,
             .ruined_role = ROLE_WORK_DARK, .grain = U"+"},
    ['v'] = {.role = ROLE_WORK_STAINED, .night_role = ROLE_WORK_STAINED_LIT,
             .ruined_role = ROLE_WORK_DARK, .grain = U"x"},
    ['e'] = {.role = ROLE_WORK_GILT, .night_role = ROLE_WORK_LAMP, .sheds_snow = true},
    ['d'] = {.role = ROLE_DOOR, .ruined_role = ROLE_WORK_DARK, .grain = U"|"},
    ['k'] = {.role = ROLE_WORK_DARK, .ruined_role = ROLE_WORK_DARK, .sheds_snow = true},
    /* Leaves, blossom and falling water. */
    ['l'] = {.role = ROLE_OAK, .ruined_role = ROLE_OAK, .grain = U"&"},
    ['L'] = {.role = ROLE_PINE, .ruined_role = ROLE_PINE, .grain = U"&"},
    ['p'] = {.role = ROLE_BLOSSOM, .winter_role = ROLE_PINE, .ruined_role = ROLE_OAK, .grain = U"*"},
    ['f'] = {.role = ROLE_WATERFALL, .winter_role = ROLE_ICE, .ruined_role = ROLE_PINE,
             .grain = U"!|"},
};

const struct work_site_art work_site_art = {
    .pole = U'┃', .plank = U'═', .joint = U'╪',
    .crane = {{U"╔═══╗",
               U"┃/  │",
               U"┃   ■"}, {"ttttt", "tt  t", "t   s"}},
    .stack = {{U"▄▆▄"}, {"bbb"}},
    .legend = {{['t'] = ROLE_TIMBER, ['s'] = ROLE_PEBBLE, ['b'] = ROLE_WORK_STONE}},
    .ivy = U"%&",
    .rubble = U"▄▂▄   ",
};

const struct work_motion_art work_motion_art = {
    .spokes = {'-', '\\', '|', '/'},
    .car = U"▐□▌", .plain_car = U"[_]",
    .railcar = {{U"▄▄▄▄▄▄▄", U"|#|#|#|"}, {"kkkkkkk", "cwcwcwc"}},
    .plain_railcar = {{U" _____ ", U"[o_o_o]"}, {" kkkkk ", "cwcwcwc"}},
    .railcar_legend = {{['k'] = ROLE_WORK_RED, ['c'] = ROLE_PINE, ['w'] = ROLE_LIT_WINDOW}},
    .vapour = {'~', U'≈', U'≈', '~', U'·'},
    .passing_light = U"★-·",
};
/* clang-format on */
