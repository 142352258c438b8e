/* SQLite, with a checksum on every row, since it does not notice a flipped bit in a value.
 *
 * The first fault sticks and turns later calls into no-ops, so a whole transaction can be written
 * straight down and checked once, at its end. */
#pragma once

#include "thorp/base/error.h"

#include <sqlite3.h>
#include <stddef.h>
#include <stdint.h>

enum fault {
    FAULT_NONE,
    FAULT_BUSY,
    FAULT_DISK,  /* full, read-only or failing */
    FAULT_EMPTY, /* there is no world in it yet */
    FAULT_DAMAGED,
    FAULT_NEWER,
    FAULT_FOREIGN,
    FAULT_OVERTAKEN, /* another copy changed the file before this one could replace it */
};

struct database {
    sqlite3 *connection;
    sqlite3_stmt *version_query;
    enum fault fault;
    struct error cause; /* of FAULT_DISK: "the disk is full; free some space" */
};

/* Connects to a file that exists, without reading or locking it. */
struct database database_open(const char *path);
struct database database_in_memory(void);
void database_close(struct database *database);

static inline bool database_is_sound(const struct database *database)
{
    return database->fault == FAULT_NONE;
}

/* These record a fault, unless there is one already, and return whether all is still well. */
bool database_fail(struct database *database, enum fault fault);
bool database_fail_with_errno(struct database *database, int number);
bool database_check(struct database *database, int result);

/* Forgets any fault, and sets how long the calls that follow wait for a lock. */
void database_start(struct database *database, int32_t patience_milliseconds);

/* Rolls back whatever was not committed. The fault stays. */
void database_finish(struct database *database);

void database_run(struct database *database, const char *sql);

/* The one number that `sql` gives, or 0. */
int64_t database_number(struct database *database, const char *sql);

/* A number that changes when another connection has written. */
int64_t database_version(struct database *database);

enum { ROW_NUMBERS = 20 };

/* A row is whole numbers, then at most one blob or text, then its checksum. */
struct row {
    int32_t count;
    int64_t numbers[ROW_NUMBERS];
    const void *data;
    size_t size;
};

/* Runs `sql` with the row's values for parameters, and its checksum if there is one more. */
void database_write(struct database *database, const char *sql, const struct row *row);

/* Starts a query whose one parameter is `key`. Release it with sqlite3_finalize. */
sqlite3_stmt *database_select(struct database *database, const char *sql, int64_t key);

/* The next row, whose data lasts until the call after. False at the end, or at a wrong checksum. */
bool database_next(struct database *database, sqlite3_stmt *query, struct row *row);

/* The first number that a query gives, or 0. It has no checksum. */
int64_t database_answer(struct database *database, sqlite3_stmt *query);
