/* The news in a line or a few, for a status line and a banner. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* The latest news of note, or failing that any, in one plain sentence. It sorts nothing. */
struct words headline_latest(const struct world *world);

enum { HEADLINES_MOST = 6 };

struct headlines {
    int32_t count;
    struct words lines[HEADLINES_MOST];
};

/* The best of the last real day, best first and no two of a kind. */
void headlines_of_the_day(const struct world *world, struct headlines *headlines);
