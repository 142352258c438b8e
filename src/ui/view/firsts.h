/* Firsts: what the world has never had before. */
#pragma once

#include "state.h"

/* The latest, or the one so many before it; NULL if there are not so many. It counts one that has
 * only just happened, which the world does not list until its next epoch. */
const struct record *firsts_recent(const struct world *world, int32_t before);

/* The latest, if it came within about so many seconds at the present speed; or else NULL. */
const struct record *firsts_fresh(const struct ui *ui, const struct world *world, int32_t seconds);

/* Goes to the latest, and to the one before it at each further press. */
void firsts_visit(struct ui *ui, const struct world *world);
