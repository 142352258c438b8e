/* A town's colour and emblem. No two towns of a valley share a colour. */
#pragma once

#include "thorp/scene/role.h"
#include "thorp/sim/world.h"

struct arms {
    enum role colour; /* a solid one */
    uint32_t emblem;
};

struct arms arms_of(const struct world *world, int32_t district);
