/* Charts of population, food and forest over the world's life. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"
#include "thorp/ui/panel.h"

/* One above the other, sharing the area. */
void charts_draw(const struct world *world, const struct sheet *sheet, struct rect area);

/* "folk 56, peak 61; food ..." */
struct words charts_in_words(const struct world *world);
