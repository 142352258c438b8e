/* A connection to SQLite.
 *
 * The first fault sticks and turns later calls into no-ops, so a whole transaction can be written
 * straight down and checked once, at its end. */
#pragma once

#include "thorp/base/error.h"

#include <signal.h>
#include <sqlite3.h>
#include <stddef.h>
#include <stdint.h>

enum fault {
    FAULT_NONE,
    FAULT_BUSY,    /* another connection holds the lock */
    FAULT_DISK,    /* full, read-only or failing */
    FAULT_CHANGED, /* the path now leads to another file, or to other contents */
    FAULT_DAMAGED,
    FAULT_OLDER, /* its format or its rules are those of an earlier release */
    FAULT_NEWER,
    FAULT_FOREIGN,
};

typedef uint64_t hash_fn(uint64_t hash, const void *bytes, size_t size);

struct database {
    sqlite3 *connection;
    sqlite3_stmt *version_query;
    int64_t polled_writes, polled_version; /* as file_version last found them */
    hash_fn *hash_data;                    /* for the checksums of rows; known once the format is */
    enum fault fault;
    struct error cause;      /* of FAULT_DISK: "the disk is full; free some space" */
    sigset_t signals_before; /* the mask that database_finish restores */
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
bool database_expect(struct database *database, bool condition); /* or else FAULT_DAMAGED */

/* Every use of a file lies between these two. The first forgets any fault, and holds back Ctrl-Z so
 * that the process cannot be stopped with the lock in hand. The second rolls back whatever was not
 * committed, and keeps the fault. Nothing in between waits for a lock, except a commit. */
void database_start(struct database *database);
void database_finish(struct database *database);

/* Gives readers a moment to finish. */
void database_commit(struct database *database);

void database_run(struct database *database, const char *sql);

/* These take the format of sqlite3_mprintf, where %Q quotes a text and %lld is a long long.
 * Release a statement with sqlite3_finalize. */
sqlite3_stmt *database_prepare(struct database *database, const char *format, ...);

/* The one number that the query gives, or 0. */
int64_t database_number(struct database *database, const char *format, ...);

/* Returns whether the statement has given a row. */
bool database_step(struct database *database, sqlite3_stmt *statement);

/* A number that changes when another connection has written. */
int64_t database_version(struct database *database);

/* Makes `to` a copy of `from`. */
void database_copy(struct database *to, struct database *from);
