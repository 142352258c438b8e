#include "thorp/lore/almanac.h"

#include "chapters.h"
#include "language/grammar.h"
#include "language/group.h"
#include "language/labels.h"
#include "thorp/fishing/rules.h"
#include "thorp/lore/terms.h"
#include "thorp/wildlife/wildlife.h"

#include <stddef.h>

/* For the states whose names are not plain words. */
static const char *const state_words[STATE_COUNT] = {
    [STATE_MOVING_TO_TREE] = "off to the wood",
    [STATE_MOVING_TO_FIELD] = "off to a field",
    [STATE_MOVING_TO_SHORE] = "off to the shore",
    [STATE_MOVING_TO_BUILD] = "off to work",
    [STATE_MOVING_TO_HOUSE] = "going indoors",
    [STATE_WAITING_AT_HOUSE] = "at the door",
    [STATE_IN_HOUSE] = "indoors",
};

static void list_states(struct table *table)
{
    *table = (struct table){
        .name = "states", .title = "What villagers do", .headings = {"state", "meaning"}};
    table->preface = words_format(
        "A villager is always doing one of these %d things. A life lasts about %s: childhood takes "
        "%s, and old age begins after %s. Whoever finishes %d tasks of one trade is its master.",
        STATE_COUNT, span_describe(LIFE_TICKS).text, span_describe(CHILDHOOD_TICKS).text,
        span_describe(ELDER_TICKS).text, MASTER_TASKS);
    for (enum state state = 0; state < STATE_COUNT; state++) {
        const struct glossary_entry *term = &state_terms[state];
        table_add_row(table, "%s\t%s", state_words[state] ? state_words[state] : term->name,
                      term->summary);
        table->rows[state].keyword = term->name;
    }
}

static void list_ages(struct table *table)
{
    *table = (struct table){.name = "ages",
                            .title = "The ages of a town",
                            .headings = {"age", "houses", "people", "after", "brings"}};
    table->preface = words_format("By itself a town grows to %d people and %d houses.",
                                  TOWN_VILLAGERS, TOWN_HOUSES);
    for (enum town_age age = 0; age < AGE_COUNT; age++) {
        const struct age_rule *rule = &age_rules[age];
        table_add_row(table, "%s\t%d\t%d\t%s\t%s", age_terms[age].name, rule->houses,
                      rule->villagers, rule->ticks ? span_describe(rule->ticks).text : "-",
                      age_terms[age].summary);
    }
}

static void list_buildings(struct table *table)
{
    *table = (struct table){.name = "buildings",
                            .title = "Buildings",
                            .headings = {"building", "age", "houses", "wood", "purpose"}};
    table->preface = words_format("Each waits for an age and for some houses, and costs wood.");
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++) {
        const struct building_rule *rule = &building_rules[kind];
        struct words purpose = words_of(building_terms[kind].summary);
        if (rule->craft != CRAFT_NONE)
            words_append(&purpose, "; needs %s", craft_terms[rule->craft].name);
        if (rule->material.units > 0)
            words_append(&purpose, " and %s", label_amount(rule->material).text);
        table_add_row(table, "%s\t%s\t%d\t%d\t%s", building_terms[kind].name,
                      age_terms[rule->age].name, rule->houses, rule->wood, purpose.text);
    }
}

static struct words describe_weather(enum climate climate, enum season season)
{
    const int32_t *percent = climate_rules[climate].weather_percent[season];
    struct words words = {""};
    for (enum weather weather = 0; weather < WEATHER_COUNT; weather++) {
        if (percent[weather] > 0)
            words_add_item(&words, ", ",
                           words_format("%s %d%%", weather_names[weather], percent[weather]).text);
    }
    return words;
}

static void list_seasons(struct table *table)
{
    *table = (struct table){.name = "seasons",
                            .title = "Seasons",
                            .headings = {"season", "ripening", "fishing", "weather"}};
    table->preface =
        words_format("A day lasts %s, a season %s, and a year %s. The weather here is temperate.",
                     span_describe(DAY_TICKS).text, span_describe(SEASON_TICKS).text,
                     span_describe(YEAR_TICKS).text);
    for (enum season season = 0; season < SEASON_COUNT; season++) {
        const struct season_rule *rule = &season_rules[season];
        table_add_row(table, "%s\t%s\t%d%%\t%s", season_names[season],
                      rule->ripening_ticks ? span_describe(rule->ripening_ticks).text : "never",
                      rule->catch_percent, describe_weather(CLIMATE_TEMPERATE, season).text);
    }
}

static void list_climates(struct table *table)
{
    *table = (struct table){
        .name = "climates", .title = "Climates", .headings = {"climate", "character"}};
    table->preface = words_format("Each has its own colours, trees, crops, wildlife, houses and "
                                  "names. The seed chooses one, unless --climate does.");
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct word_group trees = {0};
        struct word_group crops = {0};
        for (enum tree_shape shape = 0; shape < TREE_SHAPE_COUNT; shape++) {
            if (climate_grows_tree(climate, shape))
                group_add(&trees, tree_shape_names[shape]);
        }
        for (enum produce produce = 0; produce < PRODUCE_COUNT; produce++) {
            if (climate_grows_produce(climate, produce))
                group_add(&crops, produce_names[produce]);
        }
        table_add_row(table, "%s\t%s; woods of %s; fields of %s", climate_names[climate],
                      climate_summaries[climate], group_tell(&trees, GROUP_KEPT).text,
                      group_tell(&crops, GROUP_KEPT).text);
    }
}

