/* The protocol between a copy of thorp and thorp-host's listener. A message is one line of
 * printable UTF-8: a word, then the numbers, the name and the text that its kind has. */
#pragma once

#include "thorp/wire/company.h"

#include <stddef.h>

enum wire_kind {
    /* To the listener, with no answer. */
    WIRE_MOVE,  /* kind x y. The first one shows the seat to the others. */
    WIRE_WATCH, /* seat, or 0 for none */
    /* Both ways. */
    WIRE_SHOW, /* text: a moment of fishing, for the seat's watchers */
    WIRE_RUN,  /* text: a line of a derby run */
    /* To the listener, which ends its answer with WIRE_DONE or WIRE_REFUSED. */
    WIRE_HELLO,    /* version. Answered with WIRE_YOU. */
    WIRE_JOIN,     /* answered with the recent chat and who is here, and then kept up to date */
    WIRE_ORDER,    /* text: see order.h */
    WIRE_VISITORS, /* answered with WIRE_VISITOR */
    WIRE_BOARD,    /* day. Answered with WIRE_SCORE, best first. */
    WIRE_ATTEMPT,  /* day */
    WIRE_SUBMIT,   /* the lines of WIRE_RUN since WIRE_ATTEMPT are the run */
    WIRE_REPLAY,   /* day name. Answered with WIRE_RUN. */
    /* From the listener. */
    WIRE_DONE,    /* text */
    WIRE_REFUSED, /* text */
    WIRE_YOU,     /* seat privilege text, which is the name */
    WIRE_HERE,    /* seat privilege kind x y name */
    WIRE_GONE,    /* seat */
    WIRE_SAID,    /* time name text */
    WIRE_NEWS,    /* time text */
    WIRE_WATCHED, /* count */
    WIRE_VISITOR, /* privilege here muted banned name */
    WIRE_SCORE,   /* points caught steps easy name */
    WIRE_KIND_COUNT,
};

enum {
    WIRE_VERSION = 1,
    WIRE_NUMBERS = 5,
    WIRE_TEXT_SIZE = CHAT_SIZE + 32,
    WIRE_LINE_SIZE = 1024, /* with the line feed and the final 0 */
};

struct wire_message {
    enum wire_kind kind;
    int64_t numbers[WIRE_NUMBERS];
    char name[VISITOR_NAME_SIZE]; /* one word */
    char text[WIRE_TEXT_SIZE];
};

/* Copies of the message with that name or text, cut to fit and made printable. */
struct wire_message wire_with_name(struct wire_message message, const char *name);
struct wire_message wire_with_text(struct wire_message message, const char *text);

/* Reads a line without its line feed. It refuses all that wire_format would not write, and any
 * number outside the range that its place allows. */
bool wire_parse(const char *line, struct wire_message *message);

struct wire_line {
    size_t size;
    char text[WIRE_LINE_SIZE]; /* it ends in a line feed */
};

struct wire_line wire_format(const struct wire_message *message);
