/* What a visitor may do: which commands, to what, and how many. */
#include "commands/commands.h"

enum {
    TREES_EACH = 40, /* in one district */
    DRIFTS_EACH = 60,
    VISITORS_SHARE_PERCENT = 75, /* of the room for plantings, names and catches, among them all */
};

static bool is_within_share(int32_t used, int32_t room)
{
    return used * 100 < room * VISITORS_SHARE_PERCENT;
}

static enum refusal limit_trees(const struct world *world, const struct command *command)
{
    const struct district *district = district_at(world, command->at);
    int32_t own = 0;
    for (int32_t slot = SPOT_MAX; slot < TREE_SLOTS; slot++)
        own += district->trees[slot].status == TREE_GROWING &&
               district->trees[slot].owner == command->author;
    return own < TREES_EACH && is_within_share(district->census.planted, PLANTED_MAX)
               ? REFUSAL_NONE
               : REFUSAL_SHARE_PLANTED;
}

static enum refusal limit_flowers(const struct world *world, const struct command *command)
{
    const struct district *district = district_at(world, command->at);
    int32_t own = 0;
    for (int32_t slot = 0; slot < district->drift_count; slot++)
        own += district->drifts[slot].planted && district->drifts[slot].owner == command->author;
    return own < DRIFTS_EACH && is_within_share(district->drift_count, DRIFT_MAX)
               ? REFUSAL_NONE
               : REFUSAL_SHARE_PLANTED;
}

static enum refusal limit_grove(const struct world *world, const struct command *command)
{
    const enum refusal refusal = limit_trees(world, command);
    return refusal != REFUSAL_NONE ? refusal : limit_flowers(world, command);
}

static enum refusal limit_lines(const struct world *world, const struct command *command)
{
    int32_t own = 0;
    for (int32_t i = 0; i < world->line_count; i++)
        own += world->lines[i].owner == command->author;
    return own < VISITOR_LINES_MOST ? REFUSAL_NONE : REFUSAL_SHARE_FOUNDED;
}

static enum refusal spare_trees(const struct world *world, const struct command *command)
{
    const struct found found = world_find(world, world_tree_at(world, command->at));
    return found.district && tree_slot_is_planted(found.slot) &&
                   found.district->trees[found.slot].owner != command->author
               ? REFUSAL_NOT_YOURS
               : REFUSAL_NONE;
}

static enum refusal spare_flowers(const struct world *world, const struct command *command)
{
    const struct found found = world_find(world, world_drift_at(world, command->at));
    const struct drift *drift = found.district ? &found.district->drifts[found.slot] : NULL;
    return drift && drift->planted && drift->owner != command->author ? REFUSAL_NOT_YOURS
                                                                      : REFUSAL_NONE;
}

/* A villager is somebody's by their name or their line. All else that has a name is the owner's. */
static enum refusal spare_names(const struct world *world, const struct command *command)
{
    if (id_kind(command->id) != THING_VILLAGER)
        return REFUSAL_NOT_YOURS;
    const struct villager *villager = world_villager(world, command->id);
    if (!villager)
        return REFUSAL_NONE;
    const struct label *label = world_find_label(world, villager->name);
    const struct line *line = world_line(world, villager->line);
    if ((label && label->owner != command->author) || (line && line->owner != command->author))
        return REFUSAL_NOT_YOURS;
    if (!is_within_share(world->label_count, LABEL_MAX))
        return REFUSAL_SHARE_USED;
    return line && line->founder.id == villager->id ? REFUSAL_NONE : limit_lines(world, command);
}

/* A visitor has to play for each fish. */
static enum refusal limit_catches(const struct world *world, const struct command *command)
{
    if (!command->is_earned)
        return REFUSAL_NOT_FISHED;
    return is_within_share(world->catch_count, CATCH_MAX) ? REFUSAL_NONE : REFUSAL_SHARE_USED;
}

static enum refusal join_once(const struct world *world, const struct command *command)
{
    return world_has_visitor(world, command->author) ? REFUSAL_OWNERS_ALONE : REFUSAL_NONE;
}

