/* The player's own names. Each is kept for ever, so that old records read as they did. */
#include "commands/commands.h"
#include "people/people.h"

#include "thorp/base/memory.h"

#include <string.h>

enum refusal check_rename(const struct world *world, const struct command *command)
{
    const int32_t kind = id_kind(command->id);
    if ((kind != THING_VILLAGER && kind != THING_TOWN && kind != THING_COMPANION) ||
        !world_find(world, command->id).district)
        return REFUSAL_NOBODY_TO_NAME;
    if (world->label_count >= LABEL_MAX)
        return REFUSAL_TOO_MANY_NAMES;
    return kind != THING_VILLAGER || world->line_count < FAMILY_LINE_MAX ? REFUSAL_NONE
                                                                         : REFUSAL_TOO_MANY_LINES;
}

/* Returns its serial. */
static uint32_t add_label(struct world *world, const struct command *command)
{
    const int32_t count = world->label_count++;
    world->labels = memory_resize(world->labels, (size_t)count + 1, sizeof *world->labels);
    world->labels[count].serial = 1 + (count > 0 ? world->labels[count - 1].serial : 0);
    world->labels[count].owner = command->author;
    memcpy(world->labels[count].text, command->name, LABEL_SIZE);
    return world->labels[count].serial;
}

/* The living keep copies of their kin's names. */
static void tell_kin(struct world *world, struct kin renamed)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        for (villager_set present = world->districts[i].census.present; present;) {
            struct villager *villager = &world->districts[i].villagers[set_take(&present)];
            struct kin *const kin[] = {&villager->partner, &villager->parents[SEX_FEMALE],
                                       &villager->parents[SEX_MALE]};
            for (int32_t k = 0; k < COUNT_OF(kin); k++) {
                if (kin[k]->id == renamed.id)
                    *kin[k] = renamed;
            }
        }
    }
}

void rename_thing(struct world *world, const struct command *command)
{
    const struct found found = world_find(world, command->id);
    struct turn turn = turn_for_author(world, command, found.district->index);
    const uint32_t label = add_label(world, command);
    if (id_kind(command->id) == THING_TOWN) {
        turn.town->name.label = label;
        return;
    }
    if (id_kind(command->id) == THING_COMPANION) {
        turn.district->companion.name.label = label;
        return;
    }
    struct villager *villager = &turn.district->villagers[found.slot];
    villager->name.label = label;
    tell_kin(world, villager_as_kin(villager));
    struct name *reeve = &turn.district->politics.government.reeve;
    if (name_is_same(*reeve, villager->name))
        *reeve = villager->name;
    line_found(world, &turn, villager, true);
}
