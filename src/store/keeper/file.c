/* Coming by a world: loading, creating, repairing or replacing its file, or doing without one. */
#include "parts.h"

#include "file/salvage.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { CONNECT_ATTEMPTS = 5 /* each but the last lost a race with another copy */ };

void keeper_use(struct keeper *keeper, struct database database, bool on_disk)
{
    database_close(&keeper->database);
    keeper->database = database;
    keeper->on_disk = on_disk;
    keeper->version = VERSION_UNKNOWN;
    database_run(&keeper->database, "BEGIN");
    keeper_follow(keeper);
    database_finish(&keeper->database);
    keeper->commands_at_parting = keeper->head.commands;
}

static struct database draw_up_new_world(struct keeper *keeper, uint64_t seed, enum map_kind map)
{
    struct world *world = world_create(seed, map);
    land_release(keeper->land);
    keeper->land = land_share(world->land);
    struct database database = tables_create();
    struct head head = tables_found(&database, (struct snapshot){world, 0}, 0);
    world_free(world);
    head.anchor.time = keeper_now(keeper);
    tables_write_head(&database, &head);
    return database;
}

/* The world in hand, without its past; or, for want of one, a new world. */
static struct database draw_up(struct keeper *keeper)
{
    const struct timeline *timeline = &keeper->timeline;
    if (!timeline->now.world)
        return draw_up_new_world(keeper, keeper->options.seed, keeper->options.map);
    struct database database = tables_create();
    struct head head = tables_found(&database, timeline->now, 0);
    for (int64_t i = timeline->next; i < timeline->count; i++)
        tables_add_entry(&database, &head, &timeline->ahead[i]);
    head.id = keeper->head.id;
    head.written_tick = max64(head.written_tick, keeper->head.written_tick);
    head.trusted_tick = keeper->head.trusted_tick;
    head.anchor = keeper_present(keeper, keeper_now(keeper));
    head.lease_holder = keeper->head.lease_holder;
    tables_write_head(&database, &head);
    return database;
}

void keeper_warn_unsaved(struct keeper *keeper, const char *why)
{
    keeper->status.saving = SAVING_FAILED;
    error_write(&keeper->status.why_unsaved, "this world is not being saved: %s", why);
}

void keeper_go_into_memory(struct keeper *keeper)
{
    keeper->status.created |= !keeper_world(keeper);
    keeper_use(keeper, draw_up(keeper), false);
}

void keeper_go_unsaved(struct keeper *keeper, const char *why)
{
    keeper_warn_unsaved(keeper, why);
    if (keeper->options.role == KEEPER_SCREENSAVER)
        error_write(&keeper->status.why_unsaved, "showing a throwaway world: %s", why);
    keeper_go_into_memory(keeper);
}

/* Puts `contents`, which it takes over, into the file; or runs on them if the disk refuses. */
static enum fault install(struct keeper *keeper, struct database contents,
                          struct replacement *replacement, struct error *error)
{
    const char *path = keeper->path.text;
    replacement->contents = &contents;
    replacement->patience_milliseconds = keeper_patience(keeper);
    const struct database outcome = file_replace(path, replacement);
    struct error why;
    file_explain(&outcome, path, &why);
    if (outcome.fault == FAULT_DISK) {
        keeper_warn_unsaved(keeper, why.text);
        keeper_use(keeper, contents, false);
        return FAULT_DISK;
    }
    database_close(&contents);
    if (outcome.fault != FAULT_NONE)
        error_write(error, "%s", why.text);
    return outcome.fault;
}

static enum fault create(struct keeper *keeper, struct replacement *replacement,
                         struct error *error)
{
    const bool is_new = !keeper_world(keeper);
    const enum fault fault = install(keeper, draw_up(keeper), replacement, error);
    keeper->status.created |= is_new && (fault == FAULT_NONE || fault == FAULT_DISK);
    return fault;
}

static struct salvage salvage_file(struct keeper *keeper)
{
    struct stat status;
    const bool dated = stat(keeper->path.text, &status) == 0;
    const wall_t written = dated ? (wall_t)status.st_mtime * WALL_SECOND : WALL_FARTHEST;
    database_start(&keeper->database, 0);
    const struct bytes bytes = file_read(&keeper->database);
    const struct salvage salvage = salvage_world(bytes, min64(written, keeper_now(keeper)));
    free(bytes.data);
    return salvage;
}

static const char *describe_loss(const struct salvage *salvage)
{
    if (salvage->commands_lost > 0)
        return "but lost some of your latest commands";
    return salvage->history_lost ? "but its history now starts later" : "with nothing lost";
}

static enum fault repair(struct keeper *keeper, const struct stamp *stamp, struct error *error)
{
    const struct salvage salvage = salvage_file(keeper);
    struct replacement replacement = {.expected = stamp, .keep_as = "damaged"};
    const char *kept = replacement.kept.text;
    enum fault fault = salvage.rebuilt.fault;
    if (fault == FAULT_NONE) {
        fault = install(keeper, salvage.rebuilt, &replacement, error);
        if (fault == FAULT_NONE)
            error_write(&keeper->notice,
                        "the world was repaired, %s; the damaged file is kept as %s",
                        describe_loss(&salvage), kept);
    } else if (fault == FAULT_DAMAGED && keeper->options.role != KEEPER_SCREENSAVER) {
        fault = create(keeper, &replacement, error);
        if (fault == FAULT_NONE)
            error_write(&keeper->notice, "the world's file was beyond repair, and is kept as %s",
                        kept);
    } else {
        file_explain(&salvage.rebuilt, keeper->path.text, error);
    }
    return fault;
}

bool keeper_connect(struct keeper *keeper, bool is_damaged, struct error *error)
{
    const char *path = keeper->path.text;
    const int64_t damaged_id = keeper->head.id;
    for (int32_t attempt = 0; attempt < CONNECT_ATTEMPTS; attempt++) {
        struct stamp stamp = {{0}};
        keeper_use(keeper, file_connect(path, keeper_patience(keeper), &stamp), true);
        /* A new id means that another copy has already repaired it. */
        if (is_damaged && attempt == 0 && keeper->head.id == damaged_id)
            database_fail(&keeper->database, FAULT_DAMAGED);
        enum fault fault = keeper->database.fault;
        if (fault == FAULT_NONE)
            return true;
        if (fault == FAULT_EMPTY)
            fault = create(keeper, &(struct replacement){.expected = &stamp}, error);
        else if (fault == FAULT_DAMAGED)
            fault = repair(keeper, &stamp, error);
        else
            break;
        if (fault != FAULT_NONE && fault != FAULT_OVERTAKEN)
            return fault == FAULT_DISK;
    }
    return file_explain(&keeper->database, path, error);
}

bool keeper_start_afresh(struct keeper *keeper, uint64_t seed, enum map_kind map,
                         struct error *error)
{
    if (keeper->on_disk)
        keeper_poll(keeper, keeper_patience(keeper));
    const struct database contents = draw_up_new_world(keeper, seed, map);
    if (!keeper->on_disk) {
        keeper_use(keeper, contents, false);
    } else {
        struct replacement replacement = {.keep_as = "old"};
        const enum fault fault = install(keeper, contents, &replacement, error);
        if (fault != FAULT_NONE && fault != FAULT_DISK)
            return false;
        if (fault == FAULT_NONE) {
            error_write(&keeper->notice, "the old world is kept as %s", replacement.kept.text);
            keeper_poll(keeper, keeper_patience(keeper));
        }
    }
    keeper->status.created = true;
    keeper_take_bearings(keeper, keeper_now(keeper));
    return true;
}
