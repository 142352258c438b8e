/* Getting a world that ran on in memory back onto the disk, once that takes writes again. */
#include "parts.h"

#define REJOIN_EVERY (10 * WALL_SECOND)

static bool has_parted(const struct keeper *keeper)
{
    return keeper->options.role == KEEPER_PLAYER && !keeper->on_disk &&
           keeper->status.saving == SAVING_FAILED && keeper->path.text[0];
}

static bool has_unsaved_commands(const struct keeper *keeper)
{
    return keeper->head.commands > keeper->commands_at_parting;
}

static void append_commands(struct keeper *keeper, struct database *file, struct head *head)
{
    database_start(&keeper->database, PATIENCE_NONE);
    while (head->commands < keeper->head.commands && database_is_sound(file)) {
        struct entry entry;
        if (tables_read_entries(&keeper->database, head->commands + 1, 1, &entry))
            tables_add_entry(file, head, &entry);
        else
            database_fail(file, FAULT_DAMAGED);
    }
}

/* Other copies may have run on without these commands, so their snapshots have to go. */
static void bring_up_to_date(struct keeper *keeper, struct database *file, struct head head)
{
    append_commands(keeper, file, &head);
    tables_drop_snapshots(file, &head);
    tables_add_snapshot(file, &head, keeper->timeline.now);
    head.seen_slot = head.latest_slot;
    head.written_tick = max64(head.written_tick, keeper->head.written_tick);
    head.trusted_tick = keeper->head.trusted_tick;
    head.anchor = keeper_present(keeper, keeper_now(keeper));
    head.anchor.tick = max64(head.anchor.tick, head.written_tick);
    head.lease_holder = keeper->head.lease_holder;
    tables_write_head(file, &head);
    database_run(file, "COMMIT");
}

/* FAULT_OVERTAKEN if the file and this copy each have history that the other lacks. */
static enum fault write_back(struct keeper *keeper, int32_t patience_milliseconds)
{
    struct stamp stamp;
    struct database file = file_connect(keeper->path.text, patience_milliseconds, &stamp);
    database_run(&file, "BEGIN IMMEDIATE");
    const struct head head = tables_read_head(&file);
    const bool has_news = head.commands != keeper->commands_at_parting;
    if (head.id != keeper->head.id || head.rules != RULES_VERSION ||
        (has_news && has_unsaved_commands(keeper)))
        database_fail(&file, FAULT_OVERTAKEN);
    if (database_is_sound(&file) && !has_news)
        bring_up_to_date(keeper, &file, head);
    database_close(&file);
    if (file.fault != FAULT_EMPTY)
        return file.fault;
    struct replacement whole = {.contents = &keeper->database,
                                .expected = &stamp,
                                .patience_milliseconds = patience_milliseconds};
    return file_replace(keeper->path.text, &whole).fault;
}

static void rejoin(struct keeper *keeper, int32_t patience_milliseconds)
{
    keeper->rejoin_tried = keeper_now(keeper);
    const enum fault fault = file_create(keeper->path.text, NULL)
                                 ? write_back(keeper, patience_milliseconds)
                                 : FAULT_DISK;
    if (fault == FAULT_OVERTAKEN && has_unsaved_commands(keeper))
        keeper_warn_unsaved(keeper, "its file has gone another way; quit to keep both");
    if (fault != FAULT_NONE)
        return;
    keeper->status.saving = SAVING_ON;
    struct error why;
    if (!keeper_connect(keeper, false, &why))
        keeper_go_unsaved(keeper, why.text);
}

void keeper_rejoin_if_due(struct keeper *keeper, wall_t now)
{
    if (has_parted(keeper) && has_elapsed(keeper->rejoin_tried, now, REJOIN_EVERY))
        rejoin(keeper, PATIENCE_CHORE);
}

static void keep_beside_file(struct keeper *keeper)
{
    sqlite3_int64 size = 0;
    uint8_t *pages = sqlite3_serialize(keeper->database.connection, "main", &size, 0);
    struct world_path kept;
    if (pages && file_write_beside(keeper->path.text, "unsaved",
                                   (struct bytes){pages, (size_t)size}, &kept)) {
        error_write(&keeper->notice, "the world with your unsaved changes is kept as %s",
                    kept.text);
        keeper->status.saving = SAVING_THROWAWAY;
    }
    sqlite3_free(pages);
}

void keeper_rescue(struct keeper *keeper)
{
    if (has_parted(keeper))
        rejoin(keeper, keeper_patience(keeper));
    if (has_parted(keeper) && has_unsaved_commands(keeper))
        keep_beside_file(keeper);
}
