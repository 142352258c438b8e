/* What the south changes: everything is warmer and paler, and the nights are violet. */
#include "colours.h"

/* clang-format off */
const struct role_colours southern_colours[ROLE_COUNT] = {
    /* Turquoise water and white sand. */
    [ROLE_DEEP] = {.finish = FINISH_GROUND, .basic = BASIC_BLUE,
        .ink = {0x3c8cd0, 0x24447c, 32, 32, 25}, .paper = {0x1a62ac, 0x0c1640, 25, 19, 232}},
    [ROLE_WATER] = {.finish = FINISH_GROUND, .basic = BASIC_BRIGHT_BLUE,
        .ink = {0x5cb8e0, 0x2e5694, 38, 32, 25}, .paper = {0x2288c0, 0x0e2450, 32, 25, 233}},
    [ROLE_SHALLOWS] = {.finish = FINISH_GROUND, .basic = BASIC_BRIGHT_CYAN,
        .ink = {0xc4f4ee, 0x3e7ca8, 159, 116, 67}, .paper = {0x48bcc8, 0x143c66, 44, 37, 17}},
    [ROLE_SAND] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xd0b880, 0x585068, 180, 137, 240}, .paper = {0xf2e2b4, 0x383446, 223, 180, 237}},

    /* Green in spring, gold in summer, and ochre in autumn. */
    [ROLE_LOW_GRASS] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x6c8c38, 0x304430, 64, 58, 22}, .paper = {0x8eaa50, 0x182020, 107, 65, 233}},
    [ROLE_GRASS] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x7a923c, 0x344832, 100, 58, 22}, .paper = {0x9eb258, 0x1c2422, 143, 101, 233}},
    [ROLE_HIGH_GRASS] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x8a9844, 0x3a4c36, 100, 58, 22}, .paper = {0xaeb864, 0x212826, 143, 101, 234}},
    [ROLE_LOW_SUMMER] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x8a8c3c, 0x404432, 100, 58, 58}, .paper = {0xb0b05a, 0x1f2122, 143, 101, 233}},
    [ROLE_SUMMER] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xa08c40, 0x484634, 136, 94, 58}, .paper = {0xc4b662, 0x252424, 179, 137, 234}},
    [ROLE_HIGH_SUMMER] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xac9048, 0x504a38, 136, 94, 58}, .paper = {0xd2bc6c, 0x2a2726, 179, 137, 234}},
    [ROLE_LOW_AUTUMN] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x8c7c3c, 0x443e32, 100, 58, 58}, .paper = {0xaca058, 0x211f22, 143, 101, 233}},
    [ROLE_AUTUMN] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x9c6c38, 0x4c4034, 130, 94, 58}, .paper = {0xbca060, 0x272224, 137, 95, 234}},
    [ROLE_HIGH_AUTUMN] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xa06438, 0x544238, 130, 94, 58}, .paper = {0xc69c62, 0x2c2426, 173, 131, 234}},
    [ROLE_LOW_PARCHED] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xac8450, 0x524438, 137, 94, 58}, .paper = {0xd8b67c, 0x2c2628, 180, 137, 234}},
    [ROLE_PARCHED] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xb08454, 0x56463a, 137, 94, 58}, .paper = {0xe0bc84, 0x30292a, 180, 137, 235}},
    [ROLE_HIGH_PARCHED] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xb88858, 0x5a4a3e, 137, 94, 58}, .paper = {0xe6c490, 0x342c2e, 223, 180, 235}},
    [ROLE_HILL] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x8c8044, 0x4c4440, 100, 58, 239}, .paper = {0xc8a870, 0x2c262c, 179, 137, 235}},
    [ROLE_ROCK] = {.finish = FINISH_GROUND, .basic = BASIC_RED,
        .ink = {0xa06c4c, 0x5c4a50, 131, 95, 240}, .paper = {0xd0a07c, 0x362a34, 173, 131, 236}},

    /* Chalk roads and red earth. */
    [ROLE_ROAD] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0xc0a478, 0x605660, 180, 137, 240}, .paper = {0xe6d2a4, 0x38323c, 223, 180, 237}},
    [ROLE_PAVING] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0xc4ac90, 0x625868, 180, 137, 241}, .paper = {0xe4d6ba, 0x3c3642, 187, 144, 238}},
    [ROLE_TRACK] = {.basic = BASIC_YELLOW, .bold = true,
        .ink = {0xf8ecc8, 0x5e5658, 230, 187, 240}},
    [ROLE_SOIL] = {.finish = FINISH_GROUND, .basic = BASIC_RED,
        .ink = {0x6c3420, 0x442e2c, 52, 52, 238}, .paper = {0xa45c38, 0x26181c, 130, 94, 233}},
    [ROLE_SPROUTS] = {.finish = FINISH_GROUND, .basic = BASIC_BRIGHT_GREEN,
        .ink = {0xb4e068, 0x3f6b3f, 149, 107, 65}, .paper = {0xa45c38, 0x26181c, 130, 94, 233}},
    [ROLE_STUBBLE] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xf0d078, 0x6a5c3c, 222, 179, 240}, .paper = {0xac7444, 0x281e1c, 130, 94, 233}},

    /* Plants. Poppies take the place of daisies. */
    [ROLE_PINE] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x74a850, 0x386a48, 107, 65, 29}, .paper = {0x346030, 0x102c22, 22, 22, 232}},
    [ROLE_OAK] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x94b45c, 0x447448, 107, 65, 65}, .paper = {0x4c7034, 0x1a3422, 64, 58, 235}},
    [ROLE_BUSH] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0xa8b878, 0x4a7050, 144, 101, 65}, .paper = {0x66803e, 0x1e3024, 64, 58, 235}},
    [ROLE_DAISY] = {.basic = BASIC_RED,
        .ink = {0xe83828, 0x5a3a44, 160, 124, 239}},
};
/* clang-format on */
