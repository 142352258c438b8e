/* Following somebody about. */
#pragma once

#include "state.h"

/* Follows the creature in hand, or the child of one who has died; or stops. */
void follow_toggle(struct ui *ui, const struct world *world);

/* Keeps whoever is followed in sight, and tells when they are no more. */
void follow_update(struct ui *ui, const struct world *world);

void follow_start(struct ui *ui, const struct world *world, thing_id id);
