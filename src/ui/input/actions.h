/* What each key of the key table does. */
#pragma once

#include "state.h"

/* Offers the key to the mode, and does what the table says if the mode has no use for it. */
void action_press(struct ui *ui, const struct world *world, struct key key);

/* The mode that an action opens, or NULL. */
const struct mode *action_mode(enum action action);
