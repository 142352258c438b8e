/* Villagers, and what they are doing. */
#pragma once

#include "stage.h"

void people_paint(const struct stage *stage);
