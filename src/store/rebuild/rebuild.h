/* Upgrading and repairing are one job: a new database is built from what can be read of a file. */
#pragma once

#include "file/contents.h"
#include "file/database.h"

#include "thorp/sim/snapshot.h"

struct rebuild_source {
    struct bytes file;
    wall_t modified;         /* when the file last changed, in case its own clock is lost */
    struct snapshot in_hand; /* what a running copy has of the world `in_hand_id`, if any */
    int64_t in_hand_id;
};

struct rebuilt {
    /* In memory. With FAULT_DAMAGED nothing is left of the world, with FAULT_OLDER only its own
     * release could repair it, and with FAULT_NEWER or FAULT_FOREIGN it is not ours to touch. */
    struct database database;
    bool is_upgrade;   /* it had an older format or older rules */
    bool has_gaps;     /* some row could not be read */
    struct error loss; /* a whole clause: "nothing is lost", "all 3 of its commands are lost" */
};

struct rebuilt rebuild(const struct rebuild_source *source);
