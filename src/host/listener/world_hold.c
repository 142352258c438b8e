#include "world_hold.h"

#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { HOLD_TRIES = 500, HOLD_NAP_MS = 10 };

static int note_mode(void *is_logged, int count, char **values, char **columns)
{
    (void)columns;
    *(bool *)is_logged |= count == 1 && values[0] && strcmp(values[0], "wal") == 0;
    return 0;
}

/* Only a read makes the log's files, and takes the lock that keeps others from removing them.
 * SQLite does not always wait for a lock to change the mode. */
static int start_log(sqlite3 *hold, bool *is_logged)
{
    for (int tries = 1;; tries++) {
        const int result =
            sqlite3_exec(hold, "PRAGMA journal_mode = WAL; SELECT count(*) FROM sqlite_schema",
                         note_mode, is_logged, NULL);
        if (result != SQLITE_BUSY || tries == HOLD_TRIES)
            return result;
        sqlite3_sleep(HOLD_NAP_MS);
    }
}

/* A confined game cannot open the folder, to make sure that the log's name is on the disk. */
static void sync_folder(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    const int folder = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

sqlite3 *world_hold(const char *path, struct error *error)
{
    sqlite3 *hold = NULL;
    bool is_logged = false;
    int result = sqlite3_open_v2(path, &hold, SQLITE_OPEN_READWRITE, NULL);
    if (result == SQLITE_OK)
        result = start_log(hold, &is_logged);
    if (result == SQLITE_OK && is_logged) {
        sync_folder(path);
        return hold;
    }
    error_write(error, "cannot share %s: %s", path,
                result == SQLITE_OK
                    ? "its file system has no shared memory; move it to a local disk"
                    : sqlite3_errstr(result));
    sqlite3_close(hold);
    return NULL;
}

void world_let_go(sqlite3 *hold)
{
    if (hold)
        sqlite3_exec(hold, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
    sqlite3_close(hold);
}
