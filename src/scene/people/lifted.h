#pragma once

#include "stage.h"

/* Whoever the player has picked up, and the hand that holds them. */
void lifted_paint(const struct stage *stage);
