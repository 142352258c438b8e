/* Whoever the player has picked up, and the hand that holds them. */
#pragma once

#include "stage.h"

void lifted_paint(const struct stage *stage);
