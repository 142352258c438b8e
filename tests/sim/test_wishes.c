/* Wishes: how they come and go, what grants them, and what they leave. */
#include "trial.h"
#include "wishful.h"

#include "politics/dealings.h"
#include "thorp/sim/snapshot.h"
#include "wishes/wishes.h"

#include <inttypes.h>
#include <string.h>

static int32_t count_open(const struct world *world)
{
    const struct wish *open[WISH_SLOTS];
    return world_wishes(world, open);
}

static void grant(struct world *world, const struct wish *wish)
{
    assert_true(obey(world, NULL, "grant %" PRId64, wish->id));
}

static void test_the_first_comes_within_two_minutes_and_asks_for_a_tree(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        struct world *world = world_create(seed, seed % 2 ? MAP_VALLEY : MAP_GLADE);
        world_advance(world, 2 * TICKS_PER_MINUTE);
        assert_int_equal(count_open(world), 1);
        assert_int_equal(wish_rules[world_latest_wish(world)->kind].tool, COMMAND_TREE);
        world_free(world);
    }
}

static void test_two_or_three_are_open_and_each_lasts_about_a_day(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    world_advance(world, 5 * TICKS_PER_MINUTE);
    const struct wish first = *world_latest_wish(world);
    int32_t most = 0;
    while (world_wish(world, first.id)) {
        assert_in_range(count_open(world), 2, 3);
        most = max32(most, count_open(world));
        world_advance(world, TICKS_PER_HOUR / 2);
    }
    assert_int_equal(most, 3);
    assert_in_range(world->tick - first.made, 20 * TICKS_PER_HOUR, 30 * TICKS_PER_HOUR);
    assert_int_equal(world->keepsake_count, 0);
    world_free(world);
}

static void test_every_kind_is_granted_by_grant_and_leaves_something_to_see(void **state)
{
    (void)state;
    assert_true(WISH_KIND_COUNT >= 20);
    struct world *start = wishful_valley(2);
    for (enum wish_kind kind = 0; kind < WISH_KIND_COUNT; kind++) {
        struct world *world = world_copy(start);
        const thing_id id = wishful_ask(world, kind)->id;
        world = round_trip(world);
        grant(world, world_wish(world, id));
        assert_null(world_wish(world, id));
        assert_int_equal(latest_record(world, RECORD_WISH_GRANTED).detail, kind);
        world = round_trip(world);
        assert_int_equal(world->keepsake_count, 1);
        const struct keepsake *keepsake = world->keepsakes;
        assert_int_equal(keepsake->kind, wish_rules[kind].keepsake);
        assert_int_equal(world_keepsake_at(world, keepsake->at), keepsake_id(world, keepsake));
        assert_sound(world);
        world_free(world);
    }
    world_free(start);
}

static void test_grant_does_the_deed_itself(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const struct district *district = &world->districts[world->land->first_district];
    grant(world, wishful_ask(world, WISH_AVENUE));
    assert_int_equal(district->census.planted, 3);
    const struct wish feast = *wishful_ask(world, WISH_FEAST_FISH);
    grant(world, &feast);
    assert_int_equal(fish_identify(world->land, world->catches[0].fish).species, feast.subject);
    world_free(world);
}

static void test_naming_the_companion_does_not_name_a_child(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const struct wish wish = *wishful_ask(world, WISH_CHILD_NAME);
    assert_int_equal(world_companion_home(world)->index, wish.district);
    assert_true(obey(world, NULL, "rename %" PRId64 " Bramble", COMPANION_ID));
    assert_non_null(world_wish(world, wish.id));
    world_free(world);
}

static void test_only_the_right_deed_in_the_right_place_counts(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const struct wish wish = *wishful_ask(world, WISH_AVENUE);
    struct command deed;
    assert_true(wish_next_command(world, &wish, &deed));
    assert_true(obey(world, NULL, "flowers %d %d", deed.at.x, deed.at.y));
    struct command far = {.kind = COMMAND_TREE, .at = wish.at};
    while (point_distance(far.at, wish.at) <= wish_rules[wish.kind].reach_columns ||
           !command_apply(world, &far))
        far.at.x = (far.at.x + 1) % world->land->width;
    assert_int_equal(world_wish(world, wish.id)->done, 0);
    for (int32_t done = 0; done < wish_times(wish.kind); done++) {
        world = round_trip(world);
        assert_int_equal(world_wish(world, wish.id)->done, done);
        assert_true(wish_next_command(world, &wish, &deed) && command_apply(world, &deed));
    }
    assert_null(world_wish(world, wish.id));
    world_free(world);
}

static void test_a_wish_that_is_not_open_is_refused_and_nothing_changes(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const thing_id id = wishful_ask(world, WISH_WELL_RAIN)->id;
    grant(world, world_wish(world, id));
    const uint64_t hash = world_hash(world);
    struct error error;
    assert_false(obey(world, &error, "grant %" PRId64, id));
    assert_non_null(strstr(error.text, "--dump=wishes"));
    assert_false(obey(world, NULL, "grant 0"));
    assert_int_equal(world_hash(world), hash);
    world_free(world);
}

