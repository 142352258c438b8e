/* The land's sizes, as a map would give them. A column stands for 25 metres and a row for 50. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* "450 m", "3.2 km" */
struct words measure_distance(int32_t columns);

/* "40 hectares" */
struct words measure_area(int32_t cells);

/* "12 m", of the water in a cell. */
struct words measure_depth(const struct land *land, struct point at);

/* The metres above the water of something that stands `rows` high on a cell. */
int32_t measure_altitude(const struct land *land, struct point at, int32_t rows);

/* "near Alderwick", "3.2 km north-east of Alderwick", or with no town, "out in the wilds" */
struct words measure_whereabouts(const struct world *world, struct point at);
