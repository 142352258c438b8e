/* Orders: the commands that the listener carries out, and that change no world. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/wire/message.h"

enum order_kind {
    ORDER_SAY,
    ORDER_CALL, /* picks one's own name */
    ORDER_IGNORE,
    ORDER_HEAR,
    ORDER_MUTE,
    ORDER_KICK,
    ORDER_BAN,
    ORDER_PARDON,
    ORDER_TRUST,
    ORDER_DISTRUST,
    ORDER_INVITE, /* changes the invitation */
    ORDER_COUNT,
};

enum order_arguments {
    ORDER_TAKES_NOTHING,
    ORDER_TAKES_TEXT,
    ORDER_TAKES_NAME,
    ORDER_TAKES_NAME_AND_TIME,
};

struct order_rule {
    const char *word;
    enum order_arguments takes;
    enum privilege needs;
};

extern const struct order_rule order_rules[ORDER_COUNT];

struct order {
    enum order_kind kind;
    tick_t span;          /* TICK_NEVER for good */
    char text[CHAT_SIZE]; /* the words or the name, printable and with single spaces */
};

/* Whether the text starts with the word of an order. */
bool order_is_meant(const char *text);

/* Reads an order in any letter case and spacing. */
bool order_parse(const char *text, struct order *order, struct error *error);

/* The order as text that order_parse reads back, short enough for a message. */
struct order_text {
    char text[WIRE_TEXT_SIZE];
};

struct order_text order_format(const struct order *order);
