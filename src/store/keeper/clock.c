/* Clocks that are wrong, or that disagree.
 *
 * No clock ever shifts the anchor, so each moment of the calendar is counted once. When a clock
 * reads earlier than the world has lived, the keeper adds a lag to it, and the world runs on. As
 * soon as the clock alone reaches the world again, because it was corrected or after a long
 * absence, the lag is dropped. The file keeps the lag of one machine, for its next run. */
#include "copy_id.h"
#include "parts.h"

#define CLOCK_SLACK (10 * WALL_SECOND)   /* a step back of less than this is waited out */
#define SHORT_LAG   (1800 * WALL_SECOND) /* the time between two snapshots, and as much again */

tick_t keeper_settled_tick(const struct keeper *keeper)
{
    return max64(keeper->head.written_tick, keeper_world(keeper)->tick);
}

static wall_t read_bare_clock(const struct keeper *keeper)
{
    const enum keeper_role role = keeper->options.role;
    const bool stands_still = role == KEEPER_SCRIPT || role == KEEPER_VERIFIER;
    if (keeper->status.saving == SAVING_THROWAWAY && stands_still)
        return 0;
    return clamp64(keeper->options.read_clock(), -WALL_FARTHEST, WALL_FARTHEST);
}

wall_t keeper_read_clock(const struct keeper *keeper)
{
    return min64(read_bare_clock(keeper) + keeper->lag, WALL_FARTHEST);
}

static wall_t lived_until(const struct keeper *keeper)
{
    return anchor_time_of(keeper->head.anchor, keeper_settled_tick(keeper));
}

wall_t keeper_now(const struct keeper *keeper)
{
    return max64(keeper_read_clock(keeper), lived_until(keeper));
}

static wall_t recorded_lag(const struct keeper *keeper, const struct head *head)
{
    return head->lag_machine == copy_id_machine(keeper->id) ? head->lag : 0;
}

void keeper_recall_lag(struct keeper *keeper, const struct head *head)
{
    keeper->lag = recorded_lag(keeper, head);
    keeper->lag_changed = false;
}

void keeper_fit_clock(struct keeper *keeper)
{
    const wall_t clock = read_bare_clock(keeper);
    const wall_t lived = lived_until(keeper);
    const wall_t counted = max64(lived, keeper->head.anchor.time);
    const wall_t lag = keeper->lag;
    if (clock + CLOCK_SLACK >= counted)
        keeper->lag = 0;
    else if (clock + lag + CLOCK_SLACK < lived)
        keeper->lag = lived - clock;
    else if (lag >= SHORT_LAG && counted - clock + CLOCK_SLACK < lag / 2)
        keeper->lag = counted - clock; /* over halfway in one step: a correction, not an absence */
    keeper->lag_changed |= keeper->lag != lag;
}

bool keeper_owes_lag(const struct keeper *keeper, bool is_closing)
{
    if (keeper->lag == 0)
        return recorded_lag(keeper, &keeper->head) != 0;
    /* Unless the file says how far this run came, the next might drop a short lag and show less. */
    const bool has_run_on = lived_until(keeper) > keeper->head.anchor.time + CLOCK_SLACK;
    return keeper->lag_changed || (is_closing && keeper->lag < SHORT_LAG && has_run_on);
}

void keeper_record_lag(const struct keeper *keeper, struct head *head)
{
    if (keeper->lag != 0 || recorded_lag(keeper, head) != 0) {
        head->lag_machine = copy_id_machine(keeper->id);
        head->lag = keeper->lag;
    }
}

int32_t keeper_wait_milliseconds(const struct keeper *keeper)
{
    enum { FOR_ANOTHER_WORKER = 50 };
    if (keeper->status.awaits_worker)
        return FOR_ANOTHER_WORKER;
    const wall_t since = keeper_read_clock(keeper) - keeper->head.anchor.time;
    return TICK_MILLISECONDS - (int32_t)floor_modulo(since, TICK_MILLISECONDS);
}
