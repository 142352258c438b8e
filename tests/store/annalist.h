/* A plain world that knows nothing of files, and the annals that it gives: what a keeper's past is
 * held to. */
#pragma once

#include "rig.h"

#include "thorp/lore/past.h"

struct annalist {
    struct world *world;
    struct record_list collected;
};

/* Starts from the keeper's world as it is. */
struct annalist annalist_start(const struct keeper *keeper);
void annalist_finish(struct annalist *annalist);

/* Lets time pass for the annalist and, by the clock, for every keeper. */
void annalist_pass(struct annalist *annalist, tick_t span);

/* That `past` has each of the annalist's records, to the bit, and no other annal. */
void assert_annals_are(struct annalist *annalist, struct past *past);

/* The hash of a flashback that has run to that tick. */
uint64_t hash_in_past(struct past *past, tick_t tick);
