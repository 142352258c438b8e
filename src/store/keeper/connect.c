/* Coming by a world: loading, making, upgrading, repairing or replacing its file. */
#include "parts.h"

#include "file/header.h"
#include "rebuild/rebuild.h"

#include "thorp/base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { ATTEMPTS_MOST = 12 /* nearly all of which lost a race with another copy */ };

/* One call of keeper_connect. */
struct connection {
    struct keeper *keeper;
    const char *path;
    const struct land_order *afresh;
    struct bytes bytes; /* of a file that would not load, as of the last attempt */
    struct error *error;
};

struct database keeper_make_world(struct keeper *keeper, struct land_order order)
{
    struct world *world = world_make(order);
    struct database database = format_create(&format_today);
    struct head head = tables_begin_world(&database, (struct snapshot){.world = world}, 0);
    land_release(keeper->land);
    keeper->land = land_share(world->land);
    keeper->land_hash = head.land_hash;
    world_free(world);
    head.anchor.time = keeper_read_clock(keeper) - keeper->lag;
    tables_write_head(&database, &head);
    return database;
}

static void expect_memory_for(enum map_kind map)
{
    enum { BYTES_A_CELL = 22 }; /* for the land, its routes and the world */
    const struct map_rule *rule = &map_rules[map];
    if (map == MAP_REALM)
        free(memory_expect((size_t)rule->width * (size_t)rule->height * BYTES_A_CELL));
}

/* The first time, loading checks the present, and the past can wait until it is read. */
static void check_file(const struct keeper *keeper, struct database *database,
                       const struct head *head)
{
    tables_check_briefly(database, head);
    if (keeper->land) {
        tables_check_land(database);
        tables_check_history(database, head);
    }
}

enum fault keeper_adopt(struct keeper *keeper, struct database *database, enum source source)
{
    if (database_is_sound(database)) {
        database_start(database);
        database_run(database, "BEGIN");
        const struct head head = tables_open(database);
        if (!keeper->land)
            expect_memory_for(head.order.map);
        if (source == SOURCE_FILE)
            check_file(keeper, database, &head);
        keeper->version = VERSION_UNKNOWN;
        if (database_is_sound(database))
            keeper_follow(keeper, database);
        if (source == SOURCE_FILE && keeper->suspects_past) {
            format_check_pages(database, &format_today);
            annals_check(database, keeper->land);
            keyframes_check(database, keeper->land, &head);
        }
        database_finish(database);
    }
    if (!database_is_sound(database)) {
        database_close(database);
        return database->fault;
    }
    database_close(&keeper->database);
    keeper->database = *database;
    keeper->source = source;
    keeper->suspects_past &= source != SOURCE_FILE;
    if (source == SOURCE_FILE)
        keeper->status.saving = SAVING_ON;
    return FAULT_NONE;
}

/* Ends a write of `contents`, which it takes over. If the disk has refused them, they stand in. */
static enum fault conclude(struct connection *connection, const struct database *outcome,
                           struct database *contents)
{
    struct keeper *keeper = connection->keeper;
    file_explain(outcome, connection->path, connection->error);
    if (outcome->fault == FAULT_DISK && !connection->afresh && keeper->source != SOURCE_STAND_IN)
        keeper_adopt(keeper, contents, SOURCE_STAND_IN);
    else
        database_close(contents);
    if (outcome->fault != FAULT_NONE)
        return outcome->fault;
    connection->afresh = NULL;
    return FAULT_CHANGED; /* so the next attempt loads it */
}

static struct database make_new_world(const struct connection *connection)
{
    struct keeper *keeper = connection->keeper;
    return keeper_make_world(keeper, connection->afresh ? *connection->afresh
                                                        : keeper_order(&keeper->options));
}

