/* Pause and speed: a lease on the anchor, which ends with the copy that holds it. */
#include "copy_id.h"
#include "parts.h"

enum { RENEW_AT_STEPS = LEASE_STEPS / 2, PAUSE_GROWTH = 4 };

/* The lease of a copy on another machine is left to lapse. */
static bool holder_has_died(const struct keeper *keeper)
{
    return keeper->head.anchor.lease_steps > 0 &&
           copy_id_has_died(keeper->head.lease_holder, keeper->id);
}

/* Nobody knows when it died. A pause counts as over since the last write, so no time is lost. */
static bool break_lease(struct keeper *keeper, struct transaction_draft *draft)
{
    struct anchor *anchor = &draft->head.anchor;
    if (anchor->speed == SPEED_PAUSED)
        *anchor = keeper->head.anchor;
    anchor->lease_steps = 0;
    *anchor = anchor_at(*anchor, keeper_now(keeper));
    return holder_has_died(keeper);
}

static bool take_lease(struct keeper *keeper, struct transaction_draft *draft)
{
    const struct lease *lease = draft->context;
    draft->head.anchor.speed = lease->speed;
    draft->head.anchor.lease_steps = lease->steps;
    draft->head.lease_holder = keeper->id;
    return true;
}

static bool holds_lease(const struct keeper *keeper)
{
    return keeper->lease.steps > 0 && keeper->head.lease_holder == keeper->id;
}

static bool rewrite_lease(struct keeper *keeper, struct transaction_draft *draft)
{
    return holds_lease(keeper) && take_lease(keeper, draft);
}

bool keeper_set_speed(struct keeper *keeper, int32_t speed, struct error *error)
{
    if (!keeper_check_owner(keeper, error))
        return false;
    if (speed < SPEED_PAUSED || speed > SPEED_FASTEST)
        return error_set(error, "there is no speed %d; the most is %d", speed, SPEED_FASTEST);
    struct lease lease = {speed, speed == SPEED_NORMAL ? 0 : LEASE_STEPS};
    if (!keeper_transact(keeper, (struct transaction){take_lease, &lease, .writes = true}, error))
        return false;
    keeper->lease = lease;
    return true;
}

/* A pause is taken for longer each time, so that a paused copy soon lets the disk rest. */
static void renew(struct keeper *keeper)
{
    struct lease lease = keeper->lease;
    if (lease.speed == SPEED_PAUSED)
        lease.steps = min64(lease.steps * PAUSE_GROWTH, LEASE_STEPS_MOST);
    const struct transaction renewal = {rewrite_lease, &lease, .writes = true,
                                        .can_be_put_off = true};
    if (keeper_transact(keeper, renewal, NULL))
        keeper->lease = lease;
    else if (keeper->status.delay == DELAY_NONE)
        keeper->lease.steps = 0; /* the disk refuses, so it lapses */
}

void keeper_tend_lease(struct keeper *keeper, wall_t now)
{
    if (holds_lease(keeper)) {
        if (anchor_at(keeper->head.anchor, now).lease_steps <= RENEW_AT_STEPS)
            renew(keeper);
    } else if (keeper->status.saving == SAVING_ON && holder_has_died(keeper)) {
        keeper_transact(keeper,
                        (struct transaction){break_lease, .writes = true, .can_be_put_off = true},
                        NULL);
    }
}

void keeper_end_lease(struct keeper *keeper)
{
    struct lease none = {.speed = SPEED_NORMAL};
    if (holds_lease(keeper))
        keeper_transact(keeper, (struct transaction){rewrite_lease, &none, .writes = true}, NULL);
}
