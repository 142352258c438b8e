/* What the north changes: everything is cooler and greyer, and the nights are teal. */
#include "colours.h"

/* clang-format off */
const struct role_colours northern_colours[ROLE_COUNT] = {
    /* Cold water and grey shingle. */
    [ROLE_DEEP] = {.finish = FINISH_GROUND, .basic = BASIC_BLUE,
        .ink = {0x3c6f8c, 0x1e4060, 31, 31, 24}, .paper = {0x1f4764, 0x06142a, 24, 24, 232}},
    [ROLE_WATER] = {.finish = FINISH_GROUND, .basic = BASIC_BRIGHT_BLUE,
        .ink = {0x5690aa, 0x285278, 67, 67, 24}, .paper = {0x2b607e, 0x0a1f3a, 24, 24, 233}},
    [ROLE_SHALLOWS] = {.finish = FINISH_GROUND, .basic = BASIC_CYAN,
        .ink = {0xa4d2dc, 0x3c6c94, 152, 109, 66}, .paper = {0x4c8a9e, 0x123050, 67, 60, 17}},
    [ROLE_SAND] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x8a8c86, 0x444c5a, 244, 241, 240}, .paper = {0xb4b4a6, 0x282f3c, 249, 246, 237}},

    /* Moss in spring, deep green in summer, and golden heath in autumn. */
    [ROLE_LOW_GRASS] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x4c7450, 0x1e3e38, 65, 23, 23}, .paper = {0x66906a, 0x0d1e22, 108, 65, 233}},
    [ROLE_GRASS] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x567c54, 0x214238, 65, 23, 23}, .paper = {0x729a6e, 0x102224, 108, 65, 233}},
    [ROLE_HIGH_GRASS] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x648458, 0x27463c, 65, 23, 23}, .paper = {0x82a376, 0x142728, 108, 65, 234}},
    [ROLE_LOW_SUMMER] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x3a7048, 0x1a3e36, 29, 23, 23}, .paper = {0x508c5a, 0x0b1e20, 71, 65, 233}},
    [ROLE_SUMMER] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x447a4c, 0x1d4236, 29, 23, 23}, .paper = {0x5c965e, 0x0e2222, 71, 65, 233}},
    [ROLE_HIGH_SUMMER] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x8a6a9c, 0x24463a, 97, 23, 23}, .paper = {0x6e9e66, 0x122726, 71, 65, 234}},
    [ROLE_LOW_AUTUMN] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x70683c, 0x383a30, 58, 236, 58}, .paper = {0x84964c, 0x181c1e, 137, 101, 233}},
    [ROLE_AUTUMN] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0xa04c34, 0x403a32, 130, 58, 58}, .paper = {0x9c9e50, 0x1e1e20, 137, 101, 233}},
    [ROLE_HIGH_AUTUMN] = {.finish = FINISH_GROUND, .basic = BASIC_RED,
        .ink = {0x8c3c34, 0x483834, 88, 52, 95}, .paper = {0xb49850, 0x241f22, 137, 101, 234}},
    [ROLE_HILL] = {.finish = FINISH_GROUND, .basic = BASIC_MAGENTA,
        .ink = {0x7a6484, 0x3e4054, 96, 60, 239}, .paper = {0x8e9282, 0x1e2630, 108, 65, 235}},
    [ROLE_ROCK] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x666c78, 0x485266, 241, 239, 240}, .paper = {0x959ba2, 0x262e3c, 109, 66, 236}},

    /* Snow with blue shadows. */
    [ROLE_LOW_SNOW] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x8cb0d8, 0x42608a, 110, 67, 60}, .paper = {0xb2d0ec, 0x1c3050, 253, 250, 236}},
    [ROLE_SNOW] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x98b8dc, 0x466692, 110, 67, 60}, .paper = {0xbed8f0, 0x213758, 254, 251, 236}},
    [ROLE_HIGH_SNOW] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0xa2c0e0, 0x4c6c98, 110, 67, 60}, .paper = {0xcae0f4, 0x273e60, 254, 251, 237}},
    [ROLE_ICE] = {.finish = FINISH_GROUND, .basic = BASIC_BRIGHT_CYAN,
        .ink = {0xf0fcff, 0x62a0bc, 231, 159, 73}, .paper = {0x84ccdc, 0x1f4a6c, 153, 110, 24}},

    /* Grit and peat. */
    [ROLE_ROAD] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x867c68, 0x50525a, 101, 240, 240}, .paper = {0xb4a88e, 0x282a30, 187, 144, 236}},
    [ROLE_PAVING] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x8c8c8c, 0x545864, 245, 241, 241}, .paper = {0xbcbab2, 0x2c2f38, 250, 247, 237}},
    [ROLE_SOIL] = {.finish = FINISH_GROUND, .basic = BASIC_YELLOW,
        .ink = {0x382820, 0x38302e, 235, 234, 238}, .paper = {0x5e4634, 0x1a181a, 95, 238, 233}},

    /* Plants. */
    [ROLE_PINE] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x468c6c, 0x2a6658, 72, 29, 29}, .paper = {0x1c4e3e, 0x082a2a, 22, 22, 232}},
    [ROLE_BIRCH] = {.finish = FINISH_GROUND, .basic = BASIC_BRIGHT_GREEN,
        .ink = {0xd0e88c, 0x588a66, 193, 150, 65}, .paper = {0x78a844, 0x1a3e2a, 107, 64, 235}},
    [ROLE_BUSH] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x78b078, 0x387458, 108, 65, 65}, .paper = {0x386a4a, 0x102c26, 29, 23, 235}},
    [ROLE_DAISY] = {.basic = BASIC_GREEN,
        .ink = {0xf4f8f4, 0x3c5a5c, 255, 251, 239}},

    /* Dark, cold rock. */
    [ROLE_MOUNTAIN] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x6c7480, 0x405068, 243, 241, 240}, .paper = {0x8c96a4, 0x2c384e, 246, 244, 238}},
    [ROLE_MOUNTAIN_SHADE] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x465064, 0x283248, 239, 237, 237}, .paper = {0x586478, 0x182234, 60, 239, 235}},
    [ROLE_SCREE] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x5c6c64, 0x323e48, 241, 239, 239}, .paper = {0x76887c, 0x202c36, 102, 242, 236}},
    [ROLE_SCREE_SHADE] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x405050, 0x222e3a, 238, 236, 237}, .paper = {0x506460, 0x121c28, 240, 238, 234}},
    [ROLE_CLIFF] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x606670, 0x444c5c, 241, 239, 240}, .paper = {0x8c929c, 0x2c3240, 246, 243, 237}},
    [ROLE_CLIFF_SHADE] = {.finish = FINISH_GROUND, .basic = BASIC_WHITE,
        .ink = {0x484e5a, 0x343c4c, 238, 236, 238}, .paper = {0x666c7a, 0x1c222e, 242, 240, 235}},
    [ROLE_MARSH] = {.finish = FINISH_GROUND, .basic = BASIC_GREEN,
        .ink = {0x4c6440, 0x24423a, 58, 236, 23}, .paper = {0x6c7c50, 0x0e1c1e, 101, 58, 233}},
};
/* clang-format on */
