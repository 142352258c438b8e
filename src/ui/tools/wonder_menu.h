/* The menu that shows while a wonder is in hand. The arrows go on aiming under it. */
#pragma once

#include "state.h"

/* A click on an item gives its enum wonder to the mode's `choose`. */
void wonder_menu_draw(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                      enum wonder chosen);

/* The next that the player may work, in that direction. */
enum wonder wonder_menu_step(const struct ui *ui, enum wonder from, int32_t direction);

/* Goes to the next square on which a town could be founded. Returns whether there is one. */
bool wonder_menu_find_site(struct ui *ui, const struct world *world, int32_t direction);
