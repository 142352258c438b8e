/* Fishing in the living world. */
#pragma once

#include "state.h"
#include "thorp/ui/fishing_panel.h"

/* The fish is on the hook. */
void angling_start(struct ui *ui, const struct world *world, const struct creature *fish);

/* The fight that is on, or NULL. */
const struct fishing_panel *angling_panel(const struct ui *ui);
