/* Tracks, streets, squares and bridges. */
#pragma once

#include "stage.h"

void roads_paint(const struct stage *stage);
