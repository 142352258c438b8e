#include "thorp/lore/words.h"

#include "grammar.h"
#include "thorp/base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* A full buffer may end in part of a character, so its last one goes unless it is 7-bit. */
static void drop_cut_character(struct words *words)
{
    size_t end = WORDS_SIZE - 2;
    if ((unsigned char)words->text[end] < 0x80)
        return;
    while (end > 0 && continues_character(words->text[end]))
        end--;
    words->text[end] = '\0';
}

void words_add(struct words *words, const char *text)
{
    const size_t room = WORDS_SIZE - 1 - strlen(words->text);
    strncat(words->text, text, room);
    if (strnlen(text, room + 1) > room)
        drop_cut_character(words);
}

struct words words_of(const char *text)
{
    struct words words = {""};
    words_add(&words, text);
    return words;
}

PRINTF_LIKE(2, 0) static void append(struct words *words, const char *format, va_list arguments)
{
    const size_t used = strlen(words->text);
    const int added = vsnprintf(words->text + used, WORDS_SIZE - used, format, arguments);
    if (used + (size_t)added >= WORDS_SIZE)
        drop_cut_character(words);
}

struct words words_vformat(const char *format, va_list arguments)
{
    struct words words = {""};
    append(&words, format, arguments);
    return words;
}

struct words words_format(const char *format, ...)
{
    struct words words = {""};
    va_list arguments;
    va_start(arguments, format);
    append(&words, format, arguments);
    va_end(arguments);
    return words;
}

void words_append(struct words *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(words, format, arguments);
    va_end(arguments);
}

void words_add_item(struct words *list, const char *separator, const char *item)
{
    words_append(list, "%s%s", *list->text ? separator : "", item);
}

struct words words_folded(const char *text)
{
    struct words folded;
    text_fold(text, folded.text, sizeof folded.text);
    return folded;
}

struct words words_capitalised(const char *text)
{
    struct words words = words_of(text);
    words.text[0] = grammar_capital(words.text[0]);
    return words;
}

struct words words_number(int64_t number)
{
    int64_t unit = 1;
    while (number / unit >= 1000)
        unit *= 1000;
    struct words words = words_format("%" PRId64, number / unit);
    for (unit /= 1000; unit > 0; unit /= 1000)
        words_append(&words, ",%03" PRId64, number / unit % 1000);
    return words;
}

struct words words_count(int64_t count, const char *one, const char *many)
{
    return words_format("%s %s", grammar_cardinal(count).text, count == 1 ? one : many);
}

struct words words_weight(int64_t grams)
{
    if (grams < 1000)
        return words_format("%" PRId64 " g", grams);
    const int64_t tenths = (grams + 50) / 100;
    if (tenths >= 200 || tenths % 10 == 0)
        return words_format("%s kg", words_number((grams + 500) / 1000).text);
    return words_format("%" PRId64 ".%" PRId64 " kg", tenths / 10, tenths % 10);
}

/* Where a line that starts at `start` ends. It holds at least one character. */
static const char *line_end(const char *start, int32_t columns)
{
    const char *last_space = NULL;
    const char *end = start;
    for (int32_t used = 0; *end;) {
        if (*end == ' ')
            last_space = end;
        const char *next = end;
        used += text_character_width(text_next(&next));
        if (end > start && (used > columns || next - start >= WORDS_SIZE))
            return last_space ? last_space : end;
        end = next;
    }
    return end;
}

bool words_wrap(const char **text, int32_t columns, struct words *line)
{
    const char *start = *text + strspn(*text, " ");
    if (!*start)
        return false;
    *text = line_end(start, columns);
    size_t size = (size_t)(*text - start);
    while (start[size - 1] == ' ')
        size--;
    memcpy(line->text, start, size);
    line->text[size] = '\0';
    return true;
}

struct words words_sentence(const char *text)
{
    struct words sentence = words_capitalised(text);
    const size_t length = strlen(sentence.text);
    if (length > 0 && !strchr(".!?", sentence.text[length - 1]))
        words_append(&sentence, ".");
    return sentence;
}

int32_t words_line_count(const char *text, int32_t columns)
{
    struct words line;
    int32_t count = 0;
    while (words_wrap(&text, columns, &line))
        count++;
    return count;
}
