/* Weddings, funerals, fireworks and the player's wonders. */
#pragma once

#include "art/events/occasion_art.h"
#include "stage.h"

/* What people gather around, to be painted before them. */
void occasions_paint_props(const struct stage *stage, const struct district *district);

/* What is in the air. */
void occasions_paint_overhead(const struct stage *stage, const struct district *district);

/* In a calm they hang still. */
void motes_paint(const struct stage *stage, const struct motes *motes, struct point centre);
