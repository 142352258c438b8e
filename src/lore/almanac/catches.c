#include "thorp/lore/almanac.h"

#include "language/grammar.h"
#include "thorp/lore/card.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

static void weigh(const struct world *world, const struct caught *caught,
                  struct catch_totals *totals)
{
    const struct fish fish = fish_identify(world->land, caught->fish);
    struct caught *heaviest = &totals->heaviest[fish.species];
    if (heaviest->fish == ID_NONE ||
        fish_identify(world->land, heaviest->fish).weight_grams < fish.weight_grams)
        *heaviest = *caught;
}

/* The world's own totals take in the owner's catches from before the log kept them all. So the
 * owner has what the visitors have not. */
struct catch_totals catch_totals(const struct world *world)
{
    const bool is_owner = world->viewer == PLAYER_OWNER;
    struct catch_totals totals = {.count = is_owner ? world->catches_ever : 0};
    for (enum fish_species species = 0; species < FISH_SPECIES_COUNT; species++) {
        totals.of_species[species] = is_owner ? world->species_caught[species] : 0;
        if (world->heaviest[species].owner == world->viewer)
            totals.heaviest[species] = world->heaviest[species];
    }
    for (int32_t i = 0; world->player_count > 1 && i < world->catch_count; i++) {
        const struct caught *caught = &world->catches[i];
        const bool is_own = caught->owner == world->viewer;
        const int32_t change = is_own - is_owner;
        totals.count += change;
        totals.of_species[fish_identify(world->land, caught->fish).species] += change;
        if (is_own)
            weigh(world, caught, &totals);
    }
    return totals;
}

bool catch_is_record(const struct world *world, thing_id fish)
{
    return catch_totals(world).heaviest[fish_identify(world->land, fish).species].fish == fish;
}

static void list_records(const struct world *world, const struct catch_totals *totals,
                         struct table *table)
{
    *table = (struct table){.name = "records",
                            .title = CATCHES_TITLE,
                            .headings = {"species", "water", "rarity", "caught", "heaviest"}};
    int32_t landed = 0;
    for (enum fish_species i = 0; i < FISH_SPECIES_COUNT; i++) {
        if (!fish_lives_in(world->land, i))
            continue;
        struct words heaviest = words_format("-");
        if (totals->heaviest[i].fish != ID_NONE) {
            const struct fish fish = fish_identify(world->land, totals->heaviest[i].fish);
            heaviest = words_format("%s, %d cm: %s", words_weight(fish.weight_grams).text,
                                    fish.length_cm, card_fish_name(&fish));
            landed++;
        }
        table_add_row(table, "%s\t%s\t%s\t%s\t%s", fish_terms[i].name,
                      water_names[species_rules[i].water], rarity_names[species_rules[i].rarity],
                      words_number(totals->of_species[i]).text, heaviest.text);
    }
    if (landed == 0)
        table->preface = words_format("Nothing yet. To go fishing, press 5 and pick a fish.");
    else
        table->preface =
            words_format("You have landed %s, and %s of the %d species that live here.",
                         words_count(totals->count, "fish", "fish").text,
                         grammar_cardinal(landed).text, table->row_count);
}

static void list_latest(const struct world *world, const struct catch_totals *totals,
                        struct table *table)
{
    *table = (struct table){.name = "catches",
                            .title = "Latest catches",
                            .headings = {"name", "species", "length", "weight", "landed"}};
    for (int32_t i = world->catch_count; i-- > 0;) {
        const struct caught *caught = &world->catches[i];
        if (caught->owner != world->viewer)
            continue;
        const struct fish fish = fish_identify(world->land, caught->fish);
        table_add_row(table, "%s\t%s\t%d cm\t%s\t%s, at %s%s", card_fish_name(&fish),
                      fish_terms[fish.species].name, fish.length_cm,
                      words_weight(fish.weight_grams).text, chronicle_date(caught->tick).text,
                      name_of_water(world->land, id_district(caught->fish)).text,
                      totals->heaviest[fish.species].fish == caught->fish ? " (record)" : "");
    }
}

void catches_page(struct page *page, const struct world *world, int32_t columns)
{
    const struct catch_totals totals = catch_totals(world);
    struct table table;
    list_records(world, &totals, &table);
    page_add_table(page, &table, columns);
    table_release(&table);
    list_latest(world, &totals, &table);
    if (table.row_count > 0)
        page_add_table(page, &table, columns);
    table_release(&table);
}
