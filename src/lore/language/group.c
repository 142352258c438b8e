#include "group.h"

#include "grammar.h"
#include "thorp/base/arithmetic.h"

#include <stdio.h>
#include <string.h>

void group_add(struct word_group *group, const char *word)
{
    for (int32_t i = 0; i < min32(group->count, GROUP_KEPT); i++) {
        if (strcmp(group->words[i], word) == 0)
            return;
    }
    if (group->count < GROUP_KEPT)
        snprintf(group->words[group->count], GROUP_WORD_SIZE, "%s", word);
    group->count++;
}

struct words group_tell(const struct word_group *group, int32_t most)
{
    const int32_t named = group->count > most ? most - 1 : group->count;
    struct words words = {""};
    for (int32_t i = 0; i < named; i++)
        words_append(&words, "%s%s", grammar_separator(i, group->count), group->words[i]);
    if (named < group->count)
        words_append(&words, " and %s more", grammar_cardinal(group->count - named).text);
    return words;
}
