/* What stands up from the bare ground, only where nothing will be built: bushes, boulders, crags
 * and rushes. */
#pragma once

#include "stage.h"

/* One cell of it. */
struct outcrop {
    uint32_t glyph;
    enum role role; /* or ROLE_NONE if there is none */
};

struct outcrop outcrop_at(const struct world *world, const struct look *look, struct point at);
