/* Cards over the living world, and following somebody about. */
#pragma once

#include "state.h"

/* These open a card, and return whether there was one. */
bool inspect_thing(struct ui *ui, const struct world *world, thing_id id);
bool inspect_cursor(struct ui *ui, const struct world *world);

/* Follows the creature in hand, or the child of one who has died; or stops. */
void follow_toggle(struct ui *ui, const struct world *world);

/* Keeps whoever is followed in sight, and tells when they are no more. */
void follow_update(struct ui *ui, const struct world *world);
