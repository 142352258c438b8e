#include "file.h"

#include "format.h"
#include "header.h"

#include "thorp/base/memory.h"
#include "thorp/store/new_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_BYTES_MOST = 1 << 30, READ_BYTES = 1 << 16 /* SQLite reads no more at once */ };

enum { PRIVATE_FILE = S_IRUSR | S_IWUSR };

/* Worlds are made with a rollback journal, since a home folder may be on NFS, where a write-ahead
 * log fails. Hardly a page is read twice, so the cache is tiny. */
static const char settings[] = "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = OFF;"
                               "PRAGMA cache_size = 8; PRAGMA cache_spill = OFF;";

/* Reads go through SQLite's own descriptor, since closing another would drop its locks. */
static sqlite3_file *opened_file(struct database *file)
{
    sqlite3_file *opened = NULL;
    sqlite3_file_control(file->connection, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&opened);
    return opened;
}

static struct bytes read_start(struct database *file, int64_t most)
{
    sqlite3_file *opened = NULL;
    sqlite3_int64 size = 0;
    if (database_is_sound(file)) {
        opened = opened_file(file);
        database_check(file, opened->pMethods->xFileSize(opened, &size));
    }
    size = min64(size, most);
    const struct bytes bytes = {memory_allocate((size_t)size, 1), (size_t)size};
    for (int64_t done = 0; opened && done < size; done += READ_BYTES) {
        const int result = opened->pMethods->xRead(opened, bytes.data + done,
                                                   (int)min64(size - done, READ_BYTES), done);
        if (result != SQLITE_IOERR_SHORT_READ)
            database_check(file, result);
    }
    return bytes;
}

/* The header's count of writes, read without a lock, or 0 if it is not known. */
static int64_t count_writes(struct database *file)
{
    uint8_t data[HEADER_BYTES];
    const struct bytes header = {data, sizeof data};
    sqlite3_file *opened = opened_file(file);
    if (opened->pMethods->xRead(opened, data, sizeof data, 0) != SQLITE_OK ||
        !header_is_marked(header) || header_has_log(header))
        return 0;
    return header_count_writes(header);
}

int64_t file_version(struct database *file)
{
    const int64_t writes = count_writes(file);
    if (writes != 0 && writes == file->polled_writes && database_is_sound(file))
        return file->polled_version;
    database_start(file);
    file->polled_version = database_version(file);
    database_finish(file);
    /* A count that has moved meanwhile may be that of a write which was taken back. */
    const bool holds = writes != 0 && database_is_sound(file) && count_writes(file) == writes;
    file->polled_writes = holds ? writes : 0;
    return file->polled_version;
}

struct database file_connect(const char *path)
{
    struct stat status;
    /* SQLite would take a file of one byte for an empty one. */
    if (stat(path, &status) == 0 &&
        (!S_ISREG(status.st_mode) || status.st_size == 1 || status.st_size > FILE_BYTES_MOST))
        return (struct database){.fault = FAULT_FOREIGN};
    struct database file = database_open(path);
    if (!database_is_sound(&file))
        return file;
    database_start(&file);
    const struct bytes header = read_start(&file, HEADER_BYTES);
    if (database_expect(&file, header_is_marked(header))) {
        if (header_format_version(header) > FORMAT_VERSION)
            database_fail(&file, FAULT_NEWER);
        database_expect(&file, header_has_known_journal(header));
    }
    free(header.data);
    database_run(&file, settings);
    database_finish(&file);
    return file;
}

/* Returns no bytes if SQLite cannot read the database. */
static struct bytes serialize(struct database *database)
{
    sqlite3_int64 size = 0;
    uint8_t *pages = sqlite3_serialize(database->connection, "main", &size, 0);
    struct bytes bytes = {0};
    if (pages) {
        bytes = (struct bytes){memory_allocate((size_t)size, 1), (size_t)size};
        memcpy(bytes.data, pages, bytes.size);
    }
    sqlite3_free(pages);
    return bytes;
}

struct bytes file_read(struct database *file)
{
    const struct bytes bytes = read_start(file, FILE_BYTES_MOST);
    if (!header_has_log(bytes))
        return bytes;
    /* Somebody has switched the file to a write-ahead log, which holds its latest pages. */
    struct database reader = database_open(sqlite3_db_filename(file->connection, "main"));
    const struct bytes whole = serialize(&reader);
    database_close(&reader);
    if (!whole.data)
        return bytes;
    free(bytes.data);
    return whole;
}

