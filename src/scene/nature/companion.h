/* The companion, among the people or in the player's hand. */
#pragma once

#include "stage.h"

/* The companion, if it is in the stage's reach and not in the player's hand; otherwise NULL. */
const struct companion *companion_on_stage(const struct stage *stage);

void companion_paint(const struct stage *stage, const struct companion *companion);

void companion_paint_dangling(const struct canvas *canvas, const struct world *world,
                              struct point feet);
