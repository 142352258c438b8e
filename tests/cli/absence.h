/* Worlds that were left some time ago. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/land.h"

enum { ABSENCE_SEED = 7 };

/* Makes the world of that name, as if a player had quit it at that age, `away` ago. */
bool absence_make_world(const char *name, enum map_kind map, tick_t age, tick_t away);

bool absence_make_from_seed(const char *name, uint64_t seed, enum map_kind map, tick_t age,
                            tick_t away);
