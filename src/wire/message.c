#include "thorp/wire/message.h"

#include "thorp/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The letters of `numbers` are those of `number_rules`. */
static const struct message_rule {
    const char *word, *numbers;
    bool has_name, has_text;
} message_rules[WIRE_KIND_COUNT] = {
    [WIRE_MOVE] = {.word = "move", .numbers = "kcc"},
    [WIRE_WATCH] = {.word = "watch", .numbers = "n"},
    [WIRE_SHOW] = {.word = "show", .numbers = "", .has_text = true},
    [WIRE_RUN] = {.word = "run", .numbers = "", .has_text = true},
    [WIRE_HELLO] = {.word = "hello", .numbers = "n"},
    [WIRE_JOIN] = {.word = "join", .numbers = ""},
    [WIRE_ORDER] = {.word = "order", .numbers = "", .has_text = true},
    [WIRE_VISITORS] = {.word = "visitors", .numbers = ""},
    [WIRE_BOARD] = {.word = "board", .numbers = "n"},
    [WIRE_ATTEMPT] = {.word = "attempt", .numbers = "n"},
    [WIRE_SUBMIT] = {.word = "submit", .numbers = ""},
    [WIRE_REPLAY] = {.word = "replay", .numbers = "n", .has_name = true},
    [WIRE_DONE] = {.word = "done", .numbers = "", .has_text = true},
    [WIRE_REFUSED] = {.word = "refused", .numbers = "", .has_text = true},
    [WIRE_YOU] = {.word = "you", .numbers = "np", .has_text = true},
    [WIRE_HERE] = {.word = "here", .numbers = "npkcc", .has_name = true},
    [WIRE_GONE] = {.word = "gone", .numbers = "n"},
    [WIRE_SAID] = {.word = "said", .numbers = "t", .has_name = true, .has_text = true},
    [WIRE_NEWS] = {.word = "news", .numbers = "t", .has_text = true},
    [WIRE_WATCHED] = {.word = "watched", .numbers = "n"},
    [WIRE_VISITOR] = {.word = "visitor", .numbers = "pbbb", .has_name = true},
    [WIRE_SCORE] = {.word = "score", .numbers = "nnnb", .has_name = true},
};

static const struct number_rule {
    int64_t least, most;
} number_rules[] = {
    ['b'] = {0, 1},                   /* yes or no */
    ['c'] = {INT16_MIN, INT16_MAX},   /* a coordinate */
    ['k'] = {0, PRESENCE_COUNT - 1},  /* enum presence_kind */
    ['n'] = {0, INT32_MAX},           /* a count, a seat or a day */
    ['p'] = {0, PRIVILEGE_COUNT - 1}, /* enum privilege */
    ['t'] = {0, INT64_C(1) << 52},    /* milliseconds since 1970 */
};

static void copy_printable(char *to, size_t size, const char *from)
{
    snprintf(to, size, "%s", from);
    text_make_printable(to);
}

struct wire_message wire_with_name(struct wire_message message, const char *name)
{
    copy_printable(message.name, sizeof message.name, *name ? name : "?");
    for (char *space = strchr(message.name, ' '); space; space = strchr(space, ' '))
        *space = '?';
    return message;
}

struct wire_message wire_with_text(struct wire_message message, const char *text)
{
    copy_printable(message.text, sizeof message.text, text);
    return message;
}

/* Copies the field after the space at `*line`, up to one of `ends`, and moves past it. */
static bool take_field(const char **line, const char *ends, char *field, size_t size)
{
    if (**line != ' ')
        return false;
    const size_t length = strcspn(++*line, ends);
    if (length >= size)
        return false;
    memcpy(field, *line, length);
    field[length] = '\0';
    *line += length;
    return true;
}

static bool take_number(const char **line, struct number_rule rule, int64_t *number)
{
    char typed[20];
    char plain[sizeof typed + 1];
    if (!take_field(line, " ", typed, sizeof typed))
        return false;
    *number = strtoll(typed, NULL, 10);
    snprintf(plain, sizeof plain, "%" PRId64, *number);
    return strcmp(typed, plain) == 0 && *number >= rule.least && *number <= rule.most;
}

static enum wire_kind take_kind(const char **line)
{
    const size_t length = strcspn(*line, " ");
    enum wire_kind kind = 0;
    while (kind < WIRE_KIND_COUNT && (strlen(message_rules[kind].word) != length ||
                                      strncmp(*line, message_rules[kind].word, length) != 0))
        kind++;
    *line += length;
    return kind;
}

bool wire_parse(const char *line, struct wire_message *message)
{
    if (!text_is_printable(line))
        return false;
    *message = (struct wire_message){.kind = take_kind(&line)};
    if (message->kind == WIRE_KIND_COUNT)
        return false;
    const struct message_rule *rule = &message_rules[message->kind];
    for (int32_t i = 0; rule->numbers[i]; i++) {
        if (!take_number(&line, number_rules[(int)rule->numbers[i]], &message->numbers[i]))
            return false;
    }
    if (rule->has_name &&
        (!take_field(&line, " ", message->name, sizeof message->name) || !*message->name))
        return false;
    return rule->has_text ? take_field(&line, "", message->text, sizeof message->text) : !*line;
}

static void append(struct wire_line *line, const char *separator, const char *text)
{
    line->size += (size_t)snprintf(line->text + line->size, sizeof line->text - line->size, "%s%s",
                                   separator, text);
}

struct wire_line wire_format(const struct wire_message *message)
{
    const struct message_rule *rule = &message_rules[message->kind];
    struct wire_line line = {0};
    append(&line, "", rule->word);
    for (int32_t i = 0; rule->numbers[i]; i++) {
        const struct number_rule range = number_rules[(int)rule->numbers[i]];
        char number[24];
        snprintf(number, sizeof number, "%" PRId64,
                 clamp64(message->numbers[i], range.least, range.most));
        append(&line, " ", number);
    }
    if (rule->has_name)
        append(&line, " ", message->name);
    if (rule->has_text)
        append(&line, " ", message->text);
    append(&line, "", "\n");
    return line;
}
