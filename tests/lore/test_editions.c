/* A name is saved as a number, so what each number gives is part of the file format. If a test here
 * fails, saved worlds would be renamed: src/lore/names/book.h tells how to add names safely. */
#include "reading.h"

#include "names/book.h"
#include "thorp/base/dice.h"
#include "thorp/lore/names.h"

#include <string.h>

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

static uint64_t hash_list(uint64_t hash, const struct name_list *list, int32_t edition)
{
    const int32_t count = name_list_count(list, edition);
    for (int32_t i = 0; i < count; i++)
        hash = hash_text(hash, list->entries[i]);
    if (list->entries[name_list_count(list, LAND_EDITION)])
        fail_msg("the list that starts with %s has an entry of no edition", list->entries[0]);
    return hash_add(hash, count);
}

static uint64_t hash_compounds(uint64_t hash, const struct compounds *parts, int32_t count,
                               int32_t edition)
{
    for (int32_t i = 0; i < count; i++)
        hash = hash_list(hash_list(hash, parts[i].heads, edition), parts[i].tails, edition);
    return hash;
}

static uint64_t hash_entries(int32_t edition)
{
    uint64_t hash = hash_compounds(0, &towns_of_edition_1, 1, edition);
    hash = hash_compounds(hash, landmark_names, LANDMARK_COUNT, edition);
    for (enum work_kind kind = 0; kind < WORK_KIND_COUNT; kind++)
        hash = hash_list(hash, work_names[kind], edition);
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++)
        hash = hash_list(hash, vehicle_names[kind], edition);
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        const struct name_book *book = name_book_of(climate);
        hash = hash_list(hash, book->given[SEX_FEMALE], edition);
        hash = hash_list(hash, book->given[SEX_MALE], edition);
        hash = hash_list(hash, book->plain_families, edition);
        hash = hash_compounds(hash, &book->families, 1, edition);
        hash = hash_compounds(hash, book->towns, SITE_COUNT, edition);
        hash = hash_compounds(hash, book->places, PLACE_KIND_COUNT, edition);
    }
    return hash;
}

static void test_each_edition_has_the_entries_that_it_was_released_with(void **state)
{
    (void)state;
    assert_int_equal(hash_entries(1), 0x92d5ceec6b09e049);
    assert_int_equal(hash_entries(2), 0xf4692cd25800a2);
}

static void assert_no_name_twice(const struct compounds *parts, int32_t kinds)
{
    static struct words names[5000];
    int32_t count = 0;
    for (int32_t kind = 0; kind < kinds; kind++) {
        for (int32_t i = 0; i < name_compound_count(&parts[kind], LAND_EDITION); i++) {
            assert_true(count < COUNT_OF(names));
            names[count++] = name_compound_varied(&parts[kind], LAND_EDITION, (uint64_t)i);
        }
    }
    assert_all_different(names, count);
}

static void test_no_two_numbers_make_one_name_for_a_place(void **state)
{
    (void)state;
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        const struct name_book *book = name_book_of(climate);
        assert_no_name_twice(book->places, PLACE_KIND_COUNT);
        assert_no_name_twice(book->towns, SITE_COUNT);
        for (enum town_site site = 0; site < SITE_COUNT; site++)
            assert_int_equal(name_compound_count(&book->towns[site], LAND_EDITION) % DISTRICT_MAX,
                             0);
    }
}

/* A land that is all lists and no geography, so that no change to the generator moves its names. */
static struct world *paper_world(int32_t edition, enum climate climate)
{
    static struct plan plans[4];
    static struct feature features[FEATURE_KIND_COUNT * 40];
    static struct land land;
    static struct world world = {.land = &land};
    for (int32_t i = 0; i < COUNT_OF(plans); i++) {
        plans[i].water = edition == 1 ? WATER_LAKE : (enum water_kind)(i % 3);
        plans[i].form = i == 3 ? TOWN_FORM_HILL : TOWN_FORM_GREEN;
        plans[i].landmarks[1].kind = (enum landmark_kind)(i % 3);
    }
    for (int32_t i = 0; i < COUNT_OF(features); i++)
        features[i] = (struct feature){
            .kind = (enum feature_kind)(i % 7), .name_seed = i, .size = i / 7 * (i / 7) + 1};
    land = (struct land){.seed = 7, .edition = edition, .district_count = 4, .plans = plans};
    land.country = (struct country){.climate = climate, .features = features};
    land.country.feature_count = edition == 1 ? 0 : 7 * 40;
    return &world;
}

static uint64_t hash_names(const struct world *world)
{
    uint64_t hash = 0;
    for (uint32_t i = 1; i <= 3000; i++) {
        const struct name person = {.seed = i * 2654435761U, .family = (uint16_t)i};
        hash = hash_text(hash, name_of_person(world, person).text);
        hash = hash_text(hash, name_of_town(world, (struct name){.seed = i * 100 + i % 4}).text);
        hash = hash_text(hash, name_of_pet(i));
    }
    for (int32_t i = 0; i < world->land->district_count; i++) {
        hash = hash_text(hash, name_of_water(world->land, i).text);
        hash = hash_text(hash, name_of_wood(world->land, i).text);
        hash = hash_text(hash, name_of_landmark(world->land, i, 1).text);
    }
    for (int32_t i = 0; i < world->land->country.feature_count; i++)
        hash = hash_text(hash, name_of_feature(world->land, i).text);
    return hash;
}

static void test_numbers_give_the_names_that_they_always_have(void **state)
{
    (void)state;
    assert_int_equal(hash_names(paper_world(1, CLIMATE_TEMPERATE)), 0xfc4b972b5acef4bb);
    assert_int_equal(hash_names(paper_world(2, CLIMATE_TEMPERATE)), 0x55c0260afc2ce3a0);
    assert_int_equal(hash_names(paper_world(2, CLIMATE_NORTHERN)), 0x836731896373465a);
    assert_int_equal(hash_names(paper_world(2, CLIMATE_SOUTHERN)), 0x0a65221351013f87);
}

static void test_a_town_is_named_for_its_site_and_climate(void **state)
{
    (void)state;
    static const char *const expected[CLIMATE_COUNT] = {
        [CLIMATE_TEMPERATE] = "Nutley, Stone Reach, Briarmouth, Eidergarth",
        [CLIMATE_NORTHERN] = "Myrheim, Tyridal, Hamarsund, Runeberg",
        [CLIMATE_SOUTHERN] = "Mira del Lago, Uvariva, Dolcemarina, Pinamonte",
    };
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        const struct world *world = paper_world(2, climate);
        struct words names = {""}; /* by a lake, on a river, by the sea, and up a hill */
        for (uint32_t i = 0; i < 4; i++)
            words_append(&names, "%s%s", i ? ", " : "",
                         name_of_town(world, (struct name){.seed = 100 + i}).text);
        assert_string_equal(names.text, expected[climate]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_edition_has_the_entries_that_it_was_released_with),
        cmocka_unit_test(test_no_two_numbers_make_one_name_for_a_place),
        cmocka_unit_test(test_numbers_give_the_names_that_they_always_have),
        cmocka_unit_test(test_a_town_is_named_for_its_site_and_climate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
