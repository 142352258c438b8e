#include "thorp/store/folder.h"

#include "file/file.h"
#include "file/tables.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    PATH_LONGEST = WORLD_PATH_SIZE - 32, /* leaves room to name a copy that is kept aside */
    LIST_TRIES = 20,                     /* at a locked file */
    LIST_NAP_MILLISECONDS = 10,
};

size_t folder_stem_length(const char *name)
{
    const size_t length = strlen(name);
    const size_t extension = strlen(WORLD_EXTENSION);
    const bool has_one = length > extension &&
                         text_is_keyword(name + length - extension, extension, WORLD_EXTENSION);
    return has_one ? length - extension : length;
}

/* The name without blanks around it, or the extension. */
static struct world_path tidy(const char *name)
{
    struct world_path tidied;
    snprintf(tidied.text, sizeof tidied.text, "%s", text_skip_blanks(name));
    for (size_t end = strlen(tidied.text); end > 0 && strchr(TEXT_BLANKS, tidied.text[end - 1]);
         end--)
        tidied.text[end - 1] = '\0';
    tidied.text[folder_stem_length(tidied.text)] = '\0';
    return tidied;
}

struct world_path folder_expand_home(const char *typed)
{
    const char *home = getenv("HOME");
    const bool expands = home && strncmp(typed, "~/", strlen("~/")) == 0;
    struct world_path path;
    snprintf(path.text, sizeof path.text, "%s%s", expands ? home : "", typed + expands);
    return path;
}

bool folder_check_name(const char *name, struct error *error)
{
    if (strchr(name, '/')) {
        if (strlen(folder_expand_home(name).text) + strlen("./") > PATH_LONGEST)
            return error_set(error, "that path is too long; the most is %d bytes",
                             PATH_LONGEST - 2);
        if (name[strlen(name) - 1] == '/')
            return error_set(error, "%s is a folder; name a file in it, such as %shome.thorp", name,
                             name);
        return true;
    }
    const struct world_path tidied = tidy(name);
    if (strlen(tidied.text) > WORLD_NAME_LONGEST)
        return error_set(error, "that world name is too long; the most is %d bytes",
                         WORLD_NAME_LONGEST);
    if (!tidied.text[0] || tidied.text[0] == '.' || !text_is_printable(tidied.text))
        return error_set(
            error, "'%s' cannot name a world; use plain text, with no dot at the start", name);
    return true;
}

static bool find_folder(struct world_path *folder, struct error *error)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/')
        snprintf(folder->text, sizeof folder->text, "%s/thorp", data);
    else if (home && home[0] == '/')
        snprintf(folder->text, sizeof folder->text, "%s/.local/share/thorp", home);
    else
        return error_set(error, "there is no HOME; set it, or give --world a path");
    return true;
}

bool folder_prepare(const char *subfolder, struct world_path *path, struct error *error)
{
    struct world_path folder;
    if (!find_folder(&folder, error))
        return false;
    snprintf(path->text, sizeof path->text, "%s/%s", folder.text, subfolder);
    snprintf(folder.text, sizeof folder.text, "%s/", path->text);
    return file_create_folders(folder.text, error);
}

static int is_world_file(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return name[0] != '.' && strcmp(name + folder_stem_length(name), WORLD_EXTENSION) == 0;
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp(tidy((*a)->d_name).text, tidy((*b)->d_name).text);
}

/* The files that are named like worlds, in order. The caller frees each, and the array. If the
 * folder cannot be read, the count is -1 and errno says why. */
static int32_t scan(const struct world_path *folder, struct dirent ***files)
{
    *files = NULL;
    const int32_t count = scandir(folder->text, files, is_world_file, compare_names);
    return count < 0 && errno == ENOENT ? 0 : count;
}

/* Takes the spelling of a world that differs only in letter case, unless one is spelt just so. */
static void match_case(const struct world_path *folder, struct world_path *name)
{
    const struct world_path typed = *name;
    bool exact = false;
    struct dirent **files = NULL;
    const int32_t count = scan(folder, &files);
    for (int32_t i = 0; i < count; i++) {
        const struct world_path other = tidy(files[i]->d_name);
        if (!exact && text_same_but_for_case(other.text, typed.text)) {
            exact = strcmp(other.text, typed.text) == 0;
            *name = other;
        }
        free(files[i]);
    }
    free((void *)files);
}

