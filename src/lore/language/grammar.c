#include "grammar.h"

#include "thorp/base/arithmetic.h"

#include <string.h>

static const struct {
    const char *cardinal, *ordinal;
} numbers[] = {
    {"no", "last"},        {"one", "first"},  {"two", "second"}, {"three", "third"},
    {"four", "fourth"},    {"five", "fifth"}, {"six", "sixth"},  {"seven", "seventh"},
    {"eight", "eighth"},   {"nine", "ninth"}, {"ten", "tenth"},  {"eleven", "eleventh"},
    {"twelve", "twelfth"},
};

static bool is_spelled(int64_t number)
{
    return number >= 0 && number < COUNT_OF(numbers);
}

struct words grammar_cardinal(int64_t number)
{
    return is_spelled(number) ? words_of(numbers[number].cardinal) : words_number(number);
}

struct words grammar_ordinal(int64_t number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    if (is_spelled(number))
        return words_of(numbers[number].ordinal);
    const int64_t units = floor_modulo(number, 10);
    const bool regular = units >= COUNT_OF(endings) || number / 10 % 10 == 1;
    return words_format("%s%s", words_number(number).text, endings[regular ? 0 : units]);
}

struct words grammar_a(const char *noun)
{
    return words_format("%s %s", strspn(noun, "aeiouAEIOU") > 0 ? "an" : "a", noun);
}

static bool ends_with(const char *text, const char *ending)
{
    const size_t size = strlen(text);
    return size >= strlen(ending) && strcmp(text + size - strlen(ending), ending) == 0;
}

struct words grammar_plural(const char *noun)
{
    const bool hisses = ends_with(noun, "s") || ends_with(noun, "x") || ends_with(noun, "z") ||
                        ends_with(noun, "ch") || ends_with(noun, "sh");
    return words_format("%s%s", noun, hisses ? "es" : "s");
}

const char *grammar_separator(int32_t item, int32_t count)
{
    if (item == 0)
        return "";
    return item == count - 1 ? " and " : ", ";
}

struct words grammar_times(int64_t count)
{
    if (count == 1 || count == 2)
        return words_format(count == 1 ? "once" : "twice");
    return words_count(count, "time", "times");
}
