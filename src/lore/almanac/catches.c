#include "thorp/lore/almanac.h"

#include "language/grammar.h"
#include "thorp/lore/card.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

const struct caught *catch_latest(const struct world *world, int32_t back)
{
    return back < world->catch_count ? &world->catches[world->catch_count - 1 - back] : NULL;
}

bool catch_is_record(const struct world *world, thing_id fish)
{
    return world->heaviest[fish_identify(world->land, fish).species].fish == fish;
}

static void list_records(const struct world *world, struct table *table)
{
    *table = (struct table){.name = "records",
                            .title = "Records",
                            .headings = {"species", "water", "rarity", "caught", "heaviest"}};
    int32_t landed = 0;
    for (enum fish_species i = 0; i < FISH_SPECIES_COUNT; i++) {
        if (!fish_lives_in(world->land, i))
            continue;
        struct words heaviest = words_format("-");
        if (world->heaviest[i].fish != ID_NONE) {
            const struct fish fish = fish_identify(world->land, world->heaviest[i].fish);
            heaviest = words_format("%s, %d cm: %s", words_weight(fish.weight_grams).text,
                                    fish.length_cm, card_fish_name(&fish));
            landed++;
        }
        table_add_row(table, "%s\t%s\t%s\t%s\t%s", fish_terms[i].name,
                      water_names[species_rules[i].water], rarity_names[species_rules[i].rarity],
                      words_number(world->species_caught[i]).text, heaviest.text);
    }
    if (landed == 0)
        table->preface = words_format("Nothing yet. To go fishing, press 5 and pick a fish.");
    else
        table->preface =
            words_format("You have landed %s, and %s of the %d species that live here.",
                         words_count(world->catches_ever, "fish", "fish").text,
                         grammar_cardinal(landed).text, table->row_count);
}

static void list_latest(const struct world *world, struct table *table)
{
    *table = (struct table){.name = "catches",
                            .title = "Latest catches",
                            .headings = {"name", "species", "length", "weight", "landed"}};
    const struct caught *caught = NULL;
    for (int32_t back = 0; (caught = catch_latest(world, back)); back++) {
        const struct fish fish = fish_identify(world->land, caught->fish);
        table_add_row(table, "%s\t%s\t%d cm\t%s\t%s, at %s%s", card_fish_name(&fish),
                      fish_terms[fish.species].name, fish.length_cm,
                      words_weight(fish.weight_grams).text, chronicle_date(caught->tick).text,
                      name_of_water(world->land, id_district(caught->fish)).text,
                      catch_is_record(world, caught->fish) ? " (record)" : "");
    }
}

void catches_page(struct page *page, const struct world *world, int32_t columns)
{
    struct table table;
    list_records(world, &table);
    page_add_table(page, &table, columns);
    table_release(&table);
    list_latest(world, &table);
    if (table.row_count > 0)
        page_add_table(page, &table, columns);
    table_release(&table);
}
