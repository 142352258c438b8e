/* What each key of the key table does. */
#pragma once

#include "state.h"

/* Carries out the action of a key that the mode had no use for. */
void action_run(struct ui *ui, const struct world *world, struct key key);

/* The mode that an action opens, or NULL. */
const struct mode *action_mode(enum action action);
