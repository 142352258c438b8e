/* Buildings, from their footings to their ruins. */
#pragma once

#include "fixtures.h"
#include "stage.h"

/* Whether light comes from its windows, its hearth or its flames. */
bool building_shines(const struct stage *stage, const struct district *district,
                     const struct building *building);

void building_paint(const struct stage *stage, const struct district *district, int32_t plot,
                    struct fixtures *fixtures);
