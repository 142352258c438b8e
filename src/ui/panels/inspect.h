/* Cards over the living world. */
#pragma once

#include "state.h"

/* These open a card, and return whether there was one. */
bool inspect_thing(struct ui *ui, const struct world *world, thing_id id);
bool inspect_cursor(struct ui *ui, const struct world *world);
