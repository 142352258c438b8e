/* What people wear: by trade, by town and by era. */
#include "people_art.h"

/* clang-format off */
const struct working_hat working_hats[TRADE_COUNT] = {
    [TRADE_FARMER] = {.hat = {{{U"▁▃▁"}, {"yyy"}}, {{U"_._"}, {"ooo"}}},
        .is_always_worn = true},
    [TRADE_FISHER] = {.hat = {{{U" ▃▁"}, {" nn"}}, {{U" __"}, {" oo"}}},
        .is_always_worn = true},
    [TRADE_FORESTER] = {.hat = {{{U"▗▃ "}, {"Rg "}}, {{U"._ "}, {"oo "}}}},
    [TRADE_BUILDER] = {.hat = {{{U"▁▃ "}, {"ww "}}, {{U"__ "}, {"oo "}}}},
    [TRADE_TRADER] = {.hat = {{{U"▁▅▁"}, {"PPP"}}, {{U"_=_"}, {"ooo"}}}},
    [TRADE_EXPLORER] = {.hat = {{{U"▁▃▁"}, {"eee"}}, {{U"___"}, {"ooo"}}}},
    [TRADE_HERDER] = {.hat = {{{U"▁▄▁"}, {"GGG"}}, {{U"_^_"}, {"ooo"}}},
        .is_always_worn = true},
    [TRADE_ARTISAN] = {.hat = {{{U" ▄ "}, {" w "}}, {{U" = "}, {" o "}}}},
    [TRADE_MINER] = {.hat = {{{U" ▃."}, {" kL"}}, {{U" _."}, {" oL"}}},
        .is_always_worn = true},
};

const enum role liveries[LIVERIES][LIVERY_SHADES] = {
    {ROLE_TUNIC_RED,    ROLE_TUNIC_ROSE,   ROLE_TUNIC_WINE},
    {ROLE_TUNIC_BLUE,   ROLE_TUNIC_SKY,    ROLE_TUNIC_NAVY},
    {ROLE_TUNIC_ORANGE, ROLE_TUNIC_GOLD,   ROLE_TUNIC_RUST},
    {ROLE_TUNIC_VIOLET, ROLE_TUNIC_ORCHID, ROLE_TUNIC_PLUM},
    {ROLE_TUNIC_TEAL,   ROLE_TUNIC_JADE,   ROLE_TUNIC_PEACOCK},
};

const struct dyestuff dyestuffs[DYESTUFFS] = {
    {.craft = CRAFT_WOAD,   .cloth = ROLE_BLUE_BOARDS, .bunting = ROLE_FLOWER_BLUE},
    {.craft = CRAFT_MADDER, .cloth = ROLE_RED_BOARDS,  .bunting = ROLE_FLOWER_RED},
};

static const struct body cloaked_man = {.based_on = &village_man, .postures = {
    [POSTURE_STANDING].painted =
        {{U" ▂ ",
          U"▗▄▖",
          U"▝▀ "}, {" h ", "eFc", "el "}},
    [POSTURE_STRIDING].painted =
        {{U" ▂ ",
          U"▗▄ ",
          U"▝▘▘"}, {" h ", "eF ", "ell"}},
    [POSTURE_PASSING].painted =
        {{U" ▂ ",
          U"▗▄ ",
          U"▝▀ "}, {" h ", "eF ", "el "}},
}};

static const struct body hooped_woman = {.based_on = &village_woman, .postures = {
    [POSTURE_STANDING].painted =
        {{U" ▂ ",
          U"▝▄ ",
          U"▀▀▀"}, {" h ", "hF ", "ddd"}},
    [POSTURE_STRIDING].painted =
        {{U" ▂ ",
          U"▝▄ ",
          U"▝▀▀"}, {" h ", "hF ", "ddd"}},
    [POSTURE_PASSING].painted =
        {{U" ▂ ",
          U"▝▄ ",
          U"▀▀▘"}, {" h ", "hF ", "ddd"}},
}};

static const struct body frock_coated_man = {.based_on = &village_man, .postures = {
    [POSTURE_STANDING].painted =
        {{U" ▂ ",
          U"▗▄▖",
          U" ▀ "}, {" h ", "xFx", " l "}},
    [POSTURE_STRIDING].painted =
        {{U" ▂ ",
          U"▗▄ ",
          U" ▘▘"}, {" h ", "xF ", " ll"}},
    [POSTURE_PASSING].painted =
        {{U" ▂ ",
          U"▗▄ ",
          U" ▀ "}, {" h ", "xF ", " l "}},
}};

