#include "basic.h"

enum basic basic_by_moonlight(enum basic basic)
{
    switch (basic) {
    case BASIC_YELLOW:
    case BASIC_WHITE:
        return BASIC_GREY;
    case BASIC_CYAN:
        return BASIC_BLUE;
    default:
        return basic > BASIC_GREY && basic != BASIC_PLAIN ? basic - BASIC_BRIGHTENING : basic;
    }
}

enum basic basic_on_white(enum basic basic)
{
    switch (basic) {
    case BASIC_WHITE:
    case BASIC_YELLOW:
        return BASIC_GREY;
    case BASIC_BRIGHT_YELLOW:
        return BASIC_RED;
    case BASIC_CYAN:
        return BASIC_BLUE;
    case BASIC_BRIGHT_WHITE:
    case BASIC_PLAIN:
        return BASIC_PLAIN;
    default:
        return basic > BASIC_GREY ? basic - BASIC_BRIGHTENING : basic;
    }
}

enum basic basic_on_any(enum basic basic)
{
    switch (basic) {
    case BASIC_WHITE:
        return BASIC_GREY;
    case BASIC_BRIGHT_WHITE:
        return BASIC_PLAIN;
    case BASIC_BRIGHT_YELLOW:
    case BASIC_BRIGHT_GREEN:
    case BASIC_BRIGHT_CYAN:
        return basic - BASIC_BRIGHTENING;
    default:
        return basic;
    }
}
