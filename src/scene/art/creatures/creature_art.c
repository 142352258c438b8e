#include "creature_art.h"

const struct legend creature_legend = {{
    ['F'] = ROLE_FIREFLY_FLASH, ['M'] = ROLE_TUNIC_MOURNING, ['P'] = ROLE_OAK,
    ['R'] = ROLE_TUNIC_RED,     ['a'] = ROLE_TRACK,          ['b'] = ROLE_SPLASH,
    ['d'] = ROLE_FIREFLY_DIM,   ['e'] = ROLE_SHOOT,          ['f'] = ROLE_FADED,
    ['g'] = ROLE_GOLD,          ['h'] = ROLE_HEART,          ['k'] = ROLE_TRUNK,
    ['l'] = ROLE_LURKER,        ['m'] = ROLE_MOOSE,          ['n'] = ROLE_BIRD,
    ['o'] = ROLE_FLOWER_ORANGE, ['p'] = ROLE_FISH,           ['r'] = ROLE_FLOWER_RED,
    ['s'] = ROLE_PEBBLE,        ['u'] = ROLE_FLOWER_BLUE,    ['w'] = ROLE_FLOWER_WHITE,
    ['y'] = ROLE_FLOWER_YELLOW,
}};

/* clang-format off */

static const struct creature_art *const adults[CREATURE_KIND_COUNT] = {
    [CREATURE_FISH] = &(const struct creature_art){
        .coats = {ROLE_FISH, ROLE_FISH_UNCOMMON, ROLE_FISH_RARE},
        .poses[POSE_MOVING]  = {0, {{{U"><>"}, {"ccc"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"><>"}, {"lll"}}}},
        .poses[POSE_DISPLAY] = {3, {{{U" ><>·"}, {" cccb"}},
                                    {{U" ><>°"}, {" cccb"}},
                                    {{U" ><> "}, {" ccc "}}}},
    },
    [CREATURE_BEE] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_BEE),
        .poses[POSE_MOVING]  = {0, {{{U"°•"}, {"wc"}}}},
        .poses[POSE_DISPLAY] = {3, {{{U" ♥", U"°•"},        {" h", "wc"}},
                                    {{U" ♥", U"  ", U"°•"}, {" h", "  ", "wc"}},
                                    {{U" ♥", U"  ", U"°•"}, {" h", "  ", "wc"}}}},
    },
    [CREATURE_BUTTERFLY] = &(const struct creature_art){
        .coats = {ROLE_FLOWER_WHITE, ROLE_FLOWER_ORANGE, ROLE_FLOWER_BLUE, ROLE_GOLD},
        .poses[POSE_MOVING]  = {2, {{{U"}{"}, {"cc"}}, {{U")("}, {"cc"}}}},
        .poses[POSE_FEEDING] = {9, {{{U"}{"}, {"cc"}}, {{U"}{"}, {"cc"}}, {{U"]["}, {"cc"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"><"}, {"ff"}}}},
    },
    [CREATURE_FIREFLY] = &(const struct creature_art){
        .coats = {ROLE_FIREFLY, ROLE_FIREFLY, ROLE_FIREFLY, ROLE_GOLD},
        .poses[POSE_FAINT]   = {0, {{{U"·"}, {"d"}}}},
        .poses[POSE_MOVING]  = {0, {{{U"•"}, {"c"}}}},
        .poses[POSE_DISPLAY] = {0, {{{U"*"}, {"F"}}}},
    },
    [CREATURE_BIRD] = &(const struct creature_art){
        .coats = {ROLE_BIRD, ROLE_BIRD, ROLE_FLOWER_WHITE, ROLE_GOLD},
        .poses[POSE_MOVING] = {4, {{{U"\\v/"}, {"ccc"}}, {{U"-v-"}, {"ccc"}}}},
        .poses[POSE_FAINT]  = {0, {{{U"v"}, {"c"}}}},
    },
    [CREATURE_OWL] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_OWL),
        .poses[POSE_MOVING]  = {4, {{{U"\\(ovo)/"}, {"nncccnn"}},
                                    {{U"-(ovo)-"}, {"nncccnn"}},
                                    {{U"-(ovo)-"}, {"nncccnn"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"-o-"}, {"fff"}}}},
    },
    [CREATURE_DUCK] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_HERON),
        .poses[POSE_MOVING]  = {0, {{{U"▄°>"}, {"ccg"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"(_)"}, {"bbb"}}}},
    },
    [CREATURE_HERON] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_HERON),
        .poses[POSE_MOVING]  = {4, {{{U" \\\\  ",
                                      U"_▄▄°>",
                                      U"     "},
                                     {" ww  ", "kcccg", "     "}},
                                    {{U"_▄▄°>",
                                      U" //  "},
                                     {"kcccg", " ww  "}}}},
        .poses[POSE_STILL]   = {0, {{{U"   °>",
                                      U" ▄▄▟ ",
                                      U"  |  "},
                                     {"   cg", " ccc ", "  k  "}}}},
        .poses[POSE_FEEDING] = {0, {{{U" ▄▄▄°",
                                      U"  | V"},
                                     {" cccc", "  k g"}}}},
        .poses[POSE_DISPLAY] = {0, {{{U"    °><",
                                      U"  ▄▄▟  ",
                                      U"   |   "},
                                     {"    cgp", "  ccc  ", "   k   "}}}},
        .poses[POSE_FAINT]   = {0, {{{U"-v-",
                                      U"   "},
                                     {"www", "   "}}}},
    },
    [CREATURE_RABBIT] = &(const struct creature_art){
        .coats = {ROLE_RABBIT, ROLE_RABBIT, ROLE_HERON, ROLE_FOX},
        .poses[POSE_STILL]   = {0, {{{U"  V",
                                      U".▄°"},
                                     {"  k", "wcc"}}}},
        .poses[POSE_FEEDING] = {0, {{{U"  v",
                                      U".▄▄"},
                                     {"  k", "wcc"}}}},
        .poses[POSE_MOVING]  = {2, {{{U"  V",
                                      U".▄°",
                                      U"   "},
                                     {"  k", "wcc", "   "}},
                                    {{U"  V",
                                      U".▄°"},
                                     {"  k", "wcc"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"V"}, {"k"}}}},
    },
    [CREATURE_FOX] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_FOX),
        .poses[POSE_MOVING]  = {3, {{{U"    ^^ ",
                                      U"<≈▄▄°▄.",
                                      U"  ` '  "},
                                     {"    oo ", "wocccck", "  o o  "}},
                                    {{U"    ^^ ",
                                      U"<≈▄▄°▄.",
                                      U"  ' `  "},
                                     {"    oo ", "wocccck", "  o o  "}}}},
        .poses[POSE_STILL]   = {0, {{{U"    ^^ ",
                                      U"<≈▄▄°▄.",
                                      U"  ' '  "},
                                     {"    oo ", "wocccck", "  o o  "}}}},
        .poses[POSE_DISPLAY] = {0, {{{U"    ^^ ",
                                      U"<≈▄▄°▄.",
                                      U"  / \\  ",
                                      U"       "},
                                     {"    oo ", "wocccck", "  o o  ", "       "}}}},
        .poses[POSE_FEEDING] = {0, {{{U"<≈▄▄^^ ",
                                      U"  ' °▄."},
                                     {"woccoo ", "  o cck"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"··",
                                      U"  "},
                                     {"gg", "  "}}}},
    },
    [CREATURE_DEER] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_DEER),
        .poses[POSE_MOVING]  = {5, {{{U"   Y ",
                                      U",▄▄°>",
                                      U" / \\ "},
                                     {"   k ", "wccck", " k k "}},
                                    {{U"   Y ",
                                      U",▄▄°>",
                                      U" | | "},
                                     {"   k ", "wccck", " k k "}}}},
        .poses[POSE_STILL]   = {0, {{{U"   Y ",
                                      U",▄▄°>",
                                      U" | | "},
                                     {"   k ", "wccck", " k k "}}}},
        .poses[POSE_FEEDING] = {0, {{{U",▄▄▄Y",
                                      U" | |°"},
                                     {"wccck", " k kc"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"   Y ",
                                      U" __°>",
                                      U" ' ' "},
                                     {"   f ", " ffff", " f f "}}}},
    },
    [CREATURE_LEVIATHAN] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_SERPENT),
        .poses[POSE_FAINT]   = {0, {{{U"░░▒▒▒▓▓▓▓▒░"}, {"lllllllllll"}}}},
        .poses[POSE_MOVING]  = {6, {{{U"~▄~▟▙~▟▙~°▄"}, {"bcbccbccbcc"}},
                                    {{U"▄~▟▙~▟▙~~°▄"}, {"cbccbccbbcc"}}}},
        .poses[POSE_STILL]   = {0, {{{U"         °▄",
                                      U"~▄~▟▙~▟▙~▟~"},
                                     {"         cc", "bcbccbccbcb"}}}},
        .poses[POSE_DISPLAY] = {0, {{{U"         °<",
                                      U"~▄~▟▙~▟▙~▟~"},
                                     {"         ch", "bcbccbccbcb"}}}},
    },
};

