/* When snapshots are written. One is only a shortcut: the anchor and the journal say it all. */
#include "parts.h"

#define SNAPSHOT_TICKS         (15 * TICKS_PER_MINUTE) /* less is not worth a write */
#define SNAPSHOT_SPACING       (10 * WALL_SECOND)      /* at speed */
#define SNAPSHOT_AFTER_COMMAND (5 * WALL_SECOND)
#define SNAPSHOT_RETRY         (600 * WALL_SECOND) /* while the disk refuses */
#define WORKER_SPACING         (2 * WALL_SECOND)   /* in a long catch-up */

enum { WORKER_SLICES = 100 /* WORKER_SPACING, for when the clock stands still */ };

static bool is_owner_playing(const struct keeper *keeper)
{
    return keeper->options.role == KEEPER_PLAYER && !keeper->options.is_visit;
}

static bool is_watching(const struct keeper *keeper)
{
    return is_owner_playing(keeper) && keeper->status.behind < SNAPSHOT_TICKS;
}

/* A player counts from their own last snapshot, so that dumps cannot keep them from ever noting
 * what they have seen. */
static bool is_stale(const struct keeper *keeper)
{
    const tick_t since = is_watching(keeper) ? keeper->seen_tick : keeper->head.snapshot_tick;
    return keeper_world(keeper)->tick - since >= SNAPSHOT_TICKS;
}

static bool is_worker(const struct keeper *keeper)
{
    return keeper->head.worker == keeper->id;
}

static bool has_seen_more(const struct keeper *keeper)
{
    const struct head *head = &keeper->head;
    return is_watching(keeper) && (head->seen_slot != head->latest_slot ||
                                   keeper_world(keeper)->tick > head->snapshot_tick);
}

static bool needs_snapshot(const struct keeper *keeper, bool is_closing)
{
    return keeper->owes_snapshot || is_stale(keeper) || is_worker(keeper) ||
           (is_closing && !keeper->options.is_visit &&
            (keeper->owes_viewpoint || has_seen_more(keeper)));
}

/* It asks again what is needed, as another copy may have written since this one last looked. */
static bool write_what_is_owed(struct keeper *keeper, struct transaction_draft *draft)
{
    const bool is_closing = *(const bool *)draft->context;
    struct head *head = &draft->head;
    if (!needs_snapshot(keeper, is_closing))
        return keeper_owes_lag(keeper, is_closing);
    if (keeper_world(keeper)->tick >= head->snapshot_tick) {
        tables_add_snapshot(&keeper->database, head, keeper->timeline.now);
        unsaved_write(&keeper->timeline.unsaved, &keeper->database, head);
    }
    if (is_watching(keeper))
        head->seen_slot = head->latest_slot;
    if (keeper->owes_viewpoint && !keeper->options.is_visit)
        tables_write_viewpoint(&keeper->database, PLAYER_OWNER, keeper->viewpoint);
    if (is_worker(keeper) && (is_closing || keeper->status.pace != PACE_BEHIND))
        head->worker = 0;
    return true;
}

static void save(struct keeper *keeper, bool is_closing)
{
    const bool writes_snapshot = needs_snapshot(keeper, is_closing);
    const struct transaction saving = {write_what_is_owed, &is_closing, .writes = true,
                                       .can_be_put_off =
                                           !is_closing || keeper->options.role != KEEPER_PLAYER};
    const bool saved = keeper_transact(keeper, saving, NULL);
    if (keeper->status.delay == DELAY_LOCK)
        return;
    keeper->save_tried = keeper_now(keeper);
    keeper->slices = 0;
    if (!saved || !writes_snapshot)
        return;
    keeper->owes_snapshot = keeper->owes_viewpoint = false;
    if (is_watching(keeper))
        keeper->seen_tick = keeper_world(keeper)->tick;
}

static bool is_due(const struct keeper *keeper, wall_t now)
{
    const bool after_command =
        keeper->owes_snapshot && has_elapsed(keeper->commanded, now, SNAPSHOT_AFTER_COMMAND);
    const bool is_wanted = after_command || is_stale(keeper);
    if (keeper->status.saving == SAVING_FAILED)
        return is_wanted && has_elapsed(keeper->save_tried, now, SNAPSHOT_RETRY);
    if (is_worker(keeper))
        return keeper->status.pace != PACE_BEHIND || keeper->slices >= WORKER_SLICES ||
               has_elapsed(keeper->save_tried, now, WORKER_SPACING);
    return keeper_owes_lag(keeper, false) ||
           (is_wanted && has_elapsed(keeper->save_tried, now, SNAPSHOT_SPACING));
}

/* A throwaway world has no other use for a snapshot. */
static bool has_keyframes_to_write(const struct keeper *keeper)
{
    return keeper->timeline.unsaved.keyframe_count > 0 && is_stale(keeper);
}

void keeper_save_if_due(struct keeper *keeper, wall_t now)
{
    keeper_save_sightings(keeper, false);
    keeper->slices = is_worker(keeper) ? keeper->slices + 1 : 0;
    if (keeper->source == SOURCE_THROWAWAY ? has_keyframes_to_write(keeper) : is_due(keeper, now))
        save(keeper, false);
}

void keeper_save(struct keeper *keeper)
{
    if (keeper->owes_past_check)
        keeper_check_past(keeper, PAST_WHOLE, NULL);
    keeper_save_sightings(keeper, true);
    if (keeper->options.is_visit)
        keeper_save_visit(keeper);
    if (keeper->source == SOURCE_FILE && keeper->options.role != KEEPER_VERIFIER &&
        (needs_snapshot(keeper, true) || keeper_owes_lag(keeper, true)))
        save(keeper, true);
}
