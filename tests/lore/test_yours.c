/* The words for wishes, keepsakes, houses, old trees and sightings, and the list of them all. */
#include "reading.h"

#include "thorp/lore/card.h"
#include "thorp/lore/digest.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/wishes.h"
#include "thorp/lore/yours.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct world *world_with_a_wish(void)
{
    return world_aged(5, MAP_GLADE, EPOCH_TICKS);
}

static void test_every_wish_and_its_keepsake_read_well_and_differ(void **state)
{
    (void)state;
    struct world *world = world_with_a_wish();
    struct wish wish = *world_latest_wish(world);
    world_do(world, "grant %" PRId64, wish.id);
    struct words texts[WISH_KIND_COUNT];
    for (wish.kind = 0; wish.kind < WISH_KIND_COUNT; wish.kind++) {
        struct card card;
        texts[wish.kind] = wish_text(world, &wish);
        world->keepsakes->wish = wish.kind;
        world->keepsakes->kind = wish_rules[wish.kind].keepsake;
        assert_sentence(texts[wish.kind].text);
        assert_sentence(wish_terms[wish.kind].plea);
        assert_reads_well(wish_how(world, &wish).text);
        assert_sentence(wish_thanks(world, world->keepsakes).text);
        assert_true(card_describe(world, keepsake_id(world, world->keepsakes), &card));
        assert_holds(card.name.text, keepsake_noun(world->keepsakes->kind));
        assert_sentence(card.notes.text);
        assert_true(card.portrait.height > 0);
    }
    assert_all_different(texts, WISH_KIND_COUNT);
    world_free(world);
}

static void test_a_family_takes_up_the_wish_of_somebody_who_has_died(void **state)
{
    (void)state;
    struct world *world = world_with_a_wish();
    const struct wish *wish = world_latest_wish(world);
    const struct words asker = name_of_person(world, wish->who);
    assert_holds(wish_text(world, wish).text, asker.text);
    world_advance(world, (tick_t)2 * LIFE_TICKS);
    assert_null(strstr(wish_text(world, wish).text, asker.text));
    assert_holds(wish_text(world, wish).text, " wish for a tree");
    world_free(world);
}

static struct words digest_text(struct world *world, tick_t span)
{
    struct digest_mark mark;
    struct digest digest;
    struct words own = {""};
    digest_take_mark(world, &mark);
    world_advance(world, span);
    digest_write(world, &mark, DIGEST_AWAY, &digest);
    for (int32_t i = 0; i < digest.count; i++) {
        if (digest.lines[i].tone == TONE_PLAYERS)
            words_append(&own, "%s ", digest.lines[i].words.text);
    }
    return own;
}

static void test_the_next_morning_tells_of_the_house_the_tree_and_a_wish(void **state)
{
    (void)state;
    struct world *world = world_with_a_wish();
    world_do(world, "rename %" PRId64 " Zed", world_somebody(world, STAGE_ADULT)->id);
    world_add(world, "tree");
    const struct words morning = digest_text(world, 6 * TICKS_PER_HOUR);
    assert_ptr_equal(strstr(morning.text, "The house of Zed "), morning.text);
    assert_holds(morning.text, "has grown tall, and is named the ");
    assert_holds(morning.text, " wish");
    assert_null(strstr(morning.text, "died"));

    /* What it did before is not told again. */
    world->lines->feats.counts[FEAT_WORK] = 7;
    assert_null(strstr(digest_text(world, 1).text, "great works"));
    world_free(world);
}

static void test_a_named_tree_can_be_found_and_people_say_that_they_meet_under_it(void **state)
{
    (void)state;
    struct world *world = world_with_a_wish();
    world_do(world, "grant %" PRId64, world_latest_wish(world)->id);
    world_advance(world, 6 * TICKS_PER_HOUR);
    const struct tree *tree = &world->districts[0].trees[SPOT_MAX];
    const struct words name = phrase_for_thing(world, tree->id);
    struct match match;
    assert_int_equal(name_search(world, name.text, &match, 1), 1);
    assert_int_equal(match.id, tree->id);

    struct villager *villager =
        &world->districts[0].villagers[set_first(world->districts[0].census.present)];
    villager->state = STATE_SOCIALIZING;
    villager->purpose = PURPOSE_COMPANY;
    villager->walk = (struct walk){.from = tree->at, .to = point_offset(tree->at, 1, 1)};
    assert_holds(phrase_doing(world, villager).text, name.text);
    world_free(world);
}

static int32_t count_own(const struct world *world, enum yours_kind kind)
{
    int32_t count = 0;
    int32_t own = 0;
    struct yours_item *items = yours_list(world, &count);
    for (int32_t i = 0; i < count; i++) {
        struct yours_entry entry;
        assert_true(yours_describe(world, NULL, items[i], &entry));
        assert_reads_well(entry.name.text);
        own += items[i].kind == kind && items[i].key != 0;
    }
    free(items);
    return own;
}

