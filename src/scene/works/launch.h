/* The starship: on its pad, leaving, and afterwards as a light in the night sky. */
#pragma once

#include "works.h"

/* Paints the ship if it stands at that tower. */
void launch_paint_waiting(const struct stage *stage, const struct plan *plan,
                          const struct work *tower);

/* Paints a ship that has left the pad, with its fire and smoke, wherever in the world it is. */
void launch_paint_leaving(const struct stage *stage);

void launch_paint_passing_light(const struct stage *stage, const struct district *district);
