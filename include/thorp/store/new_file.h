/* Files that must never replace another: new worlds, worlds that are kept aside, and derby runs.
 * Each is written and synced under a temporary name, and so appears whole or not at all. */
#pragma once

#include "thorp/sim/snapshot.h"
#include "thorp/store/folder.h"

#include <sys/types.h>

struct new_file {
    const char *prefix, *suffix; /* of its path */
    mode_t mode;
    struct bytes bytes;
    /* The caller holds a lock. What a killed writer left is then taken over: its temporary file,
     * and a numbered one with the very same bytes. */
    bool is_sole_writer;
};

/* On failure these leave no file, and errno says why. */

/* Its path is the prefix alone. EEXIST if that is taken. */
bool new_file_write(struct new_file file);

/* Its path is PREFIX-N and the suffix, with the first N that is free. */
bool new_file_number(struct new_file file, struct world_path *path);
