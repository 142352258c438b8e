#include "thorp/base/span.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MILLION = 1000000 };

static const struct unit {
    const char *name, *short_name;
    tick_t ticks;
} units[] = {
    {"year", "yr", TICKS_PER_YEAR},
    {"week", "wk", TICKS_PER_WEEK},
    {"day", "d", TICKS_PER_DAY},
    {"hour", "hr", TICKS_PER_HOUR},
    {"minute", "min", TICKS_PER_MINUTE},
    {"second", "sec", TICKS_PER_SECOND},
    {"tick", "t", 1},
};

static bool spells(const char *text, size_t length, const char *name)
{
    const size_t stem = strlen(name);
    const bool plural = stem > 1 && length == stem + 1 && text_ascii_lower(text[stem]) == 's';
    return (length == stem || plural) && text_starts_with_keyword(text, name);
}

/* The ticks in the unit that `*text` starts with, or 0 if it names none. */
static tick_t read_unit(const char **text)
{
    const char *word = *text;
    while (text_is_ascii_letter(**text))
        ++*text;
    const size_t length = (size_t)(*text - word);
    for (int32_t i = 0; i < COUNT_OF(units); i++) {
        const bool initial = length == 1 && text_ascii_lower(word[0]) == units[i].name[0];
        if (initial || spells(word, length, units[i].name) ||
            spells(word, length, units[i].short_name))
            return units[i].ticks;
    }
    return 0;
}

/* Reads a decimal number as millionths, stopping short of overflow. */
static bool read_millionths(const char **text, int64_t *millionths)
{
    int32_t digits = 0;
    int64_t whole = 0;
    for (; text_is_digit(**text); ++*text, digits++)
        whole = min64(whole * 10 + (**text - '0'), 2 * SPAN_LONGEST);
    *millionths = whole * MILLION;
    if (**text == '.') {
        int64_t place = MILLION / 10;
        for (++*text; text_is_digit(**text); ++*text, digits++, place /= 10)
            *millionths += (**text - '0') * place;
    }
    return digits > 0;
}

bool span_parse(const char *text, tick_t *span, struct error *error)
{
    const int64_t limit = SPAN_LONGEST * MILLION;
    const char *const start = text_skip_blanks(text);
    const char *rest = start;
    int64_t total = 0;
    do {
        const bool first = rest == start;
        int64_t millionths = 0;
        const bool counted = read_millionths(&rest, &millionths);
        rest = text_skip_blanks(rest);
        const tick_t unit = first && !*rest ? TICKS_PER_SECOND : read_unit(&rest);
        if (!counted || unit == 0)
            return error_set(
                error, "'%.40s' is not a time; try 90s, 15m, 1h30m, 3d, 2w, 1y or 500t", text);
        if (millionths > (limit - total) / unit)
            return error_set(error, "'%.40s' is too long; the most is 10 years", text);
        total += millionths * unit;
        rest = text_skip_blanks(rest);
    } while (*rest);
    *span = (total + MILLION / 2) / MILLION;
    return true;
}

static void append_count(struct span_words *words, int64_t count, const struct unit *unit)
{
    const size_t used = strlen(words->text);
    snprintf(words->text + used, sizeof words->text - used, "%s%" PRId64 " %s%s", used ? " " : "",
             count, unit->name, count == 1 ? "" : "s");
}

struct span_words span_describe(tick_t span)
{
    if (span < TICKS_PER_SECOND)
        return (struct span_words){"a moment"};
    const struct unit *large = units;
    while (span < large->ticks)
        large++;
    const struct unit *small = large + 1;
    struct span_words words = {""};
    append_count(&words, span / large->ticks, large);
    if (small->ticks > 1 && span % large->ticks >= small->ticks)
        append_count(&words, span % large->ticks / small->ticks, small);
    return words;
}

struct span_words span_describe_ago(tick_t span)
{
    static const tick_t wholes[] = {TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_MINUTE};
    struct span_words words = {"just now"};
    for (int32_t i = 0; i < COUNT_OF(wholes); i++) {
        if (span >= wholes[i]) {
            snprintf(words.text, sizeof words.text, "%.40s ago",
                     span_describe(span - span % wholes[i]).text);
            break;
        }
    }
    return words;
}
