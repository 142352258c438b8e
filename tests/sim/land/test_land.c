/* Walking, roads and woods. */
#include "land_faults.h"

static void test_every_seed_starts_with_somebody_at_work(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        const villager_set *in_state = world->districts[0].census.in_state;
        assert_true(in_state[STATE_CHOPPING] | in_state[STATE_HARVESTING] |
                    in_state[STATE_FISHING] | in_state[STATE_BUILDING] | in_state[STATE_FARMING]);
        world_free(world);
    }
}

enum going { ON_GRASS, ON_ROAD, ON_HILL, GOING_COUNT, GOING_OTHER = GOING_COUNT };

static enum going going_at(const struct land *land, struct point at)
{
    const enum ground ground = land_ground(land, at);
    const bool flat = ground == GROUND_GRASS || ground == GROUND_LOW_GRASS;
    if (land_marking(land, at) == MARKING_NONE && (flat || ground == GROUND_HILL))
        return flat ? ON_GRASS : ON_HILL;
    return land_marking(land, at) == MARKING_STREET && flat ? ON_ROAD : GOING_OTHER;
}

struct pace {
    int32_t ticks, columns;
};

/* Times each step sideways between two cells of the same going. */
static void time_walk(const struct land *land, const struct walk *walk, struct pace *paces)
{
    struct point last = walk->from;
    for (tick_t tick = 1, since = 0; tick < walk->end; tick++) {
        const struct point at = walk_position(land, walk, tick);
        if (point_equal(at, last))
            continue;
        if (at.y == last.y && going_at(land, at) == going_at(land, last)) {
            paces[going_at(land, at)].ticks += (int32_t)(tick - since);
            paces[going_at(land, at)].columns++;
        }
        last = at;
        since = tick;
    }
}

static void test_people_stroll_two_columns_a_second_faster_on_roads_slower_uphill(void **state)
{
    (void)state;
    struct pace paces[GOING_COUNT + 1] = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct land *land = land_generate(seed, MAP_VALLEY);
        for (int32_t spot = 0; spot < land->plans[0].spot_count; spot++) {
            const struct walk walk =
                walk_plan(land, plan_square(&land->plans[0]), land->plans[0].spots[spot].at, 0);
            time_walk(land, &walk, paces);
        }
        land_release(land);
    }
    assert_true(paces[ON_GRASS].columns && paces[ON_ROAD].columns && paces[ON_HILL].columns);
    assert_in_range(paces[ON_GRASS].ticks * 100 / paces[ON_GRASS].columns, 243, 257);
    assert_in_range(paces[ON_ROAD].ticks * 100 / paces[ON_ROAD].columns, 173, 185);
    assert_in_range(paces[ON_HILL].ticks * 100 / paces[ON_HILL].columns, 335, 365);
    assert_true(paces[ON_ROAD].columns > 4 * paces[ON_GRASS].columns);
}

static void test_a_realm_is_sound_and_its_neighbours_are_minutes_apart(void **state)
{
    (void)state;
    struct land *land = land_generate(5, MAP_REALM);
    const char *fault = land_fault(land);
    assert_string_equal(fault ? fault : "", "");
    for (int32_t i = 0; i < land->district_count * NEIGHBOUR_MAX; i++) {
        const struct plan *plan = &land->plans[i / NEIGHBOUR_MAX];
        const int32_t neighbour = plan->neighbours[i % NEIGHBOUR_MAX];
        if (neighbour != NO_SLOT)
            assert_in_range(
                walk_plan(land, plan_square(plan), plan_square(&land->plans[neighbour]), 0).end,
                100, 4 * TICKS_PER_MINUTE);
    }
    land_release(land);
}

struct road_count {
    const struct plan *plan;
    int32_t cells;
    struct plot_set doors;
};

static void count_road(void *context, struct point at, enum road_kind kind)
{
    struct road_count *count = context;
    count->cells += kind != ROAD_TRACK;
    for (int32_t plot = 0; plot < count->plan->plot_count; plot++) {
        if (kind != ROAD_TRACK && point_equal(at, count->plan->plots[plot].door))
            plot_set_add(&count->doors, plot);
    }
}

static void test_roads_reach_every_house_and_spread_with_the_town(void **state)
{
    (void)state;
    struct world *world = world_create(8, MAP_GLADE);
    struct road_count young = {.plan = &world->land->plans[0]};
    struct road_count grown = young;
    world_each_road(world, 0, count_road, &young);
    world_advance(world, TICKS_PER_HOUR);
    world_each_road(world, 0, count_road, &grown);
    const struct census *census = &world->districts[0].census;
    assert_int_equal(plot_set_size(plot_set_common(census->homes, grown.doors)), census->houses);
    assert_true(young.cells > 0 && grown.cells > young.cells * 3 / 2);
    world_free(world);
}

