/* Finding those whom a sentence names, so that they can be marked in the picture. */
#pragma once

#include "thorp/scene/scene.h"

/* The district's living villager of that name, or ID_NONE. */
thing_id named_villager(const struct district *district, struct name name);

/* Those of a record's people who still live in its district. */
void named_in_record(const struct world *world, const struct record *record,
                     thing_id named[TOUCHES_NAMED_MAX]);
