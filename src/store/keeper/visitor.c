/* A keeper that serves a visitor: who they are in the world, and what is kept from them. */
#include "parts.h"

#include "thorp/base/text.h"
#include "thorp/sim/query.h"

#include <stdio.h>

enum privilege keeper_privilege(const struct keeper *keeper)
{
    return keeper->options.is_visit ? keeper->visitor.privilege : PRIVILEGE_OWNER;
}

bool keeper_check_owner(const struct keeper *keeper, struct error *error)
{
    return !keeper->options.is_visit || error_set(error, "only the host can do that");
}

void keeper_find_viewer(struct keeper *keeper)
{
    struct world *world = keeper->timeline.now.world;
    if (keeper->options.is_visit && world->viewer <= PLAYER_OWNER)
        world->viewer = keeper->visitor.privilege == PRIVILEGE_GUEST
                            ? PLAYER_NOBODY
                            : world_find_player(world, keeper->visitor.name);
}

bool keeper_must_join(const struct keeper *keeper, struct command *join)
{
    if (keeper_world(keeper)->viewer != PLAYER_NOBODY ||
        keeper_privilege(keeper) == PRIVILEGE_GUEST)
        return false;
    *join = (struct command){.kind = COMMAND_JOIN};
    snprintf(join->name, sizeof join->name, "%s", keeper->visitor.name);
    return command_refusal(keeper_world(keeper), join) == REFUSAL_NONE;
}

void keeper_spell_visitor(const struct keeper *keeper, char name[LABEL_SIZE])
{
    const struct world *world = keeper_world(keeper);
    for (player_id player = PLAYER_OWNER + 1; player < world->player_count; player++) {
        if (text_same_but_for_case(name, world->players[player].name))
            snprintf(name, LABEL_SIZE, "%s", world->players[player].name);
    }
}

static bool read_viewpoint(struct keeper *keeper, struct transaction_draft *draft)
{
    (void)draft;
    keeper_find_viewer(keeper);
    keeper_recall_viewpoint(keeper, &keeper->database, keeper_world(keeper)->viewer);
    return true;
}

void keeper_tend_visitor(struct keeper *keeper)
{
    struct command join;
    if (!keeper->options.is_visit || keeper->options.role == KEEPER_SCREENSAVER)
        return;
    if (keeper->options.role == KEEPER_PLAYER && keeper->status.pace == PACE_PRESENT &&
        keeper->status.saving == SAVING_ON && keeper_must_join(keeper, &join))
        keeper_command(keeper, &join, NULL);
    if (keeper->viewpoint_of != keeper_world(keeper)->viewer)
        keeper_transact(keeper, (struct transaction){.work = read_viewpoint}, NULL);
}

void keeper_set_visitor(struct keeper *keeper, const char *name, enum privilege privilege)
{
    snprintf(keeper->visitor.name, sizeof keeper->visitor.name, "%s", name);
    keeper->visitor.privilege = privilege;
    keeper_find_viewer(keeper);
}

void keeper_set_hosted(struct keeper *keeper, bool hosted)
{
    keeper->is_hosted = hosted;
}

static bool write_viewpoint(struct keeper *keeper, struct transaction_draft *draft)
{
    (void)draft;
    keeper->viewpoint.tick = keeper_world(keeper)->tick;
    if (keeper->owes_viewpoint && keeper->viewpoint_of > PLAYER_OWNER)
        tables_write_viewpoint(&keeper->database, keeper->viewpoint_of, keeper->viewpoint);
    return true;
}

void keeper_save_visit(struct keeper *keeper)
{
    if (keeper->options.role != KEEPER_PLAYER)
        return;
    keeper->owes_viewpoint |= keeper->has_viewpoint && keeper->status.pace == PACE_PRESENT &&
                              keeper->viewpoint.tick < keeper_world(keeper)->tick;
    if (keeper->owes_viewpoint && keeper->viewpoint_of > PLAYER_OWNER &&
        keeper_transact(keeper, (struct transaction){write_viewpoint, .writes = true}, NULL))
        keeper->owes_viewpoint = false;
}
