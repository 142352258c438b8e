/* Railway lines, in use and overgrown. */
#pragma once

#include "stage.h"

/* Paints them over the roads. */
void rails_paint(const struct stage *stage);
