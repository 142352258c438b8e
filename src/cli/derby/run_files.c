#include "run_files.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/fishing/date.h"
#include "thorp/fishing/run_text.h"
#include "thorp/store/new_file.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define RUN_SUFFIX ".derby"

enum { PLAYER_LONGEST = 32, RUN_MODE = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH };

static bool read_stream(FILE *file, struct derby_run *run, struct error *error)
{
    char *text = memory_allocate(RUN_TEXT_MAX + 1, 1);
    const size_t size = fread(text, 1, RUN_TEXT_MAX + 1, file);
    const bool done = ferror(file)
                          ? error_set(error, "%s; name a derby run's file", strerror(errno))
                          : run_text_parse(text, size, run, error);
    free(text);
    return done;
}

bool derby_file_read(const char *path, struct derby_run *run, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "cannot read %s: %s; name a derby run, or a world with --world",
                         path, strerror(errno));
    struct error cause;
    const bool done = read_stream(file, run, &cause);
    fclose(file);
    return done || error_set(error, "cannot use %s: %s", path, cause.text);
}

/* With the player's name in it, the file can go into a friend's folder as it is. */
static const char *player_name(void)
{
    const char *user = getenv("USER");
    return user && *user && !strchr(user, '/') ? user : "angler";
}

bool derby_file_save(const struct derby_run *run, struct world_path *path, struct error *error)
{
    struct world_path folder;
    if (!folder_prepare("derby", &folder, error))
        return false;
    char prefix[PATH_MAX];
    snprintf(prefix, sizeof prefix, "%s/%s-%.*s", folder.text, date_format(run->day).text,
             PLAYER_LONGEST, player_name());
    char *text = run_text_format(run);
    const struct new_file file = {.prefix = prefix,
                                  .suffix = RUN_SUFFIX,
                                  .mode = RUN_MODE,
                                  .bytes = {(uint8_t *)text, strlen(text)}};
    const bool saved = new_file_number(file, path) ||
                       error_set(error, "cannot write in %s: %s", folder.text, strerror(errno));
    free(text);
    return saved;
}

struct words derby_file_title(const char *path, int32_t day)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const struct words prefix = words_format("%s-", date_format(day).text);
    if (strncmp(name, prefix.text, strlen(prefix.text)) == 0)
        name += strlen(prefix.text);
    const char *suffix = strrchr(name, '.');
    const size_t length = suffix && suffix > name ? (size_t)(suffix - name) : strlen(name);
    struct words title = words_format("%.*s", (int)length, name);
    text_make_printable(title.text);
    return title;
}

static void add_entry(struct derby_standings *standings, const struct derby_run *run,
                      struct words name)
{
    standings->entries =
        memory_resize(standings->entries, (size_t)standings->count + 1, sizeof *standings->entries);
    standings->entries[standings->count] = (struct derby_entry){
        .name = name, .run = *run, .score = derby_score(run), .is_current = standings->count == 0};
    standings->count++;
}

/* Opening anything but a plain file, a pipe for one, could wait for ever. */
static bool could_be_a_rival(const char *path, const struct stat *own)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= RUN_TEXT_MAX &&
           (status.st_dev != own->st_dev || status.st_ino != own->st_ino);
}

/* Whether derby_file_save could have given that title to a run of this player's: "ann-12". */
static bool is_own_title(const char *title)
{
    const struct words prefix = words_format("%.*s-", PLAYER_LONGEST, player_name());
    const size_t length = strlen(prefix.text);
    return strncmp(title, prefix.text, length) == 0 &&
           title[length + strspn(title + length, "0123456789")] == '\0';
}

/* Adds the rivals that lie beside the run, and the record of the player's own runs there. */
static void add_neighbours(struct derby_standings *standings, const struct derby_run *run,
                           const char *own_path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", own_path);
    const char *folder_path = dirname(copy);
    struct stat own;
    DIR *folder = stat(own_path, &own) == 0 ? opendir(folder_path) : NULL;
    if (!folder)
        return;
    int32_t *days = NULL;
    int32_t day_count = 0;
    for (const struct dirent *file = readdir(folder); file; file = readdir(folder)) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder_path, file->d_name);
        struct derby_run other;
        if (!could_be_a_rival(path, &own) || !derby_file_read(path, &other, NULL))
            continue;
        const struct words title = derby_file_title(path, other.day);
        if (other.day == run->day)
            add_entry(standings, &other, title);
        if (is_own_title(title.text)) {
            days = memory_resize(days, (size_t)day_count + 1, sizeof *days);
            days[day_count++] = other.day;
            standings->record.best_points =
                max32(standings->record.best_points, derby_score(&other).points);
        }
    }
    closedir(folder);
    standings->record.streak_days = derby_streak(days, day_count, run->day);
    free(days);
}

static int compare_entries(const void *first, const void *second)
{
    const struct derby_entry *a = first;
    const struct derby_entry *b = second;
    const int32_t order = derby_compare(&a->score, &b->score);
    return order != 0 ? order : strcmp(a->name.text, b->name.text);
}

struct derby_standings derby_files_rank(const struct derby_run *run, const char *path)
{
    struct derby_standings standings = {0};
    add_entry(&standings, run, path ? derby_file_title(path, run->day) : words_format("you"));
    if (path)
        add_neighbours(&standings, run, path);
    qsort(standings.entries, (size_t)standings.count, sizeof *standings.entries, compare_entries);
    return standings;
}
