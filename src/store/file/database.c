#include "database.h"

#include "thorp/base/dice.h"

#include <errno.h>
#include <string.h>

enum { PRIMARY_RESULT = 0xff /* the part of an extended result that gives its kind */ };

bool database_fail(struct database *database, enum fault fault)
{
    if (database_is_sound(database))
        database->fault = fault;
    return database_is_sound(database);
}

static bool fail_on_disk(struct database *database, const char *cause, const char *fix)
{
    if (database_is_sound(database))
        error_write(&database->cause, "%s; %s", cause, fix);
    return database_fail(database, FAULT_DISK);
}

bool database_fail_with_errno(struct database *database, int number)
{
    switch (number) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return fail_on_disk(database, "the disk is full", "free some space");
    case EROFS:
        return fail_on_disk(database, "the file or its folder is read-only", "make both writable");
    case EACCES:
    case EPERM:
        return fail_on_disk(database, "permission is denied", "grant it, or pick another --world");
    default:
        return fail_on_disk(database, strerror(number), "pick another --world");
    }
}

static bool fail_for_system(struct database *database, int result)
{
    int moved = 0;
    if (result != SQLITE_NOMEM && result != SQLITE_CANTOPEN)
        sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved)
        return fail_on_disk(database, "the file was moved or deleted", "put it back");
    /* SQLite keeps no errno from a commit, and reports a quota as any failed write. */
    if (result == SQLITE_IOERR_WRITE)
        return fail_on_disk(database, "the disk is full or failing", "free some space");
    const int number = sqlite3_system_errno(database->connection);
    return database_fail_with_errno(database, number ? number : EIO);
}

bool database_check(struct database *database, int result)
{
    switch (result & PRIMARY_RESULT) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return database_is_sound(database);
    case SQLITE_BUSY:
        return database_fail(database, FAULT_BUSY);
    case SQLITE_FULL:
        return database_fail_with_errno(database, ENOSPC);
    case SQLITE_READONLY:
        return result == SQLITE_READONLY_DBMOVED ? fail_for_system(database, result)
                                                 : database_fail_with_errno(database, EROFS);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
    case SQLITE_PERM:
        return fail_for_system(database, result);
    default:
        return database_fail(database, FAULT_DAMAGED);
    }
}

struct database database_open(const char *path)
{
    struct database database = {0};
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE;
    if (database_check(&database, sqlite3_open_v2(path, &database.connection, flags, NULL))) {
        /* A world from somebody else must not bring code of its own. */
        sqlite3_db_config(database.connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
        sqlite3_db_config(database.connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    }
    return database;
}

struct database database_in_memory(void)
{
    return database_open(":memory:");
}

void database_close(struct database *database)
{
    sqlite3_finalize(database->version_query);
    sqlite3_close(database->connection);
    database->version_query = NULL;
    database->connection = NULL;
}

void database_start(struct database *database, int32_t patience_milliseconds)
{
    database->fault = FAULT_NONE;
    sqlite3_busy_timeout(database->connection, patience_milliseconds);
}

void database_finish(struct database *database)
{
    if (database->connection && !sqlite3_get_autocommit(database->connection))
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
}

void database_run(struct database *database, const char *sql)
{
    if (database_is_sound(database))
        database_check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (database_is_sound(database))
        database_check(database,
                       sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    return statement;
}

static bool step(struct database *database, sqlite3_stmt *statement)
{
    if (!database_is_sound(database))
        return false;
    const int result = sqlite3_step(statement);
    return database_check(database, result) && result == SQLITE_ROW;
}

int64_t database_answer(struct database *database, sqlite3_stmt *query)
{
    const int64_t number = step(database, query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_reset(query);
    return number;
}

int64_t database_number(struct database *database, const char *sql)
{
    sqlite3_stmt *query = prepare(database, sql);
    const int64_t number = database_answer(database, query);
    sqlite3_finalize(query);
    return number;
}

int64_t database_version(struct database *database)
{
    if (!database->version_query)
        database->version_query = prepare(database, "PRAGMA data_version");
    return database_answer(database, database->version_query);
}

static int64_t checksum(const struct row *row)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < row->count; i++)
        hash = hash_add(hash, row->numbers[i]);
    return (int64_t)hash_bytes(hash, row->data, row->size);
}

void database_write(struct database *database, const char *sql, const struct row *row)
{
    sqlite3_stmt *statement = prepare(database, sql);
    if (!statement)
        return;
    int bound = 0;
    for (int32_t i = 0; i < row->count; i++)
        sqlite3_bind_int64(statement, ++bound, row->numbers[i]);
    if (row->data)
        sqlite3_bind_blob64(statement, ++bound, row->data, row->size, SQLITE_STATIC);
    if (bound < sqlite3_bind_parameter_count(statement))
        sqlite3_bind_int64(statement, ++bound, checksum(row));
    step(database, statement);
    sqlite3_finalize(statement);
}

sqlite3_stmt *database_select(struct database *database, const char *sql, int64_t key)
{
    sqlite3_stmt *query = prepare(database, sql);
    if (query)
        sqlite3_bind_int64(query, 1, key);
    return query;
}

bool database_next(struct database *database, sqlite3_stmt *query, struct row *row)
{
    *row = (struct row){0};
    if (!step(database, query))
        return false;
    const int last = sqlite3_column_count(query) - 1;
    for (int column = 0; column < last && row->count < ROW_NUMBERS; column++) {
        if (sqlite3_column_type(query, column) == SQLITE_INTEGER) {
            row->numbers[row->count++] = sqlite3_column_int64(query, column);
        } else {
            row->data = sqlite3_column_blob(query, column);
            row->size = (size_t)sqlite3_column_bytes(query, column);
        }
    }
    return sqlite3_column_int64(query, last) == checksum(row) ||
           database_fail(database, FAULT_DAMAGED);
}
