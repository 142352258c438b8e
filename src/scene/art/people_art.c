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
    ['e'] = {.role = ROLE_LEATHER},
    ['f'] = {.role = ROLE_SPLASH},
    ['g'] = {.role = ROLE_FELT},
    ['k'] = {.role = ROLE_STEEL},
    ['K'] = {.role = ROLE_TOOL},
    ['n'] = {.role = ROLE_OILSKIN},
    ['q'] = {.role = ROLE_FLOWER_BLUE},
    ['r'] = {.role = ROLE_EMBER},
    ['R'] = {.role = ROLE_TUNIC_RED},
    ['t'] = {.role = ROLE_TIMBER},
    ['w'] = {.role = ROLE_AWNING},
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

const struct body village_man = {{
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

static const struct body woman = {{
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

static const struct body boy = {{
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

static const struct body girl = {{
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

const struct wardrobe village_wardrobe = {
    .grown = {[SEX_FEMALE] = &woman, [SEX_MALE] = &village_man},
    .young = {[SEX_FEMALE] = &girl, [SEX_MALE] = &boy},
    .hats = {
        [TRADE_FARMER]   = {{{U"▁▃▁"}, {"yyy"}}, {{U"_._"}, {"ooo"}}},
        [TRADE_FISHER]   = {{{U" ▃▁"}, {" nn"}}, {{U" __"}, {" oo"}}},
        [TRADE_FORESTER] = {{{U"▗▃ "}, {"Rg "}}, {{U"._ "}, {"oo "}}},
        [TRADE_BUILDER]  = {{{U"▁▃ "}, {"ww "}}, {{U"__ "}, {"oo "}}},
        [TRADE_TRADER]   = {{{U"▁▅▁"}, {"xxx"}}, {{U"_=_"}, {"ooo"}}},
        [TRADE_EXPLORER] = {{{U"▁▃▁"}, {"eee"}}, {{U"___"}, {"ooo"}}},
    },
    .trousers = ROLE_TROUSERS,
    .liveries = {
        {ROLE_TUNIC_RED,    ROLE_TUNIC_ROSE,   ROLE_TUNIC_WINE},
        {ROLE_TUNIC_BLUE,   ROLE_TUNIC_SKY,    ROLE_TUNIC_NAVY},
        {ROLE_TUNIC_ORANGE, ROLE_TUNIC_GOLD,   ROLE_TUNIC_RUST},
        {ROLE_TUNIC_VIOLET, ROLE_TUNIC_ORCHID, ROLE_TUNIC_PLUM},
        {ROLE_TUNIC_TEAL,   ROLE_TUNIC_JADE,   ROLE_TUNIC_PEACOCK},
    },
};
/* clang-format on */
