/* Two neighbouring towns to try politics on. */
#pragma once

#include "trial.h"

#include "politics/dealings.h"

/* They are neutral, with nothing remembered. No town has a fortune or a move of its own to come. */
struct pair {
    struct world *world;
    int32_t one, other; /* districts */
    struct turn from, to;
};

struct pair pair_make(void);

/* The first town's dealing with the second, now. It lasts until the next call. */
struct dealing pair_dealing(struct pair *pair);

struct government *pair_government(const struct pair *pair, int32_t district);

enum standing pair_standing(const struct pair *pair);

/* Each town weighs what the other has just done, as it would at the next epoch. */
void pair_weigh(struct pair *pair);

/* The second town insults the first until they are at feud. */
void pair_start_feud(struct pair *pair);

/* Gives a town a ruling house with that temper and ambition. Nobody's name changes. */
void pair_enthrone(struct pair *pair, int32_t district, enum temper temper, enum ambition ambition);

/* Advances to an epoch at which there has been one more record of that kind, saving and loading
 * before each. The test fails if there is none in a world year. */
struct record pair_await(struct pair *pair, enum record_kind kind);
