/* Setting the scene for a wish, for the tests of the rules and of the interface. */
#pragma once

#include "thorp/sim/wishing.h"

/* A young valley in which the first town has all that any wish needs: the buildings, a fine fish,
 * a feud, a free site and a companion. It has no open wish. */
struct world *wishful_valley(uint64_t seed);

/* Has the first town make a wish of that kind. The test fails if it will not. */
const struct wish *wishful_ask(struct world *world, enum wish_kind kind);
