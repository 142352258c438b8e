/* What the user did, with no knowledge of the bytes that said so. */
#pragma once

#include "thorp/base/geometry.h"

#include <stdint.h>

/* The names start with INPUT_ because curses owns KEY_. */
enum key_code {
    INPUT_CHARACTER, /* anything printable, Space included */
    INPUT_ENTER,
    INPUT_ESCAPE,
    INPUT_TAB,
    INPUT_BACKSPACE,
    INPUT_DELETE,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_OTHER,   /* a key that has no use but to end the screensaver */
    INPUT_MOUSE,   /* the first button: pressed, moved while held (KEY_HELD), or released */
    INPUT_POINTER, /* the mouse moved with no button held */
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_FOCUS_LOST, /* whatever was held is now released */
    INPUT_COUNT,
};

/* Only the mouse, and terminals that report releases, give more than KEY_PRESSED. */
enum key_action { KEY_PRESSED, KEY_HELD, KEY_RELEASED };

struct key {
    enum key_code code;
    enum key_action action;
    uint32_t character; /* as typed, so Shift-n is 'N' */
    bool shift;         /* for keys that are not characters */
    bool control;
    bool pasted;     /* part of a paste: text for a prompt, and nothing anywhere else */
    struct point at; /* the mouse's cell on the screen, from 0 */
};
