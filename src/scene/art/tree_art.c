#include "tree_art.h"

const struct tree_part tree_parts[LEGEND_LETTERS] = {
    ['l'] = {.is_trunk = false},
    ['L'] = {.catches_snow = true},
    ['s'] = {.shaded = true},
    ['t'] = {.is_trunk = true},
};

/* clang-format off */

/* A bare crown is one pale mass with its boughs drawn on it, so that a wood stays quiet. */
static const struct tree_sprites bare_broad = {
    .grown = {{{U"▗▄▄▄▖",
                U" \\|/ ",
                U"▜ Y ▛",
                U"  ┃  "}, {"LLLLL", "lllll", "lllss", "  t  "}},
              {{U" ▄▄▄ ",
                U"▟\\|/▙",
                U"▝▀┃▀▘"}, {" LLL ", "lllll", "lltss"}}},
    .lettered = {{U"\\|/",
                  U" Y ",
                  U" | "}, {"lll", "lll", " t "}},
    .sparse = {{U"\\|/",
                U" | "}, {"lll", " t "}},
    .young = {{U"▗▄▖",
               U"▝Y▘"}, {"LLL", "lls"}},
};

static const struct tree_sprites bare_slender = {
    .grown = {{{U"▗▄▖",
                U" | ",
                U"▜Y▛",
                U" ┃ "}, {"LLL", "lll", "lls", " t "}},
              {{U"▗▄▖",
                U"\\|/",
                U"▝┃▘"}, {"LLL", "lll", "lts"}}},
    .lettered = {{U" | ",
                  U" Y ",
                  U" | "}, {"lll", "lll", " t "}},
    .sparse = {{U"\\|/",
                U" | "}, {"lll", " t "}},
    .young = {{U"▗▄▖",
               U"▝Y▘"}, {"LLL", "lls"}},
};

const struct tree_art tree_arts[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = {
        .in_leaf = {
            .grown = {{{U" ▗▄▖ ",
                        U" ▟^▙ ",
                        U"▟^^^▙",
                        U"  ┃  "}, {"  L  ", " LlL ", "Lllss", "  t  "}},
                      {{U"  ▲  ",
                        U" ▟^▙ ",
                        U"▟^^^▙",
                        U"  ┃  "}, {"  L  ", " LlL ", "Lllss", "  t  "}}},
            .lettered = {{U"  ^  ",
                          U" /^\\ ",
                          U"/^^^\\",
                          U"  |  "}, {"  L  ", " LlL ", "lllll", "  t  "}},
            .sparse = {{U" ^ ",
                        U"/^\\",
                        U" | "}, {" L ", "lll", " t "}},
            .young = {{U" ▲ ",
                       U"▟^▙",
                       U" | "}, {" L ", "Lls", " t "}},
        },
        .sapling = U'↑',
        .trunk = ROLE_TRUNK,
        .foliage = {ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_PINE},
    },
    [TREE_OAK] = {
        .in_leaf = {
            .grown = {{{U"▗▄▄▄▖",
                        U"&&&&&",
                        U"▜&&&▛",
                        U"  ┃  "}, {"lllll", "lllls", "llsss", "  t  "}},
                      {{U"▗&&▙ ",
                        U"&&&&&",
                        U"▝▀┃▀▘"}, {"llll ", "lllss", "sstss"}}},
            .lettered = {{U" &&& ",
                          U"&&&&&",
                          U"  |  "}, {" lll ", "lllll", "  t  "}},
            .sparse = {{U"(&)",
                        U" | "}, {"lll", " t "}},
            .young = {{U"▟&▙",
                       U"▝|▘"}, {"lls", "lts"}},
        },
        .bare = &bare_broad,
        .sapling = U'♣',
        .trunk = ROLE_TRUNK,
        .foliage = {ROLE_OAK, ROLE_OAK, ROLE_OAK_AUTUMN, ROLE_BARE_CROWN, ROLE_BIRCH_AUTUMN,
                    ROLE_OAK},
    },
    [TREE_BIRCH] = {
        .in_leaf = {
            .grown = {{{U"▗▄▖",
                        U"%%%",
                        U"%%%",
                        U"▝┃▘"}, {"lll", "lls", "lss", "sts"}},
                      {{U"▟%▙",
                        U"%%%",
                        U"▜%▛",
                        U" ┃ "}, {"lll", "lls", "lss", " t "}}},
            .lettered = {{U" % ",
                          U"%%%",
                          U"%%%",
                          U" | "}, {" l ", "lll", "lll", " t "}},
            .sparse = {{U"%",
                        U"%",
                        U"|"}, {"l", "l", "t"}},
            .young = {{U"▗▄▖",
                       U"▜%▛",
                       U" | "}, {"lll", "lls", " t "}},
        },
        .bare = &bare_slender,
        .sapling = U'♣',
        .trunk = ROLE_BIRCH_BARK,
        .foliage = {ROLE_BIRCH, ROLE_BIRCH, ROLE_BIRCH_AUTUMN, ROLE_BARE_CROWN, ROLE_BIRCH_AUTUMN,
                    ROLE_BIRCH},
    },
    [TREE_BLOSSOM] = {
        .in_leaf = {
            .grown = {{{U"▗*.*▖",
                        U"*.*.*",
                        U"▝▀Y▀▘"}, {"lllll", "lllls", "sstss"}},
                      {{U" ▄▄▄ ",
                        U"▟*.*▙",
                        U"▜.*.▛",
                        U"  Y  "}, {" lll ", "lllll", "lllss", "  t  "}}},
            .lettered = {{U" *.* ",
                          U"*.*.*",
                          U"  Y  "}, {" lll ", "lllll", "  t  "}},
            .sparse = {{U"(*)",
                        U" Y "}, {"lll", " t "}},
            .young = {{U"▟*▙",
                       U"▝Y▘"}, {"lls", "lts"}},
        },
        .bare = &bare_broad,
        .sapling = U'♣',
        .trunk = ROLE_TRUNK,
        .foliage = {ROLE_BLOSSOM, ROLE_ORCHARD, ROLE_BLOSSOM_AUTUMN, ROLE_BARE_CROWN,
                    ROLE_OAK_AUTUMN, ROLE_BLOSSOM},
    },
};

const struct sprite sparse_young_sprite = {{U"♣"}, {"l"}};
const struct sprite stump_sprite = {{U"▂"}, {"t"}};
const struct sprite burnt_tree_sprite = {{U" |/",
                                          U"\\| ",
                                          U".|."}, {" cc", "cc ", "ccc"}};
/* clang-format on */

const struct legend dead_wood_legend = {{['t'] = ROLE_TIMBER, ['c'] = ROLE_CHARRED}};

const uint32_t *const bloom_glyphs[FLOWER_KINDS] = {U"✿*", U"*•", U"❀*", U"✿•",
                                                    U"•✿", U"*❀", U"✺*", U"❀•"};