static bool make_folders(const char *path)
{
    struct world_path folder;
    snprintf(folder.text, sizeof folder.text, "%s", path);
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(folder.text, F_OK) != 0 && mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

bool file_create_folders(const char *path, struct error *error)
{
    struct database absent = {0};
    if (make_folders(path))
        return true;
    database_fail_with_errno(&absent, errno);
    return file_explain(&absent, path, error);
}

struct world_path file_journal_path(const char *path)
{
    struct world_path journal;
    snprintf(journal.text, sizeof journal.text, "%s-journal", path);
    return journal;
}

struct database file_create(const char *path, struct database *contents)
{
    /* SQLite would take the rollback journal of a deleted world for that of the new one. */
    const struct world_path journal = file_journal_path(path);
    if (access(journal.text, F_OK) == 0 && access(path, F_OK) != 0)
        unlink(journal.text);

    struct database outcome = {0};
    const struct bytes bytes = serialize(contents);
    if (!make_folders(path) ||
        !new_file_write((struct new_file){.prefix = path, .mode = PRIVATE_FILE, .bytes = bytes})) {
        if (errno == EEXIST)
            database_fail(&outcome, FAULT_CHANGED);
        database_fail_with_errno(&outcome, errno);
    }
    free(bytes.data);
    return outcome;
}

static void keep_aside(struct database *file, const char *path, struct replacement *replacement)
{
    const struct bytes bytes = file_read(file);
    if (replacement->expected && !bytes_are_equal(bytes, *replacement->expected))
        database_fail(file, FAULT_CHANGED);
    struct world_path prefix;
    snprintf(prefix.text, sizeof prefix.text, "%.*s-%s", (int)folder_stem_length(path), path,
             replacement->keep_as);
    const struct new_file copy = {.prefix = prefix.text,
                                  .suffix = WORLD_EXTENSION,
                                  .mode = PRIVATE_FILE,
                                  .bytes = bytes,
                                  .is_sole_writer = true};
    if (database_is_sound(file) && bytes.size > 0 && !new_file_number(copy, &replacement->kept))
        database_fail_with_errno(file, errno);
    free(bytes.data);
}

/* SQLite will overwrite a damaged file only if it is told to take it for an empty one. That needs
 * the file to itself, which it never has while other copies share a write-ahead log. */
static void prepare_to_overwrite(struct database *file)
{
    const struct bytes header = read_start(file, HEADER_BYTES);
    const bool is_shared = header_has_log(header) &&
                           sqlite3_exec(file->connection, settings, NULL, NULL, NULL) == SQLITE_OK;
    free(header.data);
    sqlite3_db_config(file->connection, SQLITE_DBCONFIG_RESET_DATABASE, !is_shared, NULL);
    database_run(file, settings);
}

struct database file_replace(const char *path, struct replacement *replacement)
{
    enum { READERS_WAIT_MILLISECONDS = 50 };
    struct database file = database_open(path);
    if (database_is_sound(&file)) {
        database_start(&file);
        prepare_to_overwrite(&file);
        sqlite3_busy_timeout(file.connection, READERS_WAIT_MILLISECONDS);
        sqlite3_backup *backup =
            sqlite3_backup_init(file.connection, "main", replacement->contents->connection, "main");
        /* Copying no page takes the lock, under which the old bytes hold still. */
        if (database_is_sound(&file) &&
            database_check(&file, backup ? sqlite3_backup_step(backup, 0) : SQLITE_NOMEM))
            keep_aside(&file, path, replacement);
        if (database_is_sound(&file))
            database_check(&file, sqlite3_backup_step(backup, -1));
        sqlite3_backup_finish(backup);
        database_finish(&file);
    }
    database_close(&file);
    return file;
}

bool file_explain(const struct database *file, const char *path, struct error *error)
{
    static const char *const explanations[] = {
        [FAULT_NONE] = "is sound",
        [FAULT_BUSY] = "is locked by another program; try again when that has ended",
        [FAULT_CHANGED] = "was moved, deleted or replaced; put it back",
        [FAULT_DAMAGED] = "is damaged; start thorp on it to repair it",
        [FAULT_OLDER] = "is from an older thorp; start this one on it to upgrade it",
        [FAULT_NEWER] = "is from a newer thorp; start that one, or pick another --world",
        [FAULT_FOREIGN] = "is not a thorp world, and is left alone; pick another --world",
    };
    if (file->fault == FAULT_DISK)
        return error_set(error, "%s: %s", path, file->cause.text);
    return error_set(error, "%s %s", path, explanations[file->fault]);
}
