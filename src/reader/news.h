/* Tells each new record once, and no faster than it can be read out. */
#pragma once

#include "transcript.h"

#include "thorp/lore/teller.h"

/* It starts zeroed, but for its teller. */
struct news {
    struct teller *teller;
    bool started;
    tick_t tick;          /* of the world when it was last looked at */
    int32_t at_that_tick; /* how many records it had from that very tick */
    int64_t quiet_until_ms;
};

/* Tells what has happened since the last call. Small news counts only from the district at `near`.
 */
void news_tell(struct news *news, const struct world *world, struct point near, int64_t now_ms,
               struct transcript *transcript);

/* Takes all that has happened so far as told. */
void news_skip(struct news *news, const struct world *world);
