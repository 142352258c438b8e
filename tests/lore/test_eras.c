/* Cards and searches tell of workshops, great works and vehicles. */
#include "reading.h"

#include "names/place.h"
#include "notes/notes.h"
#include "thorp/lore/card.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"

#include <inttypes.h>
#include <string.h>

static struct words fact_of(const struct world *world, thing_id id, const char *label)
{
    struct card card;
    assert_true(card_describe(world, id, &card));
    assert_sentence(card.notes.text);
    return words_format("%s", card_fact(&card, label));
}

static thing_id put_up(struct world *world, enum building_kind kind)
{
    const thing_id id = id_make(THING_BUILDING, 0, 9000);
    world->districts[0].buildings[PLOT_FIRST_FREE] =
        (struct building){.id = id, .status = STATUS_STANDING, .kind = kind, .level = 1};
    return id;
}

static void test_a_workshop_says_what_it_makes_lacks_and_would_like(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    const thing_id shed = put_up(world, BUILDING_WEAVER);
    assert_holds(fact_of(world, shed, "makes").text, "cloth, from 3 wool");
    assert_string_equal(fact_of(world, shed, "lacks").text, "wool");
    assert_holds(fact_of(world, shed, "nearby").text, "no sheepfold");
    world->districts[0].town.goods[GOOD_WOOL] = world->districts[0].town.goods[GOOD_FOOD];
    assert_string_equal(fact_of(world, shed, "lacks").text, "");

    static struct words pictures[BUILDING_COUNT];
    for (enum building_kind kind = BUILDING_HOUSE + 1; kind < BUILDING_COUNT; kind++) {
        struct card card;
        assert_reads_well(fact_of(world, put_up(world, kind), "purpose").text);
        assert_true(card_describe(world, shed, &card));
        for (int32_t row = 0; row < card.portrait.height; row++)
            words_append(&pictures[kind], "%s\n", card.portrait.rows[row]);
    }
    assert_all_different(pictures, BUILDING_COUNT);
    world_free(world);
}

static void test_a_town_says_what_it_is_working_towards(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_GLADE, 10 * TICKS_PER_MINUTE);
    const thing_id town = world->districts[0].town.id;
    assert_string_equal(fact_of(world, town, "era").text, "timber, with two crafts");
    assert_holds(fact_of(world, town, "hopes").text, "learn stone raising");
    world_do(world, "hold timber");
    assert_holds(fact_of(world, town, "era").text, "held");
    world_free(world);
}

static void test_a_town_hopes_only_for_what_can_come_next(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct district *district = &world->districts[0];
    district->town.age = AGE_TOWN;
    district->goal = BUILDING_HOUSE;
    for (enum craft craft = CRAFT_FIRST; craft_rules[craft].era == ERA_TIMBER; craft++)
        district->knowledge.known |= set_of(craft);
    assert_string_equal(fact_of(world, district->town.id, "hopes").text,
                        "to reach the pasture era");
    world_do(world, "hold timber");
    assert_null(strstr(fact_of(world, district->town.id, "hopes").text, "pasture"));
    world_free(world);
}

static void test_a_towns_card_sets_it_apart_from_its_neighbours(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    struct words notes[4];
    for (int32_t i = 0; i < COUNT_OF(notes); i++) {
        world->districts[i].census.recipes = set_of(RECIPE_BLOWING_GLASS);
        notes[i] = notes_for_town(world->land, i);
        *strchr(notes[i].text, '.') = '\0';
    }
    assert_all_different(notes, COUNT_OF(notes));
    struct district *home = &world->districts[world->land->first_district];
    home->census.recipes |= set_of(RECIPE_SHEARING);
    assert_string_equal(fact_of(world, home->town.id, "makes").text, "wool and glass");
    world_free(world);
}

static void test_a_building_or_a_river_is_found_by_its_kind(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct match matches[2];
    assert_int_equal(name_search(world, "foundry", matches, 2), 0);
    const thing_id foundry = put_up(world, BUILDING_FOUNDRY);
    assert_int_equal(name_search(world, "Foundry", matches, 2), 1);
    assert_int_equal(matches[0].id, foundry);
    assert_string_equal(matches[0].name.text, "the foundry");

    world_do(world, "rename %" PRId64 " Foundry End", world->districts[0].town.id);
    assert_int_equal(name_search(world, "foundry", matches, 2), 2);
    assert_int_equal(matches[1].id, foundry);

    const char *water = place_nouns[place_of_water(world->land, 0)];
    struct match all[64];
    const int32_t count = name_search(world, water, all, COUNT_OF(all));
    int32_t times_found = 0;
    for (int32_t i = 0; i < count; i++)
        times_found += all[i].id == id_make(THING_WATER, 0, 0);
    assert_int_equal(times_found, 1);
    world_free(world);
}

static void test_whoever_works_has_a_task(void **state)
{
    (void)state;
    static const struct {
        struct villager villager;
        const char *task;
    } workers[] = {
        {{.state = STATE_MOVING_TO_TREE, .purpose = PURPOSE_WOOD_LOW}, "felling"},
        {{.state = STATE_HAULING, .purpose = PURPOSE_FOOD_LOW, .load = LOAD_FISH}, "fishing"},
        {{.state = STATE_FARMING, .purpose = PURPOSE_SOWING}, "sowing"},
        {{.state = STATE_BUILDING, .purpose = PURPOSE_FIGHTING_FIRE}, "fighting_fire"},
        {{.state = STATE_TRAVELLING, .purpose = PURPOSE_TRADING, .load = LOAD_WOOD}, "trading"},
        {{.state = STATE_HAULING, .purpose = PURPOSE_CRAFTING, .recipe = RECIPE_SHEARING},
         "shearing"},
    };
    for (int32_t i = 0; i < COUNT_OF(workers); i++)
        assert_string_equal(task_of(&workers[i].villager), workers[i].task);
    assert_null(task_of(&(struct villager){.state = STATE_IDLE, .purpose = PURPOSE_SOWING}));
    assert_null(task_of(&(struct villager){.state = STATE_RESTING, .recipe = RECIPE_BAKING}));
}

