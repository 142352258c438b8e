/* Several things named in one breath: "wool, cloth and three more". */
#pragma once

#include "thorp/lore/words.h"

enum { GROUP_KEPT = 16, GROUP_WORD_SIZE = 128 };

/* A zeroed group is an empty one. */
struct word_group {
    int32_t count; /* which may be more than are kept */
    char words[GROUP_KEPT][GROUP_WORD_SIZE];
};

/* A word that is already kept is not added again. */
void group_add(struct word_group *group, const char *word);

/* Lists them in `most` items or fewer, from 2 to GROUP_KEPT, of which the last may be "two more".
 * It is empty for an empty group. */
struct words group_tell(const struct word_group *group, int32_t most);
