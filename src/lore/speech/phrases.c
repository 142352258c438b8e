/* Short phrases for the things in view. */
#include "thorp/lore/speech.h"

#include "cards/cards.h"
#include "cards/ground.h"
#include "language/grammar.h"
#include "language/labels.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "yours/parts.h"

static struct words describe_building(const struct world *world, const struct district *district,
                                      const struct building *building)
{
    const bool house = building->kind == BUILDING_HOUSE;
    const struct words noun =
        grammar_a(house ? label_house(building).text : label_building(building));
    switch (building->status) {
    case STATUS_RISING:
        return words_format("%s, going up", noun.text);
    case STATUS_BURNING:
        return words_format("%s, on fire", noun.text);
    case STATUS_RUINED:
        return words_format("the ruin of %s", grammar_a(label_building(building)).text);
    default:
        return house ? noun
                     : words_format("the %s of %s", label_building(building),
                                    name_of_town(world, district->town.name).text);
    }
}

static struct words describe_work(const struct world *world, const struct work *work)
{
    const struct words name = name_of_work(world, work->kind, work->builder);
    if (work->ruined)
        return words_format("the ruins of %s", name.text);
    return words_format("%s%s", name.text, work_is_finished(work) ? "" : ", going up");
}

static struct words describe_ground(const struct world *world, thing_id id)
{
    struct point at = {0};
    world_locate(world, id, &at);
    return ground_phrase(world, at);
}

static struct words describe_found(const struct world *world, thing_id id, struct found found)
{
    const struct district *district = found.district;
    switch (id_kind(id)) {
    case THING_TOWN:
        return words_format("the %s of %s", label_town(&district->town),
                            name_of_town(world, district->town.name).text);
    case THING_VILLAGER:
        return words_format("%s, %s",
                            name_of_person(world, district->villagers[found.slot].name).text,
                            phrase_doing(world, &district->villagers[found.slot]).text);
    case THING_BUILDING:
        return describe_building(world, district, &district->buildings[found.slot]);
    case THING_TREE:
        if (tree_slot_is_planted(found.slot))
            return planted_tree_phrase(world, found);
        return grammar_a(label_tree(world, district, found.slot).text);
    case THING_KEEPSAKE:
        return name_of_keepsake(world, &world->keepsakes[found.slot]);
    case THING_DRIFT:
        return words_of(flower_names[district->drifts[found.slot].kind]);
    case THING_WATER:
        return name_of_water(world->land, district->index);
    case THING_FEATURE:
        return name_of_feature(world->land, found.slot);
    case THING_WORK:
        return describe_work(world, &district->works[found.slot]);
    case THING_VEHICLE:
        return vehicle_phrase(world, found);
    case THING_COMPANION:
        return words_format("%s, %s", companion_name(world).text,
                            companion_doing(&district->companion));
    case THING_FERRY:
        return ferry_phrase(world, found);
    case THING_GROUND:
        return describe_ground(world, id);
    case THING_WOOD:
        return name_of_wood(world->land, district->index);
    default:
        return label_landmark(world, district->index, (int32_t)id_serial(id));
    }
}

struct words phrase_for_thing(const struct world *world, thing_id id)
{
    struct creature creature;
    if (id <= ID_NONE || id_district(id) >= world->land->district_count)
        return (struct words){""};
    if (wildlife_identify(world->land->seed, id, &creature))
        return grammar_a(creature_noun(world, &creature).text);
    const struct found found = world_find(world, id);
    return found.district ? describe_found(world, id, found) : (struct words){""};
}
