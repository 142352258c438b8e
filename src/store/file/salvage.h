/* Rebuilding a world from what can still be read of a damaged file. */
#pragma once

#include "tables.h"

#include "thorp/sim/snapshot.h"

struct salvage {
    struct database rebuilt; /* in memory; FAULT_DAMAGED if the file is beyond repair */
    int64_t commands_lost;   /* from the world itself, not just from its history */
    bool history_lost;       /* the origin is later than it was */
};

/* `written` is when the file was last written, in case its own record of that is lost. */
struct salvage salvage_world(struct bytes damaged, wall_t written);
