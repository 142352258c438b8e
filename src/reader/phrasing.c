#include "phrasing.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/text.h"

#include <string.h>

static const struct {
    const char *seen, *said;
} readings[] = {
    {.seen = "↑↓", .said = "Up Down"},
    {.seen = "←→", .said = "Left Right"},
    {.seen = "  ", .said = ", "},
};

static bool has_part(const char *list, const char *part, size_t length, const char *divider)
{
    for (const char *start = list; start;) {
        const char *end = strstr(start, divider);
        if ((end ? (size_t)(end - start) : strlen(start)) == length &&
            strncmp(start, part, length) == 0)
            return true;
        start = end ? end + strlen(divider) : NULL;
    }
    return false;
}

struct words phrasing_new_parts(const char *list, const char *other, const char *divider)
{
    struct words parts = {{0}};
    for (const char *part = list; part && *part;) {
        const char *end = strstr(part, divider);
        const size_t length = end ? (size_t)(end - part) : strlen(part);
        if (!has_part(other, part, length, divider))
            words_append(&parts, "%s%.*s", parts.text[0] ? divider : "", (int)length, part);
        part = end ? end + strlen(divider) : NULL;
    }
    return parts;
}

/* Adds what the text starts with, and returns the rest. */
static const char *add_next(struct words *said, const char *text)
{
    for (int32_t i = 0; i < COUNT_OF(readings); i++) {
        const size_t length = strlen(readings[i].seen);
        if (strncmp(text, readings[i].seen, length) == 0) {
            words_add(said, readings[i].said);
            return *text == ' ' ? text_skip_blanks(text) : text + length;
        }
    }
    words_add(said, text_encode(text_next(&text)).text);
    return text;
}

struct words phrasing_for_speech(const char *text)
{
    struct words said = {{0}};
    for (text = text_skip_blanks(text); *text;)
        text = add_next(&said, text);
    return said;
}

bool phrasing_mentions(const char *text, const char *part)
{
    return strstr(words_folded(text).text, words_folded(part).text) != NULL;
}
