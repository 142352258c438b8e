#include "thorp/wire/order.h"

#include "thorp/base/text.h"

#include <stdio.h>
#include <string.h>

const struct order_rule order_rules[ORDER_COUNT] = {
    [ORDER_SAY] = {.word = "say", .takes = ORDER_TAKES_TEXT, .needs = PRIVILEGE_VISITOR},
    [ORDER_CALL] = {.word = "call", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_VISITOR},
    [ORDER_IGNORE] = {.word = "ignore", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_GUEST},
    [ORDER_HEAR] = {.word = "hear", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_GUEST},
    [ORDER_MUTE] = {.word = "mute", .takes = ORDER_TAKES_NAME_AND_TIME, .needs = PRIVILEGE_TRUSTED},
    [ORDER_KICK] = {.word = "kick", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_TRUSTED},
    [ORDER_BAN] = {.word = "ban", .takes = ORDER_TAKES_NAME_AND_TIME, .needs = PRIVILEGE_TRUSTED},
    [ORDER_PARDON] = {.word = "pardon", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_TRUSTED},
    [ORDER_TRUST] = {.word = "trust", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_OWNER},
    [ORDER_DISTRUST] = {.word = "distrust", .takes = ORDER_TAKES_NAME, .needs = PRIVILEGE_OWNER},
    [ORDER_INVITE] = {.word = "invite", .takes = ORDER_TAKES_NOTHING, .needs = PRIVILEGE_OWNER},
};

/* Accents that are piled higher than this spill over the lines above and below. */
enum { MARKS_IN_A_ROW_MOST = 4 };

/* "mute NAME [TIME]" */
struct order_usage {
    char text[32];
};

static struct order_usage order_usage(enum order_kind kind)
{
    static const char *const arguments[] = {
        [ORDER_TAKES_NOTHING] = "",
        [ORDER_TAKES_TEXT] = " TEXT",
        [ORDER_TAKES_NAME] = " NAME",
        [ORDER_TAKES_NAME_AND_TIME] = " NAME [TIME]",
    };
    struct order_usage usage;
    snprintf(usage.text, sizeof usage.text, "%s%s", order_rules[kind].word,
             arguments[order_rules[kind].takes]);
    return usage;
}

/* Moves `*text` past its first word. */
static enum order_kind take_kind(const char **text)
{
    const char *word = text_skip_blanks(*text);
    const size_t length = strcspn(word, TEXT_BLANKS);
    enum order_kind kind = 0;
    while (kind < ORDER_COUNT && !text_is_keyword(word, length, order_rules[kind].word))
        kind++;
    *text = word + length;
    return kind;
}

bool order_is_meant(const char *text)
{
    return take_kind(&text) != ORDER_COUNT;
}

/* Copies the words with one space between them. False if they are too long. */
static bool tidy(const char *text, char tidied[CHAT_SIZE])
{
    int32_t count = 0;
    int32_t marks = 0;
    bool after_space = false;
    for (*tidied = '\0'; *text;) {
        const uint32_t character = text_next(&text);
        marks = text_character_width(character) == 0 ? marks + 1 : 0;
        if (text_is_space(character)) {
            after_space = count > 0;
        } else if (marks <= MARKS_IN_A_ROW_MOST) {
            count += 1 + after_space;
            if (count > CHAT_LONGEST)
                return false;
            tidied = stpcpy(stpcpy(tidied, after_space ? " " : ""), text_encode(character).text);
            after_space = false;
        }
    }
    return true;
}

static bool read_arguments(struct order *order, struct error *error)
{
    const enum order_arguments arguments = order_rules[order->kind].takes;
    char *space = strchr(order->text, ' ');
    if (arguments == ORDER_TAKES_NAME_AND_TIME && space) {
        *space = '\0';
        return span_parse(space + 1, &order->span, error);
    }
    if (arguments == ORDER_TAKES_NAME && space)
        return error_set(error, "a name is one word");
    const bool fits =
        arguments == ORDER_TAKES_NOTHING ? !*order->text : text_shows_something(order->text);
    return fits || error_set(error, "write it as: %s", order_usage(order->kind).text);
}

bool order_parse(const char *text, struct order *order, struct error *error)
{
    *order = (struct order){.kind = take_kind(&text), .span = TICK_NEVER};
    if (order->kind == ORDER_COUNT)
        return error_set(error,
                         "that is no order; try say, ignore, hear, mute, kick, ban or pardon");
    if (!tidy(text, order->text))
        return error_set(error, "that is over %d characters; make it shorter", CHAT_LONGEST);
    if (!text_is_printable(order->text))
        return error_set(error, "that holds a control character or broken UTF-8; use plain text");
    return read_arguments(order, error);
}

struct order_text order_format(const struct order *order)
{
    struct order_text formatted;
    const char *word = order_rules[order->kind].word;
    if (order->span == TICK_NEVER)
        snprintf(formatted.text, sizeof formatted.text, "%s %s", word, order->text);
    else
        snprintf(formatted.text, sizeof formatted.text, "%s %s %lldt", word, order->text,
                 (long long)order->span);
    return formatted;
}
