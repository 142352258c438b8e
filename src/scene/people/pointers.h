/* The pointers over whatever the stage's touches name. They go over all else. */
#pragma once

#include "crowd.h"

void pointers_paint(const struct stage *stage, const struct crowd *crowd);
