/* The player's own names. A label's slot is its serial modulo LABEL_MAX; when the table is full,
 * a label of the dead gives way, and their records go back to the name that they were born with. */
#include "commands/commands.h"
#include "people/people.h"

#include <inttypes.h>
#include <string.h>

static void mark_borne(const struct world *world, struct name name, bool *borne)
{
    if (world_label(world, name))
        borne[name.label % LABEL_MAX] = true;
}

/* The serial for a new label, or 0 if the living bear every one. */
static uint32_t next_label(const struct world *world)
{
    bool borne[LABEL_MAX] = {false};
    for (int32_t i = 0; world->label_serial >= LABEL_MAX && i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        mark_borne(world, district->town.name, borne);
        for (villager_set present = district->census.present; present;)
            mark_borne(world, district->villagers[set_take(&present)].name, borne);
    }
    for (int32_t slot = 0; slot < LINE_MAX_KEPT; slot++)
        mark_borne(world, world->lines[slot].founder.name, borne);
    for (uint32_t serial = world->label_serial + 1; serial <= world->label_serial + LABEL_MAX;
         serial++) {
        if (!borne[serial % LABEL_MAX])
            return serial;
    }
    return 0;
}

bool check_rename(const struct world *world, const struct command *command, struct error *error)
{
    const int32_t kind = id_kind(command->id);
    if ((kind != THING_VILLAGER && kind != THING_TOWN) || !world_find(world, command->id).district)
        return error_set(
            error, "no living villager or town has the id %" PRId64 "; --dump --json lists them",
            command->id);
    if (next_label(world) == 0)
        return error_set(error, "all %d of your own names are in use; wait until one is free",
                         LABEL_MAX);
    return true;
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
    struct turn turn = turn_begin(world, found.district->index, DICE_COMMAND);
    world->label_serial = next_label(world);
    struct label *label = &world->labels[world->label_serial % LABEL_MAX];
    label->serial = world->label_serial;
    memcpy(label->text, command->name, LABEL_SIZE);
    if (id_kind(command->id) == THING_TOWN) {
        turn.town->name.label = label->serial;
        return;
    }
    struct villager *villager = &turn.district->villagers[found.slot];
    villager->name.label = label->serial;
    tell_kin(world, villager_as_kin(villager));
    line_found(world, &turn, villager, true);
}
