/* Pause and speed: a lease on the anchor, which ends with the copy that holds it. */
#include "parts.h"

#include "thorp/base/dice.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* A copy's id is its machine, its process and a random part, from the high bits down. */
enum { RANDOM_BITS = 16, PROCESS_BITS = 24, HOST_NAME_SIZE = 256 };

enum { RENEW_AT_STEPS = LEASE_STEPS / 2, PAUSE_GROWTH = 4 };

int64_t keeper_new_id(void)
{
    char host[HOST_NAME_SIZE] = "";
    gethostname(host, sizeof host - 1);
    const uint64_t process = hash_bytes(0, host, sizeof host) << PROCESS_BITS | (uint64_t)getpid();
    return (int64_t)(process << RANDOM_BITS | (uint16_t)tables_new_id());
}

static uint64_t machine_of(int64_t id)
{
    return (uint64_t)id >> (PROCESS_BITS + RANDOM_BITS);
}

static pid_t process_of(int64_t id)
{
    return (pid_t)((uint64_t)id >> RANDOM_BITS & ((1U << PROCESS_BITS) - 1));
}

/* A copy on another machine cannot be asked, so its lease is left to lapse. */
static bool holder_has_died(const struct keeper *keeper)
{
    const int64_t holder = keeper->head.lease_holder;
    return keeper->head.anchor.lease_steps > 0 && machine_of(holder) == machine_of(keeper->id) &&
           kill(process_of(holder), 0) != 0 && errno == ESRCH;
}

/* Nobody knows when it died. A pause counts as over since the last write, so no time is lost. */
static bool break_lease(struct keeper *keeper, struct draft *draft)
{
    if (keeper->head.anchor.speed == SPEED_PAUSED)
        draft->head.anchor = keeper->head.anchor;
    draft->head.anchor.lease_steps = 0;
    return holder_has_died(keeper);
}

static bool take_lease(struct keeper *keeper, struct draft *draft)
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

static bool rewrite_lease(struct keeper *keeper, struct draft *draft)
{
    return holds_lease(keeper) && take_lease(keeper, draft);
}

bool keeper_set_speed(struct keeper *keeper, int32_t speed, struct error *error)
{
    if (speed < SPEED_PAUSED || speed > SPEED_FASTEST)
        return error_set(error, "there is no speed %d; the most is %d", speed, SPEED_FASTEST);
    const struct lease lease = {speed, speed == SPEED_NORMAL ? 0 : LEASE_STEPS};
    if (!keeper_write(keeper, (struct change){URGENCY_NEEDED, take_lease, &lease}, error))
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
    if (keeper_write(keeper, (struct change){keeper_upkeep(keeper), rewrite_lease, &lease}, NULL))
        keeper->lease = lease;
}

void keeper_tend_lease(struct keeper *keeper, wall_t now)
{
    if (holds_lease(keeper)) {
        if (keeper_present(keeper, now).lease_steps <= RENEW_AT_STEPS)
            renew(keeper);
    } else if (holder_has_died(keeper)) {
        keeper_write(keeper, (struct change){keeper_upkeep(keeper), break_lease, NULL}, NULL);
    }
}

void keeper_end_lease(struct keeper *keeper)
{
    const struct lease none = {.speed = SPEED_NORMAL};
    if (holds_lease(keeper))
        keeper_write(keeper, (struct change){URGENCY_NEEDED, rewrite_lease, &none}, NULL);
}
