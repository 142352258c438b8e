/* Clouds and weather. */
#include "colours.h"

/* clang-format off */
const struct role_colours sky_colours[ROLE_COUNT] = {
    [ROLE_CLOUD] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_WHITE,
        .ink = {0xf4f8ff, 0x4a5270, 255, 252, 240}, .paper = {0xffffff, 0x434b68, 231, 253, 239}},
    [ROLE_CLOUD_BELLY] = {.finish = FINISH_BODY, .basic = BASIC_WHITE,
        .ink = {0xe8f0fa, 0x3a4260, 255, 251, 238}, .paper = {0xdde7f4, 0x333a56, 254, 250, 237}},
    [ROLE_HAZE] = {.basic = BASIC_WHITE, .ink = {0xf4f8ff, 0x434b68, 231, 253, 239}},
    [ROLE_STORM_CLOUD] = {.finish = FINISH_BODY, .basic = BASIC_GREY,
        .ink = {0xe4e8f8, 0x3c4460, 253, 252, 239}, .paper = {0xeceeff, 0x38405c, 254, 253, 238}},
    [ROLE_SNOWFLAKE] = {.basic = BASIC_BRIGHT_WHITE, .bold = true,
        .ink = {0xffffff, 0xd0daf4, 110, 231, 253}},
    [ROLE_LIGHTNING] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_YELLOW, .bold = true, .shines = true,
        .ink = STEADY(0xf0b000, 214), .paper = STEADY(0xfffbd8, 230)},
    [ROLE_GLINT] = {.basic = BASIC_BRIGHT_WHITE, .ink = {0xe4f6ff, 0x9ab4e8, 195, 195, 111}},
    [ROLE_LAMPLIGHT] = {.basic = BASIC_YELLOW, .shines = true, .ink = STEADY(0xb87a30, 94)},

    /* The aurora. */
    [ROLE_AURORA] = {.basic = BASIC_BRIGHT_GREEN, .shines = true,
        .ink = STEADY(0x48ffa8, 29)},
    [ROLE_AURORA_TOP] = {.basic = BASIC_MAGENTA, .shines = true,
        .ink = STEADY(0x9060ff, 23)},
};
/* clang-format on */
