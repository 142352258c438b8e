/* Land and worlds as release 1.0.0 saved them, read into today's structures. */
#pragma once

#include "thorp/sim/world.h"

/* As land_load, and then surveys it again. Its hash is that of its form today, and not of these
 * bytes. */
struct land *format_1_land_load(const uint8_t *data, size_t size, struct error *error);

/* As world_load, on land that came from format_1_land_load. */
struct world *format_1_world_load(struct land *land, const uint8_t *data, size_t size,
                                  struct error *error);
