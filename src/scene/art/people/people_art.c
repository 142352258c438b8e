#include "people_art.h"

const struct figure_part figure_parts[LEGEND_LETTERS] = {
    /* Of the figure in blocks. */
    ['h'] = {.dye = DYE_HAIR},
    ['s'] = {.dye = DYE_SKIN},
    ['F'] = {.dye = DYE_TUNIC, .is_face = true},
    ['|'] = {.dye = DYE_HAIR, .is_outline = true},
    ['d'] = {.dye = DYE_SKIRT},
    ['l'] = {.dye = DYE_TROUSERS},
    /* Of the figure in lines. */
    ['o'] = {.dye = DYE_HEAD_LINE},
    ['m'] = {.dye = DYE_LIMB_LINE},
    ['.'] = {.role = ROLE_HEAD}, /* wipes the ground's texture from beside a limb */
    /* Of either, and of hats, tools and loads. */
    ['c'] = {.dye = DYE_TUNIC},
    ['b'] = {.role = ROLE_BRICK},
    ['e'] = {.role = ROLE_LEATHER},
    ['f'] = {.role = ROLE_SPLASH},
    ['g'] = {.role = ROLE_FELT},
    ['G'] = {.role = ROLE_GRANITE},
    ['i'] = {.role = ROLE_ICE},
    ['k'] = {.role = ROLE_STEEL},
    ['K'] = {.role = ROLE_TOOL},
    ['L'] = {.role = ROLE_FLAME},
    ['n'] = {.role = ROLE_OILSKIN},
    ['p'] = {.role = ROLE_FLOWER_PINK},
    ['P'] = {.role = ROLE_TUNIC_ORCHID},
    ['q'] = {.role = ROLE_FLOWER_BLUE},
    ['r'] = {.role = ROLE_EMBER},
    ['R'] = {.role = ROLE_TUNIC_RED},
    ['t'] = {.role = ROLE_TIMBER},
    ['T'] = {.role = ROLE_ROOF_TERRACOTTA},
    ['v'] = {.role = ROLE_ROOF_MOSS},
    ['w'] = {.role = ROLE_AWNING},
    ['W'] = {.role = ROLE_SAIL},
    ['x'] = {.role = ROLE_HAIR_BLACK},
    ['y'] = {.role = ROLE_STRAW},
    ['Y'] = {.role = ROLE_HAY},
};

const enum role skin_roles[SKIN_TONES] = {ROLE_SKIN_FAIR, ROLE_SKIN_FAIR,  ROLE_SKIN_TAN,
                                          ROLE_SKIN_TAN,  ROLE_SKIN_BROWN, ROLE_SKIN_DARK};

const enum role hair_roles[SKIN_TONES][HAIR_COLOURS] = {
    {ROLE_HAIR_BROWN, ROLE_HAIR_FAIR},  {ROLE_HAIR_RED, ROLE_HAIR_BLACK},
    {ROLE_HAIR_BROWN, ROLE_HAIR_BLACK}, {ROLE_HAIR_BROWN, ROLE_HAIR_BLACK},
    {ROLE_HAIR_BLACK, ROLE_HAIR_BLACK}, {ROLE_HAIR_BLACK, ROLE_HAIR_BLACK},
};

/* clang-format off */
const struct sprite face_outline = {{U"▕ ▏"}, {"| |"}};

