#pragma once

#include "thorp/sim/annals.h"

/* Collects the record, if it is an annal and the world is collecting them. It writes only to the
 * list of the record's own district. */
void annals_offer(const struct world *world, const struct record *record, bool is_first);

void annals_release(struct world *world);
