/* A catch is saved as an id, so the fish that an id gives is part of the file format. If a pinned
 * hash changes, so have fish that people caught: undo the change, and put it in a new edition. */
#include "trial.h"

enum { FISH_TRIED = 4000 };

static uint64_t hash_fish(uint64_t hash, struct fish fish)
{
    hash = hash_add(hash_add(hash, (int64_t)fish.seed), fish.rarity);
    return hash_add(hash_add(hash_add(hash, fish.species), fish.length_cm), fish.weight_grams);
}

/* Checks the fish of one district of a land, and hashes them. */
static uint64_t survey_water(int32_t edition, enum water_kind water)
{
    static struct plan plan;
    plan.water = water;
    const struct land land = {.seed = 7, .edition = edition, .district_count = 1, .plans = &plan};
    bool seen[FISH_SPECIES_COUNT] = {false};
    uint64_t hash = 0;
    for (int32_t generation = 0; generation < FISH_TRIED; generation++) {
        const struct fish fish = fish_identify(&land, fish_id(0, generation % 6, generation));
        const struct species_rule *rule = &species_rules[fish.species];
        assert_int_equal(rule->water, water);
        assert_int_equal(rule->rarity, fish.rarity);
        assert_in_range(fish.length_cm, rule->shortest_cm, rule->longest_cm);
        seen[fish.species] = true;
        hash = hash_fish(hash, fish);
    }
    for (enum fish_species species = 0; species < FISH_SPECIES_COUNT; species++)
        assert_int_equal(seen[species], fish_lives_in(&land, species));
    return hash;
}

static void test_each_edition_has_the_fish_that_it_was_released_with(void **state)
{
    (void)state;
    assert_int_equal(survey_water(1, WATER_LAKE), 0x4d0cd563fdef85ba);
    assert_int_equal(survey_water(2, WATER_LAKE), 0x4d0cd563fdef85ba);
    assert_int_equal(survey_water(2, WATER_RIVER), 0x02a9d5dd8e534ca0);
    assert_int_equal(survey_water(2, WATER_SEA), 0x629fb151399345bf);
}

static void test_the_derby_has_the_fish_of_release_1(void **state)
{
    (void)state;
    uint64_t hash = 0;
    for (int32_t i = 0; i < FISH_TRIED; i++)
        hash = hash_fish(hash, fish_for_derby((uint64_t)i, (enum rarity)(i % RARITY_COUNT)));
    assert_int_equal(hash, 0xa438f60405059944);
}

static void test_every_species_belongs_to_an_edition(void **state)
{
    (void)state;
    for (enum fish_species species = 0; species < FISH_SPECIES_COUNT; species++)
        assert_in_range(species_rules[species].edition, 1, LAND_EDITION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_edition_has_the_fish_that_it_was_released_with),
        cmocka_unit_test(test_the_derby_has_the_fish_of_release_1),
        cmocka_unit_test(test_every_species_belongs_to_an_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
