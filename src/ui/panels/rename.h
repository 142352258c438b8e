/* `r`: a new name for a villager or a town. */
#pragma once

#include "state.h"

/* Asks for the name of what cursor_chosen gives, or else of the town in view. */
void rename_start(struct ui *ui, const struct world *world);

/* `r` may be pressed while the command to add somebody still waits its turn. This tells a prompt
 * that was opened then who it is for, or with ID_NONE closes it. */
void rename_meet_newcomer(struct ui *ui, thing_id id);
