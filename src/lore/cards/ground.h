/* What a cell of the country is, where nothing stands on it. */
#pragma once

#include "notes/gazetteer.h"
#include "thorp/sim/query.h"

/* Whether a road that is in use runs through the cell, and of what kind. */
bool ground_road(const struct world *world, struct point at, enum road_kind *kind);

/* The named place that the cell is part of, or ID_NONE. */
thing_id ground_place(const struct land *land, struct point at);

/* The thing whose card tells most about the cell: a ford, a cliff or the like, else the named
 * place, else the ground itself. It is ID_NONE for plain grass. */
thing_id ground_thing(const struct world *world, struct point at);

/* "a ford on the River Wenlow", "the shallows of Heron Mere", "a cliff", "pasture" */
struct words ground_phrase(const struct world *world, struct point at);
