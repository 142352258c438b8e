/* The particulars of what towns do to each other. */
#pragma once

#include "thorp/lore/politics.h"

/* Templates, in which {doer} and {them} are the towns, and {what} the thing that a variant
 * stands for, if it stands for one. */
struct deed_story {
    const char *did;   /* follows the name of the reeve */
    const char *name;  /* as it is remembered */
    const char *topic; /* that a feud over it is named after */
};

const struct deed_story *deed_story(const struct land *land, struct town_deed deed);

/* "said that the cheese of Oakley would make a good doorstop" */
struct words deed_tell(const struct world *world, struct town_deed deed, struct name doer,
                       struct name other);

extern const char *const loot_names[LOOT_COUNT];
