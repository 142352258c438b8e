/* Specks that drift in the air, such as confetti. */
#pragma once

#include "art/events/occasion_art.h"
#include "stage.h"

/* In a calm they hang still. */
void motes_paint(const struct stage *stage, const struct motes *motes, struct point centre);