static enum fault create(struct connection *connection)
{
    struct keeper *keeper = connection->keeper;
    const bool awaits_file = keeper->source == SOURCE_STAND_IN && keeper->status.created;
    if (keeper_world(keeper) && !awaits_file && !connection->afresh) {
        error_write(connection->error, "%s was moved or deleted; put it back", connection->path);
        return FAULT_DISK;
    }
    struct database contents = {0};
    if (awaits_file && !connection->afresh) {
        contents = database_in_memory();
        database_copy(&contents, &keeper->database);
    } else {
        contents = make_new_world(connection);
    }
    const struct database outcome = file_create(connection->path, &contents);
    keeper->status.created |=
        outcome.fault == FAULT_NONE || (outcome.fault == FAULT_DISK && !keeper_world(keeper));
    return conclude(connection, &outcome, &contents);
}

static enum fault start_afresh(struct connection *connection)
{
    struct keeper *keeper = connection->keeper;
    struct database contents = make_new_world(connection);
    struct replacement replacement = {.contents = &contents, .keep_as = "old"};
    const struct database outcome = file_replace(connection->path, &replacement);
    keeper->status.created |= outcome.fault == FAULT_NONE;
    if (outcome.fault == FAULT_NONE && *replacement.kept.text)
        error_write(&keeper->notice, "the old world is kept as %s", replacement.kept.text);
    return conclude(connection, &outcome, &contents);
}

static struct rebuilt rebuild_file(const struct connection *connection)
{
    const struct keeper *keeper = connection->keeper;
    struct rebuild_source source = {.file = connection->bytes,
                                    .modified = keeper_read_clock(keeper)};
    struct stat status;
    if (keeper->source == SOURCE_NONE && keeper_world(keeper)) {
        source.in_hand = keeper->timeline.now;
        source.in_hand_id = keeper->head.id;
    } else if (stat(connection->path, &status) == 0) {
        source.modified = min64(source.modified, (wall_t)status.st_mtime * WALL_SECOND);
    }
    return rebuild(&source);
}

/* Writes what was rebuilt, or a new world in place of one that is lost. */
static enum fault install(struct connection *connection, struct rebuilt *rebuilt)
{
    struct keeper *keeper = connection->keeper;
    const bool is_lost = rebuilt->database.fault == FAULT_DAMAGED;
    struct error deed = {"repaired"};
    if (rebuilt->is_upgrade)
        error_write(&deed, "%supgraded to format %d and rules %d",
                    rebuilt->has_gaps ? "repaired, and " : "", FORMAT_VERSION, RULES_VERSION);
    struct database contents = is_lost ? make_new_world(connection) : rebuilt->database;
    struct replacement replacement = {&contents, &connection->bytes,
                                      .keep_as = rebuilt->has_gaps ? "damaged" : "before-upgrade"};
    const struct database outcome = file_replace(connection->path, &replacement);
    const char *kept = replacement.kept.text;
    const bool is_written = outcome.fault == FAULT_NONE;
    if (is_written && is_lost && !*kept)
        error_write(&keeper->notice, "%s was empty, so any world it held is lost; a new one begins",
                    connection->path);
    else if (is_written && is_lost)
        error_write(&keeper->notice,
                    "the whole world is lost, and a new one begins; the damaged file is kept as %s",
                    kept);
    else if (is_written)
        error_write(&keeper->notice, "the world was %s: %s; the file as it was is kept as %s",
                    deed.text, rebuilt->loss.text, kept);
    else if (outcome.fault == FAULT_DISK && rebuilt->has_gaps && keeper->source != SOURCE_STAND_IN)
        error_write(&keeper->notice, "%s is damaged; in what is shown, %s", connection->path,
                    rebuilt->loss.text);
    keeper->status.created |= is_written && is_lost;
    return conclude(connection, &outcome, &contents);
}

