/* Where towns' names go on a picture of the whole map. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

struct map_name {
    const struct district *district;
    struct rect area; /* one row of the room, as wide as name_of_town if there is space */
};

/* The cell of the room that shows a world cell, as far_to_grid gives it. */
typedef struct point map_projection(const struct land *land, struct rect room, struct point at);

/* Places the name of each living or fallen town below it, starting with `first`, which may be
 * NULL. One that would touch another is left out. Returns how many were placed. */
int32_t map_place_names(const struct world *world, const struct district *first, struct rect room,
                        map_projection *project, struct map_name names[DISTRICT_MAX]);
