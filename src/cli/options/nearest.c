#include "nearest.h"

#include "thorp/base/text.h"

#include <string.h>

enum { LONGEST_WORD = 24, LETTERS_FOR_AN_EDIT = 3, SHORTEST_START = 3 };

/* The letters that must be added, dropped, changed or swapped to make one word into the other. */
static int32_t edit_distance(const char *a, const char *b)
{
    const int32_t a_length = (int32_t)strnlen(a, LONGEST_WORD);
    const int32_t b_length = (int32_t)strnlen(b, LONGEST_WORD);
    int32_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = min32(min32(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits[i][j] = min32(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a_length][b_length];
}

static bool starts_with(const char *text, const char *start)
{
    return strlen(start) >= SHORTEST_START && text_starts_with_keyword(text, start);
}

const char *nearest_word(const char *typed, const char *(*word)(int32_t index))
{
    char folded[LONGEST_WORD + 1];
    text_fold(typed, folded, sizeof folded);
    const int32_t allowed = ((int32_t)strlen(folded) + 1) / LETTERS_FOR_AN_EDIT;
    const char *nearest = NULL;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; word(i); i++) {
        const int32_t edits = edit_distance(folded, word(i));
        const bool is_near =
            edits <= allowed || starts_with(word(i), folded) || starts_with(folded, word(i));
        if (is_near && edits < fewest) {
            nearest = word(i);
            fewest = edits;
        }
    }
    return nearest;
}

bool nearest_refuse(const char *typed, const struct option_rule *rule, struct error *error)
{
    const char *nearest = nearest_word(typed, rule->word);
    if (nearest)
        return error_set(error, "'%.40s' is unknown; did you mean %s?", typed, nearest);
    return error_set(error, "'%.40s' is unknown; choose from %s%s", typed,
                     option_words(rule, ", ").text,
                     rule->offer == OFFER_FILES ? ", or a file" : "");
}