static void test_each_player_is_listed_their_own_and_everybody_the_wishes(void **state)
{
    (void)state;
    static const enum yours_kind owned[] = {YOURS_HOUSE, YOURS_TREE, YOURS_TOWN, YOURS_KEEPSAKE};
    struct world *world = world_with_a_wish();
    world_do(world, "grant %" PRId64, world_latest_wish(world)->id);
    world_add(world, "person");
    world_do(world, "join Ada");
    world_advance(world, EPOCH_TICKS);
    for (world->viewer = PLAYER_OWNER; world->viewer <= 1; world->viewer++) {
        for (int32_t i = 0; i < COUNT_OF(owned); i++)
            assert_int_equal(count_own(world, owned[i]), world->viewer == PLAYER_OWNER);
        assert_int_equal(count_own(world, YOURS_WISH), 1);
    }
    world->viewer = 1;
    assert_null(strstr(digest_text(world, 1).text, "Your"));
    world_free(world);
}

static struct yours_entry entry_of_kind(const struct world *world, enum yours_kind kind)
{
    int32_t count = 0;
    struct yours_item *items = yours_list(world, &count);
    struct yours_entry entry = {0};
    for (int32_t i = 0; i < count; i++) {
        if (items[i].kind == kind)
            assert_true(yours_describe(world, NULL, items[i], &entry));
    }
    free(items);
    return entry;
}

static void test_what_is_made_at_the_first_tick_has_a_date(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_GLADE);
    world_add(world, "tree");
    world_add(world, "person");
    assert_holds(entry_of_kind(world, YOURS_TREE).detail.text, "in the spring of year 1.");
    assert_holds(entry_of_kind(world, YOURS_HOUSE).detail.text, "in the spring of year 1,");
    world_free(world);
}

static void test_catches_that_the_log_has_dropped_still_count(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_GLADE);
    world_do(world, "catch %" PRId64, fish_id(0, 0, 0));
    world->catches_ever += 99; /* release 1.0.0 logged only the latest */
    assert_holds(entry_of_kind(world, YOURS_CATCHES).summary.text, "100 caught, of one kind");
    world_free(world);
}

static bool ever_thanks_the_viewer(const struct world *world, const struct villager *villager)
{
    enum { TURNS = 100 };
    bool thanks = false;
    for (int32_t turn = 0; turn < TURNS; turn++)
        thanks |= strstr(speech_greeting(world, villager, turn).text, "owe it all") != NULL;
    return thanks;
}

static void test_people_thank_only_the_player_whose_house_they_are_of(void **state)
{
    (void)state;
    struct world *world = world_with_a_wish();
    const struct villager *villager = world_somebody(world, STAGE_ADULT);
    world_do(world, "rename %" PRId64 " Zed", villager->id);
    world_do(world, "join Ada");
    assert_true(ever_thanks_the_viewer(world, villager));
    world->viewer = 1;
    assert_false(ever_thanks_the_viewer(world, villager));
    world_free(world);
}

static void check_sight(void *context, const struct sight_entry *sight)
{
    int32_t *seen = context;
    assert_reads_well(sight->note.text);
    if (sight->sighting) {
        assert_string_equal(sight->class_name, "landmark");
        assert_holds(sight->note.text, "spring of year 1, ");
        ++*seen;
    }
}

static void test_a_sighting_has_when_and_where_and_the_rest_have_hints(void **state)
{
    (void)state;
    struct world *world = world_with_a_wish();
    struct sightings sightings = {.count = 1};
    assert_false(
        sighting_of_thing(world, world->districts[0].town.id, (struct point){0}, sightings.list));
    assert_true(sighting_of_thing(world, id_make(THING_LANDMARK, 0, 0), (struct point){5, 5},
                                  sightings.list));
    int32_t seen = 0;
    sights_each(world, &sightings, check_sight, &seen);
    assert_int_equal(seen, 1);
    sightings.list[0].tick++; /* as when the past is on show */
    assert_holds(sightings_score(world, &sightings).text, "0 of ");
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_wish_and_its_keepsake_read_well_and_differ),
        cmocka_unit_test(test_a_family_takes_up_the_wish_of_somebody_who_has_died),
        cmocka_unit_test(test_the_next_morning_tells_of_the_house_the_tree_and_a_wish),
        cmocka_unit_test(test_a_named_tree_can_be_found_and_people_say_that_they_meet_under_it),
        cmocka_unit_test(test_each_player_is_listed_their_own_and_everybody_the_wishes),
        cmocka_unit_test(test_what_is_made_at_the_first_tick_has_a_date),
        cmocka_unit_test(test_catches_that_the_log_has_dropped_still_count),
        cmocka_unit_test(test_people_thank_only_the_player_whose_house_they_are_of),
        cmocka_unit_test(test_a_sighting_has_when_and_where_and_the_rest_have_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
