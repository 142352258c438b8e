/* Bars, panels and markers. */
#include "colours.h"

/* clang-format off */
#define PANEL_PAPER {0x1b1d23, 0x0b0c10, 234, 234, 232}

const struct role_colours interface_colours[ROLE_COUNT] = {
    /* Bars and panels. */
    [ROLE_PANEL_TEXT] = {.finish = FINISH_PANEL, .basic = BASIC_PLAIN,
        .ink = {0xd8d4c8, 0xb8b6b0, 252, 252, 250}, .paper = PANEL_PAPER},
    [ROLE_PANEL_STRONG] = {.finish = FINISH_PANEL, .basic = BASIC_PLAIN, .bold = true,
        .ink = {0xfff8e8, 0xe8e4d8, 231, 231, 254}, .paper = PANEL_PAPER},
    [ROLE_PANEL_LABEL] = {.finish = FINISH_PANEL, .basic = BASIC_WHITE,
        .ink = {0x8c909a, 0x7c8090, 245, 245, 244}, .paper = PANEL_PAPER},
    [ROLE_PANEL_BORDER] = {.finish = FINISH_PANEL, .basic = BASIC_GREY,
        .ink = {0x5c616e, 0x4a4f60, 240, 240, 239}, .paper = PANEL_PAPER},
    [ROLE_PANEL_ACCENT] = {.finish = FINISH_PANEL, .basic = BASIC_BRIGHT_YELLOW, .bold = true,
        .ink = STEADY(0xf2c14e, 221), .paper = PANEL_PAPER},
    [ROLE_PANEL_GOOD] = {.finish = FINISH_PANEL, .basic = BASIC_BRIGHT_GREEN,
        .ink = STEADY(0x8fd062, 113), .paper = PANEL_PAPER},
    [ROLE_PANEL_BAD] = {.finish = FINISH_PANEL, .basic = BASIC_BRIGHT_RED,
        .ink = STEADY(0xf07a6a, 209), .paper = PANEL_PAPER},
    [ROLE_PANEL_WATER] = {.finish = FINISH_PANEL, .basic = BASIC_CYAN,
        .ink = STEADY(0x6bb6e1, 74), .paper = PANEL_PAPER},
    [ROLE_FIGHT_SURFACE] = {.finish = FINISH_PANEL, .basic = BASIC_CYAN,
        .ink = STEADY(0x6b9bd1, 74), .paper = STEADY(0x1d4f86, 17)},
    [ROLE_FIGHT_BED] = {.finish = FINISH_PANEL, .basic = BASIC_GREY,
        .ink = STEADY(0x2f7f62, 29), .paper = STEADY(0x08142e, 17)},
    [ROLE_COMMON] = {.finish = FINISH_PANEL, .basic = BASIC_PLAIN,
        .ink = STEADY(0xd8d4c8, 252), .paper = PANEL_PAPER},
    [ROLE_UNCOMMON] = {.finish = FINISH_PANEL, .basic = BASIC_BRIGHT_GREEN,
        .ink = STEADY(0x8fd062, 113), .paper = PANEL_PAPER},
    [ROLE_RARE] = {.finish = FINISH_PANEL, .basic = BASIC_BRIGHT_MAGENTA, .bold = true,
        .ink = STEADY(0xc39bff, 141), .paper = PANEL_PAPER},
    [ROLE_LEGENDARY] = {.finish = FINISH_PANEL, .basic = BASIC_BRIGHT_YELLOW, .bold = true,
        .ink = STEADY(0xffe11a, 220), .paper = PANEL_PAPER},

    /* Markers. */
    [ROLE_PANEL_SELECTED] = {.finish = FINISH_MARKER, .basic = BASIC_YELLOW,
        .ink = STEADY(0x1b1d23, 234), .paper = STEADY(0xf2c14e, 221)},
    [ROLE_CURSOR] = {.finish = FINISH_MARKER, .basic = BASIC_PLAIN,
        .ink = STEADY(0x1b1d23, 234), .paper = STEADY(0xfff8e8, 231)},
    [ROLE_CURSOR_GOOD] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_GREEN,
        .ink = STEADY(0x10240c, 233), .paper = STEADY(0xc6f58a, 156)},
    [ROLE_CURSOR_BAD] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_RED,
        .ink = STEADY(0xffffff, 231), .paper = STEADY(0xd8402e, 160)},
    [ROLE_TAG_BLUE] = {.finish = FINISH_MARKER, .basic = BASIC_CYAN,
        .ink = STEADY(0x8fd0f4, 117), .paper = STEADY(0x1b1d23, 234)},
    [ROLE_TAG_GREEN] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_GREEN,
        .ink = STEADY(0xb4e88a, 150), .paper = STEADY(0x1b1d23, 234)},
    [ROLE_TAG_VIOLET] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_MAGENTA,
        .ink = STEADY(0xd0b0ff, 183), .paper = STEADY(0x1b1d23, 234)},
    [ROLE_TAG_CORAL] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_RED,
        .ink = STEADY(0xffa494, 216), .paper = STEADY(0x1b1d23, 234)},
    [ROLE_CATCH_ZONE] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_GREEN,
        .ink = STEADY(0xeaffd8, 194), .paper = STEADY(0x3f9a4a, 28)},
    [ROLE_CATCH_ZONE_IDLE] = {.finish = FINISH_MARKER, .basic = BASIC_GREEN,
        .ink = STEADY(0xc0d8b0, 151), .paper = STEADY(0x35655a, 23)},
    [ROLE_STEEVIE] = {.finish = FINISH_MARKER, .basic = BASIC_BRIGHT_YELLOW, .bold = true,
        .ink = {0x3a2400, 0x141c3a, 234, 234, 17}, .paper = {0xffd83a, 0xb8ccff, 220, 220, 153}},
    [ROLE_SPEECH] = {.finish = FINISH_MARKER, .basic = BASIC_PLAIN,
        .ink = STEADY(0x2a2018, 235), .paper = {0xfff8e8, 0xe8dcc0, 231, 231, 223}},
};
/* clang-format on */
