/* Fields, from the furrow to the stubble. */
#pragma once

#include "stage.h"

void fields_paint(const struct stage *stage, const struct district *district);
