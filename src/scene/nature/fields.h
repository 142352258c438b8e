/* Fields, from the furrow to the stubble. */
#pragma once

#include "stage.h"

/* The solid role of a field that is not wild. */
enum role fields_role(const struct world *world, const struct look *look,
                      const struct district *district, int32_t slot);

void fields_paint(const struct stage *stage, const struct district *district);
