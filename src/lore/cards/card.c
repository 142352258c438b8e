#include "cards.h"

#include "yours/parts.h"

#include <assert.h>
#include <stdarg.h>

static const struct {
    const char *name;
    void (*write)(const struct world *world, struct found found, struct card *card);
} kinds[] = {
    [THING_TOWN] = {"town", card_write_town},
    [THING_VILLAGER] = {"villager", card_write_villager},
    [THING_BUILDING] = {"building", card_write_building},
    [THING_TREE] = {"tree", card_write_tree},
    [THING_DRIFT] = {"flowers", card_write_drift},
    [THING_WATER] = {"water", card_write_water},
    [THING_WOOD] = {"wood", card_write_wood},
    [THING_LANDMARK] = {"landmark", card_write_landmark},
    [THING_FEATURE] = {"feature", card_write_feature},
    [THING_GROUND] = {"ground", card_write_ground},
    [THING_FERRY] = {"ferry", card_write_ferry},
    [THING_WORK] = {"work", card_write_work},
    [THING_VEHICLE] = {"vehicle", card_write_vehicle},
    [THING_COMPANION] = {"companion", card_write_companion},
    [THING_KEEPSAKE] = {"keepsake", card_write_keepsake},
};

void card_add_fact(struct card *card, const char *label, const char *format, ...)
{
    assert(card->fact_count < CARD_FACTS);
    struct fact *fact = &card->facts[card->fact_count++];
    fact->label = label;
    va_list arguments;
    va_start(arguments, format);
    fact->value = words_vformat(format, arguments);
    va_end(arguments);
}

void card_add_group(struct card *card, const char *label, const struct word_group *group)
{
    enum { MOST_LISTED = 6 };
    if (group->count > 0)
        card_add_fact(card, label, "%s", group_tell(group, MOST_LISTED).text);
}

bool card_describe(const struct world *world, thing_id id, struct card *card)
{
    *card = (struct card){.id = id};
    if (id <= ID_NONE || id_district(id) >= world->land->district_count)
        return false;
    struct creature creature;
    if (wildlife_identify(world->land->seed, id, &creature)) {
        /* Only a sighting can tell whether a lamb has grown up. */
        struct creature seen;
        creature.young |= wildlife_find(world, 0, id, &seen) && seen.young;
        card_write_creature(world, &creature, card);
        return true;
    }

    const int32_t kind = id_kind(id);
    if (kind >= COUNT_OF(kinds) || !kinds[kind].name)
        return false;
    card->kind = kinds[kind].name;
    const struct found found = world_find(world, id);
    if (!found.district)
        return kind == THING_VILLAGER && card_write_dead(world, card);
    kinds[kind].write(world, found, card);
    return card->name.text[0] != '\0';
}
