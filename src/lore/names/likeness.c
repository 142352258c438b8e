#include "likeness.h"

#include "thorp/base/text.h"
#include "thorp/lore/words.h"

#include <string.h>

bool has_word_starting(const char *text, const char *start)
{
    const char *found = strstr(text, start);
    while (found && !starts_word(text, found))
        found = *found ? strstr(found + 1, start) : NULL;
    return found != NULL;
}

enum likeness likeness_of(const char *name, const char *wanted)
{
    const struct words folded = words_folded(name);
    const char *text = folded.text;
    /* Nobody need type the "the" of "the Grey Fells". */
    const size_t article = text_starts_with_keyword(text, "the ") ? strlen("the ") : 0;
    if (strcmp(text, wanted) == 0 || strcmp(text + article, wanted) == 0)
        return LIKE_WHOLE;
    const char *found = strstr(text, wanted);
    if (!found)
        return UNLIKE;
    if (found == text)
        return LIKE_START;
    return has_word_starting(text, wanted) ? LIKE_WORD : LIKE_PART;
}
