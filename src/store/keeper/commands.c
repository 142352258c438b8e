/* Commands and skips: into the journal first, and only then into the world. */
#include "parts.h"

#include "thorp/lore/refusal.h"

/* More than this is too much work to do under the lock. */
#define COMMAND_BACKLOG_MOST TICKS_PER_HOUR

static bool come_to_present(struct keeper *keeper, const struct transaction_draft *draft)
{
    const tick_t present = draft->head.anchor.tick;
    const tick_t behind = present - keeper_world(keeper)->tick;
    if (keeper_doubts_clock(keeper, keeper_now(keeper)))
        return error_set(draft->error,
                         "by the clock the world is %s behind; check the date, or run thorp in a "
                         "terminal to choose",
                         span_describe(behind).text);
    if (behind > COMMAND_BACKLOG_MOST) {
        keeper->status.delay = DELAY_BACKLOG;
        return error_set(draft->error, "the world is %s behind; let it catch up first",
                         span_describe(behind).text);
    }
    while (!timeline_run(&keeper->timeline, present, keeper->options.pool))
        continue;
    return true;
}

/* The span becomes a backlog like any time away, and so the rest of it can be dropped. */
static void move_present(struct head *head, tick_t span)
{
    head->anchor.tick = head->trusted_tick = min64(head->anchor.tick + span, TICK_LAST);
}

static bool enter_command(struct keeper *keeper, struct transaction_draft *draft)
{
    struct command *command = draft->context;
    if (!come_to_present(keeper, draft))
        return false;
    keeper_find_viewer(keeper);
    command->author = keeper_world(keeper)->viewer;
    if (command->kind == COMMAND_UNDO)
        keeper_spell_visitor(keeper, command->name);
    if (!command_check_for(keeper_world(keeper), command, keeper_privilege(keeper), draft->error))
        return false;
    command->author = max32(command->author, PLAYER_OWNER); /* who lets a new visitor join */
    tables_add_entry(&keeper->database, &draft->head,
                     &(struct entry){draft->head.anchor.tick, *command});
    if (command->kind == COMMAND_SKIP)
        move_present(&draft->head, command->span);
    return true;
}

static bool carry_out(struct keeper *keeper, struct command entered, struct error *error)
{
    if (!keeper_transact(keeper, (struct transaction){enter_command, &entered, .writes = true},
                         error))
        return false;
    timeline_carry_out(&keeper->timeline, &entered);
    keeper_find_viewer(keeper);
    if (!keeper->owes_snapshot)
        keeper->commanded = keeper_now(keeper);
    /* With many visitors, a snapshot after each one's command would never let the disk rest. */
    keeper->owes_snapshot = !keeper->options.is_visit;
    return true;
}

bool keeper_command(struct keeper *keeper, const struct command *command, struct error *error)
{
    struct command join;
    if (command->kind != COMMAND_JOIN && keeper_must_join(keeper, &join) &&
        !carry_out(keeper, join, error) && keeper_world(keeper)->viewer == PLAYER_NOBODY)
        return false;
    return carry_out(keeper, *command, error);
}

struct kept_skip {
    int64_t world_id;
    struct snapshot forecast;
    const struct unsaved *past;
    bool is_foreseen;
};

/* The forecast knew nothing of its own skip, which has just been entered at `tick`. */
static void write_skipped_past(struct keeper *keeper, const struct head *head,
                               const struct unsaved *past, tick_t tick)
{
    struct unsaved counted = unsaved_copy(past);
    unsaved_count_skip(&counted, tick);
    unsaved_write(&counted, &keeper->database, head);
    unsaved_release(&counted);
}

static bool enter_skip(struct keeper *keeper, struct transaction_draft *draft)
{
    struct kept_skip *skip = draft->context;
    struct head *head = &draft->head;
    if (head->id != skip->world_id)
        return error_set(draft->error, "the world was started afresh meanwhile; skip again");
    const tick_t span = skip->forecast.world->tick - head->anchor.tick;
    /* A command that came meanwhile spoils the forecast, and the span is then lived again. */
    skip->is_foreseen = span > 0 && head->commands == skip->forecast.commands;
    if (span <= 0)
        return true;
    const struct command command = {.kind = COMMAND_SKIP, .span = min64(span, SPAN_LONGEST)};
    const struct entry entry = {head->anchor.tick, command};
    tables_add_entry(&keeper->database, head, &entry);
    move_present(head, span);
    if (skip->is_foreseen) {
        tables_add_snapshot(&keeper->database, head,
                            (struct snapshot){skip->forecast.world, .commands = head->commands});
        write_skipped_past(keeper, head, skip->past, entry.tick);
        if (keeper->options.role == KEEPER_PLAYER)
            head->seen_slot = head->latest_slot;
    }
    return true;
}

bool keeper_skip_to(struct keeper *keeper, int64_t world_id, const struct timeline *forecast,
                    struct error *error)
{
    struct kept_skip skip = {world_id, forecast->now, &forecast->unsaved, false};
    if (!keeper_check_owner(keeper, error) ||
        !keeper_transact(keeper, (struct transaction){enter_skip, &skip, .writes = true}, error))
        return false;
    if (skip.is_foreseen) {
        timeline_free(&keeper->timeline);
        keeper->timeline.now = (struct snapshot){world_copy(forecast->now.world),
                                                 keeper->head.commands, RULES_VERSION};
        timeline_keep_past(&keeper->timeline, keeper->head.snapshot_tick);
        keeper->status.reloads++;
    } else {
        keeper->version = VERSION_UNKNOWN; /* to read the journal as any other copy would */
        keeper_poll(keeper);
    }
    keeper_update(keeper);
    return true;
}
