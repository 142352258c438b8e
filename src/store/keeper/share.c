/* Sharing one file with other copies: following what they write, and writing in turn. */
#include "parts.h"

enum {
    RECONNECTS_MOST = 3, /* in one transaction */
    NAP_MILLISECONDS_MOST = 16,
};

static struct land *land_for(struct keeper *keeper, struct database *database,
                             const struct head *head)
{
    if (!keeper->land || keeper->land_hash != head->land_hash) {
        land_release(keeper->land);
        keeper->land = tables_read_land(database, head, keeper->options.pool);
        keeper->land_hash = head->land_hash;
    }
    return keeper->land;
}

static void begin_other_world(struct keeper *keeper, struct database *database,
                              const struct head *head)
{
    keeper->status.generation++;
    keeper->seen_tick = head->seen_slot == head->latest_slot ? head->snapshot_tick : 0;
    keeper_recall_viewpoint(keeper, database,
                            keeper->options.is_visit ? PLAYER_NOBODY : PLAYER_OWNER);
    keeper->owes_snapshot = false;
    keeper->trusted_tick = 0;
    keeper_recall_lag(keeper, head);
}

static void reload(struct keeper *keeper, struct database *database, const struct head *head)
{
    struct land *land = land_for(keeper, database, head);
    struct timeline loaded =
        timeline_begin(database, head, tables_read_snapshot(database, land, head->latest_slot));
    if (database_is_sound(database) && head->id != keeper->head.id)
        begin_other_world(keeper, database, head);
    if (!database_is_sound(database)) {
        timeline_free(&loaded);
        return;
    }
    timeline_free(&keeper->timeline);
    keeper->timeline = loaded;
    keeper->status.reloads++;
}

/* Whether the world in hand is still on the way to the present, and a good place to go on from. */
static bool can_go_on(const struct keeper *keeper, const struct head *head)
{
    const struct world *world = keeper->timeline.now.world;
    const tick_t present = anchor_at(head->anchor, keeper_read_clock(keeper)).tick;
    return world && head->id == keeper->head.id &&
           world->tick <= max64(present, head->written_tick) &&
           world->tick + timeline_slice_ticks(&keeper->timeline) >= head->snapshot_tick;
}

void keeper_follow(struct keeper *keeper, struct database *database)
{
    const int64_t version = database_version(database);
    if (version == keeper->version)
        return;
    const struct head head = tables_open(database);
    if (database_is_sound(database) &&
        !(can_go_on(keeper, &head) && timeline_read_ahead(&keeper->timeline, database, &head)))
        reload(keeper, database, &head);
    if (database_is_sound(database)) {
        keeper->head = head;
        keeper->version = version;
        timeline_keep_past(&keeper->timeline, head.snapshot_tick);
        keeper->idle_waits = 0;
        keeper_fit_clock(keeper);
    }
}

void keeper_warn_unsaved(struct keeper *keeper, const char *why)
{
    keeper->status.saving = SAVING_FAILED;
    error_write(&keeper->status.why_unsaved, "this world is not being saved: %s", why);
}

/* A nap of random length, so that copies which met once do not meet again. */
bool keeper_wait_for_lock(struct keeper *keeper, int64_t *waited_milliseconds)
{
    const struct patience *patience = &keeper->options.patience;
    if (!patience->lasts || !patience->lasts(patience->context, *waited_milliseconds))
        return false;
    *waited_milliseconds += sqlite3_sleep(1 + (uint8_t)tables_new_id() % NAP_MILLISECONDS_MOST);
    return true;
}

static struct head draft_head(const struct keeper *keeper)
{
    struct head head = keeper->head;
    head.anchor = anchor_at(head.anchor, keeper_now(keeper));
    head.written_tick = keeper_settled_tick(keeper);
    keeper_record_lag(keeper, &head);
    return head;
}