bool folder_locate(const char *name, struct world_path *path, struct error *error)
{
    if (!folder_check_name(name, error))
        return false;
    if (strchr(name, '/')) {
        /* SQLite would take a path that starts with "file:" for a URI. */
        const bool ambiguous = strncmp(name, "file:", strlen("file:")) == 0;
        snprintf(path->text, sizeof path->text, "%s%s", ambiguous ? "./" : "",
                 folder_expand_home(name).text);
        return true;
    }
    struct world_path folder;
    if (!find_folder(&folder, error))
        return false;
    struct world_path stem = tidy(name);
    match_case(&folder, &stem);
    if (strlen(folder.text) + strlen(stem.text) + strlen("/" WORLD_EXTENSION) > PATH_LONGEST)
        return error_set(error, "the folder's path is too long; give --world a shorter one");
    snprintf(path->text, sizeof path->text, "%s/%s" WORLD_EXTENSION, folder.text, stem.text);
    return true;
}

bool folder_check_path(const struct world_path *path, struct error *error)
{
    /* SQLite works with the absolute path, with links followed, and has room for little more. */
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    char whole[PATH_MAX + 1] = "";
    system->xFullPathname(system, path->text, sizeof whole, whole);
    if (strlen(whole) > PATH_LONGEST - 2)
        return error_set(error,
                         "the world's whole path, from /, is over %d bytes; keep it in a folder "
                         "that is less deep",
                         PATH_LONGEST - 2);
    struct stat status;
    if (stat(path->text, &status) != 0 && errno == ENOENT &&
        !text_shows_something(tidy(strrchr(path->text, '/') + 1).text))
        return error_set(error, "a new world's name needs a letter that can be seen");
    return true;
}

bool folder_lacks_world(const char *name)
{
    struct world_path path;
    struct stat status;
    return !folder_locate(name, &path, NULL) || (stat(path.text, &status) != 0 && errno == ENOENT);
}

static int64_t size_of_file(const struct world_path *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 ? status.st_size : 0;
}

bool folder_has_world(const char *name)
{
    struct world_path path;
    return folder_locate(name, &path, NULL) && size_of_file(&path) > 0;
}

/* Reads the head of a world of any format. Returns a closed database, for its fault. */
static struct database read_head(const char *path, struct head *head)
{
    struct database file = file_connect(path);
    if (database_is_sound(&file)) {
        database_start(&file);
        database_run(&file, "BEGIN");
        const struct format *format = format_identify(&file);
        if (format)
            *head = format->read_head(&file);
        database_finish(&file);
    }
    database_close(&file);
    return file;
}

static void describe(struct world_entry *entry, wall_t now)
{
    struct head head = {0};
    struct database file = read_head(entry->path.text, &head);
    for (int32_t tries = 1; file.fault == FAULT_BUSY && tries < LIST_TRIES; tries++) {
        sqlite3_sleep(LIST_NAP_MILLISECONDS);
        file = read_head(entry->path.text, &head);
    }
    entry->size_bytes = size_of_file(&entry->path);
    entry->readable = database_is_sound(&file);
    if (!entry->readable) {
        file_explain(&file, entry->path.text, &entry->problem);
        if (file.fault == FAULT_DAMAGED) /* only an attempt at repair could tell which */
            error_write(&entry->problem, "%s is damaged, or is not a thorp world",
                        entry->path.text);
        return;
    }
    entry->seed = head.order.seed;
    entry->map = head.order.map;
    entry->saved_tick = head.written_tick;
    entry->present_tick = max64(anchor_at(head.anchor, now).tick, head.written_tick);
}

struct world_entry *folder_list(int64_t now, int32_t *count, struct error *error)
{
    struct world_path folder;
    struct dirent **files = NULL;
    *count = 0;
    if (!find_folder(&folder, error))
        return NULL;
    const int32_t found = scan(&folder, &files);
    if (found < 0) {
        error_write(error, "cannot read the folder %s: %s", folder.text, strerror(errno));
        return NULL;
    }
    *count = found;
    struct world_entry *entries = memory_allocate((size_t)*count, sizeof *entries);
    for (int32_t i = 0; i < *count; i++) {
        struct world_entry *entry = &entries[i];
        const char *name = files[i]->d_name;
        snprintf(entry->name, sizeof entry->name, "%.*s", (int)folder_stem_length(name), name);
        snprintf(entry->path.text, sizeof entry->path.text, "%s/%s", folder.text, name);
        describe(entry, now);
        text_make_printable(entry->name);
        text_make_printable(entry->path.text);
        free(files[i]);
    }
    free((void *)files);
    return entries;
}