static void list_weather(struct table *table)
{
    *table = (struct table){.name = "weather",
                            .title = "Weather in each climate",
                            .headings = {"climate", "season", "weather"}};
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        for (enum season season = 0; season < SEASON_COUNT; season++)
            table_add_row(table, "%s\t%s\t%s", climate_names[climate], season_names[season],
                          describe_weather(climate, season).text);
    }
}

static void list_fortunes(struct table *table)
{
    *table = (struct table){.name = "fortunes",
                            .title = "Good and hard times",
                            .headings = {"fortune", "harvest", "fishing", "effect"}};
    for (enum fortune fortune = FORTUNE_NONE + 1; fortune < FORTUNE_COUNT; fortune++) {
        const struct fortune_rule *rule = &fortune_rules[fortune];
        table_add_row(table, "%s\t%d%%\t%d%%\t%s%s%s", fortune_terms[fortune].name,
                      rule->harvest_percent, rule->catch_percent, fortune_terms[fortune].summary,
                      rule->hard ? "; tamed by " : "",
                      rule->hard ? craft_terms[rule->tamed_by].name : "");
    }
}

static void list_creatures(struct table *table)
{
    *table = (struct table){.name = "creatures",
                            .title = "Wildlife",
                            .headings = {"creature", "seen", "climates", "habits"}};
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        const struct creature_rule *rule = creature_rules[kind];
        struct words climates = {""};
        for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
            if (set_has(rule->climates, (int32_t)climate))
                words_add_item(&climates, ", ", climate_names[climate]);
        }
        if (rule->brought_by)
            words_add_item(&climates, ", or ", "by voyage");
        table_add_row(table, "%s\t%s\t%s\t%s", creature_term(kind).name,
                      rule->rare_sight ? "seldom" : "often",
                      rule->climates == IN_EVERY_CLIMATE ? "all" : climates.text,
                      creature_term(kind).summary);
    }
}

static void list_species(struct table *table)
{
    *table = (struct table){.name = "species",
                            .title = "Fish",
                            .headings = {"species", "water", "rarity", "length", "diet"}};
    for (int32_t i = 0; i < FISH_SPECIES_COUNT; i++) {
        const struct species_rule *species = &species_rules[i];
        table_add_row(table, "%s\t%s\t%s\t%d to %d cm\t%s", fish_terms[i].name,
                      water_names[species->water], rarity_names[species->rarity],
                      species->shortest_cm, species->longest_cm, fish_terms[i].summary);
    }
}

static void list_rarities(struct table *table)
{
    *table = (struct table){.name = "rarities",
                            .title = "Rarities",
                            .headings = {"rarity", "odds", "zone", "speed", "points", "temper"}};
    table->preface =
        words_format("Your zone covers that share of the water's depth, and the fish swims that "
                     "share of it in a second. The points are for landing one in the daily derby.");
    for (enum rarity rarity = 0; rarity < RARITY_COUNT; rarity++) {
        const struct fish_rule *rule = &fishing_rules(FISHING_VERSION)->fish[rarity];
        table_add_row(table, "%s\t%d in 100\t%d%%\t%d%%\t%d\t%s", rarity_names[rarity],
                      rarity_rules[rarity].odds_permille / 10, rule->zone_permille / 10,
                      rule->speed_permille / 10, rule->derby_points, fight_tempers[rarity]);
    }
}

static void list_maps(struct table *table)
{
    *table = (struct table){
        .name = "maps", .title = "Maps", .headings = {"map", "towns", "people", "trees"}};
    table->preface = words_format("These are the most that each map grows to by itself.");
    for (enum map_kind map = 0; map < MAP_COUNT; map++) {
        const struct map_rule *rule = &map_rules[map];
        const int32_t towns = rule->towns;
        table_add_row(table, "%s\t%d\t%d\t%d", rule->name, towns, towns * TOWN_VILLAGERS,
                      towns * rule->trees);
    }
}

static void list_shapes(struct table *table)
{
    *table = (struct table){.name = "lands", .title = "Lands", .headings = {"land", "character"}};
    table->preface = words_format("The seed chooses a shape, unless --land does, and no two of "
                                  "one shape are alike.");
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++)
        table_add_row(table, "%s\t%s", shape_names[shape], shape_summaries[shape]);
}

bool almanac_chapter(int32_t number, struct table *table)
{
    static void (*const chapters[])(struct table *) = {
        list_states,          list_ages,
        almanac_list_eras,    almanac_list_crafts,
        list_buildings,       almanac_list_goods,
        almanac_list_works,   almanac_list_vehicles,
        list_seasons,         list_climates,
        list_weather,         list_fortunes,
        almanac_list_tempers, almanac_list_ambitions,
        list_creatures,       list_species,
        list_rarities,        list_maps,
        list_shapes,
    };
    if (number >= COUNT_OF(chapters))
        return false;
    chapters[number](table);
    return true;
}

void almanac_page(struct page *page, int32_t columns)
{
    struct table table;
    for (int32_t number = 0; almanac_chapter(number, &table); number++) {
        page_add_table(page, &table, columns);
        table_release(&table);
    }
}
