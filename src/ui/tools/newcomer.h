/* Somebody whom the player has just added. Until they choose something else, `r`, `o` and `4` mean
 * that person, though the cursor stays where it was so that more can be added there. */
#pragma once

#include "state.h"

/* The answer to a command to add somebody has come. */
void newcomer_arrived(struct ui *ui, const struct world *world);
void newcomer_refused(struct ui *ui);

/* ID_NONE once they have been there for a while, or are gone. */
thing_id newcomer_id(const struct ui *ui, const struct world *world);
