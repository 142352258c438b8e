/* A copy of the whole world in a file of its own. */
#include "file/tables.h"
#include "parts.h"

#include <string.h>
#include <unistd.h>

/* The copy is tied to the plain clock and to no running program: it has no lag, pause, speed or
 * worker. */
static bool copy_world(struct keeper *keeper, struct transaction_draft *draft)
{
    struct database *copy = draft->context;
    database_close(copy);
    *copy = database_in_memory();
    database_copy(copy, &keeper->database);
    struct head head = keeper->head;
    head.anchor = anchor_at(head.anchor, keeper_now(keeper));
    head.anchor.time += keeper->options.read_clock() - keeper_now(keeper);
    head.lag = head.lag_machine = 0;
    head.anchor.speed = SPEED_NORMAL;
    head.anchor.lease_steps = 0;
    head.lease_holder = head.worker = 0;
    tables_write_head(copy, &head);
    return true;
}

bool keeper_export(struct keeper *keeper, const char *path, struct error *error)
{
    if (!keeper_check_owner(keeper, error))
        return false;
    const struct world_path journal = file_journal_path(path);
    if (access(journal.text, F_OK) == 0)
        return error_set(error, "%s would be taken for part of the copy; choose another name",
                         journal.text);
    if (!keeper_check_past(keeper, PAST_BUT_KEYFRAMES, error))
        return false;
    struct database copy = {0};
    if (!keeper_transact(keeper, (struct transaction){copy_world, .context = &copy}, error)) {
        database_close(&copy);
        return false;
    }
    /* Free pages may hold what has since been deleted. */
    database_run(&copy, "VACUUM");
    const struct database outcome = database_is_sound(&copy) ? file_create(path, &copy) : copy;
    database_close(&copy);
    if (outcome.fault == FAULT_CHANGED)
        return error_set(error, "%s exists already; choose another name, or remove it", path);
    /* The cause ends with advice about --world, which does not apply. */
    if (outcome.fault == FAULT_DISK)
        return error_set(error, "cannot export to %s: %.*s", path,
                         (int)strcspn(outcome.cause.text, ";"), outcome.cause.text);
    return database_is_sound(&outcome) || file_explain(&outcome, path, error);
}
