/* Fishing in the living world. */
#pragma once

#include "state.h"
#include "thorp/fishing/fight.h"
#include "thorp/ui/fishing_panel.h"

/* The fish is on the hook. */
void angling_start(struct ui *ui, const struct world *world, const struct creature *fish);

/* The fight that is on, or NULL. */
const struct fight *angling_fight(const struct ui *ui);
const struct fishing_panel *angling_panel(const struct ui *ui);

void describe_fight(struct description *description, const struct fishing_panel *panel);

/* The catch has been saved, so show its card. */
void angling_land(struct ui *ui, const struct world *world, thing_id fish);
