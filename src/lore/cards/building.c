/* The cards of buildings and great works. */
#include "cards.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "notes/notes.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/outlook.h"

static void add_residents(const struct world *world, struct found found, struct card *card)
{
    struct word_group names = {0};
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &found.district->villagers[slot];
        if (villager->id != ID_NONE && villager->home == found.slot)
            group_add(&names, name_of_person(world, villager->name).text);
    }
    card_add_fact(card, "home to", "%s",
                  names.count > 0 ? group_tell(&names, GROUP_KEPT).text : "nobody just now");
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

static void add_output(const struct world *world, const struct district *district,
                       enum building_kind kind, struct card *card)
{
    struct words makes = {""};
    struct word_group lacks = {0};
    for (enum recipe recipe = RECIPE_FIRST; recipe < RECIPE_END; recipe++) {
        if (recipe_rules[recipe].building != kind)
            continue;
        const struct words inputs = label_inputs(recipe);
        const struct amount output = recipe_rules[recipe].output;
        words_add_item(&makes, "; ", label_amount(output).text);
        if (recipe_terms[recipe].dish)
            words_append(&makes, ", as %s", recipe_terms[recipe].dish);
        if (*inputs.text)
            words_append(&makes, ", from %s", inputs.text);
        const struct amount lack = recipe_lacks(district, recipe, world->tick);
        if (lack.units > 0)
            group_add(&lacks, good_names[lack.good]);
    }
    if (*makes.text)
        card_add_fact(card, "makes", "%s", makes.text);
    card_add_group(card, "lacks", &lacks);
}

static void add_herd(const struct district *district, enum herd_kind kind, struct card *card)
{
    const struct herd *herd = &district->herds[kind];
    const struct herd_term *term = &herd_terms[kind];
    struct words words = words_count(herd->head - herd->young, term->one, term->many);
    if (herd->young > 0)
        words_append(&words, " and %s", words_count(herd->young, term->young, term->youngs).text);
    card_add_fact(card, "keeps", "%s", words.text);
}

static void add_neighbours(const struct world *world, struct found found, struct card *card)
{
    const struct building *buildings = found.district->buildings;
    const enum building_kind liked = building_rules[buildings[found.slot].kind].likes;
    const struct neighbours near = building_neighbours(world->land, found.district, found.slot);
    if (near.helpful != NO_SLOT)
        card_add_fact(card, "nearby", "the %s, so it makes %d%% more", building_terms[liked].name,
                      NEIGHBOUR_PERCENT);
    else if (liked != BUILDING_HOUSE)
        card_add_fact(card, "nearby", "no %s, though one would help", building_terms[liked].name);
    if (near.nuisance != NO_SLOT)
        card_add_fact(card, "nearby", "the %s, so fewer care to live here",
                      label_building(&buildings[near.nuisance]));
}

static void add_working_life(const struct world *world, struct found found, struct card *card)
{
    const enum building_kind kind = found.district->buildings[found.slot].kind;
    add_output(world, found.district, kind, card);
    if (building_rules[kind].herd != HERD_NONE)
        add_herd(found.district, building_rules[kind].herd, card);
    add_neighbours(world, found, card);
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
        card_add_fact(card, "built", "%s", label_origin(building->built).text);
    if (house)
        card_add_fact(card, "level", "%d of %d", max32(1, building->level), HOUSE_LEVELS);
    if (house && !rising)
        add_residents(world, found, card);
    if (!house)
        card_add_fact(card, "purpose", "%s", building_terms[building->kind].summary);
    if (house && building->round > 1)
        card_add_fact(card, "style", "%s", style_names[round_style(building->round)]);
    if (building->status == STATUS_STANDING)
        add_working_life(world, found, card);
}

struct amount work_lacks(const struct district *district, const struct work *work, tick_t now)
{
    struct amount lack = work_rules[work->kind].cost;
    lack.units = max32(0, lack.units - stock_units(&district->town.goods[lack.good], now));
    return lack;
}

static void add_progress(const struct world *world, const struct district *district,
                         const struct work *work, struct card *card)
{
    const struct work_rule *rule = &work_rules[work->kind];
    const struct amount lack = work_lacks(district, work, world->tick);
    const tick_t left = rule->ticks / WORK_STAGES * (WORK_STAGES - work->stage) -
                        min64(world->tick - work->changed, rule->ticks / WORK_STAGES);
    card_add_fact(card, "takes", "%s for each stage", label_amount(rule->cost).text);
    if (lack.units > 0)
        card_add_fact(card, "lacks", "%s", label_amount(lack).text);
    card_add_fact(card, "ready in", "%s, at the soonest", span_describe(left).text);
}

void card_write_work(const struct world *world, struct found found, struct card *card)
{
    const struct work *work = &found.district->works[found.slot];
    const tick_t launch = work_launch_tick(work);
    card->name = words_capitalised(name_of_work(world, work->kind, work->builder).text);
    card->species = words_format("The %s of %s", work_terms[work->kind].name,
                                 name_of_town(world, work->town).text);
    if (work->ruined)
        card->role = words_format("Left by the %s people", grammar_ordinal(work->round).text);
    else if (work_is_finished(work))
        card->role = words_format("Has stood %s", label_years(world->tick - work->changed).text);
    else
        card->role = words_format("Going up: stage %d of %d", work->stage + 1, WORK_STAGES);
    card->portrait = portrait_of_work(work);
    card->notes = notes_for_work(world->land, work);
    card_add_fact(card, "builder", "%s", name_of_person(world, work->builder).text);
    card_add_fact(card, "begun", "%s", label_date(work->begun).text);
    if (work_is_finished(work))
        card_add_fact(card, "finished", "%s", label_date(work->changed).text);
    if (!work->ruined)
        card_add_fact(card, "purpose", "%s", work_terms[work->kind].summary);
    if (work_is_rising(work))
        add_progress(world, found.district, work, card);
    if (launch != TICK_NEVER && !work->ruined)
        card_add_fact(card, "the ship", launch > world->tick ? "leaves in %s" : "left %s ago",
                      span_describe(max64(launch - world->tick, world->tick - launch)).text);
}
