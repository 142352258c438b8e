#include "reading.h"

#include "thorp/base/text.h"
#include "thorp/lore/card.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/wildlife/wildlife.h"

#include <string.h>

enum { CARDS = 1000, LEAST_DIFFERENT = 900 };
enum { GREETING_COLUMNS = 36 }; /* so that one fits the narrowest window */

static struct words notes[CARDS];

static const char *required_fact(const struct card *card, const char *label)
{
    const char *fact = card_fact(card, label);
    if (!*fact)
        fail_msg("no '%s' on the card of %s", label, card->name.text);
    return fact;
}

static void test_a_thousand_creatures_of_a_kind_have_900_different_notes(void **state)
{
    (void)state;
    static const enum creature_kind kinds[] = {CREATURE_FISH, CREATURE_BEE, CREATURE_BUTTERFLY,
                                               CREATURE_BIRD, CREATURE_FIREFLY};
    struct world *world = world_create(1, MAP_GLADE);
    for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
        const int32_t kind =
            kinds[k] == CREATURE_FISH ? THING_FISH : THING_SCENERY + (int32_t)kinds[k];
        for (int32_t i = 0; i < CARDS; i++)
            notes[i] = checked_card(world, id_make(kind, 0, i)).notes;
        assert_in_range(count_different(notes, CARDS), LEAST_DIFFERENT, CARDS);
    }
    world_free(world);
}

static void test_a_thousand_villagers_have_900_different_notes(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    for (int32_t count = 0; count < CARDS;) {
        world_advance(world, YEAR_TICKS / 3);
        for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX && count < CARDS; slot++) {
            const thing_id id = world->districts[0].villagers[slot].id;
            if (id != ID_NONE)
                notes[count++] = checked_card(world, id).notes;
        }
    }
    assert_in_range(count_different(notes, CARDS), LEAST_DIFFERENT, CARDS);
    world_free(world);
}

static void test_every_kind_of_creature_has_a_card(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < 100 && kind != CREATURE_FISH; i++) {
            const struct card card =
                checked_card(world, id_make(THING_SCENERY + (int32_t)kind, 0, i));
            assert_string_equal(card.kind, creature_term(kind).name);
            assert_true(*required_fact(&card, "weight") != '0');
        }
    }
    world_free(world);
}

static void check_cards_at(const struct world *world, struct point at, uint32_t *kinds_seen)
{
    assert_reads_well(phrase_for_cell(world, at).text);
    const thing_id id = thing_at_cell(world, at);
    if (id != ID_NONE) {
        checked_card(world, id);
        *kinds_seen |= 1U << id_kind(id);
    }
}

static void test_every_cell_has_a_phrase_and_every_thing_a_card(void **state)
{
    (void)state;
    struct world *world = world_aged(4, MAP_GLADE, 2 * YEAR_TICKS + SEASON_TICKS);
    uint32_t kinds_seen = 0;
    for (int32_t y = -1; y <= world->land->height; y++) {
        for (int32_t x = y % 2; x <= world->land->width; x += 2)
            check_cards_at(world, (struct point){x, y}, &kinds_seen);
    }
    const uint32_t expected = 1 << THING_TOWN | 1 << THING_BUILDING | 1 << THING_TREE |
                              1 << THING_DRIFT | 1 << THING_WATER | 1 << THING_LANDMARK |
                              1 << THING_FEATURE | 1 << THING_GROUND;
    assert_int_equal(kinds_seen & expected, expected);
    checked_card(world, id_make(THING_WOOD, 0, 0));
    assert_holds(phrase_for_cell(world, world->land->plans[0].lake).text,
                 name_of_water(world->land, 0).text);
    assert_int_equal(thing_at_cell(world, (struct point){-1, 0}), ID_NONE);

    struct card card;
    const thing_id strangers[] = {
        ID_NONE,  -1, id_make(THING_TREE, 0, 999999), id_make(15, 0, 1), id_make(THING_FISH, 7, 0),
        INT64_MAX};
    for (int32_t i = 0; i < COUNT_OF(strangers); i++)
        assert_false(card_describe(world, strangers[i], &card));
    world_free(world);
}

static void test_a_card_keeps_its_character_while_the_doing_changes(void **state)
{
    (void)state;
    struct world *world = world_aged(5, MAP_GLADE, 20 * TICKS_PER_MINUTE);
    const struct villager *child = world_somebody(world, STAGE_CHILD);
    const thing_id id = child->id;
    const struct card first = checked_card(world, id);
    assert_holds(first.family[first.family_rows - 1].text, name_given(world, child->name).text);
    assert_holds(first.family[first.family_rows - 2].text,
                 name_given(world, child->parents[SEX_MALE].name).text);
    bool changed = false;
    for (world_advance(world, 50); world_villager(world, id); world_advance(world, 50)) {
        const struct card card = checked_card(world, id);
        assert_string_equal(card.notes.text, first.notes.text);
        assert_string_equal(required_fact(&card, "temper"), required_fact(&first, "temper"));
        assert_int_equal(card.rarity, first.rarity);
        changed |= strcmp(required_fact(&card, "doing"), required_fact(&first, "doing")) != 0;
    }
    assert_true(changed);
    assert_string_equal(checked_card(world, id).notes.text, first.notes.text);
    world_free(world);
}

