/* How well a name answers to what was typed. */
#pragma once

#include <stdbool.h>

/* The best comes first. LIKE_KIND is for something that answers only by what it is. */
enum likeness { LIKE_WHOLE, LIKE_START, LIKE_WORD, LIKE_KIND, LIKE_PART, UNLIKE };

/* `wanted` has been through text_fold. */
enum likeness likeness_of(const char *name, const char *wanted);

/* Whether a word of the text begins at that byte of it. */
static inline bool starts_word(const char *text, const char *at)
{
    return *at != ' ' && (at == text || at[-1] == ' ' || at[-1] == '"' || at[-1] == '-');
}

bool has_word_starting(const char *text, const char *start);
