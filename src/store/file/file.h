/* A world file as a whole: telling it from other files, and replacing what it holds. */
#pragma once

#include "database.h"

#include "thorp/sim/snapshot.h"
#include "thorp/store/folder.h"

/* SQLite's header, which every commit changes. It is zeros where the file is shorter. */
struct stamp {
    uint8_t bytes[100];
};

/* Opens a file that exists. SQLite gets to see it only if its first bytes say that it is a world
 * which this program understands, so any other is left untouched. */
struct database file_connect(const char *path, int32_t patience_milliseconds, struct stamp *stamp);

/* Makes the folders up to the path's last '/', private to the user. */
bool file_create_folders(const char *path, struct error *error);

/* Makes an empty file, and the folders above it, private to the user, unless it exists. */
bool file_create(const char *path, struct error *error);

/* Begins a write and takes it back, to leave FAULT_DISK if the disk would refuse a real one. */
void file_probe(struct database *file);

/* All of the bytes, as they lie on the disk. */
struct bytes file_read(struct database *file);

/* Writes NAME-kind-N.thorp beside NAME.thorp. On failure errno says why. */
bool file_write_beside(const char *path, const char *kind, struct bytes bytes,
                       struct world_path *written);

struct replacement {
    struct database *contents;
    const struct stamp *expected; /* if not NULL, any other is FAULT_OVERTAKEN */
    const char *keep_as;          /* if not NULL, the old bytes are copied to NAME-keep_as-N */
    int32_t patience_milliseconds;
    struct world_path kept; /* where they went */
};

/* Overwrites a file in one transaction, however damaged it is. It is never renamed or replaced,
 * since a copy that had the old one open would delete the new one's rollback journal.
 * Returns a closed database, for its fault. */
struct database file_replace(const char *path, struct replacement *replacement);

/* A database's fault as a line for the user. It is always false. */
bool file_explain(const struct database *file, const char *path, struct error *error);
