/* The almanac's chapters on progress, and the chart of how far one world has come. */
#include "chapters.h"

#include "language/group.h"
#include "language/labels.h"
#include "thorp/lore/almanac.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/outlook.h"

void almanac_list_eras(struct table *table)
{
    *table = (struct table){
        .name = "eras", .title = "Eras", .headings = {"era", "from", "people", "brings"}};
    table->preface =
        words_format("These are the usual times, for a world that is left alone. After the green "
                     "era, a new people begins again among the old works.");
    tick_t from = 0;
    for (enum era era = 0; era < ERA_COUNT; from += era_rules[era++].ticks)
        table_add_row(table, "%s\t%s\t%d\t%s", era_names[era],
                      from ? span_describe(from).text : "the start", era_rules[era].villagers,
                      era_terms[era].summary);
}

void almanac_list_crafts(struct table *table)
{
    *table = (struct table){
        .name = "crafts", .title = "Crafts", .headings = {"craft", "era", "needs", "brings"}};
    table->preface = words_format("Somebody finds each craft, sooner if their town gives them a "
                                  "reason to. It then spreads along the roads.");
    for (enum craft craft = CRAFT_FIRST; craft < CRAFT_END; craft++) {
        const struct craft_rule *rule = &craft_rules[craft];
        struct words brings = words_of(craft_terms[craft].summary);
        if (rule->excludes != CRAFT_NONE)
            words_append(&brings, "; never with %s", craft_terms[rule->excludes].name);
        table_add_row(table, "%s\t%s\t%s\t%s", craft_terms[craft].name, era_names[rule->era],
                      rule->needs == CRAFT_NONE ? "-" : craft_terms[rule->needs].name, brings.text);
    }
}

void almanac_list_goods(struct table *table)
{
    *table = (struct table){
        .name = "goods", .title = "Goods", .headings = {"good", "building", "makes", "from"}};
    table->preface = words_format("Food also comes from fields and fishing, and wood from the "
                                  "woods. A good neighbour makes a building yield %d%% more.",
                                  NEIGHBOUR_PERCENT);
    for (enum good good = 0; good < GOOD_COUNT; good++) {
        for (enum recipe recipe = RECIPE_FIRST; recipe < RECIPE_END; recipe++) {
            const struct recipe_rule *rule = &recipe_rules[recipe];
            if (rule->output.good != good)
                continue;
            struct words from = label_inputs(recipe);
            const enum building_kind liked = building_rules[rule->building].likes;
            if (liked != BUILDING_HOUSE)
                words_add_item(&from, "; ",
                               words_format("best by the %s", building_terms[liked].name).text);
            table_add_row(table, "%s\t%s\t%d\t%s", good_names[good],
                          building_terms[rule->building].name, rule->output.units,
                          *from.text ? from.text : "-");
        }
    }
}

void almanac_list_works(struct table *table)
{
    *table = (struct table){
        .name = "works", .title = "Great works", .headings = {"work", "craft", "time", "purpose"}};
    table->preface = words_format("Each people builds some of these, in %d stages.", WORK_STAGES);
    for (enum work_kind kind = 0; kind < WORK_KIND_COUNT; kind++) {
        const struct work_rule *rule = &work_rules[kind];
        table_add_row(table, "%s\t%s\t%s\t%s; takes %s", work_terms[kind].name,
                      craft_terms[rule->craft].name, span_describe(rule->ticks).text,
                      work_terms[kind].summary, good_names[rule->cost.good]);
    }
}

void almanac_list_vehicles(struct table *table)
{
    *table = (struct table){.name = "vehicles",
                            .title = "Vehicles",
                            .headings = {"vehicle", "craft", "loads", "purpose"}};
    table->preface =
        words_format("A load is what a trader carries on foot. A voyage may bring home a crop, a "
                     "creature, a stranger or a tale, or not come home.");
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const struct vehicle_rule *rule = &vehicle_rules[kind];
        struct words purpose = words_of(vehicle_terms[kind].summary);
        for (int32_t i = 0; i < VEHICLE_MATERIALS && rule->cost[i].units > 0; i++)
            words_append(&purpose, "%s%s", i ? " and " : "; built of ",
                         label_amount(rule->cost[i]).text);
        table_add_row(table, "%s\t%s\t%d\t%s", vehicle_terms[kind].name,
                      craft_terms[rule->craft].name, rule->loads, purpose.text);
    }
}

/* Adds a row for those of the crafts that belong to the era, if any do. */
static void chart_crafts(struct table *table, enum era era, const char *state, craft_set crafts,
                         bool *is_headed)
{
    struct words names = {""};
    while (crafts) {
        const int32_t craft = set_take(&crafts);
        if (craft_rules[craft].era == era)
            words_add_item(&names, ", ", craft_terms[craft].name);
    }
    if (!*names.text)
        return;
    table_add_row(table, "%s\t%s\t%s", *is_headed ? "" : era_names[era], state, names.text);
    *is_headed = true;
}

static void chart_progress(const struct world *world, struct table *table)
{
    const craft_set all = set_of(CRAFT_END) - set_of(CRAFT_FIRST);
    const craft_set known = world_crafts(world);
    craft_set next = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].town.status == TOWN_LIVING)
            next |= set_of(craft_next(world, &world->districts[i])) & all & ~known;
    }
    *table = (struct table){
        .name = "progress", .title = "The story so far", .headings = {"era", "state", "crafts"}};
    const char *held = world->viewer == PLAYER_OWNER ? ", where you hold it" : ", where it is held";
    table->preface = words_format("It is %s%s, and %d of the %d crafts are known.",
                                  era_terms[world_era(world)].name,
                                  world->is_held && world->held_at == world_era(world) ? held : "",
                                  set_size(known), set_size(all));
    for (enum era era = 0; era < ERA_COUNT; era++) {
        bool is_headed = false;
        chart_crafts(table, era, "known", known, &is_headed);
        chart_crafts(table, era, "next", next, &is_headed);
        chart_crafts(table, era, "unknown", all & ~known & ~next, &is_headed);
    }
}

static bool makes(const struct district *district, enum good good)
{
    for (uint64_t recipes = district->census.recipes; recipes;) {
        if (recipe_rules[set_take(&recipes)].output.good == good)
            return true;
    }
    return good == GOOD_FOOD || good == GOOD_WOOD;
}

static void chart_stores(const struct world *world, struct table *table)
{
    enum { TOWNS_NAMED = 4 };
    *table = (struct table){
        .name = "stores", .title = "Goods in store", .headings = {"good", "amount", "makers"}};
    for (enum good good = 0; good < GOOD_COUNT; good++) {
        int64_t units = 0;
        struct word_group makers = {0};
        for (int32_t i = 0; i < world->land->district_count; i++) {
            const struct town *town = &world->districts[i].town;
            if (town->status != TOWN_LIVING)
                continue;
            units += stock_units(&town->goods[good], world->tick);
            if (makes(&world->districts[i], good))
                group_add(&makers, name_of_town(world, town->name).text);
        }
        if (units > 0 || makers.count > 0)
            table_add_row(table, "%s\t%s\t%s", good_names[good], words_number(units).text,
                          makers.count ? group_tell(&makers, TOWNS_NAMED).text : "nobody here");
    }
}

void progress_page(struct page *page, const struct world *world, int32_t columns)
{
    static void (*const charts[])(const struct world *, struct table *) = {chart_progress,
                                                                           chart_stores};
    for (int32_t i = 0; i < COUNT_OF(charts); i++) {
        struct table table;
        charts[i](world, &table);
        page_add_table(page, &table, columns);
        table_release(&table);
    }
}
