/* Adding people, chopping, picking and catching. */
#include "commands/commands.h"
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

#include "thorp/base/memory.h"

static const struct {
    int32_t chopped_wood;
    int32_t grams_per_meal, most_meals;
    struct range restock_ticks;
} tools = {.chopped_wood = 1, .grams_per_meal = 400, .most_meals = 60, .restock_ticks = {200, 450}};

/* The nearest town, or where there is none, the district in which they will found one. */
static const struct district *district_to_join(const struct world *world, struct point at)
{
    const struct district *nearest = world_nearest_town(world, at);
    return nearest ? nearest : district_at(world, at);
}

enum refusal objection_to_standing(const struct world *world, struct point at)
{
    if (land_is_water(world->land, at) && !is_road(world, at))
        return REFUSAL_PERSON_ON_WATER;
    if (world_building_at(world, at) != ID_NONE || world_work_at(world, at) != ID_NONE)
        return REFUSAL_BUILDING_IN_THE_WAY;
    return walk_can_reach(world->land, at) ? REFUSAL_NONE : REFUSAL_OUT_OF_REACH;
}

enum refusal check_person(const struct world *world, const struct command *command)
{
    const enum refusal objection = objection_to_standing(world, command->at);
    if (objection != REFUSAL_NONE)
        return objection;
    if (district_to_join(world, command->at)->census.villagers >= TOWN_VILLAGERS_MAX)
        return REFUSAL_TOWN_FULL;
    return world->line_count < FAMILY_LINE_MAX ? REFUSAL_NONE : REFUSAL_TOO_MANY_LINES;
}

void add_person(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_author(world, command, district_to_join(world, command->at)->index);
    if (turn.town->status == TOWN_WILD || turn.town->status == TOWN_FALLEN)
        town_expect(&turn, (struct name){0});
    const struct villager person = villager_make_adult(&turn, command->at);
    struct villager *villager = villager_join(&turn, &person);
    line_found(world, &turn, villager, false);
    if (turn.town->status != TOWN_LIVING ||
        !land_has_footing(turn.land, turn.district->index, command->at))
        travel_home(&turn, villager, PURPOSE_ARRIVING);
}

enum refusal check_chop(const struct world *world, const struct command *command)
{
    return world_tree_at(world, command->at) == ID_NONE ? REFUSAL_NO_TREE : REFUSAL_NONE;
}

static void give_to_nearest_town(struct world *world, struct point at, enum good good,
                                 int32_t units)
{
    const struct district *nearest = world_nearest_town(world, at);
    if (nearest) {
        struct turn turn = turn_begin(world, nearest->index, DICE_COMMAND);
        stores_add(&turn, good, units);
    }
}

void chop_tree(struct world *world, const struct command *command)
{
    const struct found tree = world_find(world, world_tree_at(world, command->at));
    struct turn turn = turn_begin(world, tree.district->index, DICE_COMMAND);
    forest_fell(&turn, tree.slot, TREE_STUMP);
    give_to_nearest_town(world, command->at, GOOD_WOOD, tools.chopped_wood);
}

enum refusal check_pick(const struct world *world, const struct command *command)
{
    return world_drift_at(world, command->at) == ID_NONE ? REFUSAL_NO_FLOWER : REFUSAL_NONE;
}

void pick_flower(struct world *world, const struct command *command)
{
    const struct found found = world_find(world, world_drift_at(world, command->at));
    struct district *district = &world->districts[found.district->index];
    struct drift *drift = &district->drifts[found.slot];
    for (int32_t i = 0; i < drift->bloom_count; i++) {
        if (point_equal(drift->blooms[i], command->at))
            drift->open &= (uint16_t) ~(1U << i);
    }
    district->census.revision++;
}

enum refusal check_catch(const struct world *world, const struct command *command)
{
    if (id_kind(command->id) != THING_FISH || !world_find(world, command->id).district)
        return REFUSAL_NO_SUCH_FISH;
    return world->catch_count < CATCH_MAX ? REFUSAL_NONE : REFUSAL_TOO_MANY_CATCHES;
}

static void log_catch(struct world *world, const struct command *command, const struct fish *fish)
{
    const struct caught caught = {command->id, world->tick, command->author};
    struct caught *heaviest = &world->heaviest[fish->species];
    world->catches = memory_resize(world->catches, (size_t)world->catch_count + 1, sizeof caught);
    world->catches[world->catch_count++] = caught;
    world->catches_ever++;
    world->species_caught[fish->species]++;
    if (heaviest->fish == ID_NONE ||
        fish_identify(world->land, heaviest->fish).weight_grams < fish->weight_grams)
        *heaviest = caught;
}

void catch_fish(struct world *world, const struct command *command)
{
    const struct found found = world_find(world, command->id);
    const struct fish fish = fish_identify(world->land, command->id);
    struct turn turn = turn_for_author(world, command, found.district->index);
    struct fish_slot *slot = &turn.district->fish[found.slot];
    slot->generation++;
    slot->restocked = turn.now + roll_in(&turn, tools.restock_ticks);
    log_catch(world, command, &fish);
    give_to_nearest_town(world, turn.plan->lake, GOOD_FOOD,
                         min32(tools.most_meals, 1 + fish.weight_grams / tools.grams_per_meal));
    remember(&turn, (struct record){.kind = RECORD_CATCH,
                                    .weight = fish.rarity == RARITY_LEGENDARY ? WEIGHT_TURNING_POINT
                                                                              : WEIGHT_NEWS,
                                    .detail = fish.species,
                                    .count = fish.length_cm,
                                    .at = turn.plan->lake});
}
