/* The player's wonders in words. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

struct wonder_words {
    const char *noun;    /* "shower" */
    const char *summary; /* what it does, in one line of a menu */
    const char *remark;  /* once it has been worked */
};

extern const struct wonder_words wonder_words[WONDER_COUNT];

/* The wonder that the district saw last, or WONDER_COUNT if it has seen none. */
enum wonder wonder_latest(const struct district *district);

/* "the rainbow of year 12 and the blessing of year 3": the latest few. Empty if there are none. */
struct words wonders_remembered(const struct district *district);
