/* Rain, a blessing and lightning. The first two reach the whole district. */
#include "commands/commands.h"
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

static const int32_t wonder_ticks[WONDER_COUNT] = {
    [WONDER_RAIN] = 150, [WONDER_BLESSING] = 40, [WONDER_LIGHTNING] = 4};

static const struct {
    int32_t rain_hastening_ticks, blessing_hastening_ticks, blessing_relief;
} wonders = {
    .rain_hastening_ticks = 150, .blessing_hastening_ticks = DAY_TICKS, .blessing_relief = 3};

static struct turn work_wonder(struct world *world, const struct command *command,
                               enum wonder wonder)
{
    struct turn turn = turn_for_command(world, command);
    turn.district->wonders[wonder] = (struct wonder_mark){
        .at = command->at, .began = turn.now, .until = turn.now + wonder_ticks[wonder]};
    turn.census->revision++;
    remember(&turn, (struct record){.kind = RECORD_WONDER,
                                    .who = villager_witness(&turn),
                                    .detail = (int32_t)wonder,
                                    .at = command->at});
    return turn;
}

void send_rain(struct world *world, const struct command *command)
{
    struct turn turn = work_wonder(world, command, WONDER_RAIN);
    fire_quench_all(&turn, CAUSE_RAIN);
    if (turn.town->fortune == FORTUNE_DROUGHT)
        fortune_end(&turn, CAUSE_RAIN);
    fields_hasten(&turn, wonders.rain_hastening_ticks);
    sky_look(&turn);
    call_onlookers(&turn, command->at);
}

void bless(struct world *world, const struct command *command)
{
    struct turn turn = work_wonder(world, command, WONDER_BLESSING);
    for (villager_set present = turn.census->present; present;)
        turn.district->villagers[set_take(&present)].ill_until = 0;
    if (turn.town->fortune == FORTUNE_FEVER || turn.town->fortune == FORTUNE_BLIGHT)
        fortune_end(&turn, CAUSE_BLESSING);
    if (turn.town->status == TOWN_LIVING)
        fortune_shift_despair(&turn, -wonders.blessing_relief);
    fields_hasten(&turn, wonders.blessing_hastening_ticks);
    call_onlookers(&turn, command->at);
}

static void strike_tree(struct world *world, struct found found)
{
    struct turn turn = turn_begin(world, found.district->index, DICE_COMMAND);
    const struct tree *tree = &turn.district->trees[found.slot];
    forest_fell(&turn, found.slot, TREE_CHARRED);
    if (tree_slot_is_planted(found.slot))
        remember(&turn, (struct record){.kind = RECORD_TREE_LOST,
                                        .detail = (int32_t)tree->shape,
                                        .cause = CAUSE_LIGHTNING,
                                        .player = tree->owner,
                                        .players = true,
                                        .at = tree->at});
}

void strike_lightning(struct world *world, const struct command *command)
{
    struct turn turn = work_wonder(world, command, WONDER_LIGHTNING);
    const struct found building = world_find(world, world_building_at(world, command->at));
    const struct found tree = world_find(world, world_tree_at(world, command->at));
    if (building.district && fire_ignite(&turn, building.slot, CAUSE_LIGHTNING))
        return;
    if (tree.district)
        strike_tree(world, tree);
    call_onlookers(&turn, command->at);
}
