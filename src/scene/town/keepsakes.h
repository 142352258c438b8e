/* Keepsakes and the signs of open wishes. Both are a part of the backdrop. */
#pragma once

#include "stage.h"

void keepsakes_paint(const struct stage *stage);
