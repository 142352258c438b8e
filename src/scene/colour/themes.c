/* The themes that have names. */
#include "thorp/scene/theme.h"

/* clang-format off */
const struct theme themes[] = {
    {.name = "default"},
    {.name = "soft",
     .shades = {0x201f2e, 0x2d2c42, 0x666672, 0xa6a59c, 0xe0d8c8, 0xfaf2e4},
     .colour_percent = 62, .contrast_percent = 95},
    {.name = "ink",
     .shades = {0x14161f, 0x262b3a, 0x5c5852, 0xd8cbb0, 0xf1e8d2, 0xfdf9ee},
     .colour_percent = 22, .warmth_percent = 14, .contrast_percent = 220, .pale_panels = true,
     .indices = (const uint8_t[]){233, 234, 235, 236, 237, 238, 239, 240, 242, 244, 246, 144, 187,
                                  253, 254, 230, 231, 0}},
    {.name = "phosphor",
     .shades = {0x000400, 0x021a09, 0x05481c, 0x0b742d, 0x2fd85c, 0xb8ffc4},
     .warmth_percent = 22, .contrast_percent = 170,
     .indices = (const uint8_t[]){16, 233, 22, 28, 34, 77, 83, 120, 157, 0}},
    {.name = "amber",
     .shades = {0x050200, 0x1e0e00, 0x502700, 0x8a4a02, 0xf09a14, 0xffe2a0},
     .warmth_percent = 22, .contrast_percent = 170,
     .indices = (const uint8_t[]){16, 233, 235, 94, 130, 172, 214, 221, 223, 0}},
    {.name = "contrast",
     .shades = {0x000000, 0x060606, 0x484848, 0xa4a4a4, 0xf0f0f0, 0xffffff},
     .colour_percent = 125, .contrast_percent = 300},
};
/* clang-format on */

const int32_t theme_count = COUNT_OF(themes);
