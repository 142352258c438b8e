/* What holds for every seed, at every age. */
#include "trial.h"

static void test_nothing_breaks_in_200_valleys_of_8_hours(void **state)
{
    (void)state;
    enum { SEEDS = 200 };
    int32_t second_within_the_hour = 0;
    int32_t three_or_more = 0;
    for (uint64_t seed = 1000; seed < 1000 + SEEDS; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        while (world->tick < 8 * TICKS_PER_HOUR) {
            assert_sound(world);
            world_advance(world, TICKS_PER_HOUR / 4);
            second_within_the_hour +=
                world->tick == TICKS_PER_HOUR && world_totals(world).towns >= 2;
        }
        assert_true(world_totals(world).villagers > 0);
        three_or_more += world_totals(world).towns >= 3;
        world_free(world);
    }
    assert_in_range(second_within_the_hour, SEEDS * 3 / 4, SEEDS);
    assert_in_range(three_or_more, SEEDS * 9 / 10, SEEDS);
}

struct sighting {
    thing_id id;
    struct point at;
};

static void watch_steps(const struct world *world, struct sighting *last)
{
    for (int32_t i = 0; i < world->land->district_count * TOWN_VILLAGERS_MAX; i++) {
        const struct villager *villager =
            &world->districts[i / TOWN_VILLAGERS_MAX].villagers[i % TOWN_VILLAGERS_MAX];
        if (villager->id == ID_NONE)
            continue;
        const struct point at = villager_position(world, villager);
        assert_true(villager->id != last[i].id ||
                    (abs32(at.x - last[i].at.x) <= 1 && abs32(at.y - last[i].at.y) <= 1));
        assert_true(land_marking(world->land, at) != MARKING_PLOT);
        assert_false(is_swimming(world, villager));
        last[i] = (struct sighting){villager->id, at};
    }
}

static void test_nobody_jumps_swims_or_cuts_through_a_plot(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        struct sighting last[4 * TOWN_VILLAGERS_MAX] = {0};
        world_advance(world, (tick_t)seed * TICKS_PER_HOUR / 2);
        for (int32_t tick = 0; tick < 10000; tick++) {
            watch_steps(world, last);
            world_advance(world, 1);
        }
        world_free(world);
    }
}

static bool stands_outdoors(const struct world *world, const struct villager *villager)
{
    return villager->id != ID_NONE && villager->walk.end <= world->tick &&
           villager->state != STATE_IN_HOUSE;
}

static void test_a_crowd_does_not_stand_in_one_cell(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    const struct villager *people = world->districts[0].villagers;
    int32_t standing = 0;
    int32_t sharing = 0;
    for (int32_t look = 0; look < 2000; look++, world_advance(world, 13)) {
        for (int32_t a = 0; a < TOWN_VILLAGERS_MAX; a++) {
            standing += stands_outdoors(world, &people[a]);
            for (int32_t b = 0; b < a; b++)
                sharing += stands_outdoors(world, &people[a]) &&
                           stands_outdoors(world, &people[b]) &&
                           point_equal(people[a].walk.to, people[b].walk.to);
        }
    }
    assert_true(standing > 5000);
    assert_in_range(sharing, 0, standing / 200); /* two couples may wait at one door */
    world_free(world);
}

static void test_a_realm_starts_settled_and_stays_sound(void **state)
{
    (void)state;
    struct world *world = world_create(11, MAP_REALM);
    assert_int_equal(world_totals(world).towns, 100);
    world_advance(world, TICKS_PER_HOUR);
    assert_sound(world);
    assert_in_range(world_totals(world).villagers, 1900, 2500);
    assert_in_range(world_totals(world).trees, 28000, 40000);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_breaks_in_200_valleys_of_8_hours),
        cmocka_unit_test(test_nobody_jumps_swims_or_cuts_through_a_plot),
        cmocka_unit_test(test_a_crowd_does_not_stand_in_one_cell),
        cmocka_unit_test(test_a_realm_starts_settled_and_stays_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