static void test_main_roads_reach_every_house_without_the_short_cuts(void **state)
{
    (void)state;
    struct world *world = world_create(8, MAP_GLADE);
    struct road_count all = {.plan = &world->land->plans[0]};
    struct road_count main_roads = all;
    world_advance(world, TICKS_PER_DAY);
    world_each_road(world, 0, count_road, &all);
    world_each_main_road(world, 0, count_road, &main_roads);
    const struct census *census = &world->districts[0].census;
    assert_int_equal(plot_set_size(plot_set_common(census->homes, main_roads.doors)),
                     census->houses);
    assert_true(main_roads.cells < all.cells);
    world_free(world);
}

static void hash_road(void *context, struct point at, enum road_kind kind)
{
    uint64_t *hash = context;
    *hash = hash_add(hash_add(hash_add(*hash, at.x), at.y), kind);
}

static void test_the_stamp_of_the_roads_changes_whenever_they_do_and_seldom_otherwise(void **state)
{
    (void)state;
    enum { LOOKS = 600, LOOK_TICKS = 100 };
    struct world *world = world_create(8, MAP_GLADE);
    uint64_t roads_before = 0;
    uint64_t stamp_before = 0;
    int32_t changes = 0;
    for (int32_t look = 0; look < LOOKS; look++) {
        uint64_t roads = 0;
        world_each_road(world, 0, hash_road, &roads);
        const uint64_t stamp = world_roads_stamp(world, 0);
        assert_true(roads == roads_before || stamp != stamp_before);
        changes += stamp != stamp_before;
        roads_before = roads;
        stamp_before = stamp;
        world_advance(world, LOOK_TICKS);
    }
    assert_in_range(changes, 10, LOOKS / 4);
    world_free(world);
}

static void test_a_trees_neighbours_are_close_and_count_it_as_theirs(void **state)
{
    (void)state;
    struct land *land = land_generate(2, MAP_VALLEY);
    const struct plan *plan = &land->plans[3];
    int32_t links = 0;
    for (int32_t spot = 0; spot < plan->spot_count; spot++) {
        int32_t around[SPOT_NEIGHBOURS];
        woodland_neighbours(land, plan, spot, around);
        for (int32_t i = 0; i < SPOT_NEIGHBOURS; i++) {
            if (around[i] == NO_SLOT)
                continue;
            int32_t back[SPOT_NEIGHBOURS];
            woodland_neighbours(land, plan, around[i], back);
            int32_t mentions = 0;
            for (int32_t k = 0; k < SPOT_NEIGHBOURS; k++)
                mentions += back[k] == spot;
            assert_int_equal(mentions, 1);
            assert_in_range(point_distance(plan->spots[spot].at, plan->spots[around[i]].at), 1, 12);
            links++;
        }
    }
    assert_true(links > 3 * plan->spot_count);
    land_release(land);
}

static void test_a_spot_knows_every_site_that_its_tree_would_hide(void **state)
{
    (void)state;
    struct land *land = land_generate(2, MAP_VALLEY);
    for (const struct plan *plan = land->plans; plan < land->plans + land->district_count; plan++) {
        for (const struct spot *spot = plan->spots; spot < plan->spots + plan->spot_count; spot++) {
            const struct plot_set hidden = woodland_sites_hidden(plan, spot->at);
            assert_memory_equal(&spot->sites, &hidden, sizeof hidden);
        }
    }
    land_release(land);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_seed_starts_with_somebody_at_work),
        cmocka_unit_test(test_people_stroll_two_columns_a_second_faster_on_roads_slower_uphill),
        cmocka_unit_test(test_a_realm_is_sound_and_its_neighbours_are_minutes_apart),
        cmocka_unit_test(test_roads_reach_every_house_and_spread_with_the_town),
        cmocka_unit_test(test_main_roads_reach_every_house_without_the_short_cuts),
        cmocka_unit_test(test_the_stamp_of_the_roads_changes_whenever_they_do_and_seldom_otherwise),
        cmocka_unit_test(test_a_trees_neighbours_are_close_and_count_it_as_theirs),
        cmocka_unit_test(test_a_spot_knows_every_site_that_its_tree_would_hide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