static void test_a_new_work_or_style_is_told_with_what_it_is(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct record record = {.who = {.seed = 1}, .town = world->districts[0].town.name};
    for (; record.ordinal < 12; record.ordinal++) {
        record.kind = RECORD_WORK_BEGUN;
        record.detail = WORK_COLOSSUS;
        assert_holds(chronicle_sentence(world, &record).text, "colossus");
        record.kind = RECORD_NEW_STYLE;
        record.detail = style_number(ERA_STONE, 2);
        assert_holds(chronicle_sentence(world, &record).text, "Heron style");
    }
    world_free(world);
}

static void test_a_work_has_one_name_on_its_card_in_a_search_and_in_the_chronicle(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct work *work = &world->districts[0].works[0];
    for (int32_t i = 0; i < 12 * WORK_KIND_COUNT; i++) {
        *work = (struct work){.id = id_make(THING_WORK, 0, 9000),
                              .kind = (enum work_kind)(i % WORK_KIND_COUNT),
                              .stage = i / WORK_KIND_COUNT % (WORK_STAGES + 1),
                              .round = 1,
                              .builder = {.seed = (uint32_t)i + 1, .family = (uint16_t)i},
                              .town = world->districts[0].town.name};
        const struct words name = name_of_work(world, work->kind, work->builder);
        assert_reads_well(name.text);
        assert_holds(phrase_for_thing(world, work->id).text, name.text);
        assert_int_equal(*fact_of(world, work->id, "takes").text != 0, work_is_rising(work));

        struct match match;
        assert_int_equal(name_search(world, name.text, &match, 1), 1);
        assert_int_equal(match.id, work->id);
        assert_int_equal(name_search(world, work_terms[work->kind].name, &match, 1), 1);
        assert_int_equal(match.id, work->id);

        const struct record begun = {.kind = RECORD_WORK_BEGUN,
                                     .detail = (int32_t)work->kind,
                                     .who = work->builder,
                                     .town = work->town};
        assert_holds(chronicle_sentence(world, &begun).text, name.text);
    }
    world_free(world);
}

static void test_a_cart_on_the_road_tells_where_it_is_bound_and_with_what(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_VALLEY, 10 * TICKS_PER_HOUR);
    const struct district *home = NULL;
    for (int32_t look = 0; !home; look++) {
        assert_true(look < 100000);
        world_advance(world, 5);
        const struct district *district = &world->districts[look % world->land->district_count];
        if (district->fleet.vehicles[MEDIUM_ROAD].id == ID_NONE)
            continue;
        const struct sighted_vehicle sighted = vehicle_sight(world, district, MEDIUM_ROAD);
        if (sighted.stage == VEHICLE_OUTWARD && sighted.cargo.units > 0)
            home = district;
    }
    const struct vehicle *cart = &home->fleet.vehicles[MEDIUM_ROAD];
    const struct words there = name_of_town_in(world, cart->trip.to);
    assert_holds(phrase_for_thing(world, cart->id).text,
                 words_format("a cart bound for %s", there.text).text);
    assert_holds(fact_of(world, cart->id, "cargo").text,
                 good_names[vehicle_sight(world, home, MEDIUM_ROAD).cargo.good]);
    assert_string_equal(
        fact_of(world, cart->id, "driver").text,
        name_of_person(world, world_villager(world, cart->trip.riders[0])->name).text);
    struct match match;
    assert_int_equal(name_search(world, name_of_vehicle(world, cart).text, &match, 1), 1);
    assert_int_equal(id_kind(match.id), THING_VEHICLE);
    world_free(world);
}

static void test_a_search_for_rivers_finds_streams_too(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    struct match matches[256];
    int32_t streams[2] = {0};
    for (int32_t i = 0; i < COUNT_OF(streams); i++) {
        const int32_t count =
            name_search(world, i ? "river" : "stream", matches, COUNT_OF(matches));
        for (int32_t match = 0; match < count; match++)
            streams[i] += strcmp(matches[match].what.text, "stream") == 0;
    }
    assert_true(streams[0] > 0);
    assert_int_equal(streams[1], streams[0]);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_workshop_says_what_it_makes_lacks_and_would_like),
        cmocka_unit_test(test_a_cart_on_the_road_tells_where_it_is_bound_and_with_what),
        cmocka_unit_test(test_a_town_says_what_it_is_working_towards),
        cmocka_unit_test(test_a_town_hopes_only_for_what_can_come_next),
        cmocka_unit_test(test_a_towns_card_sets_it_apart_from_its_neighbours),
        cmocka_unit_test(test_a_building_or_a_river_is_found_by_its_kind),
        cmocka_unit_test(test_whoever_works_has_a_task),
        cmocka_unit_test(test_a_new_work_or_style_is_told_with_what_it_is),
        cmocka_unit_test(test_a_work_has_one_name_on_its_card_in_a_search_and_in_the_chronicle),
        cmocka_unit_test(test_a_search_for_rivers_finds_streams_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
