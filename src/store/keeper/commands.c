/* Commands and skips: into the journal first, and only then into the world. */
#include "parts.h"

/* A world that is further behind is catching up, and not what the player was looking at. */
#define COMMAND_LAG_MOST TICKS_PER_HOUR

static enum urgency urgency_of_commands(const struct keeper *keeper)
{
    return keeper->options.role == KEEPER_SCRIPT ? URGENCY_DURABLE : URGENCY_NEEDED;
}

static bool come_to_present(struct keeper *keeper, const struct draft *draft)
{
    const tick_t present = draft->head.anchor.tick;
    if (present - keeper_world(keeper)->tick > COMMAND_LAG_MOST)
        return error_set(draft->error, "the world is %s behind; let it catch up first",
                         span_describe(present - keeper_world(keeper)->tick).text);
    while (!timeline_run(&keeper->timeline, present, keeper->options.pool))
        continue;
    return true;
}

static void move_present(struct head *head, tick_t span)
{
    head->anchor.tick = head->written_tick = min64(head->anchor.tick + span, TICK_LAST);
}

static bool enter_command(struct keeper *keeper, struct draft *draft)
{
    const struct command *command = draft->context;
    if (!come_to_present(keeper, draft) ||
        !command_check(keeper_world(keeper), command, draft->error))
        return false;
    tables_add_entry(&keeper->database, &draft->head,
                     &(struct entry){draft->head.anchor.tick, *command});
    if (command->kind == COMMAND_SKIP)
        move_present(&draft->head, command->span);
    return true;
}

bool keeper_command(struct keeper *keeper, const struct command *command, struct error *error)
{
    if (!keeper_write(keeper, (struct change){urgency_of_commands(keeper), enter_command, command},
                      error))
        return false;
    timeline_carry_out(&keeper->timeline, command);
    if (!keeper->owes_snapshot)
        keeper->commanded = keeper_now(keeper);
    keeper->owes_snapshot = true;
    return true;
}

struct skip {
    int64_t world_id;
    struct snapshot forecast;
};

static bool enter_skip(struct keeper *keeper, struct draft *draft)
{
    const struct skip *skip = draft->context;
    struct head *head = &draft->head;
    if (head->id != skip->world_id)
        return error_set(draft->error, "the world was started afresh meanwhile; skip again");
    const tick_t span = skip->forecast.world->tick - head->anchor.tick;
    if (span <= 0)
        return true;
    const bool foreseen = head->commands == skip->forecast.commands;
    const struct command command = {.kind = COMMAND_SKIP, .span = min64(span, SPAN_LONGEST)};
    tables_add_entry(&keeper->database, head, &(struct entry){head->anchor.tick, command});
    move_present(head, span);
    /* A command that came meanwhile spoils the forecast, and the span is then lived again. */
    if (foreseen) {
        tables_add_snapshot(&keeper->database, head,
                            (struct snapshot){skip->forecast.world, head->commands});
        if (keeper->options.role == KEEPER_PLAYER)
            head->seen_slot = head->latest_slot;
    }
    return true;
}

bool keeper_skip_to(struct keeper *keeper, int64_t world_id, struct snapshot forecast,
                    struct error *error)
{
    const struct skip skip = {world_id, forecast};
    if (!keeper_write(keeper, (struct change){urgency_of_commands(keeper), enter_skip, &skip},
                      error))
        return false;
    /* Take in the skip as any other copy would. */
    keeper->version = VERSION_UNKNOWN;
    keeper_poll(keeper, keeper_patience(keeper));
    keeper_update(keeper);
    return true;
}
