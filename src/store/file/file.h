/* A world file as a whole: connecting to it, making it, and replacing what it holds. */
#pragma once

#include "database.h"

#include "thorp/sim/snapshot.h"
#include "thorp/store/folder.h"

/* Opens a file that exists. SQLite gets to see it only if its first bytes say that it is a world
 * which this program understands, so any other is left untouched. */
struct database file_connect(const char *path);

/* database_version, outside a transaction. While nobody writes, it costs one system call. */
int64_t file_version(struct database *file);

/* All of the file's bytes, in a block that the caller frees. It takes no lock. */
struct bytes file_read(struct database *file);

/* Makes the folders up to the path's last '/', private to the user. */
bool file_create_folders(const char *path, struct error *error);

/* Where SQLite would keep the rollback journal of a file at that path. */
struct world_path file_journal_path(const char *path);

/* These two return a closed database, for its fault. */

/* Makes the file and its folders. It appears whole or not at all, so an empty file is never one
 * that thorp left. FAULT_CHANGED if another copy was quicker. */
struct database file_create(const char *path, struct database *contents);

struct replacement {
    struct database *contents;
    const struct bytes *expected; /* if not NULL, any other bytes are FAULT_CHANGED */
    const char *keep_as;          /* the old bytes are first copied to NAME-keep_as-N.thorp */
    struct world_path kept;       /* where they went; empty if there were none */
};

/* Overwrites a file in one transaction, however damaged it is. It is never renamed or replaced,
 * since a copy that had the old one open would delete the new one's rollback journal. */
struct database file_replace(const char *path, struct replacement *replacement);

/* A database's fault as a line for the user. It is always false. */
bool file_explain(const struct database *file, const char *path, struct error *error);