/* A kind that is not listed is the owner's alone. */
static const struct permission {
    enum { OPEN_TO_OWNER, OPEN_TO_TRUSTED, OPEN_TO_VISITORS } open_to;
    int32_t cost;    /* to a visitor's allowance */
    check_fn *check; /* what else is asked of a visitor, or NULL */
} permissions[COMMAND_COUNT] = {
    [COMMAND_JOIN] = {.open_to = OPEN_TO_VISITORS, .check = join_once},
    [COMMAND_FLOWERS] = {.open_to = OPEN_TO_VISITORS, .cost = 1, .check = limit_flowers},
    [COMMAND_TREE] = {.open_to = OPEN_TO_VISITORS, .cost = 1, .check = limit_trees},
    [COMMAND_PERSON] = {.open_to = OPEN_TO_VISITORS, .cost = 5, .check = limit_lines},
    [COMMAND_CHOP] = {.open_to = OPEN_TO_VISITORS, .cost = 1, .check = spare_trees},
    [COMMAND_PICK] = {.open_to = OPEN_TO_VISITORS, .cost = 1, .check = spare_flowers},
    [COMMAND_RAIN] = {.open_to = OPEN_TO_VISITORS, .cost = 4},
    [COMMAND_BLESS] = {.open_to = OPEN_TO_VISITORS, .cost = 4},
    [COMMAND_SUN] = {.open_to = OPEN_TO_VISITORS, .cost = 4},
    [COMMAND_RAINBOW] = {.open_to = OPEN_TO_VISITORS, .cost = 4},
    [COMMAND_PEACE] = {.open_to = OPEN_TO_VISITORS, .cost = 10},
    [COMMAND_GROVE] = {.open_to = OPEN_TO_VISITORS, .cost = 10, .check = limit_grove},
    [COMMAND_RENAME] = {.open_to = OPEN_TO_VISITORS, .cost = 2, .check = spare_names},
    [COMMAND_CATCH] = {.open_to = OPEN_TO_VISITORS, .check = limit_catches},
    [COMMAND_UNDO] = {.open_to = OPEN_TO_TRUSTED},
};

bool command_is_open_to(enum command_kind kind, enum privilege privilege)
{
    static const enum privilege least[] = {[OPEN_TO_OWNER] = PRIVILEGE_OWNER,
                                           [OPEN_TO_TRUSTED] = PRIVILEGE_TRUSTED,
                                           [OPEN_TO_VISITORS] = PRIVILEGE_VISITOR};
    return privilege >= least[permissions[kind].open_to];
}

/* The ticks until the allowance is whole again. */
static tick_t time_owed(const struct world *world, player_id player)
{
    return max64(0, world->players[player].refilled - world->tick);
}

int32_t allowance_left(const struct world *world, player_id player)
{
    if (!world_has_visitor(world, player))
        return 0;
    return (int32_t)((ALLOWANCE * ALLOWANCE_REFILL_TICKS - time_owed(world, player)) /
                     ALLOWANCE_REFILL_TICKS);
}

tick_t allowance_wait(const struct world *world, const struct command *command)
{
    if (!world_has_visitor(world, command->author))
        return 0;
    const int32_t spare = ALLOWANCE - permissions[command->kind].cost;
    return max64(0, time_owed(world, command->author) - spare * ALLOWANCE_REFILL_TICKS);
}

void allowance_charge(struct world *world, const struct command *command)
{
    if (!world_has_visitor(world, command->author))
        return;
    const tick_t owed = time_owed(world, command->author) +
                        permissions[command->kind].cost * ALLOWANCE_REFILL_TICKS;
    world->players[command->author].refilled =
        world->tick + min64(owed, ALLOWANCE * ALLOWANCE_REFILL_TICKS);
}

enum refusal command_permission(const struct world *world, const struct command *command,
                                enum privilege privilege)
{
    const struct permission *permission = &permissions[command->kind];
    if (privilege == PRIVILEGE_OWNER)
        return REFUSAL_NONE;
    if (!command_is_open_to(command->kind, PRIVILEGE_TRUSTED))
        return REFUSAL_OWNERS_ALONE;
    if (privilege == PRIVILEGE_GUEST ||
        (command->kind != COMMAND_JOIN && !world_has_visitor(world, command->author)))
        return REFUSAL_ONLY_A_GUEST;
    if (!command_is_open_to(command->kind, privilege))
        return REFUSAL_OWNERS_ALONE;
    if (!land_contains(world->land, command->at))
        return REFUSAL_OFF_THE_MAP;
    const enum refusal refusal =
        permission->check ? permission->check(world, command) : REFUSAL_NONE;
    if (refusal != REFUSAL_NONE)
        return refusal;
    return allowance_wait(world, command) > 0 ? REFUSAL_ALLOWANCE_SPENT : REFUSAL_NONE;
}
