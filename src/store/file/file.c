#include "file.h"

#include "tables.h"

#include "thorp/base/memory.h"
#include "thorp/store/numbered.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_BYTES_MOST = 1 << 30, READ_BYTES = 1 << 16 /* SQLite reads no more at once */ };

enum { PRIVATE_FILE = S_IRUSR | S_IWUSR };

/* Places in SQLite's header. */
enum { WRITE_VERSION_AT = 18, USER_VERSION_AT = 60, APPLICATION_ID_AT = 68 };
enum { WRITE_VERSION_LAST = 2 };

/* A rollback journal, since a home folder may be on NFS, where a write-ahead log fails. Hardly a
 * page is read twice, so the cache is tiny. */
static const char settings[] = "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = OFF;"
                               "PRAGMA cache_size = 8; PRAGMA cache_spill = OFF;";

/* Reads go through SQLite's own descriptor, since closing another would drop its locks. */
static sqlite3_file *descriptor(struct database *file)
{
    sqlite3_file *opened = NULL;
    sqlite3_file_control(file->connection, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&opened);
    return opened;
}

static void read_at(struct database *file, uint8_t *bytes, int32_t size, int64_t offset)
{
    sqlite3_file *opened = descriptor(file);
    const int result = opened->pMethods->xRead(opened, bytes, size, offset);
    if (result != SQLITE_IOERR_SHORT_READ)
        database_check(file, result);
}

static struct stamp read_stamp(struct database *file)
{
    struct stamp stamp = {{0}};
    if (database_is_sound(file))
        read_at(file, stamp.bytes, sizeof stamp.bytes, 0);
    return stamp;
}

static bool stamps_match(const struct stamp *a, const struct stamp *b)
{
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

static int64_t big_endian(const uint8_t *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static enum fault judge(const struct stamp *stamp)
{
    if (big_endian(&stamp->bytes[APPLICATION_ID_AT]) != APPLICATION_ID)
        return FAULT_FOREIGN;
    if (big_endian(&stamp->bytes[USER_VERSION_AT]) > FORMAT_VERSION)
        return FAULT_NEWER;
    return stamp->bytes[WRITE_VERSION_AT] > WRITE_VERSION_LAST ? FAULT_DAMAGED : FAULT_NONE;
}

struct database file_connect(const char *path, int32_t patience_milliseconds, struct stamp *stamp)
{
    struct stat status;
    if (stat(path, &status) == 0 && (!S_ISREG(status.st_mode) || status.st_size > FILE_BYTES_MOST))
        return (struct database){.fault = FAULT_FOREIGN};
    struct database file = database_open(path);
    *stamp = read_stamp(&file);
    if (!database_is_sound(&file))
        return file;
    database_start(&file, patience_milliseconds);
    /* A blank header is that of a new file, or of a first commit that SQLite will roll back. */
    const bool blank = stamps_match(stamp, &(struct stamp){{0}});
    if (!blank)
        database_fail(&file, judge(stamp));
    database_run(&file, settings);
    if (blank && file.fault == FAULT_DAMAGED)
        file.fault = FAULT_FOREIGN;
    return file;
}

static bool refuse_with_errno(const char *path, struct error *error)
{
    struct database absent = {0};
    database_fail_with_errno(&absent, errno);
    return error_set(error, "%s: %s", path, absent.cause.text);
}

bool file_create_folders(const char *path, struct error *error)
{
    struct world_path folder;
    snprintf(folder.text, sizeof folder.text, "%s", path);
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(folder.text, F_OK) != 0 && mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return refuse_with_errno(folder.text, error);
        *slash = '/';
    }
    return true;
}

bool file_create(const char *path, struct error *error)
{
    if (access(path, F_OK) == 0)
        return true;
    if (!file_create_folders(path, error))
        return false;
    const int created = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    return (created >= 0 && close(created) == 0) || refuse_with_errno(path, error);
}

void file_probe(struct database *file)
{
    /* EXTRA would sync the folder even for a rollback. */
    database_run(file, "PRAGMA synchronous = FULL; BEGIN IMMEDIATE; PRAGMA user_version = 1");
    database_finish(file);
    sqlite3_exec(file->connection, settings, NULL, NULL, NULL);
}

struct bytes file_read(struct database *file)
{
    sqlite3_file *opened = descriptor(file);
    sqlite3_int64 size = 0;
    database_check(file, opened->pMethods->xFileSize(opened, &size));
    size = min64(size, FILE_BYTES_MOST);
    const struct bytes bytes = {memory_allocate((size_t)size, 1), (size_t)size};
    for (int64_t done = 0; done < size; done += READ_BYTES)
        read_at(file, bytes.data + done, (int32_t)min64(size - done, READ_BYTES), done);
    return bytes;
}

bool file_write_beside(const char *path, const char *kind, struct bytes bytes,
                       struct world_path *written)
{
    struct world_path prefix;
    snprintf(prefix.text, sizeof prefix.text, "%.*s-%s", (int)folder_stem_length(path), path, kind);
    return numbered_write(
        (struct numbered_file){prefix.text, WORLD_EXTENSION, PRIVATE_FILE, bytes.data, bytes.size},
        written);
}

/* The copy's name becomes durable when SQLite syncs the folder for its own journal. */
static void keep_aside(struct database *file, const char *path, struct replacement *replacement)
{
    const struct bytes bytes = file_read(file);
    if (database_is_sound(file) &&
        !file_write_beside(path, replacement->keep_as, bytes, &replacement->kept))
        database_fail_with_errno(file, errno);
    free(bytes.data);
}

struct database file_replace(const char *path, struct replacement *replacement)
{
    struct database file = database_open(path);
    sqlite3_backup *backup = NULL;
    if (database_is_sound(&file)) {
        database_start(&file, replacement->patience_milliseconds);
        sqlite3_db_config(file.connection, SQLITE_DBCONFIG_RESET_DATABASE, 1, NULL);
        database_run(&file, settings);
    }
    if (database_is_sound(&file))
        backup =
            sqlite3_backup_init(file.connection, "main", replacement->contents->connection, "main");
    /* Copying no page takes the lock, under which the old bytes hold still. */
    if (backup && database_check(&file, sqlite3_backup_step(backup, 0))) {
        const struct stamp stamp = read_stamp(&file);
        if (replacement->expected && !stamps_match(&stamp, replacement->expected))
            database_fail(&file, FAULT_OVERTAKEN);
        if (replacement->keep_as && database_is_sound(&file))
            keep_aside(&file, path, replacement);
        if (database_is_sound(&file))
            database_check(&file, sqlite3_backup_step(backup, -1));
    }
    database_check(&file, backup ? sqlite3_backup_finish(backup) : SQLITE_NOMEM);
    database_close(&file);
    return file;
}

bool file_explain(const struct database *file, const char *path, struct error *error)
{
    switch (file->fault) {
    case FAULT_NEWER:
        return error_set(error, "%s is from a newer thorp; start that one, or pick another --world",
                         path);
    case FAULT_FOREIGN:
        return error_set(error, "%s is not a thorp world, and is left alone; pick another --world",
                         path);
    case FAULT_DISK:
        return error_set(error, "%s: %s", path, file->cause.text);
    case FAULT_DAMAGED:
        return error_set(error, "%s is damaged; start thorp on it to repair it", path);
    case FAULT_EMPTY:
        return error_set(error, "%s is empty; start thorp on it to make a world there", path);
    default:
        return error_set(error, "%s is locked by another program; try again when that has ended",
                         path);
    }
}