static const struct body trousered_woman = {.based_on = &village_woman, .postures = {
    [POSTURE_STANDING].painted =
        {{U" ▂ ",
          U"▝▄ ",
          U" ▀ "}, {" h ", "hF ", " l "}},
    [POSTURE_STRIDING].painted =
        {{U" ▂ ",
          U"▝▄ ",
          U" ▘▘"}, {" h ", "hF ", " ll"}},
    [POSTURE_PASSING].painted =
        {{U" ▂ ",
          U"▝▄ ",
          U" ▀ "}, {" h ", "hF ", " l "}},
}};

#define CHILDREN .young = {[SEX_FEMALE] = &village_girl, [SEX_MALE] = &village_boy}

const struct wardrobe wardrobes[ERA_COUNT] = {
    [ERA_TIMBER] = {
        .grown = {[SEX_FEMALE] = &village_woman, [SEX_MALE] = &village_man}, CHILDREN,
        .trousers = ROLE_TROUSERS,
    },
    /* Dyed wool. */
    [ERA_PASTURE] = {
        .grown = {[SEX_FEMALE] = &village_woman, [SEX_MALE] = &village_man}, CHILDREN,
        .trousers = ROLE_LEATHER, .takes_dye = true,
    },
    /* Cloaks, hoods and tall veiled hats. */
    [ERA_STONE] = {
        .grown = {[SEX_FEMALE] = &village_woman, [SEX_MALE] = &cloaked_man}, CHILDREN,
        .hats = {[SEX_FEMALE] = {{{U"▗▙ "}, {"ww "}}, {{U",^ "}, {"oo "}}},
                 [SEX_MALE]   = {{{U"▗▃ "}, {"ee "}}, {{U",_ "}, {"oo "}}}},
        .trousers = ROLE_TROUSERS, .takes_dye = true,
    },
    /* Three-cornered hats, white stockings, lace caps and hoops. */
    [ERA_SAIL] = {
        .grown = {[SEX_FEMALE] = &hooped_woman, [SEX_MALE] = &village_man}, CHILDREN,
        .hats = {[SEX_FEMALE] = {{{U"▂▃▂"}, {"www"}}, {{U".-."}, {"ooo"}}},
                 [SEX_MALE]   = {{{U"▗▄▖"}, {"xxx"}}, {{U"\\_/"}, {"ooo"}}}},
        .trousers = ROLE_AWNING,
    },
    /* Top hats, black coats and bonnets. */
    [ERA_STEAM] = {
        .grown = {[SEX_FEMALE] = &hooped_woman, [SEX_MALE] = &frock_coated_man}, CHILDREN,
        .hats = {[SEX_FEMALE] = {{{U"▗▃▁"}, {"pxx"}}, {{U"*__"}, {"poo"}}},
                 [SEX_MALE]   = {{{U"▁▆▁"}, {"xxx"}}, {{U"_#_"}, {"ooo"}}}},
        .trousers = ROLE_HAIR_BLACK, .skirt = ROLE_TROUSERS,
    },
    /* Bare heads and blue trousers. */
    [ERA_STARS] = {
        .grown = {[SEX_FEMALE] = &trousered_woman, [SEX_MALE] = &village_man}, CHILDREN,
        .hats = {[SEX_FEMALE] = {{{U"   "}, {"   "}}, {{U"   "}, {"   "}}},
                 [SEX_MALE]   = {{{U"   "}, {"   "}}, {{U"   "}, {"   "}}}},
        .trousers = ROLE_DOME,
    },
    /* Flowers in the hair. */
    [ERA_GREEN] = {
        .grown = {[SEX_FEMALE] = &village_woman, [SEX_MALE] = &village_man}, CHILDREN,
        .hats = {[SEX_FEMALE] = {{{U".▂."}, {"pvW"}}, {{U".,."}, {"pop"}}},
                 [SEX_MALE]   = {{{U" ▂,"}, {" vY"}}, {{U" ,,"}, {" oo"}}}},
        .trousers = ROLE_FELT, .skirt = ROLE_AWNING,
    },
};
/* clang-format on */