const struct body village_man = {.postures = {
    [POSTURE_STANDING] = {
        .painted = {{U" ▂ ",
                     U"▗▄▖",
                     U" ▀ "}, {" h ", "cFc", " l "}},
        .inked   = {{U"   ",
                     U" ● ",
                     U"▝█▘"}, {"   ", ".s.", "ccc"}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/|\\"}, {"   ", ".o.", "mcm"}}},
    [POSTURE_STRIDING] = {
        .painted = {{U" ▂ ",
                     U" ▄ ",
                     U" ▘▘"}, {" h ", " F ", " ll"}},
        .inked   = {{U"   ",
                     U" ● ",
                     U" ▛▖"}, {"   ", ".s.", ".cc"}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/|>"}, {"   ", ".o.", "mcm"}}},
    [POSTURE_PASSING] = {
        .painted = {{U" ▂ ",
                     U" ▄ ",
                     U" ▀ "}, {" h ", " F ", " l "}},
        .inked   = {{U"   ",
                     U" ● ",
                     U" █ "}, {"   ", ".s.", ".c."}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/|\\"}, {"   ", ".o.", "mcm"}}},
    [POSTURE_SITTING] = {
        .painted = {{U" ▂ ",
                     U" ▄▂"}, {" h ", " Fl"}},
        .inked   = {{U"   ",
                     U" ● ",
                     U" ▙▂"}, {"   ", ".s.", ".cc"}},
        .lines   = {{U"   ",
                     U" O ",
                     U" |_"}, {"   ", ".o.", ".cm"}}},
}};

const struct body village_woman = {.postures = {
    [POSTURE_STANDING] = {
        .painted = {{U" ▂ ",
                     U"▝▄ ",
                     U"▝▀▘"}, {" h ", "hF ", "ddd"}},
        .inked   = {{U"   ",
                     U" ● ",
                     U"▗█▖"}, {"   ", ".s.", "ccc"}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/_\\"}, {"   ", ".o.", "mcm"}}},
    [POSTURE_STRIDING] = {
        .painted = {{U" ▂ ",
                     U"▝▄ ",
                     U" ▀▘"}, {" h ", "hF ", " dd"}},
        .inked   = {{U"   ",
                     U" ● ",
                     U" █▖"}, {"   ", ".s.", ".cc"}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/_>"}, {"   ", ".o.", "mcm"}}},
    [POSTURE_PASSING] = {
        .painted = {{U" ▂ ",
                     U"▝▄ ",
                     U"▝▀ "}, {" h ", "hF ", "dd "}},
        .inked   = {{U"   ",
                     U" ● ",
                     U"▗█ "}, {"   ", ".s.", "cc."}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/_\\"}, {"   ", ".o.", "mcm"}}},
    [POSTURE_SITTING] = {
        .painted = {{U" ▂ ",
                     U"▝▄▃"}, {" h ", "hFd"}},
        .inked   = {{U"   ",
                     U" ● ",
                     U"▗▙▂"}, {"   ", ".s.", "ccc"}},
        .lines   = {{U"   ",
                     U" O ",
                     U"/__"}, {"   ", ".o.", "mcm"}}},
}};

const struct body village_boy = {.postures = {
    [POSTURE_STANDING] = {
        .painted = {{U"▂",
                     U"▄"}, {"h", "F"}},
        .inked   = {{U" ● ",
                     U" ▀ "}, {".s.", ".c."}},
        .lines   = {{U" o ",
                     U" ^ "}, {".o.", ".c."}}},
    [POSTURE_STRIDING] = {
        .painted = {{U"▂",
                     U"▅"}, {"h", "F"}},
        .inked   = {{U" ● ",
                     U" ▀▘"}, {".s.", ".cc"}},
        .lines   = {{U" o ",
                     U" > "}, {".o.", ".c."}}},
    [POSTURE_PASSING] = {
        .painted = {{U"▂",
                     U"▄"}, {"h", "F"}},
        .inked   = {{U" ● ",
                     U" ▀ "}, {".s.", ".c."}},
        .lines   = {{U" o ",
                     U" ^ "}, {".o.", ".c."}}},
    [POSTURE_SITTING] = {
        .painted = {{U" ▂ ",
                     U" ▃▁"}, {" h ", " Fl"}},
        .inked   = {{U" ● ",
                     U" ▀▘"}, {".s.", ".cc"}},
        .lines   = {{U" o ",
                     U" ^_"}, {".o.", ".cm"}}},
}};

const struct body village_girl = {.postures = {
    [POSTURE_STANDING] = {
        .painted = {{U" ▂ ",
                     U"▝▄ "}, {" h ", "hF "}},
        .inked   = {{U" ● ",
                     U" ▀ "}, {".s.", ".c."}},
        .lines   = {{U" o ",
                     U" ^ "}, {".o.", ".c."}}},
    [POSTURE_STRIDING] = {
        .painted = {{U" ▂ ",
                     U"▝▅ "}, {" h ", "hF "}},
        .inked   = {{U" ● ",
                     U" ▀▘"}, {".s.", ".cc"}},
        .lines   = {{U" o ",
                     U" > "}, {".o.", ".c."}}},
    [POSTURE_PASSING] = {
        .painted = {{U" ▂ ",
                     U"▝▄ "}, {" h ", "hF "}},
        .inked   = {{U" ● ",
                     U" ▀ "}, {".s.", ".c."}},
        .lines   = {{U" o ",
                     U" ^ "}, {".o.", ".c."}}},
    [POSTURE_SITTING] = {
        .painted = {{U" ▂ ",
                     U"▝▃▁"}, {" h ", "hFd"}},
        .inked   = {{U" ● ",
                     U" ▀▘"}, {".s.", ".cc"}},
        .lines   = {{U" o ",
                     U" ^_"}, {".o.", ".cm"}}},
}};
/* clang-format on */
