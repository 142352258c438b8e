/* The colours that every colour terminal has. */
#pragma once

/* The terminal's first 16 colours, then the one that it writes in. */
enum basic {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE,
    BASIC_GREY,
    BASIC_BRIGHT_RED,
    BASIC_BRIGHT_GREEN,
    BASIC_BRIGHT_YELLOW,
    BASIC_BRIGHT_BLUE,
    BASIC_BRIGHT_MAGENTA,
    BASIC_BRIGHT_CYAN,
    BASIC_BRIGHT_WHITE,
    BASIC_PLAIN,
};

enum { BASIC_BRIGHTENING = BASIC_GREY - BASIC_BLACK }; /* from a colour to its bright twin */

/* What a colour that was chosen for a dark terminal by day becomes at night, on a pale terminal,
 * and on one whose background is not known. */
enum basic basic_by_moonlight(enum basic basic);
enum basic basic_on_white(enum basic basic);
enum basic basic_on_any(enum basic basic);
