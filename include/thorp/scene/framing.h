/* Choosing a small view that makes a good picture. */
#pragma once

#include "thorp/sim/world.h"

/* The view of that size, in or beside the town, with the most whole buildings and the fewest that
 * its edges cut. It favours other buildings on each real day. */
struct rect framing_of_town(const struct world *world, const struct district *district,
                            struct point size);
