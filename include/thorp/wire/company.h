/* Who is in a hosted valley and what they have said, as one copy of thorp last heard it. */
#pragma once

#include "thorp/base/geometry.h"
#include "thorp/base/privilege.h"

enum {
    VISITOR_NAME_LONGEST = 16, /* characters */
    VISITOR_NAME_SIZE = 65,    /* bytes, with the final 0 */
    CHAT_LONGEST = 200,        /* characters */
    CHAT_SIZE = 4 * CHAT_LONGEST + 1,
    CHAT_RECALLED = 30, /* lines */
};

/* "guest", "visitor", "trusted" and "owner". */
extern const char *const privilege_names[PRIVILEGE_COUNT];

enum presence_kind {
    PRESENCE_LOOKING, /* at the world, with a cursor */
    PRESENCE_FISHING, /* in the world, where the cursor is */
    PRESENCE_DERBY,   /* not in the world, so there is no cursor */
    PRESENCE_COUNT,
};

/* One connection. Somebody with two terminals open has two, with one name. */
struct presence {
    int32_t seat; /* from 1, and not reused while the host runs */
    enum privilege privilege;
    enum presence_kind kind;
    struct point at; /* it may be anywhere, even off the map */
    /* It belongs to one key for good. A guest's is "guest-" and a number, for this visit only. */
    char name[VISITOR_NAME_SIZE];
};

struct chat_line {
    int64_t time_ms;              /* since 1970 */
    char name[VISITOR_NAME_SIZE]; /* empty for news from the host, such as that one is muted */
    char text[CHAT_SIZE];
};

/* All of its text is printable. */
struct company {
    bool hosted;          /* if not, nobody is here */
    struct presence self; /* the name is empty until a new visitor has picked one */
    int32_t watchers;     /* how many watch this seat fish */
    int32_t count;
    struct presence *others; /* in order of arrival */
    int64_t chat_total;      /* how many lines have come */
    int64_t chat_recalled;   /* how many of those were said before this copy arrived */
    struct chat_line chat[CHAT_RECALLED];
};

/* Line `number` is kept if it is one of the last CHAT_RECALLED below `chat_total`. */
static inline const struct chat_line *company_chat(const struct company *company, int64_t number)
{
    return &company->chat[number % CHAT_RECALLED];
}

/* NULL if that seat is empty, or this copy's own. */
const struct presence *company_find(const struct company *company, int32_t seat);

/* A row of the list of visitors. */
struct listed_visitor {
    char name[VISITOR_NAME_SIZE];
    enum privilege privilege;
    bool here, muted, banned;
};

/* A row of the derby's board. */
struct board_row {
    char name[VISITOR_NAME_SIZE];
    int32_t points, caught, steps;
    bool easy;
};
