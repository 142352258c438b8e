/* What kind of terminal this is, from ncursesw's database and the environment. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/base/grid.h"

enum { SEQUENCE_BYTES = 64 };

struct terminfo {
    const char *name; /* TERM, or the known name that is used in its place */
    /* These switch to the alternate screen and back, and are empty if there is none. */
    char enter_screen[SEQUENCE_BYTES], leave_screen[SEQUENCE_BYTES];
    bool draws;          /* it moves the cursor as ECMA-48 says, and can be cleared */
    bool has_mouse;      /* it can report the mouse */
    bool moves_rows;     /* it can insert and delete rows */
    bool corner_scrolls; /* writing the bottom right cell would scroll the screen */
    bool console;        /* a console or a real VT, which has few glyphs and answers few queries */
};

/* An unknown TERM gets a safe entry. Fails if the database has none at all. */
bool terminfo_load(struct terminfo *terminfo, struct error *error);

/* Whether the environment suggests GNU screen. Over SSH it looks the same as tmux. */
bool terminfo_suspects_gnu_screen(void);

/* Whether COLORFGBG says that the background is light. rxvt and Konsole set it. */
bool terminfo_suspects_light_background(void);