/* For a keeper that may not write: an older world that is whole stands in for its file. */
static enum fault inspect(struct connection *connection, struct rebuilt *rebuilt)
{
    struct keeper *keeper = connection->keeper;
    if (!rebuilt->has_gaps) {
        error_write(&keeper->notice,
                    "%s is from an older thorp, and is left so; its rows are whole, but its "
                    "history cannot be recomputed under today's rules",
                    connection->path);
        return keeper_adopt(keeper, &rebuilt->database, SOURCE_STAND_IN);
    }
    error_write(connection->error,
                "%s is damaged; start thorp%s on it to repair it, after which %s", connection->path,
                keeper->suspects_past ? " --replay" : "", rebuilt->loss.text);
    database_close(&rebuilt->database);
    return FAULT_DAMAGED;
}

/* Deals with a file that is damaged or older, whose bytes are in the connection. */
static enum fault mend(struct connection *connection)
{
    const struct keeper_options *options = &connection->keeper->options;
    struct rebuilt rebuilt = rebuild_file(connection);
    rebuilt.has_gaps |= !rebuilt.is_upgrade;
    const enum fault fault = rebuilt.database.fault;
    if (fault == FAULT_NEWER || fault == FAULT_FOREIGN) {
        file_explain(&rebuilt.database, connection->path, connection->error);
        return fault;
    }
    if (connection->afresh) {
        database_close(&rebuilt.database);
        return start_afresh(connection);
    }
    if (fault == FAULT_OLDER) {
        error_write(connection->error,
                    "%s is damaged, and is left as it is: only the older thorp that saved it can "
                    "grow the same world again; open it once with that, or add --new",
                    connection->path);
        return fault;
    }
    if (fault == FAULT_DAMAGED && (options->must_exist || options->role == KEEPER_SCREENSAVER)) {
        error_write(connection->error, "%s is %s: %s; restore a backup, or add --new",
                    connection->path, connection->bytes.size ? "damaged" : "empty",
                    rebuilt.loss.text);
        return fault;
    }
    return options->role == KEEPER_VERIFIER ? inspect(connection, &rebuilt)
                                            : install(connection, &rebuilt);
}

/* Returns whether the file's bytes are those of the last attempt. Only then is it certain that they
 * are the ones which would not load, and that no other copy was writing them. */
static bool read_again(struct connection *connection)
{
    struct database file = database_open(connection->path);
    const struct bytes bytes = file_read(&file);
    const struct bytes before = connection->bytes;
    const bool are_same = database_is_sound(&file) && before.data && bytes_are_equal(before, bytes);
    database_close(&file);
    free(before.data);
    connection->bytes = bytes;
    return are_same;
}

/* FAULT_CHANGED asks for another attempt. */
static enum fault attempt(struct connection *connection)
{
    struct stat status;
    if (stat(connection->path, &status) != 0 && errno == ENOENT)
        return create(connection);
    struct database file = file_connect(connection->path);
    const enum fault fault = keeper_adopt(connection->keeper, &file, SOURCE_FILE);
    if (fault == FAULT_NONE)
        return connection->afresh ? start_afresh(connection) : FAULT_NONE;
    file_explain(&file, connection->path, connection->error);
    if (fault != FAULT_DAMAGED && fault != FAULT_OLDER)
        return fault;
    return read_again(connection) ? mend(connection) : FAULT_CHANGED;
}

enum fault keeper_connect(struct keeper *keeper, const struct land_order *afresh,
                          struct error *error)
{
    if (!*keeper->path.text) {
        *error = keeper->why_no_path;
        return FAULT_DISK;
    }
    struct connection connection = {keeper, keeper->path.text, afresh, .error = error};
    enum fault fault = FAULT_CHANGED;
    for (int32_t i = 0; i < ATTEMPTS_MOST && fault == FAULT_CHANGED; i++)
        fault = attempt(&connection);
    free(connection.bytes.data);
    /* A lock may delay the loading of a new world, which must not then be written again. */
    if (afresh && !connection.afresh && fault == FAULT_BUSY) {
        keeper->source = SOURCE_NONE;
        keeper->status.saving = SAVING_ON;
        return FAULT_NONE;
    }
    return fault;
}
