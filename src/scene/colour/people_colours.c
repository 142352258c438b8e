/* People. */
#include "colours.h"

/* clang-format off */
const struct role_colours people_colours[ROLE_COUNT] = {
    [ROLE_HEAD] = {.basic = BASIC_BRIGHT_WHITE, .bold = true,
        .ink = {0x2a1608, 0xf0d8b0, 232, 232, 223}},
    [ROLE_GREY_HEAD] = {.basic = BASIC_WHITE, .bold = true,
        .ink = {0x565660, 0xc8ccd8, 240, 238, 251}},
    [ROLE_SICK_HEAD] = {.basic = BASIC_BRIGHT_GREEN, .bold = true,
        .ink = {0x1e5a48, 0xa0d890, 23, 23, 114}},
    [ROLE_TOOL] = {.basic = BASIC_WHITE, .bold = true, .ink = {0x2a2a2a, 0xc8c8d0, 235, 235, 251}},
    [ROLE_TUNIC_RED] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_RED, .bold = true,
        .ink = {0xfff3dc, 0xf0d8b0, 231, 231, 223}, .paper = {0xc8322c, 0x9a3a34, 160, 160, 124}},
    [ROLE_TUNIC_BLUE] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_BLUE, .bold = true,
        .ink = {0xfff3dc, 0xf0d8b0, 231, 231, 223}, .paper = {0x2a52c0, 0x3454a0, 26, 26, 25}},
    [ROLE_TUNIC_VIOLET] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_MAGENTA, .bold = true,
        .ink = {0xfff3dc, 0xf0d8b0, 231, 231, 223}, .paper = {0x8238b0, 0x6a3a90, 91, 91, 54}},
    [ROLE_TUNIC_TEAL] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_CYAN, .bold = true,
        .ink = {0xfff3dc, 0xf0d8b0, 231, 231, 223}, .paper = {0x0e7c86, 0x1e6a74, 30, 30, 23}},
    [ROLE_TUNIC_ORANGE] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_YELLOW, .bold = true,
        .ink = {0xfff3dc, 0xf0d8b0, 231, 231, 223}, .paper = {0xdc6a14, 0xa05a24, 166, 166, 130}},
    [ROLE_TUNIC_WEDDING] = {.finish = FINISH_BODY, .basic = BASIC_BRIGHT_WHITE, .bold = true,
        .ink = {0xd8487a, 0xb83868, 168, 168, 161}, .paper = {0xffffff, 0xd8d4e0, 231, 231, 253}},
    [ROLE_TUNIC_MOURNING] = {.finish = FINISH_BODY, .basic = BASIC_GREY, .bold = true,
        .ink = {0xc8c8d0, 0xa0a0b0, 251, 251, 247}, .paper = {0x24222a, 0x14131a, 235, 235, 232}},
};
/* clang-format on */
