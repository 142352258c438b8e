/* Commands from a journal. Each was taken when it was given, but the world may have gone another
 * way since, under new rules or after a repair. What the player made must still be there. */
#include "commands/commands.h"
#include "spiral.h"

enum { SEARCH_ROWS = 16 };

static void apply_nearby(struct world *world, struct command command)
{
    const struct point wanted = command.at;
    for (int32_t step = 1; step < spiral_steps(SEARCH_ROWS); step++) {
        command.at = spiral_point(wanted, step);
        if (command_apply(world, &command))
            return;
    }
}

/* The latest to be born or added there, of those who have no name from the player. */
static thing_id newest_unnamed(const struct district *district)
{
    thing_id newest = ID_NONE;
    for (villager_set present = district->census.present; present;) {
        const struct villager *villager = &district->villagers[set_take(&present)];
        if (villager->name.label == 0 && villager->id > newest)
            newest = villager->id;
    }
    return newest;
}

static void name_another(struct world *world, struct command command)
{
    const int32_t count = world->land->district_count;
    const int32_t home = id_district(command.id);
    const bool is_town = id_kind(command.id) == THING_TOWN;
    for (int32_t i = 0; i < count; i++) {
        const struct district *district = &world->districts[(home + i) % count];
        if (is_town && i > 0 && district->town.name.label != 0)
            continue;
        command.id = is_town ? district->town.id : newest_unnamed(district);
        if (command_apply(world, &command))
            return;
    }
}

/* The fish was in the lake then, so it is put there. */
static void catch_anyway(struct world *world, struct command command)
{
    if (id_kind(command.id) != THING_FISH || id_district(command.id) >= world->land->district_count)
        return;
    const int64_t serial = id_serial(command.id);
    struct fish_slot *slot = &world->districts[id_district(command.id)].fish[serial % LAKE_FISH];
    if (serial / LAKE_FISH < slot->generation || serial > ID_SERIAL_LAST / 2)
        return;
    slot->generation = serial / LAKE_FISH;
    slot->restocked = world->tick;
    command_apply(world, &command);
}

void command_apply_saved(struct world *world, const struct command *command)
{
    static void (*const second_tries[COMMAND_COUNT])(struct world *, struct command) = {
        [COMMAND_FLOWERS] = apply_nearby, [COMMAND_TREE] = apply_nearby,
        [COMMAND_PERSON] = apply_nearby,  [COMMAND_RENAME] = name_another,
        [COMMAND_CATCH] = catch_anyway,   [COMMAND_GROVE] = apply_nearby,
    };
    if (!command_apply(world, command) && second_tries[command->kind] && command->id >= 0)
        second_tries[command->kind](world, *command);
}
