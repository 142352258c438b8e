#include "labels.h"

#include "grammar.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

#include <inttypes.h>
#include <string.h>

const char *const cause_names[CAUSE_COUNT] = {
    [CAUSE_NONE] = "chance",   [CAUSE_OLD_AGE] = "old age",   [CAUSE_HUNGER] = "hunger",
    [CAUSE_FEVER] = "fever",   [CAUSE_FIRE] = "fire",         [CAUSE_DROUGHT] = "drought",
    [CAUSE_BLIGHT] = "blight", [CAUSE_COLD] = "cold",         [CAUSE_CROWDING] = "crowding",
    [CAUSE_RAIN] = "rain",     [CAUSE_BLESSING] = "blessing", [CAUSE_LIGHTNING] = "lightning",
    [CAUSE_SUN] = "sunshine",  [CAUSE_RAIDS] = "raids",
};

const char *const hardship_names[CAUSE_COUNT] = {
    [CAUSE_HUNGER] = "the famine",       [CAUSE_FEVER] = "the fever",
    [CAUSE_FIRE] = "the fire",           [CAUSE_DROUGHT] = "the drought",
    [CAUSE_BLIGHT] = "the blight",       [CAUSE_COLD] = "the long winter",
    [CAUSE_LIGHTNING] = "the lightning", [CAUSE_RAIDS] = "the raiding",
};

const char *const load_names[LOAD_COUNT] = {
    [LOAD_NONE] = "news",     [LOAD_WOOD] = "wood",       [LOAD_GRAIN] = "grain",
    [LOAD_FISH] = "fish",     [LOAD_WATER] = "water",     [LOAD_WOOL] = "wool",
    [LOAD_MILK] = "milk",     [LOAD_CLOTH] = "cloth",     [LOAD_POTS] = "pots",
    [LOAD_STONE] = "stone",   [LOAD_ORE] = "ore",         [LOAD_IRON] = "iron",
    [LOAD_SAILS] = "sails",   [LOAD_BOOKS] = "books",     [LOAD_GLASS] = "glass",
    [LOAD_BRICKS] = "bricks", [LOAD_ENGINES] = "engines",
};

const char *const tree_nouns[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = "pine",          [TREE_OAK] = "oak",
    [TREE_BIRCH] = "birch",        [TREE_BLOSSOM] = "cherry tree",
    [TREE_SPRUCE] = "spruce",      [TREE_LARCH] = "larch",
    [TREE_ROWAN] = "rowan",        [TREE_CYPRESS] = "cypress",
    [TREE_OLIVE] = "olive tree",   [TREE_PALM] = "palm",
    [TREE_ORANGE] = "orange tree",
};

const char *const flower_names[FLOWER_KINDS] = {
    "campions", "buttercups", "daisies", "violets", "poppies", "cornflowers", "marigolds", "asters",
};

const char *const landmark_nouns[LANDMARK_COUNT] = {
    [LANDMARK_STONES] = "ring of stones",
    [LANDMARK_SPRING] = "spring",
    [LANDMARK_WRECK] = "old wreck",
};

const char *label_town(const struct town *town)
{
    return town->status == TOWN_FALLEN ? "ruins" : age_terms[town->age].name;
}

const char *label_building(const struct building *building)
{
    if (building->kind == BUILDING_HOUSE)
        return house_nouns[building->style][clamp32(building->level, 1, HOUSE_LEVELS) - 1];
    return building_terms[building->kind].name;
}

struct words label_house(const struct building *house)
{
    static const char *const roofs[ROOF_COLOURS] = {"tiled", "slated", "thatched", "shingled"};
    if (house->style != ERA_TIMBER)
        return words_of(label_building(house));
    return words_format("%s %s", roofs[house->roof], label_building(house));
}

const char *label_product(enum recipe recipe)
{
    const char *dish = recipe_terms[recipe].dish;
    return dish ? dish : good_names[recipe_rules[recipe].output.good];
}

struct words label_inputs(enum recipe recipe)
{
    const struct amount *inputs = recipe_rules[recipe].inputs;
    struct words words = {""};
    for (int32_t i = 0; i < RECIPE_INPUTS && inputs[i].units > 0; i++)
        words_add_item(&words, " and ", label_amount(inputs[i]).text);
    return words;
}

struct words label_amount(struct amount amount)
{
    /* The goods that are counted, not weighed, have plural names. */
    const char *name = good_names[amount.good];
    const size_t length = strlen(name);
    const bool is_one_of_many =
        amount.units == 1 && name[length - 1] == 's' && name[length - 2] != 's';
    return words_format("%d %.*s", amount.units, (int)(length - is_one_of_many), name);
}

struct words label_landmark(const struct world *world, int32_t district, int32_t index)
{
    if (name_is_set(world->districts[district].discoverers[index]))
        return name_of_landmark(world->land, district, index);
    return grammar_a(landmark_nouns[world->land->plans[district].landmarks[index].kind]);
}

struct words label_tree(const struct world *world, const struct district *district, int32_t slot)
{
    const struct tree *tree = &district->trees[slot];
    const char *noun = tree_nouns[tree->shape];
    switch (tree_look(tree, slot, world->tick)) {
    case LOOK_SAPLING:
        return words_format("%s sapling", noun);
    case LOOK_YOUNG:
        return words_format("young %s", noun);
    default:
        return words_of(noun);
    }
}

struct words label_role(const struct world *world, const struct district *district,
                        const struct villager *villager)
{
    const enum trade trade = villager_trade(villager);
    const char *rank = "";
    const char *role = "villager";
    if (villager_stage(villager, world->tick) == STAGE_CHILD) {
        role = "child";
    } else if (trade != TRADE_NONE) {
        rank = villager->practice[trade] >= MASTER_TASKS ? "master " : "";
        role = trade_names[trade];
    }
    return words_format("%s%s of %s", rank, role, name_of_town(world, district->town.name).text);
}

struct words label_age(tick_t age)
{
    if (age < TICKS_PER_MINUTE)
        return words_format("%" PRId64 " s", age / TICKS_PER_SECOND);
    return words_format("%" PRId64 " min", age / TICKS_PER_MINUTE);
}

struct span_words label_wait(tick_t span)
{
    return span_describe(span - span % (span > TICKS_PER_HOUR ? TICKS_PER_HOUR : TICKS_PER_MINUTE));
}

struct words label_years(tick_t span)
{
    if (span >= YEAR_TICKS)
        return words_count(span / YEAR_TICKS, "year", "years");
    if (span >= SEASON_TICKS)
        return words_count(span / SEASON_TICKS, "season", "seasons");
    return words_format("less than a season");
}

struct words label_year_range(tick_t from, tick_t to)
{
    const int64_t first = calendar_year(from);
    const int64_t last = calendar_year(to);
    return first == last ? words_format("year %" PRId64, first)
                         : words_format("years %" PRId64 " to %" PRId64, first, last);
}

struct words label_date(tick_t tick)
{
    tick = max64(0, tick);
    return words_format("%s of year %" PRId64, season_names[calendar_season(tick)],
                        calendar_year(tick));
}

struct words label_origin(tick_t tick)
{
    return tick > 0 ? label_date(tick) : words_format("before records began");
}
