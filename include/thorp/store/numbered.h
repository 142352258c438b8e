/* Files that must never replace another: worlds that are kept aside, and derby runs. */
#pragma once

#include "thorp/store/folder.h"

#include <sys/types.h>

struct numbered_file {
    const char *prefix, *suffix;
    mode_t mode;
    const void *data;
    size_t size;
};

/* Writes and syncs it as PREFIX-N and the suffix, with the first N that is free, and gives that
 * path. On failure it leaves no file, and errno says why. */
bool numbered_write(struct numbered_file file, struct world_path *path);
