/* Trees and flowers. */
#pragma once

#include "stage.h"
#include "terrain/local_season.h"

/* The look that is drawn. It changes only with slow_tick, except while the player's tree springs
 * up. */
enum tree_look plants_tree_look(const struct world *world, const struct district *district,
                                int32_t slot);

void plants_paint_tree(const struct stage *stage, const struct district *district, int32_t slot);

/* Every tree of the wildwood that shows in the view, from the back to the front. */
void plants_paint_wildwood(const struct stage *stage);

void plants_paint_flowers(const struct stage *stage, const struct district *district);
