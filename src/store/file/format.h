/* The formats that a world file may have: today's, and each one that was ever released. */
#pragma once

#include "contents.h"
#include "database.h"

enum {
    APPLICATION_ID = 0x54687270, /* "Thrp" */
    FORMAT_VERSION = 2,
    PAGE_BYTES = 4096,
};

struct table_schema {
    const char *name, *columns;
};

/* Each reader validates what it reads: a row that is missing or makes no sense is FAULT_DAMAGED. */
struct format {
    int32_t version;
    const struct table_schema *tables; /* in the order in which they are created */
    int32_t table_count;
    hash_fn *hash_data; /* folds a row's blob or text into its checksum */
    struct head (*read_head)(struct database *database);
    /* Land with one user, or NULL. */
    struct land *(*read_land)(struct database *database);
    /* The world, which the caller frees, is NULL after a fault. */
    struct snapshot (*read_snapshot)(struct database *database, struct land *land, int32_t slot);
    /* Reads `count` entries of the journal, starting with number `first`. */
    bool (*read_entries)(struct database *database, int64_t first, int64_t count,
                         struct entry *entries);
    bool (*read_viewpoint)(struct database *database, player_id player,
                           struct viewpoint *viewpoint);
};

/* For a version from 1 to FORMAT_VERSION. */
const struct format *format_of_version(int32_t version);

/* A database in memory with the format's tables, and no row. */
struct database format_create(const struct format *format);

/* Tells the format from the database's marks, and checks that its tables are exactly that format's.
 * Call it before any query: a generated column or an index could make one run any code at all.
 * NULL after a fault. */
const struct format *format_identify(struct database *database);

/* Has SQLite check the pages of the format's tables, and its list of free pages. Some damage there
 * lets every row be read, and shows only when one is written. */
void format_check_pages(struct database *database, const struct format *format);