static const struct creature_art *const young[CREATURE_KIND_COUNT] = {
    [CREATURE_DUCK] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_FLOWER_YELLOW),
        .poses[POSE_MOVING] = {0, {{{U"o"}, {"c"}}}},
        .poses[POSE_FAINT]  = {0, {{{U"·"}, {"b"}}}},
    },
    [CREATURE_DEER] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_DEER),
        .poses[POSE_MOVING]  = {0, {{{U"▄▄°",
                                      U"'' "},
                                     {"ccc", "kk "}}}},
        .poses[POSE_FAINT]   = {0, {{{U"__°",
                                      U"'' "},
                                     {"fff", "ff "}}}},
    },
    [CREATURE_REINDEER] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_REINDEER),
        .poses[POSE_MOVING]  = {0, {{{U"▄▄°",
                                      U"'' "},
                                     {"ccc", "kk "}}}},
        .poses[POSE_FAINT]   = {0, {{{U"__°",
                                      U"'' "},
                                     {"fff", "ff "}}}},
    },
    [CREATURE_SWAN] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_WOLF),
        .poses[POSE_MOVING]  = {0, {{{U"▄°"}, {"cc"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"·"}, {"b"}}}},
    },
    [CREATURE_BOAR] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_RABBIT),
        .poses[POSE_MOVING]  = {0, {{{U"=°"}, {"cc"}}}},
        .poses[POSE_FAINT]   = {0, {{{U"··"}, {"ff"}}}},
    },
    [CREATURE_SHEEP] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_AWNING),
        .poses[POSE_MOVING]  = {0, {{{U"▄▖",
                                      U"' "},
                                     {"cM", "n "}}}},
        .poses[POSE_ASLEEP]  = {0, {{{U"▄▖"}, {"cM"}}}},
    },
    [CREATURE_COW] = &(const struct creature_art){
        .coats = ALWAYS(ROLE_DEER),
        .poses[POSE_MOVING]  = {0, {{{U"▄▄°",
                                      U"'' "},
                                     {"ccc", "kk "}}}},
        .poses[POSE_ASLEEP]  = {0, {{{U"▄▄▖"}, {"ccc"}}}},
    },
};

static const struct creature_art legendary_fish = {
    .coats = ALWAYS(ROLE_GOLD),
    .poses[POSE_MOVING] = {0, {{{U"★><> "}, {"cccc "}}}},
    .poses[POSE_FAINT]  = {0, {{{U"★><> "}, {"llll "}}}},
};

/* clang-format on */

const struct creature_art *creature_art(const struct creature *creature)
{
    if (creature->kind == CREATURE_FISH && creature->rarity == RARITY_LEGENDARY)
        return &legendary_fish;
    if (creature->young)
        return young[creature->kind];
    if (creature->shorn)
        return shorn_creature_arts[creature->kind];
    static const struct creature_art *const *const tables[] = {
        climate_creature_arts, wild_creature_arts, farm_creature_arts};
    const struct creature_art *art = adults[creature->kind];
    for (int32_t i = 0; i < COUNT_OF(tables) && !art; i++)
        art = tables[i][creature->kind];
    return art;
}
