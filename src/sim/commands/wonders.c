/* What all wonders share, and those that are worked on the land. */
#include "commands/commands.h"
#include "companion/habits.h"
#include "nature/growth.h"
#include "politics/dealings.h"

const struct wonder_rule wonder_rules[WONDER_COUNT] = {
    [WONDER_RAIN] = {.ticks = 150, .teaches = HABIT_WATERING, .loyalty = 3},
    [WONDER_BLESSING] = {.ticks = 40, .teaches = HABIT_NURSING, .loyalty = 6},
    [WONDER_LIGHTNING] = {.ticks = 4, .teaches = HABIT_STAMPING, .loyalty = -6},
    [WONDER_SUN] = {.ticks = 450, .teaches = HABIT_SPRAWLING, .loyalty = 3},
    [WONDER_GROVE] = {.ticks = 40, .teaches = HABIT_PLANTING, .loyalty = 4},
    [WONDER_INSPIRATION] = {.ticks = 50, .teaches = HABIT_STARGAZING, .loyalty = 3},
    [WONDER_PEACE] = {.ticks = 75, .teaches = HABIT_GUARDING, .loyalty = 6},
    [WONDER_SETTLING] = {.ticks = 60, .teaches = HABIT_HAULING, .loyalty = 20},
    [WONDER_RAINBOW] = {.ticks = 200, .teaches = HABIT_PLAYING, .loyalty = 8},
};

static const enum command_kind wonder_commands[WONDER_COUNT] = {
    [WONDER_RAIN] = COMMAND_RAIN,           [WONDER_BLESSING] = COMMAND_BLESS,
    [WONDER_LIGHTNING] = COMMAND_LIGHTNING, [WONDER_SUN] = COMMAND_SUN,
    [WONDER_GROVE] = COMMAND_GROVE,         [WONDER_INSPIRATION] = COMMAND_INSPIRE,
    [WONDER_PEACE] = COMMAND_PEACE,         [WONDER_SETTLING] = COMMAND_SETTLE,
    [WONDER_RAINBOW] = COMMAND_RAINBOW,
};

static const struct {
    int32_t rain_hastening_ticks, blessing_hastening_ticks, sun_hastening_ticks, blessing_relief;
} wonders = {.rain_hastening_ticks = 150,
             .blessing_hastening_ticks = DAY_TICKS,
             .sun_hastening_ticks = 450,
             .blessing_relief = 3};

/* Where a grove's trees would stand, round its middle. */
static const struct point grove_ring[] = {{-4, -2}, {4, -2}, {-10, 0}, {10, 0},
                                          {-6, 3},  {6, 3},  {0, 4}};

enum command_kind command_of_wonder(enum wonder wonder)
{
    return wonder_commands[wonder];
}

enum wonder command_wonder(enum command_kind kind)
{
    enum wonder wonder = 0;
    while (wonder < WONDER_COUNT && wonder_commands[wonder] != kind)
        wonder++;
    return wonder;
}

void wonder_work(struct world *world, struct turn *turn, const struct command *command,
                 struct record record)
{
    const enum wonder wonder = command_wonder(command->kind);
    turn->district->wonders[wonder] =
        (struct wonder_mark){.at = command->at,
                             .began = turn->now,
                             .until = turn->now + wonder_rules[wonder].ticks,
                             .author = command->author};
    turn->census->revision++;
    record.kind = RECORD_WONDER;
    record.who = name_is_set(record.who) ? record.who : villager_witness(turn);
    record.detail = (int32_t)wonder;
    record.at = command->at;
    remember(turn, record);
    if (turn->town->status == TOWN_LIVING)
        loyalty_shift(turn, wonder_rules[wonder].loyalty);
    if (command->author == PLAYER_OWNER)
        companion_learn_from(world, wonder);
}

static struct turn work_wonder(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    wonder_work(world, &turn, command, (struct record){0});
    return turn;
}

/* Rain and sun each put an end to the other. */
static void cut_short(struct turn *turn, enum wonder wonder)
{
    struct wonder_mark *mark = &turn->district->wonders[wonder];
    mark->until = min64(mark->until, turn->now);
}

void send_rain(struct world *world, const struct command *command)
{
    struct turn turn = work_wonder(world, command);
    cut_short(&turn, WONDER_SUN);
    fire_quench_all(&turn, CAUSE_RAIN);
    if (turn.town->fortune == FORTUNE_DROUGHT)
        fortune_end(&turn, CAUSE_RAIN);
    fields_hasten(&turn, wonders.rain_hastening_ticks);
    sky_look(&turn);
    call_onlookers(&turn, command->at);
}

void bless(struct world *world, const struct command *command)
{
    struct turn turn = work_wonder(world, command);
    for (villager_set present = turn.census->present; present;)
        turn.district->villagers[set_take(&present)].ill_until = 0;
    if (turn.town->fortune == FORTUNE_FEVER || turn.town->fortune == FORTUNE_BLIGHT)
        fortune_end(&turn, CAUSE_BLESSING);
    if (turn.town->status == TOWN_LIVING)
        despair_shift(&turn, -wonders.blessing_relief);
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
    struct turn turn = work_wonder(world, command);
    const struct found building = world_find(world, world_building_at(world, command->at));
    const struct found tree = world_find(world, world_tree_at(world, command->at));
    if (building.district && fire_ignite(&turn, building.slot, CAUSE_LIGHTNING))
        return;
    if (tree.district)
        strike_tree(world, tree);
    call_onlookers(&turn, command->at);
}

void bring_out_sun(struct world *world, const struct command *command)
{
    struct turn turn = work_wonder(world, command);
    cut_short(&turn, WONDER_RAIN);
    if (turn.town->fortune == FORTUNE_LONG_WINTER)
        fortune_end(&turn, CAUSE_SUN);
    fields_hasten(&turn, wonders.sun_hastening_ticks);
    sky_look(&turn);
    call_onlookers(&turn, command->at);
}

/* Moves the command to where a tree could stand, at its place or near it. */
static bool find_room(const struct world *world, struct command *tree)
{
    return (land_contains(world->land, tree->at) && check_tree(world, tree) == REFUSAL_NONE) ||
           (command_room_for_tree(world, tree->at, &tree->at) &&
            check_tree(world, tree) == REFUSAL_NONE);
}

enum refusal check_grove(const struct world *world, const struct command *command)
{
    if (land_is_water(world->land, command->at))
        return REFUSAL_TREE_IN_WATER;
    if (district_at(world, command->at)->census.planted >= PLANTED_MAX)
        return REFUSAL_TOO_MANY_TREES;
    for (int32_t i = 0; i < COUNT_OF(grove_ring); i++) {
        struct command tree = {.at = point_offset(command->at, grove_ring[i].x, grove_ring[i].y)};
        if (find_room(world, &tree))
            return REFUSAL_NONE;
    }
    return REFUSAL_NO_ROOM_FOR_GROVE;
}

/* A ring of the player's own trees, round a bed of flowers. */
void raise_grove(struct world *world, const struct command *command)
{
    int32_t trees = 0;
    for (int32_t i = 0; i < COUNT_OF(grove_ring); i++) {
        struct command tree = *command;
        tree.at = point_offset(command->at, grove_ring[i].x, grove_ring[i].y);
        if (find_room(world, &tree)) {
            plant_tree(world, &tree);
            trees++;
        }
    }
    if (check_flowers(world, command) == REFUSAL_NONE)
        plant_flowers(world, command);
    struct turn turn = turn_for_command(world, command);
    wonder_work(world, &turn, command, (struct record){.count = trees});
    call_onlookers(&turn, command->at);
}
