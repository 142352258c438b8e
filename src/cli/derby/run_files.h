/* Derby runs on disk. */
#pragma once

#include "thorp/store/folder.h"
#include "thorp/ui/derby_screen.h"

bool derby_file_read(const char *path, struct derby_run *run, struct error *error);

/* Writes the run to a new file in the derby folder, and says which. It never replaces a file. */
bool derby_file_save(const struct derby_run *run, struct world_path *path, struct error *error);

/* What the run in that file is called in the standings: its name, less the date and the suffix. */
struct words derby_file_title(const char *path, int32_t day);

/* Ranks `run` among the runs of its day that lie beside it, and sums up the player's own. `path`
 * is its file, or NULL if it has none. The caller frees the entries. */
struct derby_standings derby_files_rank(const struct derby_run *run, const char *path);
