/* The companion as a picture. The world has one. */
#pragma once

#include "thorp/sim/world.h"

/* Where its feet are drawn. It moves every other tick, so that may be a step behind where it is. */
struct point scene_companion_feet(const struct world *world);

/* The cells that it covers with its feet there. */
struct rect scene_companion_area(const struct world *world, struct point feet);
