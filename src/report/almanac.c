/* The almanac, and the player's catches. */
#include "dumps.h"

#include "thorp/lore/almanac.h"
#include "thorp/lore/card.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

#include <stdlib.h>

void dump_almanac_text(const struct report *report, const struct world *world)
{
    (void)world;
    struct page page = {0};
    almanac_page(&page, output_text_columns(report));
    output_page(report, &page);
}

static json_t *cell_value(const char *cell)
{
    char *end = NULL;
    const json_int_t number = strtoll(cell, &end, 10);
    return *cell && !*end ? json_integer(number) : json_string(cell);
}

void dump_almanac_json(const struct report *report, const struct world *world)
{
    (void)world;
    struct table table;
    for (int32_t number = 0; almanac_chapter(number, &table); number++) {
        json_t *chapter = json_pack("{ss ss ss}", "chapter", table.name, "title", table.title,
                                    "preface", table.preface.text);
        json_t *rows = dump_add_array(chapter, "rows");
        for (int32_t row = 0; row < table.row_count; row++) {
            json_t *object = json_object();
            for (int32_t column = 0; column < table_column_count(&table); column++)
                json_object_set_new(object, table.headings[column],
                                    cell_value(table.rows[row].cells[column]));
            if (table.rows[row].keyword)
                json_object_set_new(object, table.headings[0],
                                    json_string(table.rows[row].keyword));
            json_array_append_new(rows, object);
        }
        output_json(report, chapter);
        table_release(&table);
    }
}

void dump_catches_text(const struct report *report, const struct world *world)
{
    struct page page = {0};
    catches_page(&page, world, output_text_columns(report));
    output_page(report, &page);
}

static json_t *catch_object(const struct world *world, const struct caught *caught)
{
    const struct fish fish = fish_identify(world->land, caught->fish);
    /* clang-format off */
    return json_pack("{sI sI ss ss ss si si ss ss}",
        "id", (json_int_t)caught->fish,
        "tick", (json_int_t)caught->tick,
        "name", card_fish_name(&fish),
        "species", fish_terms[fish.species].name,
        "rarity", rarity_names[fish.rarity],
        "length_cm", fish.length_cm,
        "weight_grams", fish.weight_grams,
        "lake", name_of_water(world->land, id_district(caught->fish)).text,
        "water", water_names[species_rules[fish.species].water]);
    /* clang-format on */
}

void dump_catches_json(const struct report *report, const struct world *world)
{
    const struct catch_totals totals = catch_totals(world);
    json_t *log = json_pack("{sI}", "total", (json_int_t)totals.count);
    json_t *catches = dump_add_array(log, "catches");
    for (int32_t i = 0; i < world->catch_count; i++) {
        if (world->catches[i].owner == world->viewer)
            json_array_append_new(catches, catch_object(world, &world->catches[i]));
    }
    json_t *records = dump_add_array(log, "records");
    for (int32_t species = 0; species < FISH_SPECIES_COUNT; species++) {
        if (totals.heaviest[species].fish == ID_NONE)
            continue;
        json_t *record = catch_object(world, &totals.heaviest[species]);
        json_object_set_new(record, "caught", json_integer(totals.of_species[species]));
        json_array_append_new(records, record);
    }
    output_json(report, log);
}
