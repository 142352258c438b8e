/* A simulated player. It sees the fight as it was a reaction time ago, judges the gap between fish
 * and zone by eye, and has fingers of ordinary speed. */
#pragma once

#include "thorp/fishing/derby.h"

enum angler_style { ANGLER_TAPS, ANGLER_HOLDS, ANGLER_IDLES, ANGLER_LEANS, ANGLER_REPEATS };

struct angler {
    enum angler_style style; /* leaning holds for ever; repeating is leaning with auto-repeat */
    int32_t reaction_ms;
    uint64_t seed;
};

/* Fights the fish to the end, and writes what it did on a blank `tape`. */
struct fight angler_fight(struct angler angler, struct bite bite, struct tape *tape);

/* Plays all the fish of a run whose version, day and mode are set. Returns the points won. */
int32_t angler_play_derby(struct angler angler, struct derby_run *run);

/* How many in a hundred fish of that rarity it lands, over so many of them. */
int32_t angler_percent_landed(struct angler angler, enum rarity rarity, bool easy, int32_t tries);
