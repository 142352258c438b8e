#include "rig.h"

#include "thorp/store/verification.h"

#include "store/file/file.h"
#include "store/file/format.h"
#include "store/file/row.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/sim/query.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHANGE_COUNTER_AT = 24 };

static int64_t clock_milliseconds;

static int64_t read_clock(void)
{
    return clock_milliseconds;
}

void rig_set_clock(int64_t milliseconds)
{
    clock_milliseconds = milliseconds;
}

void rig_pass(tick_t span)
{
    clock_milliseconds += span * TICK_MILLISECONDS;
}

int rig_enter(void **state)
{
    rig_set_clock(RIG_DAWN);
    return scratch_enter(state);
}

static bool patience_lasts(void *context, int64_t waited_milliseconds)
{
    (void)context;
    return waited_milliseconds < 60000;
}

struct keeper_options rig_options(enum keeper_role role)
{
    return (struct keeper_options){.world = "home",
                                   .role = role,
                                   .seed = RIG_SEED,
                                   .map = MAP_GLADE,
                                   .read_clock = read_clock,
                                   .patience.lasts = patience_lasts};
}

struct keeper *rig_open_with(struct keeper_options options)
{
    struct error error;
    struct keeper *keeper = keeper_open(&options, &error);
    if (!keeper)
        fail_msg("%s", error.text);
    return keeper;
}

struct keeper *rig_open(enum keeper_role role)
{
    struct keeper *keeper = rig_open_with(rig_options(role));
    rig_catch_up(keeper);
    return keeper;
}

tick_t rig_catch_up(struct keeper *keeper)
{
    do
        keeper_update(keeper);
    while (keeper_status(keeper)->pace == PACE_BEHIND);
    return keeper_world(keeper)->tick;
}

void rig_watch(struct keeper *keeper, tick_t span)
{
    for (tick_t i = 0; i < span; i++) {
        rig_pass(1);
        keeper_update(keeper);
    }
}

struct command rig_renaming(const struct keeper *keeper, const char *name)
{
    struct command command;
    assert_true(
        command_rename(world_largest_town(keeper_world(keeper))->town.id, name, &command, NULL));
    return command;
}

void rig_rename(struct keeper *keeper, const char *name)
{
    const struct command command = rig_renaming(keeper, name);
    struct error error;
    if (!keeper_command(keeper, &command, &error))
        fail_msg("%s", error.text);
}

const char *rig_town_name(const struct keeper *keeper)
{
    const struct world *world = keeper_world(keeper);
    const char *label = world_label(world, world_largest_town(world)->town.name);
    return label ? label : "";
}

struct command rig_random_command(const struct world *world, struct dice *dice)
{
    struct command command = {.at = world->land->plans[world->land->first_district].view};
    command.kind = (enum command_kind)dice_between(dice, COMMAND_FLOWERS, COMMAND_LIGHTNING);
    command.at.x += dice_between(dice, -30, 30);
    command.at.y += dice_between(dice, -10, 10);
    return command;
}

uint64_t rig_hash(const struct keeper *keeper)
{
    return world_hash(keeper_world(keeper));
}

int64_t rig_command_count(struct keeper *keeper)
{
    struct playback *playback = playback_from_present(keeper);
    const int64_t count = playback_command_count(playback);
    playback_free(playback);
    return count;
}

uint64_t rig_untouched_hash(tick_t tick)
{
    struct world *world = world_create(RIG_SEED, MAP_GLADE);
    world_advance(world, tick);
    const uint64_t hash = world_hash(world);
    world_free(world);
    return hash;
}

struct playback *rig_run(struct playback *playback, tick_t tick)
{
    assert_non_null(playback);
    while (!playback_run(playback, tick))
        continue;
    return playback;
}

bool rig_verify(struct keeper *keeper)
{
    struct verification *verification = verification_begin(keeper);
    const struct verdict *verdict = verification_run(verification);
    while (!verdict->is_over)
        verdict = verification_run(verification);
    const bool verified = !verdict->has_failed;
    verification_free(verification);
    return verified;
}

