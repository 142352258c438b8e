/* Sharing one file with other copies: following what they write, and writing in turn. */
#include "parts.h"

enum { WRITE_ATTEMPTS = 3 };

/* Loading land is dear, so it is kept for as long as the file has the same. */
static struct land *land_for(struct keeper *keeper, const struct head *head)
{
    if (keeper->land && keeper->land->hash == (uint64_t)head->land_hash)
        return keeper->land;
    land_release(keeper->land);
    keeper->land = tables_read_land(&keeper->database);
    if (keeper->land && keeper->land->hash != (uint64_t)head->land_hash)
        database_fail(&keeper->database, FAULT_DAMAGED);
    return keeper->land;
}

static void reload(struct keeper *keeper, const struct head *head)
{
    struct land *land = land_for(keeper, head);
    const struct timeline loaded = timeline_load(&keeper->database, head, land, head->latest_slot);
    if (!loaded.now.world)
        return;
    timeline_free(&keeper->timeline);
    keeper->timeline = loaded;
    keeper->status.reloads++;
    if (head->id != keeper->head.id) {
        keeper->status.generation++;
        keeper->seen_tick = head->seen_slot == head->latest_slot ? head->snapshot_tick : 0;
        keeper->has_viewpoint = tables_read_viewpoint(&keeper->database, land, &keeper->viewpoint);
        keeper->owes_viewpoint = keeper->owes_snapshot = false;
    }
}

/* Whether the world in hand is still on the way to the present, and a good place to go on from. */
static bool can_go_on(const struct keeper *keeper, const struct head *head)
{
    const struct world *world = keeper->timeline.now.world;
    return world && head->id == keeper->head.id &&
           world->tick <= anchor_at(head->anchor, keeper_now(keeper)).tick &&
           world->tick + timeline_slice_ticks(&keeper->timeline) >= head->snapshot_tick;
}

void keeper_follow(struct keeper *keeper)
{
    struct database *database = &keeper->database;
    const int64_t version = database_version(database);
    if (version == keeper->version)
        return;
    const struct head head = tables_read_head(database);
    if (database_is_sound(database) &&
        !(can_go_on(keeper, &head) && timeline_read_ahead(&keeper->timeline, database, &head)))
        reload(keeper, &head);
    if (database_is_sound(database)) {
        keeper->head = head;
        keeper->version = version;
    }
}

void keeper_poll(struct keeper *keeper, int32_t patience_milliseconds)
{
    struct database *database = &keeper->database;
    database_start(database, patience_milliseconds);
    if (database_version(database) != keeper->version) {
        database_run(database, "BEGIN");
        keeper_follow(keeper);
        database_finish(database);
    }
    if (!database_is_sound(database))
        keeper_recover(keeper, URGENCY_CHORE, NULL);
}

bool keeper_recover(struct keeper *keeper, enum urgency urgency, struct error *error)
{
    const enum fault fault = keeper->database.fault;
    struct error why;
    file_explain(&keeper->database, keeper->path.text, &why);
    if (fault == FAULT_NEWER)
        error_write(&why, "a newer thorp has taken over %s; quit and start again",
                    keeper->path.text);

    if (fault == FAULT_DAMAGED || fault == FAULT_EMPTY) {
        if (keeper->on_disk && !keeper_connect(keeper, fault == FAULT_DAMAGED, &why))
            keeper_go_unsaved(keeper, why.text);
    } else if (fault == FAULT_DISK && urgency != URGENCY_NEEDED) {
        keeper_warn_unsaved(keeper, why.text);
        return error_set(error, "cannot save to %s", why.text);
    } else if (fault == FAULT_BUSY) {
        return error_set(error, "%s", why.text);
    } else {
        keeper_go_unsaved(keeper, why.text);
    }
    error_write(error, "%s", why.text);
    return urgency != URGENCY_CHORE;
}

static bool try_write(struct keeper *keeper, struct change change, struct error *error)
{
    struct database *database = &keeper->database;
    database_start(database,
                   change.urgency == URGENCY_CHORE ? PATIENCE_CHORE : keeper_patience(keeper));
    database_run(database, "BEGIN IMMEDIATE");
    keeper_follow(keeper);
    struct draft draft = {keeper->head, change.context, error};
    draft.head.anchor = keeper_present(keeper, keeper_now(keeper));
    const bool made = database_is_sound(database) && change.make(keeper, &draft);
    if (made) {
        tables_write_head(database, &draft.head);
        database_run(database, "COMMIT");
    }
    database_finish(database);
    if (!made || !database_is_sound(database))
        return false;
    keeper->head = draft.head;
    if (keeper->on_disk)
        keeper->status.saving = SAVING_ON;
    return true;
}

bool keeper_write(struct keeper *keeper, struct change change, struct error *error)
{
    bool written = false;
    for (int32_t attempt = 0; attempt < WRITE_ATTEMPTS; attempt++) {
        if (change.urgency == URGENCY_DURABLE && !keeper->on_disk &&
            keeper->status.saving == SAVING_FAILED)
            return error_set(error, "%s", keeper->status.why_unsaved.text);
        written = try_write(keeper, change, error);
        if (database_is_sound(&keeper->database) || !keeper_recover(keeper, change.urgency, error))
            break;
    }
    keeper_take_bearings(keeper, keeper_now(keeper));
    return written;
}
