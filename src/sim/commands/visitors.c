/* Taking a visitor into the world, and undoing what one has made. */
#include "commands/commands.h"
#include "nature/growth.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <string.h>

/* Only ASCII letters are folded, as the answer must not change with the version of Unicode. */
static bool is_same_name(const char *one, const char *other)
{
    while (*one && text_ascii_lower(*one) == text_ascii_lower(*other)) {
        one++;
        other++;
    }
    return *one == *other;
}

player_id world_find_player(const struct world *world, const char *name)
{
    for (player_id player = PLAYER_OWNER + 1; player < world->player_count; player++) {
        if (is_same_name(world->players[player].name, name))
            return player;
    }
    return PLAYER_NOBODY;
}

enum refusal check_join(const struct world *world, const struct command *command)
{
    if (!*command->name || strlen(command->name) >= PLAYER_NAME_SIZE ||
        world_find_player(world, command->name) != PLAYER_NOBODY)
        return REFUSAL_NAME_NOT_FREE;
    return world->player_count < PLAYER_MAX ? REFUSAL_NONE : REFUSAL_TOO_MANY_PLAYERS;
}

void add_player(struct world *world, const struct command *command)
{
    const player_id id = world->player_count++;
    world->players = memory_resize(world->players, (size_t)id + 1, sizeof *world->players);
    world->players[id] = (struct player_state){.joined = world->tick};
    memcpy(world->players[id].name, command->name, strlen(command->name) + 1);
}

enum refusal check_undo(const struct world *world, const struct command *command)
{
    return world_find_player(world, command->name) == PLAYER_NOBODY ? REFUSAL_NO_SUCH_VISITOR
                                                                    : REFUSAL_NONE;
}

static void undo_plantings(struct turn *turn, player_id player)
{
    struct district *district = turn->district;
    for (int32_t slot = SPOT_MAX; slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].status == TREE_GROWING && district->trees[slot].owner == player)
            forest_fell(turn, slot, TREE_STUMP);
        if (district->trees[slot].owner == player)
            district->trees[slot] = (struct tree){0};
    }
    int32_t kept = 0;
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        if (!district->drifts[slot].planted || district->drifts[slot].owner != player)
            district->drifts[kept++] = district->drifts[slot];
    }
    district->drift_count = kept;
    flowers_make_room(district, WILD_DRIFT_SLOTS);
    turn->census->revision++;
}

/* A name is emptied and keeps its serial, so whoever bore it reads as they were born, in old
 * records too. */
void undo_visitor(struct world *world, const struct command *command)
{
    const player_id player = world_find_player(world, command->name);
    for (int32_t i = 0; i < world->label_count; i++) {
        if (world->labels[i].owner == player)
            memset(world->labels[i].text, 0, LABEL_SIZE);
    }
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct turn turn = turn_begin(world, i, DICE_COMMAND);
        undo_plantings(&turn, player);
    }
}
