/* Which commands serve a wish, and finding one that would. */
#include "commands/commands.h"
#include "spiral.h"
#include "wishes/wishes.h"

#include <stdio.h>

enum { SEARCH_ROWS = 10 };

int32_t world_wishes(const struct world *world, const struct wish *open[WISH_SLOTS])
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < WISH_SLOTS; slot++) {
        const struct wish *wish = &world->wishes.open[slot];
        if (wish->id == ID_NONE)
            continue;
        int32_t place = count++;
        for (; place > 0 && open[place - 1]->id > wish->id; place--)
            open[place] = open[place - 1];
        open[place] = wish;
    }
    return count;
}

const struct wish *world_wish(const struct world *world, thing_id id)
{
    for (int32_t slot = 0; id != ID_NONE && slot < WISH_SLOTS; slot++) {
        if (world->wishes.open[slot].id == id)
            return &world->wishes.open[slot];
    }
    return NULL;
}

const struct wish *world_latest_wish(const struct world *world)
{
    const struct wish *open[WISH_SLOTS];
    const int32_t count = world_wishes(world, open);
    return count > 0 ? open[count - 1] : NULL;
}

bool wish_is_served_by(const struct world *world, const struct wish *wish,
                       const struct command *command)
{
    const struct wish_rule *rule = &wish_rules[wish->kind];
    if (command->kind != rule->tool)
        return false;
    switch (command->kind) {
    case COMMAND_CATCH:
        return rule->reason != WISH_FOR_FINE_FISH ||
               (int32_t)fish_identify(world->land, command->id).species == wish->subject;
    case COMMAND_RENAME:
        return id_kind(command->id) == (rule->of_town ? THING_TOWN : THING_VILLAGER) &&
               world_find(world, command->id).district == &world->districts[wish->district];
    case COMMAND_CARRY:
        return id_kind(command->id) == THING_VILLAGER;
    default:
        return rule->reach_columns > 0
                   ? point_distance(command->at, wish->at) <= rule->reach_columns
                   : land_district(world->land, command->at) == wish->district;
    }
}

static bool would_serve(const struct world *world, const struct wish *wish,
                        const struct command *command)
{
    return wish_is_served_by(world, wish, command) &&
           command_refusal(world, command) == REFUSAL_NONE;
}

/* Nothing is planted where a street may come, and lightning is kept from all that it could hit. */
static bool is_apt(const struct world *world, const struct command *command)
{
    if (command->kind == COMMAND_TREE || command->kind == COMMAND_FLOWERS)
        return land_marking(world->land, command->at) == MARKING_NONE;
    return command->kind != COMMAND_LIGHTNING ||
           (world_building_at(world, command->at) == ID_NONE &&
            world_tree_at(world, command->at) == ID_NONE);
}

static bool find_place(const struct world *world, const struct wish *wish, struct command *command)
{
    for (int32_t step = 0; step < spiral_steps(SEARCH_ROWS); step++) {
        command->at = spiral_point(wish->at, step);
        if (is_apt(world, command) && would_serve(world, wish, command))
            return true;
    }
    return false;
}

/* A search for the nearest place of some kind. */
struct closest {
    struct point from, at;
    int32_t distance;
};

static void consider(struct closest *nearest, struct point at)
{
    const int32_t distance = point_distance(nearest->from, at);
    if (distance < nearest->distance)
        *nearest = (struct closest){nearest->from, at, distance};
}

static bool find_wild_tree(const struct world *world, const struct wish *wish,
                           struct command *command)
{
    const struct tree *trees = world->districts[wish->district].trees;
    struct closest nearest = {.from = wish->at, .distance = INT32_MAX};
    for (int32_t slot = 0; slot < SPOT_MAX; slot++) {
        if (tree_look(&trees[slot], slot, world->tick) == LOOK_GROWN)
            consider(&nearest, trees[slot].at);
    }
    command->at = nearest.at;
    return nearest.distance < INT32_MAX && would_serve(world, wish, command);
}

