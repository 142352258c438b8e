#include "database.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

enum {
    PRIMARY_RESULT = 0xff, /* the part of an extended result that gives its kind */
    COMMIT_WAIT_MILLISECONDS = 50,
};

bool database_fail(struct database *database, enum fault fault)
{
    if (database_is_sound(database))
        database->fault = fault;
    return database_is_sound(database);
}

bool database_expect(struct database *database, bool condition)
{
    return database_fail(database, condition ? FAULT_NONE : FAULT_DAMAGED);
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
        return database_fail(database, FAULT_CHANGED);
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
    case SQLITE_PROTOCOL:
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

void database_start(struct database *database)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTSTP);
    pthread_sigmask(SIG_BLOCK, &stops, &database->signals_before);
    database->fault = FAULT_NONE;
}

void database_finish(struct database *database)
{
    if (database->connection && !sqlite3_get_autocommit(database->connection))
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    pthread_sigmask(SIG_SETMASK, &database->signals_before, NULL);
}

void database_commit(struct database *database)
{
    sqlite3_busy_timeout(database->connection, COMMIT_WAIT_MILLISECONDS);
    database_run(database, "COMMIT");
    sqlite3_busy_timeout(database->connection, 0);
}

void database_run(struct database *database, const char *sql)
{
    if (database_is_sound(database))
        database_check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(struct database *database, const char *format, va_list arguments)
{
    sqlite3_stmt *statement = NULL;
    char *sql = sqlite3_vmprintf(format, arguments);
    if (database_check(database, sql ? SQLITE_OK : SQLITE_NOMEM))
        database_check(database,
                       sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    sqlite3_free(sql);
    return statement;
}

sqlite3_stmt *database_prepare(struct database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *statement = prepare(database, format, arguments);
    va_end(arguments);
    return statement;
}

bool database_step(struct database *database, sqlite3_stmt *statement)
{
    if (!database_is_sound(database))
        return false;
    const int result = sqlite3_step(statement);
    return database_check(database, result) && result == SQLITE_ROW;
}

static int64_t first_number(struct database *database, sqlite3_stmt *query)
{
    const int64_t number = database_step(database, query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_reset(query);
    return number;
}

int64_t database_number(struct database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *query = prepare(database, format, arguments);
    va_end(arguments);
    const int64_t number = first_number(database, query);
    sqlite3_finalize(query);
    return number;
}

int64_t database_version(struct database *database)
{
    if (!database->version_query)
        database->version_query = database_prepare(database, "PRAGMA data_version");
    return first_number(database, database->version_query);
}

void database_copy(struct database *to, struct database *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->connection, "main", from->connection, "main");
    database_check(to, backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
    sqlite3_backup_finish(backup);
    to->hash_data = from->hash_data;
}
