/* Shadows by day and lamplight by night. */
#pragma once

#include "stage.h"

/* Sets an enum glow for each cell of the view. */
void lighting_cast(const struct stage *stage, uint8_t *glows);