struct bytes rig_read_file(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    const struct bytes bytes = {memory_allocate((size_t)status.st_size, 1), (size_t)status.st_size};
    const int file = open(path, O_RDONLY);
    assert_int_equal(read(file, bytes.data, bytes.size), bytes.size);
    close(file);
    return bytes;
}

/* Dates the file by the rig's clock, as a repair may go by that. */
static void touch(const char *path)
{
    const struct timespec now = {.tv_sec = (time_t)(clock_milliseconds / 1000)};
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){now, now}, 0), 0);
}

void rig_write_file(const char *path, struct bytes bytes)
{
    assert_true(file_create_folders(path, NULL));
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    assert_int_equal(write(file, bytes.data, bytes.size), bytes.size);
    close(file);
    touch(path);
}

void rig_lay_out_sample(void)
{
    const struct bytes sample = rig_read_file(SAMPLE_PATH);
    rig_set_clock(RIG_DAWN + (SAMPLE_LAST_TICK - SAMPLE_SNAPSHOT_TICK) * TICK_MILLISECONDS);
    rig_write_file(RIG_WORLD, sample);
    free(sample.data);
}

void assert_file_is(const char *path, struct bytes bytes)
{
    const struct bytes found = rig_read_file(path);
    assert_int_equal(found.size, bytes.size);
    assert_int_equal(memcmp(found.data, bytes.data, bytes.size), 0);
    free(found.data);
}

int64_t rig_sql(const char *sql)
{
    struct database database = database_open(RIG_WORLD);
    const int64_t number = database_number(&database, "%s", sql);
    assert_true(database_is_sound(&database));
    database_close(&database);
    touch(RIG_WORLD);
    return number;
}

int64_t rig_writes(void)
{
    const struct bytes bytes = rig_read_file(RIG_WORLD);
    int64_t count = 0;
    for (int32_t i = 0; i < 4; i++)
        count = count << 8 | bytes.data[CHANGE_COUNTER_AT + i];
    free(bytes.data);
    return count;
}

void rig_edit_head(const char *column, int64_t value)
{
    struct database database = database_open(RIG_WORLD);
    assert_non_null(format_identify(&database));
    struct row row = row_find(&database, "world", ONLY_ROW);
    struct column_value values[64];
    const int32_t count = sqlite3_column_count(row.query) - 1;
    for (int32_t i = 0; i < count; i++) {
        const char *name = sqlite3_column_name(row.query, i);
        values[i] = (struct column_value){
            name, .number = strcmp(name, column) == 0 ? value : row_number(&row, name)};
    }
    row_write(&database, "world", values, count);
    row_close(&row);
    assert_true(database_is_sound(&database));
    database_close(&database);
    touch(RIG_WORLD);
}

void rig_fill_disk(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* Permissions do not bind root, who therefore stands down meanwhile. */
void rig_protect(bool protected)
{
    enum { NOBODY = 65534, READ_ONLY_FOLDER = 0555, READ_ONLY_FILE = 0444, OWN_FOLDER = 0700 };
    if (getuid() == 0 && !protected)
        assert_int_equal(seteuid(0), 0);
    chmod(RIG_WORLD, READ_ONLY_FILE | (protected ? 0 : S_IWUSR));
    chmod("thorp", protected ? READ_ONLY_FOLDER : OWN_FOLDER);
    chmod(".", protected ? READ_ONLY_FOLDER : OWN_FOLDER);
    if (getuid() == 0 && protected)
        assert_int_equal(seteuid(NOBODY), 0);
}

void assert_error_has(const struct error *error, const char *words)
{
    if (!strstr(error->text, words))
        fail_msg("'%s' lacks '%s'", error->text, words);
    assert_true(text_is_printable(error->text));
}

void assert_refused(struct keeper_options options, const char *words)
{
    struct error error;
    assert_null(keeper_open(&options, &error));
    assert_error_has(&error, words);
}

void assert_notice_has(struct keeper *keeper, const char *words)
{
    struct error notice;
    assert_true(keeper_take_notice(keeper, &notice));
    assert_error_has(&notice, words);
}

void assert_no_notice(struct keeper *keeper)
{
    struct error notice;
    if (keeper_take_notice(keeper, &notice))
        fail_msg("%s", notice.text);
}
