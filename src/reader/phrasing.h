/* Rewording what was written to be seen, for hearing. */
#pragma once

#include "thorp/lore/words.h"

/* The parts of a list that another list lacks. Both have `divider` between their parts. */
struct words phrasing_new_parts(const char *list, const char *other, const char *divider);

/* With names for arrows, and a comma for each gap between the columns of a table. */
struct words phrasing_for_speech(const char *text);

/* Whether the text contains the part, in any letter case. */
bool phrasing_mentions(const char *text, const char *part);
