#include "great_tree_art.h"

/* clang-format off */

/* So that rows line up in the source, a backslash is drawn as ╲. */
static const struct great_tree_picture broad[STATURE_COUNT] = {
    [STATURE_TALL] = {{
        U"  ▄▄▄▄▖  ",
        U"▗▟&&&&&▙▖",
        U"&&&&&&&%%",
        U"▜&%╲%/%%▛",
        U" ▝▀▀H▀▀▘ ",
        U"   [H]   "}},
    [STATURE_GREAT] = {{
        U"   ▗▄▄▄▄▄    ",
        U" ▗▄&&&&&&&▄▖ ",
        U"▗&&&&&&&&&%%▖",
        U"&&&&%%&&&%%%%",
        U"▜&%%╲%Y%/%%%▛",
        U" ▀▀%%╲H/%%▀▀ ",
        U"     HHH     ",
        U"    [HHH]    "}},
    [STATURE_ANCIENT] = {{
        U"      ▄▄▄▄▄▄▖      ",
        U"  ▗▄▄&&&&&&&&▙▄▄   ",
        U" ▟&&&&&&&&&%%&&&&▙ ",
        U"▟&&&&&%%&&%%&&&&%%▙",
        U"&&&&%%&&&&&&&%%%%%%",
        U"▜&%%╲%%%╲Y/%%%/%%%▛",
        U" ▀%%%╲╲%%H%%//%%%▀ ",
        U"   ▀▀ ▀▀HHH▀▀ ▀▀   ",
        U"        HHH        ",
        U"      [HHHHH]      "}},
};

static const struct great_tree_picture spire[STATURE_COUNT] = {
    [STATURE_TALL] = {{
        U"   ▗&▖   ",
        U"  ▗&&%▖  ",
        U"  ▟&&%▙  ",
        U"▗▟&&&%%▙▖",
        U"▀▀▀%H%▀▀▀",
        U"   [H]   "}},
    [STATURE_GREAT] = {{
        U"     ▗&▖     ",
        U"    ▟&&%▙    ",
        U"   ▄&&&%%▄   ",
        U"  ▗▟&&&%%▙▖  ",
        U" ▄&&&&&%%%%▄ ",
        U"▟&&%&&%%%%%%▙",
        U" ▀▀ ▀HHH▀ ▀▀ ",
        U"    [HHH]    "}},
    [STATURE_ANCIENT] = {{
        U"        ▗&▖        ",
        U"       ▟&&%▙       ",
        U"     ▗▟&&&%%▙▖     ",
        U"     ▄&&&&%%%▄     ",
        U"   ▄▟&&&&&%%%%▙▄   ",
        U"   ▗▟&&%&&&%%%▙▖   ",
        U" ▄▟&&&&&&&%%%%%%▙▄ ",
        U"▟&&%%&&%%%%%%%%%%%▙",
        U" ▀▀  ▀▀▀HHH▀▀▀  ▀▀ ",
        U"      [HHHHH]      "}},
};

static const struct great_tree_picture palm[STATURE_COUNT] = {
    [STATURE_TALL] = {{
        U" ▄▄▖ ▗▄▄ ",
        U"▛▀&&&&%▀▜",
        U" ▟▀▝H▘▀▙ ",
        U"    H    ",
        U"    H    ",
        U"   [H]   "}},
    [STATURE_GREAT] = {{
        U"  ▄▄▄▖ ▗▄▄▄  ",
        U"▟&▀▀&&&&%▀▀%▙",
        U"▘ ▄&&%%%%%▄ ▝",
        U" ▟▛▘▐%H%▌▝▜▙ ",
        U" ▘    H    ▝ ",
        U"      H      ",
        U"      H      ",
        U"    [HHH]    "}},
    [STATURE_ANCIENT] = {{
        U"    ▄▄▄▄▖ ▗▄▄▄▄    ",
        U" ▄&&&▀▀&&&&&▀▀%%%▄ ",
        U"▟▀▘ ▄▄&&&&%%%▄▄ ▝▀▙",
        U"  ▟&&▀▀%%%%%▀▀%%▙  ",
        U" ▐▛▘  ▟▛HHH▜▙  ▝▜▌ ",
        U"      ▘ HHH ▝      ",
        U"        HHH        ",
        U"        HHH        ",
        U"        HHH        ",
        U"      [HHHHH]      "}},
};
/* clang-format on */

const struct great_tree_art great_tree_arts[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = {.pictures = spire, .leaves = U"^"},
    [TREE_OAK] = {.pictures = broad, .leaves = U"&&&&%"},
    [TREE_BIRCH] = {.pictures = broad, .leaves = U"%%%:"},
    [TREE_BLOSSOM] = {.pictures = broad, .leaves = U"**.✿"},
    [TREE_SPRUCE] = {.pictures = spire, .leaves = U"^"},
    [TREE_LARCH] = {.pictures = spire, .leaves = U"::'"},
    [TREE_ROWAN] = {.pictures = broad, .leaves = U"::.•"},
    [TREE_CYPRESS] = {.pictures = spire, .leaves = U"''^"},
    [TREE_OLIVE] = {.pictures = broad, .leaves = U";;,"},
    [TREE_PALM] = {.pictures = palm, .leaves = U"\\/*"},
    [TREE_ORANGE] = {.pictures = broad, .leaves = U"•.•,"},
};

const uint32_t *const great_tree_twigs = U"\\/|Y'  ";