static void test_a_wish_for_peace_lapses_when_the_feud_ends_by_itself(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const struct wish wish = *wishful_ask(world, WISH_PEACE);
    wishes_review(world);
    assert_non_null(world_wish(world, wish.id));
    peace_make(world, wish.district);
    wishes_review(world);
    assert_null(world_wish(world, wish.id));
    assert_int_equal(world->keepsake_count, 0);
    world_free(world);
}

static void test_some_wishes_hurry_a_discovery(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const struct knowledge *knowledge = &world->districts[world->land->first_district].knowledge;
    const tick_t before = knowledge->learning;
    grant(world, wishful_ask(world, WISH_DOOR_FLOWERS));
    assert_int_equal(knowledge->learning, before);
    grant(world, wishful_ask(world, WISH_BEE_FLOWERS));
    const tick_t hurried = knowledge->learning;
    assert_true(hurried >= before + TICKS_PER_MINUTE);
    grant(world, wishful_ask(world, WISH_BEE_FLOWERS));
    assert_int_equal(knowledge->learning, hurried); /* once an hour at most */
    world_free(world);
}

static void test_keepsakes_keep_clear_of_each_other_and_of_the_town(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    for (int32_t i = 0; i < 30; i++)
        grant(world, wishful_ask(world, WISH_WELL_RAIN));
    for (int32_t i = 0; i < world->keepsake_count; i++) {
        const struct keepsake *keepsake = &world->keepsakes[i];
        assert_true(keepsake->stands || i >= 20);
        if (!keepsake->stands)
            continue;
        assert_false(land_is_water(world->land, keepsake->at));
        assert_int_equal(land_marking(world->land, keepsake->at), MARKING_NONE);
        assert_int_equal(world_keepsake_at(world, keepsake->at), keepsake_id(world, keepsake));
    }
    world_free(world);
}

static void test_however_many_are_granted_two_are_open_at_the_next_epoch(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    for (int32_t round = 0; round < 20; round++) {
        const bool knows_the_tools = world->wishes.made >= WISH_LESSONS;
        world_advance(world, EPOCH_TICKS);
        assert_true(count_open(world) >= (knows_the_tools ? 2 : 1));
        while (world_latest_wish(world))
            grant(world, world_latest_wish(world));
    }
    world_free(world);
}

static void test_a_player_who_grants_them_all_meets_twenty_kinds(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    uint64_t kinds = 0;
    for (int32_t round = 0; round < 120; round++) {
        world_advance(world, EPOCH_TICKS);
        const struct wish *wish = world_latest_wish(world);
        if (wish) {
            kinds |= set_of(wish->kind);
            grant(world, wish);
        }
    }
    assert_true(set_size(kinds) >= 20);
    assert_sound(world);
    world_free(world);
}

static void test_a_fish_of_another_species_will_not_do_for_the_feast(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    const struct wish feast = *wishful_ask(world, WISH_FEAST_FISH);
    for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
        const thing_id fish =
            fish_id(feast.district, slot, world->districts[feast.district].fish[slot].generation);
        if ((int32_t)fish_identify(world->land, fish).species != feast.subject)
            assert_true(obey(world, NULL, "catch %" PRId64, fish));
    }
    assert_true(world->catch_count > 0);
    assert_non_null(world_wish(world, feast.id));
    world_free(world);
}

static void test_no_two_open_wishes_ask_for_one_tool(void **state)
{
    (void)state;
    struct world *world = wishful_valley(2);
    wishful_ask(world, WISH_AVENUE);
    for (int32_t round = 0; round < 60; round++) {
        world_advance(world, EPOCH_TICKS);
        const struct wish *open[WISH_SLOTS];
        assert_int_equal(world_wishes(world, open), 2);
        assert_int_not_equal(wish_rules[open[0]->kind].tool, wish_rules[open[1]->kind].tool);
        grant(world, open[1]);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_first_comes_within_two_minutes_and_asks_for_a_tree),
        cmocka_unit_test(test_two_or_three_are_open_and_each_lasts_about_a_day),
        cmocka_unit_test(test_every_kind_is_granted_by_grant_and_leaves_something_to_see),
        cmocka_unit_test(test_grant_does_the_deed_itself),
        cmocka_unit_test(test_naming_the_companion_does_not_name_a_child),
        cmocka_unit_test(test_only_the_right_deed_in_the_right_place_counts),
        cmocka_unit_test(test_a_wish_that_is_not_open_is_refused_and_nothing_changes),
        cmocka_unit_test(test_a_wish_for_peace_lapses_when_the_feud_ends_by_itself),
        cmocka_unit_test(test_some_wishes_hurry_a_discovery),
        cmocka_unit_test(test_keepsakes_keep_clear_of_each_other_and_of_the_town),
        cmocka_unit_test(test_however_many_are_granted_two_are_open_at_the_next_epoch),
        cmocka_unit_test(test_a_player_who_grants_them_all_meets_twenty_kinds),
        cmocka_unit_test(test_a_fish_of_another_species_will_not_do_for_the_feast),
        cmocka_unit_test(test_no_two_open_wishes_ask_for_one_tool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
