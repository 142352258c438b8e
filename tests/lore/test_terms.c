/* Every row of the rules has its words. */
#include "reading.h"

#include "thorp/lore/terms.h"

static void test_the_states_are_the_eighteen_named(void **state)
{
    (void)state;
    static const char *const names[] = {
        "idle",     "moving_to_tree",  "chopping",         "hauling",  "moving_to_field",
        "farming",  "harvesting",      "moving_to_shore",  "fishing",  "moving_to_build",
        "building", "moving_to_house", "waiting_at_house", "in_house", "socializing",
        "resting",  "exploring",       "travelling"};
    assert_int_equal(STATE_COUNT, COUNT_OF(names));
    for (enum state each = 0; each < STATE_COUNT; each++)
        assert_string_equal(state_terms[each].name, names[each]);
}

static void assert_named(const char *const *names, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        assert_non_null(names[i]);
}

static void assert_described(const struct glossary_entry *terms, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        assert_true(terms[i].name && terms[i].summary);
}

static void test_nothing_lacks_a_name(void **state)
{
    (void)state;
    assert_described(state_terms, STATE_COUNT);
    assert_described(era_terms, ERA_COUNT);
    assert_described(work_terms, WORK_KIND_COUNT);
    assert_described(fish_terms, FISH_SPECIES_COUNT);
    assert_described(&craft_terms[CRAFT_FIRST], CRAFT_END - CRAFT_FIRST);
    assert_described(vehicle_terms, VEHICLE_KIND_COUNT);
    assert_named(find_names, FIND_COUNT);
    assert_named(good_names, GOOD_COUNT);
    for (enum recipe recipe = RECIPE_FIRST; recipe < RECIPE_END; recipe++)
        assert_true(recipe_terms[recipe].task && recipe_terms[recipe].doing);
    assert_described(age_terms, AGE_COUNT);
    assert_described(building_terms, BUILDING_COUNT);
    assert_described(fortune_terms, FORTUNE_COUNT);
    assert_named(life_stage_names, COUNT_OF(life_stage_names));
    assert_named(character_names, COUNT_OF(character_names));
    assert_named(season_names, COUNT_OF(season_names));
    assert_named(light_names, COUNT_OF(light_names));
    assert_named(weather_names, COUNT_OF(weather_names));
    assert_named(tree_shape_names, COUNT_OF(tree_shape_names));
    assert_named(record_kind_names, COUNT_OF(record_kind_names));
    assert_named(rarity_names, COUNT_OF(rarity_names));
    assert_named(shape_summaries, SHAPE_COUNT);
    assert_named(climate_summaries, CLIMATE_COUNT);
    for (enum trade trade = 0; trade < TRADE_COUNT; trade++)
        assert_true(trade == TRADE_NONE || trade_names[trade]);
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        assert_true(creature_term(kind).name && creature_term(kind).summary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_states_are_the_eighteen_named),
        cmocka_unit_test(test_nothing_lacks_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
