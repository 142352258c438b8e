#include "ornament_art.h"

const struct legend ornament_legend = {{
    ['1'] = ROLE_FLOWER_PINK,
    ['3'] = ROLE_SHOOT,
    ['a'] = ROLE_AWNING,
    ['d'] = ROLE_DOOR,
    ['h'] = ROLE_HEART,
    ['H'] = ROLE_ROOF_THATCH,
    ['k'] = ROLE_PEBBLE,
    ['f'] = ROLE_SPLASH,
    ['l'] = ROLE_LAMP,
    ['G'] = ROLE_GRANITE,
    ['M'] = ROLE_TUNIC_MOURNING,
    ['P'] = ROLE_PLANKS,
    ['q'] = ROLE_SHALLOWS,
    ['r'] = ROLE_TUNIC_RED,
    ['s'] = ROLE_STONE,
    ['t'] = ROLE_TIMBER,
    ['w'] = ROLE_SHOUT,
    ['W'] = ROLE_SAIL,
}};

/* clang-format off */
const struct sprite sail_sprites[SAIL_FRAMES] = {
    {{U" ▜▙   ▟▛ ",
      U"  ▜▙ ▟▛  ",
      U"    X    ",
      U"  ▟▛ ▜▙  ",
      U" ▟▛   ▜▙ "}, {" aa   aa ", "  aa aa  ", "    d    ", "  aa aa  ", " aa   aa "}},
    {{U"    H    ",
      U"    H    ",
      U"####+####",
      U"    H    ",
      U"    H    "}, {"    a    ", "    a    ", "aaaadaaaa", "    a    ", "    a    "}},
};

const struct sprite boat_sprite =
    {{U"  ▙  ",
      U" ▟|▙ ",
      U"▜___▛"}, {"  a  ", " aaa ", "ddddd"}};

const struct sprite standing_stones_sprite =
    {{U"  ▄  ",
      U"▆ | ▅"}, {"  G  ", "G G G"}};

const struct sprite buoy_sprite =
    {{U" • ",
      U"▗=▖"}, {" l ", "rar"}};

const struct sprite fountain_sprite =
    {{U" ':' ",
      U"▙≈▅≈▟"}, {" fff ", "GqGqG"}};

const struct sprite lone_graves_sprite =
    {{U" †   † ",
      U"†  ∩  †"}, {" k   k ", "k  k  k"}};

const struct sprite landmark_sprites[LANDMARK_COUNT] = {
    [LANDMARK_STONES] =
        {{U"  ▄▄▄  ",
          U"▅ | | ▅",
          U"| ▄ ▖ |"}, {"  sss  ", "s s s s", "s s s s"}},
    [LANDMARK_SPRING] =
        {{U" ▗▄▅▄  ",
          U"▟_:~:▙,",
          U"*▜~≈~▛ "}, {" ssss  ", "ssqqqs3", "1qqqqq "}},
    [LANDMARK_WRECK] =
        {{U"   /▶  ",
          U"▙ /  ,|",
          U"▜=#)))▛"}, {"   ta  ", "d t  tt", "ddddttd"}},
};

const struct sprite haystack_sprite =
    {{U" ▟W▙ ",
      U"▟WWW▙"}, {" HHH ", "HHHHH"}};

const struct sprite bunting_pole_sprite =
    {{U"✿",
      U"|"}, {"1", "t"}};

const struct sprite plank_sprite = {{U"╫"}, {"P"}};
const struct sprite pile_sprite = {{U"i"}, {"t"}};

const struct twins ferry_sprites = {
    {{U"          ▙  ",
      U"           ▙ ",
      U"            ▙",
      U"▙▄▄▄▄▄▄▄▄▄▄▄▟",
      U" ▀▀▀▀▀▀▀▀▀▀▀ "}, {"          r  ", "          aa ", "          aaa", "PPPPPPPPPPPPP", " ddddddddddd "}},
    {{U"             ",
      U"          |\\ ",
      U"          |_\\",
      U"\\___________/",
      U"             "}, {"             ", "          aa ", "          aaa", "ddddddddddddd", "             "}},
};

const struct outfit ferryman_outfit = {
    .body = &village_man,
    .hat = &working_hats[TRADE_FISHER].hat,
    .dyes = {[DYE_HAIR] = ROLE_HAIR_BROWN, [DYE_SKIN] = ROLE_SKIN_TAN, [DYE_TUNIC] = ROLE_AWNING,
             [DYE_TROUSERS] = ROLE_TROUSERS, [DYE_HEAD_LINE] = ROLE_HEAD,
             [DYE_LIMB_LINE] = ROLE_HEAD},
};

const struct outfit statue_outfit = {
    .body = &village_man,
    .dyes = {[DYE_HAIR] = ROLE_TUNIC_RUST, [DYE_SKIN] = ROLE_STRAW, [DYE_TUNIC] = ROLE_TUNIC_GOLD,
             [DYE_TROUSERS] = ROLE_TUNIC_RUST, [DYE_HEAD_LINE] = ROLE_HAY,
             [DYE_LIMB_LINE] = ROLE_HAY},
};

const struct puff smoke_puffs[PUFF_COUNT] = {
    {.offset = {0, -1}, .glyph = 'o',  .faint_glyph = '\''},
    {.offset = {1, -2}, .glyph = 'o',  .faint_glyph = '\''},
    {.offset = {2, -2}, .glyph = U'°'},
    {.offset = {3, -3}, .glyph = U'·'},
};
/* clang-format on */

const struct bunting_art bunting_art = {.flag = U'▼',
                                        .colours = {ROLE_EMBER, ROLE_GOLD, ROLE_HEART, ROLE_SHOUT}};

const struct flame_art campfire_art = {.hearts = U"▲", .tongues = U"()(),'", .role = ROLE_EMBER};
const struct flame_art blaze_art = {.hearts = U"^^)(", .tongues = U"()(),'", .role = ROLE_BLAZE};
