/* What a world file holds, whatever its format. */
#pragma once

#include "anchor.h"

#include "thorp/store/keeper.h"

#define COMMANDS_MOST (INT64_C(1) << 40)

/* Slots for snapshots: the origin's, then room for the latest two and for the last one seen. */
enum { SLOT_ORIGIN = 0, SLOT_COUNT = 4 };

/* The rules of a snapshot from before the origin, which can be looked at but never run on. */
enum { RULES_OF_A_STILL = 0 };

/* The one row of the table `world`, which every write updates. */
struct head {
    int64_t id; /* a new one tells running copies that the world was replaced */
    int32_t rules;
    struct land_order order;
    uint64_t land_hash, origin_hash; /* of their bytes, as they were saved */
    int64_t origin_commands;         /* how many came before the origin */
    int64_t commands;                /* the number of the last one */
    int32_t latest_slot, seen_slot;
    tick_t snapshot_tick; /* of the latest */
    tick_t written_tick;  /* the world has lived up to here, and never goes back before it */
    tick_t trusted_tick;  /* a player has asked for the time up to here, however long it is */
    struct anchor anchor;
    int64_t lease_holder; /* the copy that set the speed */
    int64_t worker;       /* the copy that is doing a long catch-up, or 0 */
    int64_t lag_machine;  /* whose clock is `lag` milliseconds behind the anchor's */
    wall_t lag;
};

/* A world, and how many commands it has had. */
struct snapshot {
    struct world *world;
    int64_t commands;
    int32_t rules;
};

/* A row of the journal. */
struct entry {
    tick_t tick;
    struct command command;
};
