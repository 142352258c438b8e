#include "reading.h"

#include "thorp/base/text.h"
#include "thorp/lore/almanac.h"
#include "thorp/lore/card.h"
#include "thorp/lore/terms.h"
#include "thorp/wildlife/wildlife.h"

#include <inttypes.h>
#include <string.h>

/* Fails unless some line starts with the word, if there is one, and holds the text. */
static void assert_row(const struct page *page, const char *word, const char *text)
{
    const struct words start = word ? words_format("%s  ", word) : (struct words){""};
    for (int32_t i = 0; i < page->count; i++) {
        const char *line = page->lines[i].text;
        if (strstr(line, start.text) == line && strstr(line, text))
            return;
    }
    fail_msg("no row for %s has '%s'", start.text, text);
}

static void test_the_chart_tells_known_from_next_and_unknown(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_GLADE, 10 * TICKS_PER_MINUTE);
    struct page page = {0};
    progress_page(&page, world, 200);
    assert_string_equal(page.lines[1].text,
                        "It is the timber era, and 2 of the 48 crafts are known.");
    assert_row(&page, "timber", "known    henkeeping, dog taming");
    assert_row(&page, "stars", "unknown  electricity");
    assert_holds(page.lines[5].text, "next     stone raising");
    page_release(&page);
    world_free(world);
}

static void test_the_almanac_has_a_row_for_each_row_of_the_rules(void **state)
{
    (void)state;
    struct page page = {0};
    almanac_page(&page, 200);
    for (enum state each = 0; each < STATE_COUNT; each++)
        assert_row(&page, NULL, state_terms[each].summary);
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++)
        assert_row(&page, building_terms[kind].name, building_terms[kind].summary);
    for (int32_t i = 0; i < FISH_SPECIES_COUNT; i++)
        assert_row(&page, fish_terms[i].name, fish_terms[i].summary);
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        assert_row(&page, creature_term(kind).name, creature_term(kind).summary);
    assert_row(&page, "Legendary", "3 in 100");
    assert_row(&page, "winter", "snow");
    page_release(&page);
}

static void test_pages_keep_to_any_width(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    world_do(world, "catch %" PRId64, fish_id(0, 0, 0));
    for (int32_t columns = 1; columns <= 100; columns += 3) {
        struct page page = {0};
        almanac_page(&page, columns);
        catches_page(&page, world, columns);
        for (int32_t i = 0; i < page.count; i++)
            assert_in_range(text_width(page.lines[i].text), 0, columns);
        page_release(&page);
    }
    world_free(world);
}

static void test_the_log_keeps_the_latest_catches_and_the_heaviest_of_each_species(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    struct fish heaviest[FISH_SPECIES_COUNT] = {0};
    for (int32_t generation = 0; generation < 69; generation++) {
        const thing_id id = fish_id(0, 0, generation);
        const struct fish fish = fish_identify(world->land, id);
        world_do(world, "catch %" PRId64, id);
        assert_int_equal(world->catches[generation].fish, id);
        assert_int_equal(catch_is_record(world, id),
                         fish.weight_grams > heaviest[fish.species].weight_grams);
        if (catch_is_record(world, id))
            heaviest[fish.species] = fish;
        world_advance(world, world->districts[0].fish[0].restocked - world->tick);
    }
    assert_int_equal(world->catch_count, 69);

    struct page page = {0};
    catches_page(&page, world, 100);
    assert_holds(page.lines[1].text, "69 fish");
    for (int32_t i = 0; i < FISH_SPECIES_COUNT; i++) {
        if (heaviest[i].weight_grams > 0)
            assert_row(&page, fish_terms[i].name, card_fish_name(&heaviest[i]));
    }
    page_release(&page);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_almanac_has_a_row_for_each_row_of_the_rules),
        cmocka_unit_test(test_the_chart_tells_known_from_next_and_unknown),
        cmocka_unit_test(test_pages_keep_to_any_width),
        cmocka_unit_test(test_the_log_keeps_the_latest_catches_and_the_heaviest_of_each_species),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