/* One try. Returns whether the work was done; if not, the database may have a fault. */
static bool run(struct keeper *keeper, const struct transaction *transaction, struct error *error)
{
    struct database *database = &keeper->database;
    database_start(database);
    database_run(database, transaction->writes ? "BEGIN IMMEDIATE" : "BEGIN");
    keeper_fit_clock(keeper);
    keeper_follow(keeper, database);
    struct transaction_draft draft = {transaction->writes ? draft_head(keeper) : keeper->head,
                                      transaction->context, error};
    const bool done = database_is_sound(database) && transaction->work(keeper, &draft);
    if (done && transaction->writes) {
        tables_write_head(database, &draft.head);
        database_commit(database);
    }
    database_finish(database);
    if (!done || !database_is_sound(database))
        return false;
    if (transaction->writes) {
        keeper->head = draft.head;
        timeline_keep_past(&keeper->timeline, draft.head.snapshot_tick);
        keeper->lag_changed = false;
        if (keeper->source == SOURCE_FILE)
            keeper->status.saving = SAVING_ON;
    }
    return true;
}

/* Leaves `why` set after a fault. */
static enum fault attempt(struct keeper *keeper, const struct transaction *transaction, bool *done,
                          struct error *why)
{
    if (keeper->source == SOURCE_NONE ||
        (keeper->source == SOURCE_STAND_IN && transaction->writes)) {
        const enum fault fault = keeper_connect(keeper, NULL, why);
        if (fault != FAULT_NONE)
            return fault == FAULT_BUSY ? FAULT_BUSY : FAULT_DISK; /* there is no more to try */
    }
    *done = run(keeper, transaction, why);
    const enum fault fault = keeper->database.fault;
    keeper->suspects_past |= fault == FAULT_DAMAGED;
    if (fault != FAULT_NONE)
        file_explain(&keeper->database, keeper->path.text, why);
    if (fault != FAULT_NONE && fault != FAULT_BUSY && fault != FAULT_DISK &&
        keeper->source == SOURCE_FILE)
        keeper->source = SOURCE_NONE;
    return fault;
}

bool keeper_transact(struct keeper *keeper, struct transaction transaction, struct error *error)
{
    struct error why = {""};
    bool done = false;
    int64_t waited = 0;
    int32_t reconnects = 0;
    enum fault fault = FAULT_NONE;
    for (bool again = true; again;) {
        keeper->status.delay = DELAY_NONE;
        fault = attempt(keeper, &transaction, &done, &why);
        if (fault == FAULT_BUSY)
            again = !transaction.can_be_put_off && keeper_wait_for_lock(keeper, &waited);
        else
            again = fault != FAULT_NONE && fault != FAULT_DISK && ++reconnects <= RECONNECTS_MOST;
    }
    if (fault == FAULT_BUSY) {
        keeper->status.delay = DELAY_LOCK;
    } else if (fault != FAULT_NONE) {
        keeper_warn_unsaved(keeper, why.text);
        error_write(&why, "%s%s", transaction.writes ? "nothing was changed: " : "", why.text);
    }
    if (!done)
        error_write(error, "%s", why.text);
    keeper_update_status(keeper, keeper_now(keeper));
    return done;
}

static bool do_nothing(struct keeper *keeper, struct transaction_draft *draft)
{
    (void)keeper;
    (void)draft;
    return true;
}

/* Most polls find nothing new, and this costs far less than a transaction. */
static bool is_up_to_date(struct keeper *keeper)
{
    struct database *database = &keeper->database;
    if (keeper->source != SOURCE_FILE || keeper->status.delay != DELAY_NONE)
        return false;
    const int64_t version = file_version(database);
    return database_is_sound(database) && version == keeper->version;
}

void keeper_poll(struct keeper *keeper)
{
    /* After a failure, only a write tries to connect again. */
    const bool can_poll = keeper->source == SOURCE_FILE ||
                          (keeper->source == SOURCE_NONE && keeper->status.saving == SAVING_ON);
    if (!can_poll || is_up_to_date(keeper) ||
        keeper_transact(keeper, (struct transaction){do_nothing, .can_be_put_off = true}, NULL) ||
        keeper->status.delay != DELAY_LOCK)
        keeper->polled = keeper_now(keeper);
}