static void test_the_card_of_the_dead_offers_their_child(void **state)
{
    (void)state;
    struct world *world = world_aged(6, MAP_GLADE, 20 * TICKS_PER_MINUTE);
    const struct kin mother = world_somebody(world, STAGE_CHILD)->parents[SEX_FEMALE];
    while (world_villager(world, mother.id))
        world_advance(world, 1);
    const struct card card = checked_card(world, mother.id);
    assert_true(card.dead);
    assert_false(card.can_rename);
    assert_string_equal(card.name.text, name_of_person(world, mother.name).text);
    assert_int_equal(world_villager(world, card.heir)->parents[SEX_FEMALE].id, mother.id);
    world_free(world);
}

static void test_everybody_can_say_what_they_do_and_greet_the_player(void **state)
{
    (void)state;
    struct world *world = world_create(7, MAP_VALLEY);
    for (int32_t visit = 0; visit < 300; visit++) {
        world_advance(world, 911);
        for (int32_t i = 0; i < world->land->district_count * TOWN_VILLAGERS_MAX; i++) {
            const struct villager *villager =
                &world->districts[i / TOWN_VILLAGERS_MAX].villagers[i % TOWN_VILLAGERS_MAX];
            if (villager->id == ID_NONE)
                continue;
            assert_reads_well(phrase_doing(world, villager).text);
            assert_reads_well(phrase_why(world, villager).text);
            const struct words greeting = speech_greeting(world, villager, visit);
            assert_sentence(greeting.text);
            assert_in_range(text_width(greeting.text), 1, GREETING_COLUMNS);
        }
    }
    world_free(world);
}

/* The widest art among fish of that size, which has six outlines. */
static int32_t check_catch_art(enum rarity rarity, int32_t length_cm)
{
    enum { FISH = 200 };
    int32_t widest = 0;
    for (int32_t i = 0; i < FISH; i++) {
        struct fish fish = fish_for_derby((uint64_t)i, rarity);
        fish.length_cm = length_cm;
        struct card card;
        card_describe_catch(&fish, "the pond", &card);
        assert_string_equal(required_fact(&card, "length"), words_format("%d cm", length_cm).text);
        assert_string_equal(required_fact(&card, "diet"), fish_terms[fish.species].summary);
        assert_holds(required_fact(&card, "gender"), "male");
        notes[i] = words_format("%s", card.portrait.rows[0]);
        widest = max32(widest, card.portrait.width);
    }
    assert_int_equal(count_different(notes, FISH), 6);
    return widest;
}

static void test_catch_art_has_six_variations_in_each_size_and_grows(void **state)
{
    (void)state;
    const int32_t small = check_catch_art(RARITY_COMMON, 12);
    const int32_t medium = check_catch_art(RARITY_COMMON, 35);
    const int32_t large = check_catch_art(RARITY_RARE, 90);
    const int32_t legendary = check_catch_art(RARITY_LEGENDARY, 90);
    assert_true(small < medium && medium < large && large < legendary);
}

static void test_a_card_tells_husband_from_wife_and_names_the_other(void **state)
{
    (void)state;
    struct world *world = world_aged(4, MAP_GLADE, YEAR_TICKS / 2);
    int32_t married = 0;
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &world->districts[0].villagers[slot];
        if (villager->id == ID_NONE || !world_villager(world, villager->partner.id))
            continue;
        const struct card card = checked_card(world, villager->id);
        const char *word = name_sex(villager->name) == SEX_MALE ? "husband" : "wife";
        assert_holds(
            required_fact(&card, "family"),
            words_format("%s of %s", word, name_of_person(world, villager->partner.name).text)
                .text);
        married++;
    }
    assert_true(married >= 2);
    world_free(world);
}

static void test_every_kind_of_building_has_a_card(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct building *building = world->districts[0].buildings;
    while (building->status != STATUS_STANDING)
        building++;
    for (building->kind = 0; building->kind < BUILDING_COUNT; building->kind++) {
        const struct card card = checked_card(world, building->id);
        if (building->kind != BUILDING_HOUSE)
            assert_string_equal(required_fact(&card, "purpose"),
                                building_terms[building->kind].summary);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_thousand_creatures_of_a_kind_have_900_different_notes),
        cmocka_unit_test(test_a_thousand_villagers_have_900_different_notes),
        cmocka_unit_test(test_every_kind_of_creature_has_a_card),
        cmocka_unit_test(test_every_cell_has_a_phrase_and_every_thing_a_card),
        cmocka_unit_test(test_a_card_keeps_its_character_while_the_doing_changes),
        cmocka_unit_test(test_the_card_of_the_dead_offers_their_child),
        cmocka_unit_test(test_everybody_can_say_what_they_do_and_greet_the_player),
        cmocka_unit_test(test_catch_art_has_six_variations_in_each_size_and_grows),
        cmocka_unit_test(test_a_card_tells_husband_from_wife_and_names_the_other),
        cmocka_unit_test(test_every_kind_of_building_has_a_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
