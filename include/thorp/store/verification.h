/* Living a world's history again, to see that it leads to the world that the file holds. Each span
 * between two keyframes stands alone, so the keeper's pool runs many at once. */
#pragma once

#include "thorp/store/keeper.h"

struct verification;

struct verdict {
    tick_t origin, tick; /* where the history starts and ends */
    tick_t lived;        /* so far */
    int64_t commands;
    uint64_t hash; /* of the keeper's world */
    bool is_over, has_failed;
    struct error why;
};

/* Do not update the keeper until the verification is freed. */
struct verification *verification_begin(struct keeper *keeper);

/* Works for some tens of milliseconds. The verdict lasts as long as the verification. */
const struct verdict *verification_run(struct verification *self);

void verification_free(struct verification *self);
