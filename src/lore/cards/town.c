/* The card of a town. */
#include "cards.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "notes/notes.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/lore/politics.h"
#include "thorp/lore/terms.h"
#include "thorp/lore/wonders.h"
#include "thorp/sim/outlook.h"
#include "thorp/sim/traffic.h"

static struct words describe_times(const struct world *world, const struct district *district)
{
    const struct town *town = &district->town;
    const struct words failing = failing_phrase(world, district);
    if (*failing.text)
        return words_format("%s; blessings would help", failing.text);
    if (town->fortune != FORTUNE_NONE)
        return grammar_a(fortune_terms[town->fortune].name);
    return words_format(town->hungry_since != TICK_NEVER ? "hungry" : "quiet");
}

/* The neighbour that a town feels most strongly about, or NO_SLOT. A feud outweighs all else. */
static int32_t foremost_neighbour(const struct world *world, int32_t district)
{
    int32_t foremost = NO_SLOT;
    int32_t most = 0;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t other = district_neighbour(world, district, side);
        const struct relation *relation =
            other == NO_SLOT ? NULL : relation_between(world, district, other);
        if (!relation)
            continue;
        const int32_t feeling =
            abs32(relation->goodwill) + (relation->standing == STANDING_FEUD ? GOODWILL_MAX : 0);
        if (feeling > most) {
            foremost = other;
            most = feeling;
        }
    }
    return foremost;
}

static void add_politics(const struct world *world, const struct district *district,
                         struct card *card)
{
    const struct government *government = &district->politics.government;
    card_add_fact(card, "reeve", "%s", reeve_phrase(world, district->index).text);
    card_add_fact(card, "loyalty", "%s, at %d of %d", loyalty_word(government->loyalty),
                  government->loyalty, LOYALTY_MAX);
    const int32_t foremost = foremost_neighbour(world, district->index);
    if (foremost != NO_SLOT)
        card_add_fact(card, "stands", "%s",
                      relation_in_full(world, district->index, foremost).text);
}

static int32_t towns_following(const struct world *world, enum recipe recipe)
{
    int32_t towns = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        towns += set_has(world->districts[i].census.recipes, recipe);
    return towns;
}

/* The one that says most about a town: that which fewest others follow, and of those the latest. */
static enum recipe rarest_recipe(const struct world *world, uint64_t recipes)
{
    enum recipe rarest = (enum recipe)set_take(&recipes);
    while (recipes) {
        const enum recipe recipe = (enum recipe)set_take(&recipes);
        if (towns_following(world, recipe) <= towns_following(world, rarest))
            rarest = recipe;
    }
    return rarest;
}

static void add_lack(struct word_group *lacks, struct amount lack)
{
    if (lack.units > 0)
        group_add(lacks, good_names[lack.good]);
}

static void add_trades(const struct world *world, const struct district *district,
                       struct card *card)
{
    struct word_group makes = {0};
    struct word_group lacks = {0};
    for (uint64_t recipes = district->census.recipes; recipes;) {
        const enum recipe recipe = rarest_recipe(world, recipes);
        recipes &= ~set_of(recipe);
        group_add(&makes, label_product(recipe));
        add_lack(&lacks, recipe_lacks(district, recipe, world->tick));
    }
    if (district->goal != BUILDING_HOUSE)
        add_lack(&lacks, building_lacks(district, district->goal, world->tick));
    const struct work *work = district_rising_work(district);
    if (work)
        add_lack(&lacks, work_lacks(district, work, world->tick));
    add_lack(&lacks, vehicle_lacks(district, world->tick, NULL));
    card_add_group(card, "makes", &makes);
    card_add_group(card, "lacks", &lacks);
}

static bool is_held(const struct world *world, const struct district *district)
{
    return world->is_held && district->knowledge.era == world->held_at;
}

/* Whether its era has room for the people that the next age takes. */
static bool may_grow(const struct district *district)
{
    const int32_t next = (int32_t)district->town.age + 1;
    return next < AGE_COUNT &&
           age_rules[next].villagers <= era_rules[district->knowledge.era].villagers;
}

static void add_aim(struct word_group *aims, const char *verb, const char *what)
{
    group_add(aims, words_format("%s %s", verb, what).text);
}

static void add_aims(const struct world *world, const struct district *district, struct card *card)
{
    const struct work *work = district_rising_work(district);
    const enum craft craft = craft_next(world, district);
    struct word_group aims = {0};
    if (work)
        add_aim(&aims, "finish", name_of_work(world, work->kind, work->builder).text);
    if (district->goal != BUILDING_HOUSE)
        add_aim(&aims, "build", grammar_a(building_terms[district->goal].name).text);
    if (craft != CRAFT_NONE)
        add_aim(&aims, "learn", craft_terms[craft].name);
    else if (!is_held(world, district) && district->knowledge.era + 1 < ERA_COUNT)
        add_aim(&aims, "reach", era_terms[district->knowledge.era + 1].name);
    if (may_grow(district) && aims.count < 2)
        add_aim(&aims, "be", grammar_a(age_terms[district->town.age + 1].name).text);
    if (aims.count > 0)
        card_add_fact(card, "hopes", "to %s", group_tell(&aims, GROUP_KEPT).text);
}

static void add_daily_life(const struct world *world, const struct district *district,
                           struct card *card)
{
    const struct town *town = &district->town;
    const int32_t crafts = set_size(district->knowledge.known);
    card_add_fact(
        card, "era", "%s, with %s%s", era_names[district->knowledge.era],
        words_count(crafts, "craft", "crafts").text,
        is_held(world, district)
            ? words_format("; held here by %s", name_of_player(world, PLAYER_OWNER).text).text
            : "");
    add_politics(world, district, card);
    add_trades(world, district, card);
    add_aims(world, district, card);
    card_add_fact(card, "people", "%d, in %s", district->census.villagers,
                  words_count(district->census.houses, "house", "houses").text);
    card_add_fact(card, "stores", "%d food, %d wood",
                  stock_units(&town->goods[GOOD_FOOD], world->tick),
                  stock_units(&town->goods[GOOD_WOOD], world->tick));
    card_add_fact(card, "times", "%s", describe_times(world, district).text);
    struct word_group finds = {0};
    for (uint64_t left = district->fleet.finds; left;)
        group_add(&finds, find_names[set_take(&left)]);
    card_add_group(card, "voyages", &finds);
}

void card_write_town(const struct world *world, struct found found, struct card *card)
{
    const struct town *town = &found.district->town;
    const bool fallen = town->status == TOWN_FALLEN;
    card->name = name_of_town(world, town->name);
    card->species = words_format("%s %s of %s", fallen ? "Once a" : "A", age_terms[town->age].name,
                                 character_names[town->character]);
    card->role = words_format("By %s", name_of_water(world->land, found.district->index).text);
    card->portrait = portrait_of_emblem(fallen ? EMBLEM_RUINS : EMBLEM_TOWN);
    card->notes = fallen ? notes_for_place(world->land, card->id, TOPIC_RUINS)
                         : notes_for_town(world->land, found.district->index);
    card->can_rename = !fallen;
    if (!fallen)
        add_daily_life(world, found.district, card);
    card_add_fact(card, "founder", "%s", name_of_person(world, town->founder).text);
    card_add_fact(card, "founded", "%s", label_date(town->founded).text);
    const struct words wonders = wonders_remembered(found.district);
    if (!fallen && *wonders.text && card->fact_count < CARD_FACTS)
        card_add_fact(card, "recalls", "%s", wonders.text);
    if (fallen)
        card_add_fact(card, "fell", "%s", label_date(town->fell).text);
}
