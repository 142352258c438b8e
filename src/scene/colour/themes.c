/* The themes that have names. */
#include "thorp/scene/theme.h"

/* clang-format off */
const struct theme themes[] = {
    {.name = "default"},
    {.name = "soft",
     .shades = {0x232232, 0x302f44, 0x6c6a78, 0xa8a49c, 0xdfd5c4, 0xfaf0e2},
     .colour_percent = 55, .contrast_percent = 90},
    {.name = "ink",
     .shades = {0x14161f, 0x262b3a, 0x6e675f, 0xdccfb4, 0xf1e8d2, 0xfdf9ee},
     .colour_percent = 22, .contrast_percent = 190, .pale_panels = true},
    {.name = "phosphor",
     .shades = {0x000400, 0x011006, 0x05401a, 0x0c7a30, 0x2fd85c, 0xb8ffc4},
     .contrast_percent = 140},
    {.name = "amber",
     .shades = {0x050200, 0x140900, 0x4a2400, 0x8f4e02, 0xf09a14, 0xffe2a0},
     .contrast_percent = 140},
    {.name = "contrast",
     .shades = {0x000000, 0x040404, 0x444444, 0xa0a0a0, 0xf0f0f0, 0xffffff},
     .colour_percent = 140, .contrast_percent = 300},
};
/* clang-format on */

const int32_t theme_count = COUNT_OF(themes);
