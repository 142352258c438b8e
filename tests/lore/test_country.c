/* Rivers, ranges, ferries and the rest, in every shape and climate. */
#include "reading.h"

#include "portraits/portrait.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <string.h>

static struct world *worlds[SHAPE_COUNT];

static int make_worlds(void **state)
{
    (void)state;
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const enum climate climate = (enum climate)(shape % CLIMATE_COUNT);
        worlds[shape] = world_make((struct land_order){11, MAP_VALLEY, shape, climate});
        world_advance(worlds[shape], 3 * TICKS_PER_HOUR);
    }
    return 0;
}

static int free_worlds(void **state)
{
    (void)state;
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++)
        world_free(worlds[shape]);
    return 0;
}

static void test_every_feature_is_found_by_name_and_has_a_card(void **state)
{
    (void)state;
    uint32_t kinds = 0;
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const struct land *land = worlds[shape]->land;
        for (int32_t i = 0; i < land->country.feature_count; i++) {
            const struct words name = name_of_feature(land, i);
            struct match match;
            assert_int_equal(name_search(worlds[shape], name.text, &match, 1), 1);
            assert_int_equal(match.id, thing_of_feature(land, i));
            assert_int_equal(country_feature_at(&land->country, match.at), i);
            assert_string_equal(checked_card(worlds[shape], match.id).name.text,
                                words_capitalised(name.text).text);
            assert_holds(phrase_for_thing(worlds[shape], match.id).text, name.text);
            kinds |= 1U << land->country.features[i].kind;
        }
    }
    assert_int_equal(kinds, (1U << FEATURE_KIND_COUNT) - 1);
}

static void test_every_kind_of_ground_and_crossing_has_a_card(void **state)
{
    (void)state;
    struct words kinds = {" "};
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const struct world *world = worlds[shape];
        for (int32_t cell = 0; cell < world->land->width * world->land->height; cell += 3) {
            const struct point at = {cell % world->land->width, cell / world->land->width};
            const thing_id id = thing_at_cell(world, at);
            assert_true(id != ID_NONE || land_cover(world->land, at) == COVER_GRASS);
            if (id_kind(id) != THING_GROUND && id_kind(id) != THING_FERRY)
                continue;
            const char *kind = checked_card(world, id).kind;
            assert_reads_well(phrase_for_cell(world, at).text);
            if (!strstr(kinds.text, kind))
                words_append(&kinds, "%s ", kind);
        }
    }
    static const char *const expected[] = {"ford",  "bridge",    "ferry",  "beach",
                                           "cliff", "snowfield", "forest", "sea"};
    for (int32_t i = 0; i < COUNT_OF(expected); i++)
        assert_holds(kinds.text, expected[i]);
}

static void assert_no_lake(const char *text)
{
    if (strstr(text, "lake") || strstr(text, "Lake"))
        fail_msg("a lake in: %s", text);
}

static void assert_card_has_no_lake(const struct card *card)
{
    assert_no_lake(card->kind);
    assert_no_lake(card->name.text);
    assert_no_lake(card->species.text);
    assert_no_lake(card->notes.text);
}

static void check_water(struct world *world, int32_t district)
{
    const struct card water = checked_card(world, id_make(THING_WATER, district, 0));
    assert_card_has_no_lake(&water);
    assert_no_lake(phrase_for_cell(world, world->land->plans[district].lake).text);
    for (int32_t generation = 0; generation < 200; generation++) {
        struct card fish;
        assert_true(card_describe(world, fish_id(district, 0, generation), &fish));
        assert_card_has_no_lake(&fish);
    }
    world_do(world, "catch %" PRId64, fish_id(district, 0, 0));
    const struct record *catch = district_latest_record(&world->districts[district]);
    assert_holds(chronicle_sentence(world, catch).text,
                 name_of_water(world->land, district).text + 1);
}

static void test_nothing_calls_a_river_or_the_sea_a_lake(void **state)
{
    (void)state;
    uint32_t waters = 0;
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const struct land *land = worlds[shape]->land;
        for (int32_t district = 0; district < land->district_count; district++) {
            waters |= 1U << land->plans[district].water;
            if (land->plans[district].water != WATER_LAKE)
                check_water(worlds[shape], district);
        }
    }
    assert_int_equal(waters, (1U << WATER_KIND_COUNT) - 1);
}

static void test_every_river_and_sea_fish_has_a_picture_of_its_own(void **state)
{
    (void)state;
    static struct words pictures[FISH_SPECIES_COUNT];
    int32_t count = 0;
    for (enum fish_species species = 0; species < FISH_SPECIES_COUNT; species++) {
        if (species_rules[species].water == WATER_LAKE)
            continue;
        const struct portrait portrait = portrait_of_catch(&(struct fish){.species = species});
        for (int32_t row = 0; row < portrait.height; row++)
            words_append(&pictures[count], "%s\n", portrait.rows[row]);
        count++;
    }
    assert_true(count >= 20);
    assert_int_equal(count_different(pictures, count), count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_feature_is_found_by_name_and_has_a_card),
        cmocka_unit_test(test_every_kind_of_ground_and_crossing_has_a_card),
        cmocka_unit_test(test_nothing_calls_a_river_or_the_sea_a_lake),
        cmocka_unit_test(test_every_river_and_sea_fish_has_a_picture_of_its_own),
    };
    return cmocka_run_group_tests(tests, make_worlds, free_worlds);
}