/* Where nothing is in flower, some must be sown first. */
static bool find_bloom(const struct world *world, const struct wish *wish, struct command *command)
{
    const struct district *district = &world->districts[wish->district];
    struct closest nearest = {.from = wish->at, .distance = INT32_MAX};
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        const struct drift *drift = &district->drifts[slot];
        for (uint64_t open = drift->id == ID_NONE ? 0 : drift->open; open;)
            consider(&nearest, drift->blooms[set_take(&open)]);
    }
    command->at = nearest.at;
    if (nearest.distance < INT32_MAX)
        return would_serve(world, wish, command);
    *command = (struct command){.kind = COMMAND_FLOWERS, .at = wish->at};
    return command_refusal(world, command) == REFUSAL_NONE;
}

/* The commonest that will do, as it is the easiest to land. */
static bool find_fish(const struct world *world, const struct wish *wish, struct command *command)
{
    const struct fish_slot *fish = world->districts[wish->district].fish;
    for (enum rarity rarity = 0; rarity < RARITY_COUNT; rarity++) {
        for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
            command->id = fish_id(wish->district, slot, fish[slot].generation);
            if (fish_glimpse(world->land->seed, command->id).rarity == rarity &&
                would_serve(world, wish, command))
                return true;
        }
    }
    return false;
}

static villager_set villagers_at_home(const struct district *district)
{
    return district->census.present & ~district->census.in_state[STATE_TRAVELLING];
}

/* Of those who have no name from a player, and head no line. */
static thing_id youngest_in(const struct district *district)
{
    const struct villager *youngest = NULL;
    for (villager_set at_home = villagers_at_home(district); at_home;) {
        const struct villager *villager = &district->villagers[set_take(&at_home)];
        if (villager->name.label == 0 && !villager->heads_line &&
            (!youngest || villager->born > youngest->born))
            youngest = villager;
    }
    return youngest ? youngest->id : ID_NONE;
}

/* The name is for `grant`, which has nobody to type one. */
static bool find_namesake(const struct world *world, const struct wish *wish,
                          struct command *command)
{
    static const char *const children[] = {"Wren",   "Robin", "Merry", "Kit",
                                           "Sorrel", "Lark",  "Ash"};
    static const char *const towns[] = {"Fairhaven", "Wishwell", "Goodspeed", "Heartsease",
                                        "Merrymeet", "Hopewell", "Thankful"};
    const struct district *district = &world->districts[wish->district];
    const bool of_town = wish_rules[wish->kind].of_town;
    command->id = of_town ? district->town.id : youngest_in(district);
    snprintf(command->name, sizeof command->name, "%s",
             of_town ? towns[wish->district % COUNT_OF(towns)]
                     : children[id_serial(command->id) % COUNT_OF(children)]);
    return would_serve(world, wish, command);
}

static bool find_passenger(const struct world *world, const struct wish *wish,
                           struct command *command)
{
    const struct district *district = &world->districts[wish->district];
    const villager_set at_home = villagers_at_home(district);
    command->id = at_home ? district->villagers[set_first(at_home)].id : ID_NONE;
    return at_home && find_place(world, wish, command);
}

bool wish_next_command(const struct world *world, const struct wish *wish, struct command *command)
{
    static bool (*const finders[COMMAND_COUNT])(const struct world *, const struct wish *,
                                                struct command *) = {
        [COMMAND_CHOP] = find_wild_tree,  [COMMAND_PICK] = find_bloom,
        [COMMAND_CATCH] = find_fish,      [COMMAND_RENAME] = find_namesake,
        [COMMAND_CARRY] = find_passenger,
    };
    *command = (struct command){.kind = wish_rules[wish->kind].tool, .at = wish->at};
    return (finders[command->kind] ? finders[command->kind] : find_place)(world, wish, command);
}
