/* The cards of towns and their buildings. */
#include "cards.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "notes.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

static void add_residents(const struct world *world, struct found found, struct card *card)
{
    const struct villager *residents[TOWN_VILLAGERS_MAX];
    int32_t count = 0;
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &found.district->villagers[slot];
        if (villager->id != ID_NONE && villager->home == found.slot)
            residents[count++] = villager;
    }
    struct words names = {""};
    for (int32_t i = 0; i < count; i++)
        words_append(&names, "%s%s", grammar_separator(i, count),
                     name_of_person(world, residents[i]->name).text);
    card_add_fact(card, "home to", "%s", count > 0 ? names.text : "nobody just now");
}

static struct words describe_status(const struct world *world, const struct building *building)
{
    static const char *const stages[BUILDING_STAGES] = {"footings", "frame", "rafters"};
    switch (building->status) {
    case STATUS_RISING:
        return words_format("Going up: the %s",
                            stages[min32(building->stage, BUILDING_STAGES - 1)]);
    case STATUS_BURNING:
        return words_format("On fire!");
    case STATUS_RUINED:
        return words_format("A ruin since year %s",
                            words_number(calendar_year(building->changed)).text);
    default:
        return words_format("Has stood %s", label_years(world->tick - building->built).text);
    }
}

void card_write_building(const struct world *world, struct found found, struct card *card)
{
    const struct building *building = &found.district->buildings[found.slot];
    const bool house = building->kind == BUILDING_HOUSE;
    const bool rising = building->status == STATUS_RISING;
    card->name = words_capitalised(house ? label_house(building).text : label_building(building));
    card->species = words_format("In %s", name_of_town(world, found.district->town.name).text);
    card->role = describe_status(world, building);
    card->portrait = portrait_of_building(building);
    card->notes = notes_for_building(world->land, building);
    if (name_is_set(building->builder))
        card_add_fact(card, "builder", "%s", name_of_person(world, building->builder).text);
    if (!rising)
        card_add_fact(card, "built", "%s", label_date(building->built).text);
    if (house)
        card_add_fact(card, "level", "%d of %d", max32(1, building->level), HOUSE_LEVELS);
    if (house && !rising)
        add_residents(world, found, card);
    if (!house)
        card_add_fact(card, "purpose", "%s", building_terms[building->kind].summary);
}

static struct words describe_times(const struct town *town)
{
    if (town->fortune != FORTUNE_NONE)
        return grammar_a(fortune_terms[town->fortune].name);
    if (town->hungry_since != TICK_NEVER)
        return words_format("hungry");
    return words_format(town->despair >= DESPAIR_FAILING ? "failing; people are leaving" : "quiet");
}

static void add_daily_life(const struct world *world, const struct district *district,
                           struct card *card)
{
    const struct town *town = &district->town;
    card_add_fact(card, "people", "%d, in %s", district->census.villagers,
                  words_count(district->census.houses, "house", "houses").text);
    card_add_fact(card, "stores", "%d food, %d wood",
                  stock_units(&town->goods[GOOD_FOOD], world->tick),
                  stock_units(&town->goods[GOOD_WOOD], world->tick));
    card_add_fact(card, "times", "%s", describe_times(town).text);
    if (town->leading_family)
        card_add_fact(card, "family", "the %s lead",
                      grammar_plural(name_of_family(world->land, town->leading_family).text).text);
    if (town->age + 1 < AGE_COUNT)
        card_add_fact(card, "hopes", "to be a %s, with %s", age_terms[town->age + 1].name,
                      age_terms[town->age + 1].summary);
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
    card->notes = notes_for_place(world->land, card->id, fallen ? TOPIC_RUINS : TOPIC_TOWN);
    card->can_rename = !fallen;
    card_add_fact(card, "founder", "%s", name_of_person(world, town->founder).text);
    card_add_fact(card, "founded", "%s", label_date(max64(1, town->founded)).text);
    if (fallen)
        card_add_fact(card, "fell", "%s", label_date(town->fell).text);
    else
        add_daily_life(world, found.district, card);
}
