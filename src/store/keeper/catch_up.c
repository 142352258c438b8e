/* Keeping the world at the present. One copy does a long catch-up, and the others take its
 * snapshots. */
#include "copy_id.h"
#include "parts.h"

#define POLL_EVERY        (WALL_SECOND * 7 / 10) /* every fourth frame: news takes under a second */
#define POLL_EVERY_HOSTED (WALL_SECOND / 10)     /* every frame */
#define WORKER_SILENCE    (6 * WALL_SECOND)      /* after which another takes over */

enum {
    LONG_SLICES = 25,      /* half a second of work */
    IDLE_WAITS_MOST = 150, /* WORKER_SILENCE, for when the clock stands still */
};

static tick_t present_tick(const struct keeper *keeper, wall_t now)
{
    return max64(anchor_at(keeper->head.anchor, now).tick, keeper_settled_tick(keeper));
}

bool keeper_doubts_clock(const struct keeper *keeper, wall_t now)
{
    const tick_t trusted = max64(keeper->head.trusted_tick, keeper->trusted_tick);
    return present_tick(keeper, now) - max64(keeper_settled_tick(keeper), trusted) > TICKS_PER_YEAR;
}

static tick_t goal(const struct keeper *keeper, wall_t now)
{
    return keeper_doubts_clock(keeper, now) ? keeper_settled_tick(keeper)
                                            : present_tick(keeper, now);
}

static int64_t slices_to_go(const struct keeper *keeper, wall_t now)
{
    return (goal(keeper, now) - keeper_world(keeper)->tick) /
           timeline_slice_ticks(&keeper->timeline);
}

void keeper_update_status(struct keeper *keeper, wall_t now)
{
    struct keeper_status *status = &keeper->status;
    keeper_find_viewer(keeper);
    status->behind = present_tick(keeper, now) - keeper_world(keeper)->tick;
    status->speed = anchor_speed(anchor_at(keeper->head.anchor, now));
    if (keeper_world(keeper)->tick < goal(keeper, now))
        status->pace = PACE_BEHIND;
    else
        status->pace = keeper_doubts_clock(keeper, now) ? PACE_DOUBTFUL : PACE_PRESENT;
    status->awaits_worker &= status->pace == PACE_BEHIND;
}

static bool drop_backlog(struct keeper *keeper, struct transaction_draft *draft)
{
    draft->head.anchor.tick = draft->head.written_tick;
    draft->head.trusted_tick = keeper->trusted_tick = 0;
    draft->head.worker = 0;
    return true;
}

bool keeper_drop_backlog(struct keeper *keeper, struct error *error)
{
    return (keeper->source == SOURCE_THROWAWAY || keeper_check_owner(keeper, error)) &&
           keeper_transact(keeper, (struct transaction){drop_backlog, .writes = true}, error);
}

void keeper_leave_file(struct keeper *keeper, const char *why)
{
    struct database copy = database_in_memory();
    database_start(&keeper->database);
    database_copy(&copy, &keeper->database);
    database_finish(&keeper->database);
    if (!database_is_sound(&copy)) {
        database_close(&copy); /* the file is locked, and the caller comes again */
        return;
    }
    if (keeper_adopt(keeper, &copy, SOURCE_THROWAWAY) == FAULT_NONE) {
        keeper_warn_unsaved(keeper, why);
        keeper_drop_backlog(keeper, NULL);
    }
}

static bool record_trust(struct keeper *keeper, struct transaction_draft *draft)
{
    draft->head.trusted_tick = keeper->trusted_tick;
    return true;
}

/* It holds for this run even if it cannot be written. */
void keeper_trust_clock(struct keeper *keeper)
{
    if (!keeper_check_owner(keeper, NULL))
        return;
    keeper->trusted_tick = present_tick(keeper, keeper_now(keeper));
    keeper_transact(keeper, (struct transaction){record_trust, .writes = true}, NULL);
}

/* Each of a worker's snapshots moves the anchor's time, and so shows that it is not stopped. */
static bool another_is_working(const struct keeper *keeper, wall_t now)
{
    const struct head *head = &keeper->head;
    return head->worker != 0 && head->worker != keeper->id &&
           now - head->anchor.time < WORKER_SILENCE && keeper->idle_waits < IDLE_WAITS_MOST &&
           !copy_id_has_died(head->worker, keeper->id);
}

static bool claim_work(struct keeper *keeper, struct transaction_draft *draft)
{
    draft->head.worker = keeper->id;
    return !another_is_working(keeper, keeper_now(keeper));
}

/* Returns whether this copy should leave the work to another. */
static bool share_work(struct keeper *keeper, wall_t now)
{
    if (keeper->source != SOURCE_FILE || slices_to_go(keeper, now) == 0)
        return false;
    if (slices_to_go(keeper, now) >= LONG_SLICES && keeper->head.worker != keeper->id &&
        keeper->status.saving == SAVING_ON && !another_is_working(keeper, now))
        keeper_transact(
            keeper, (struct transaction){claim_work, .writes = true, .can_be_put_off = true}, NULL);
    return another_is_working(keeper, now);
}

bool keeper_update(struct keeper *keeper)
{
    struct keeper_status *status = &keeper->status;
    const tick_t tick = keeper_world(keeper)->tick;
    const int64_t commands = keeper->timeline.now.commands;
    const int32_t reloads = status->reloads;

    keeper_fit_clock(keeper);
    if (keeper->owes_past_check)
        keeper_check_past(keeper, PAST_WHOLE, NULL);
    const wall_t poll_every = keeper->is_hosted ? POLL_EVERY_HOSTED : POLL_EVERY;
    if (status->awaits_worker || has_elapsed(keeper->polled, keeper_now(keeper), poll_every))
        keeper_poll(keeper);
    const wall_t now = keeper_now(keeper);
    if (!keeper_doubts_clock(keeper, now))
        keeper_tend_lease(keeper, now);

    status->awaits_worker = share_work(keeper, now);
    if (status->awaits_worker)
        keeper->idle_waits++;
    else
        timeline_run(&keeper->timeline, goal(keeper, now), keeper->options.pool);
    keeper_update_status(keeper, now);
    if (status->pace != PACE_DOUBTFUL && !status->awaits_worker) {
        keeper_tend_visitor(keeper);
        keeper_save_if_due(keeper, now);
        keeper_update_status(keeper, now);
    }
    return keeper_world(keeper)->tick != tick || keeper->timeline.now.commands != commands ||
           status->reloads != reloads;
}
