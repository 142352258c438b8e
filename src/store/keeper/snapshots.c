/* When snapshots are written. One is only a shortcut: the anchor and the journal say it all. */
#include "parts.h"

#define SNAPSHOT_TICKS         (15 * TICKS_PER_MINUTE) /* less is not worth a write */
#define SNAPSHOT_SPACING       (10 * WALL_SECOND)      /* in a catch-up, or at speed */
#define SNAPSHOT_AFTER_COMMAND (5 * WALL_SECOND)
#define SNAPSHOT_RETRY         (600 * WALL_SECOND) /* while the disk refuses */

static bool is_watching(const struct keeper *keeper)
{
    return keeper->options.role == KEEPER_PLAYER && keeper->status.behind < SNAPSHOT_TICKS;
}

/* A player counts from their own last snapshot, so that dumps cannot keep them from ever noting
 * what they have seen. */
static bool is_stale(const struct keeper *keeper)
{
    const tick_t since = is_watching(keeper) ? keeper->seen_tick : keeper->head.snapshot_tick;
    return keeper_world(keeper)->tick - since >= SNAPSHOT_TICKS;
}

static bool is_needed(const struct keeper *keeper)
{
    return keeper->owes_snapshot || is_stale(keeper);
}

static bool write_snapshot(struct keeper *keeper, struct draft *draft)
{
    struct head *head = &draft->head;
    if (keeper_world(keeper)->tick >= head->snapshot_tick)
        tables_add_snapshot(&keeper->database, head, keeper->timeline.now);
    if (is_watching(keeper))
        head->seen_slot = head->latest_slot;
    if (keeper->owes_viewpoint)
        tables_write_viewpoint(&keeper->database, keeper->viewpoint);
    return true;
}

/* Another copy may have written one since this one last looked. */
static bool write_snapshot_if_needed(struct keeper *keeper, struct draft *draft)
{
    return is_needed(keeper) && write_snapshot(keeper, draft);
}

static void save(struct keeper *keeper, bool (*make)(struct keeper *, struct draft *),
                 enum urgency urgency)
{
    keeper->snapshot_tried = keeper_now(keeper);
    if (!keeper_write(keeper, (struct change){urgency, make, NULL}, NULL))
        return;
    keeper->owes_snapshot = keeper->owes_viewpoint = false;
    if (is_watching(keeper))
        keeper->seen_tick = keeper_world(keeper)->tick;
}

void keeper_snapshot_if_due(struct keeper *keeper, wall_t now)
{
    if (!keeper->on_disk)
        return;
    const bool failing = keeper->status.saving == SAVING_FAILED;
    const bool rested =
        has_elapsed(keeper->snapshot_tried, now, failing ? SNAPSHOT_RETRY : SNAPSHOT_SPACING);
    const bool after_command =
        keeper->owes_snapshot && has_elapsed(keeper->commanded, now, SNAPSHOT_AFTER_COMMAND);
    if (rested && (after_command || is_stale(keeper)))
        save(keeper, write_snapshot_if_needed, URGENCY_CHORE);
}

void keeper_save(struct keeper *keeper)
{
    keeper_rescue(keeper);
    if (!keeper->on_disk)
        return;
    const struct head *head = &keeper->head;
    const bool seen_more =
        is_watching(keeper) &&
        (head->seen_slot != head->latest_slot || keeper_world(keeper)->tick > head->snapshot_tick);
    if (keeper->owes_viewpoint || seen_more)
        save(keeper, write_snapshot, URGENCY_DURABLE);
    else if (is_needed(keeper))
        save(keeper, write_snapshot_if_needed, URGENCY_CHORE);
}

bool keeper_viewpoint(const struct keeper *keeper, struct viewpoint *viewpoint)
{
    *viewpoint = keeper->viewpoint;
    return keeper->has_viewpoint;
}

void keeper_set_viewpoint(struct keeper *keeper, struct viewpoint viewpoint)
{
    const struct viewpoint *old = &keeper->viewpoint;
    keeper->owes_viewpoint |= !keeper->has_viewpoint || old->light != viewpoint.light ||
                              !point_equal(old->centre, viewpoint.centre) ||
                              !point_equal(old->cursor, viewpoint.cursor);
    keeper->viewpoint = viewpoint;
    keeper->has_viewpoint = true;
}

struct world *keeper_last_seen(struct keeper *keeper)
{
    const struct world *world = keeper_world(keeper);
    struct world *seen = NULL;
    if (keeper->head.seen_slot != keeper->head.latest_slot) {
        struct database *database = &keeper->database;
        database_start(database, keeper_patience(keeper));
        database_run(database, "BEGIN");
        const struct head head = tables_read_head(database);
        if (head.id == keeper->head.id)
            seen = tables_read_snapshot(database, world->land, head.seen_slot).world;
        database_finish(database);
    }
    return seen ? seen : world_copy(world);
}
