/* The keys of play. One table feeds the key handler, `?` and the test that checks the manual. */
#pragma once

#include "thorp/base/key.h"
#include "thorp/base/privilege.h"

enum action {
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_NEXT_TOWN,
    ACTION_FIND,
    ACTION_FIRSTS,
    ACTION_ZOOM,
    ACTION_MAP,
    ACTION_NEIGHBOURS,
    ACTION_FLOWERS,
    ACTION_TREES,
    ACTION_PEOPLE,
    ACTION_INSPECT,
    ACTION_INTERACT,
    ACTION_WONDERS,
    ACTION_CARRY,
    ACTION_PRAISE,
    ACTION_SCOLD,
    ACTION_COMPANION,
    ACTION_USE,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_PREVIOUS_KIND,
    ACTION_NEXT_KIND,
    ACTION_FOLLOW,
    ACTION_RENAME,
    ACTION_PAUSE,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_SKIP,
    ACTION_YEARS,
    ACTION_ERAS,
    ACTION_YOURS,
    ACTION_CHRONICLE,
    ACTION_LEGEND,
    ACTION_ALMANAC,
    ACTION_COMPANY,
    ACTION_LIGHT,
    ACTION_HIDE_BARS,
    ACTION_PICTURE,
    ACTION_STEEVIE,
    ACTION_ADVICE,
    ACTION_NEW_WORLD,
    ACTION_BACK,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
};

struct key_binding {
    const char *name;       /* of the key, as the bars and the manual write it: "Tab", "f" */
    const char *word;       /* for the bars: "skip time" */
    enum key_code code;     /* a key that is not a character, if there is one */
    bool shifted;           /* that key with Shift; otherwise Shift only moves further */
    const char *characters; /* each of these does the same; so does a capital that is free */
    enum privilege needs;   /* in a hosted world */
};

extern const struct key_binding key_bindings[ACTION_COUNT];

/* One line of `?`. Between them the lines cover every action. */
struct key_help {
    const char *heading; /* of the group that starts with this line, or NULL */
    const char *keys;    /* with blanks between: "Tab Shift-Tab" */
    const char *does;
    const char *visitor_does; /* if they have less than the owner */
    bool starts_page;         /* the lines before this one are all that a newcomer needs */
};

extern const struct key_help key_helps[];
extern const int32_t key_help_count;

/* The character of a US keyboard that is on the same key, for those of other layouts that can mean
 * only one key; any other stays as it is. The letter case is kept. */
uint32_t key_us_character(uint32_t character);

/* What a press or a repeat of the key asks for, or ACTION_NONE. */
enum action key_action_of(struct key key);

/* The way that a key points, as one cell, or (0, 0); and whether it asks to go further. */
struct point key_direction(struct key key);
bool key_goes_far(struct key key);

/* 1 for Tab, -1 for Shift-Tab, and 0 for any other key. */
int32_t key_tab_direction(struct key key);

/* Whether it is that letter, given in lower case, in either case and any layout. */
bool key_is_letter(struct key key, char letter);

/* A press of the key that is written so: "Enter", "Tab", "f". Any other name is INPUT_OTHER. */
struct key key_named(const char *name);
