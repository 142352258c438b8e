/* Keeping the world at the present: catching up, and wrong clocks. */
#include "parts.h"

#define CLOCK_SLACK (10 * WALL_SECOND) /* a step back of less than this is waited out */
#define POLL_EVERY                                                                                 \
    (WALL_SECOND * 7 / 10) /* every fourth frame, so that news takes under a second */

wall_t keeper_now(const struct keeper *keeper)
{
    if (keeper->options.role == KEEPER_SCRIPT && keeper->status.saving == SAVING_THROWAWAY)
        return 0;
    return clamp64(keeper->options.read_clock(), -WALL_FARTHEST, WALL_FARTHEST);
}

struct anchor keeper_present(const struct keeper *keeper, wall_t now)
{
    struct anchor present = anchor_at(keeper->head.anchor, now);
    present.tick = max64(present.tick, keeper_world(keeper)->tick);
    return present;
}

/* The tick that the world has come to, or must come to, whatever the clock says. */
static tick_t settled_tick(const struct keeper *keeper)
{
    return max64(keeper->head.written_tick, keeper_world(keeper)->tick);
}

static bool clock_is_doubtful(const struct keeper *keeper, wall_t now)
{
    const tick_t certain = max64(settled_tick(keeper), keeper->head.trusted_tick);
    return keeper_present(keeper, now).tick - certain > TICKS_PER_YEAR;
}

static bool clock_was_set_back(const struct keeper *keeper, wall_t now)
{
    const struct anchor soon = anchor_at(keeper->head.anchor, now + CLOCK_SLACK);
    return soon.time > now + CLOCK_SLACK || soon.tick < keeper_world(keeper)->tick;
}

static tick_t goal(const struct keeper *keeper, wall_t now)
{
    return clock_is_doubtful(keeper, now) ? settled_tick(keeper) : keeper_present(keeper, now).tick;
}

void keeper_take_bearings(struct keeper *keeper, wall_t now)
{
    const struct anchor present = keeper_present(keeper, now);
    struct keeper_status *status = &keeper->status;
    status->behind = present.tick - keeper_world(keeper)->tick;
    status->speed = anchor_speed(present);
    if (keeper_world(keeper)->tick < goal(keeper, now))
        status->pace = PACE_BEHIND;
    else
        status->pace = clock_is_doubtful(keeper, now) ? PACE_DOUBTFUL : PACE_PRESENT;
}

static bool go_on_from_here(struct keeper *keeper, struct draft *draft)
{
    draft->head.anchor.tick = draft->head.written_tick = settled_tick(keeper);
    draft->head.anchor.time = keeper_now(keeper);
    draft->head.trusted_tick = 0;
    return true;
}

/* Another copy may have seen to it while this one waited for the lock. */
static bool mend_clock(struct keeper *keeper, struct draft *draft)
{
    return clock_was_set_back(keeper, keeper_now(keeper)) && go_on_from_here(keeper, draft);
}

void keeper_drop_backlog(struct keeper *keeper)
{
    keeper_write(keeper, (struct change){URGENCY_NEEDED, go_on_from_here, NULL}, NULL);
}

void keeper_leave_file(struct keeper *keeper, const char *why)
{
    keeper_go_unsaved(keeper, why);
    keeper_drop_backlog(keeper);
}

static bool trust(struct keeper *keeper, struct draft *draft)
{
    draft->head.trusted_tick = keeper_present(keeper, keeper_now(keeper)).tick;
    return true;
}

void keeper_trust_clock(struct keeper *keeper)
{
    keeper_write(keeper, (struct change){URGENCY_NEEDED, trust, NULL}, NULL);
}

enum urgency keeper_upkeep(const struct keeper *keeper)
{
    const bool can_wait =
        keeper->options.role != KEEPER_SCRIPT && keeper->status.saving != SAVING_FAILED;
    return can_wait ? URGENCY_CHORE : URGENCY_NEEDED;
}

static void do_chores(struct keeper *keeper, wall_t now)
{
    if (keeper->on_disk && has_elapsed(keeper->polled, now, POLL_EVERY)) {
        keeper_poll(keeper,
                    keeper->options.role == KEEPER_SCRIPT ? PATIENCE_SCRIPT : PATIENCE_NONE);
        if (keeper->database.fault != FAULT_BUSY)
            keeper->polled = now;
    }
    if (clock_was_set_back(keeper, now))
        keeper_write(keeper, (struct change){keeper_upkeep(keeper), mend_clock, NULL}, NULL);
    if (!clock_is_doubtful(keeper, now)) {
        keeper_tend_lease(keeper, now);
        keeper_rejoin_if_due(keeper, now);
        keeper_snapshot_if_due(keeper, now);
    }
}

bool keeper_update(struct keeper *keeper)
{
    const tick_t tick = keeper_world(keeper)->tick;
    const int64_t commands = keeper->timeline.now.commands;
    const int32_t reloads = keeper->status.reloads;
    const wall_t now = keeper_now(keeper);
    do_chores(keeper, now);
    timeline_run(&keeper->timeline, goal(keeper, now), keeper->options.pool);
    keeper_take_bearings(keeper, now);
    return keeper_world(keeper)->tick != tick || keeper->timeline.now.commands != commands ||
           keeper->status.reloads != reloads;
}

int32_t keeper_wait_milliseconds(const struct keeper *keeper)
{
    const wall_t since = keeper_now(keeper) - keeper->head.anchor.time;
    return TICK_MILLISECONDS - (int32_t)floor_modulo(since, TICK_MILLISECONDS);
}
