/* Cards over the living world. */
#pragma once

#include "state.h"
#include "thorp/lore/card.h"

/* These open a card, and return whether there was one. */
bool inspect_thing(struct ui *ui, const struct world *world, thing_id id);
bool inspect_cursor(struct ui *ui, const struct world *world);

/* The card that is open, or NULL. */
const struct card *inspect_card(const struct ui *ui);

/* The cells that it takes; none if there is no card. */
struct rect inspect_area(const struct ui *ui);
