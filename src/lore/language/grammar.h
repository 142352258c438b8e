/* English grammar: numbers, articles, plurals and lists. */
#pragma once

#include "thorp/lore/words.h"

static inline char grammar_capital(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

/* "no", "one", "twelve", "13" */
struct words grammar_cardinal(int64_t number);

/* "first", "twelfth", "21st" */
struct words grammar_ordinal(int64_t number);

/* "once", "twice", "three times" */
struct words grammar_times(int64_t count);

/* "a pine", "an oak" */
struct words grammar_a(const char *noun);

/* "Holts", "Finches" */
struct words grammar_plural(const char *noun);

/* What goes before that item of a list, from 0: nothing, ", " or " and ". */
const char *grammar_separator(int32_t item, int32_t count);
