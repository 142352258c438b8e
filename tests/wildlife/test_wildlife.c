#include "support/testing.h"

#include "thorp/sim/command.h"
#include "thorp/sim/snapshot.h"
#include "thorp/wildlife/wildlife.h"

#include <stdlib.h>

enum { SEEDS = 24, NOON = 350, MIDNIGHT = 1130 };

/* Everything that is about at one tick. */
struct sighting {
    const struct world *world;
    struct creature *creatures;
    int32_t count;
};

static struct sighting look_at(const struct world *world, int32_t time_of_day)
{
    struct sighting sighting = {.world = world};
    sighting.creatures = wildlife_list(world, time_of_day, WILDLIFE_EVERYWHERE, &sighting.count);
    return sighting;
}

static struct sighting look(const struct world *world)
{
    return look_at(world, calendar_time_of_day(world->tick));
}

static const struct creature *among(struct sighting sighting, thing_id id)
{
    for (int32_t i = 0; i < sighting.count; i++) {
        if (sighting.creatures[i].id == id)
            return &sighting.creatures[i];
    }
    return NULL;
}

static int32_t count_kind(const struct world *world, int32_t time_of_day, enum creature_kind kind)
{
    const struct sighting sighting = look_at(world, time_of_day);
    int32_t count = 0;
    for (int32_t i = 0; i < sighting.count; i++)
        count += sighting.creatures[i].kind == kind;
    free(sighting.creatures);
    return count;
}

/* A glade or a valley, in a season that differs from seed to seed. */
static struct world *sample_world(int32_t seed)
{
    struct world *world = world_create((uint64_t)seed, seed % 3 ? MAP_GLADE : MAP_VALLEY);
    world_advance(world, seed * (DAY_TICKS + 101));
    return world;
}

static void check_habitat(const struct land *land, const struct creature *creature)
{
    const enum habitat habitat = creature_rules[creature->kind]->habitat;
    const struct rect area = creature_area(creature);
    const struct plan *plan = &land->plans[id_district(creature->id)];
    if (habitat == HABITAT_AIR || creature_rules[creature->kind]->is_tame)
        return;
    for (struct point at = {area.x, creature->at.y}; at.x < area.x + area.width; at.x++) {
        assert_int_equal(land_is_water(land, at), habitat == HABITAT_WATER);
        assert_in_range(land_marking(land, at), MARKING_NONE,
                        habitat == HABITAT_LAND ? MARKING_STREET : MARKING_NONE);
        assert_false(rect_contains(plan->plots[PLOT_JETTY].area, at));
    }
}

static void check_caps(struct sighting now)
{
    int32_t counts[CREATURE_KIND_COUNT] = {0};
    for (int32_t i = 0; i < now.count; i++) {
        const struct creature *creature = &now.creatures[i];
        assert_true(i == 0 || creature->id != now.creatures[i - 1].id);
        assert_in_range(++counts[creature->kind], 1,
                        creature_rules[creature->kind]->most * now.world->land->district_count);
    }
    assert_int_equal(counts[CREATURE_FISH], LAKE_FISH * now.world->land->district_count);
    if (calendar_light(now.world->tick) == LIGHT_NIGHT)
        assert_int_equal(counts[CREATURE_BEE] + counts[CREATURE_BUTTERFLY], 0);
    else
        assert_int_equal(counts[CREATURE_FIREFLY], 0);
}

static void check_step(const struct creature *before, const struct creature *after)
{
    assert_in_range(abs32(after->at.x - before->at.x), 0, 1);
    assert_in_range(abs32(after->at.y - before->at.y), 0, 1);
    assert_int_equal(after->seed, before->seed);
    assert_int_equal(after->rarity, before->rarity);
    if (after->kind == CREATURE_FISH && after->at.x != before->at.x)
        assert_int_equal(after->at.x - before->at.x, before->facing);
}

/* Insects come and go with their flowers or the dark, and tame animals with their keepers.
 * All else fades in and out. */
static void check_arrivals(struct sighting these, struct sighting others)
{
    for (int32_t i = 0; i < these.count; i++) {
        const struct creature *creature = &these.creatures[i];
        if (among(others, creature->id) || creature_rules[creature->kind]->is_tame)
            continue;
        if (creature->kind != CREATURE_BEE && creature->kind != CREATURE_FIREFLY &&
            creature->kind != CREATURE_BUTTERFLY)
            assert_int_equal(creature->pose, POSE_FAINT);
    }
}

static void test_every_creature_keeps_its_rules_through_a_day(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        struct world *world = sample_world(seed);
        struct sighting before = look(world);
        for (int32_t tick = 0; tick < DAY_TICKS; tick++) {
            world_advance(world, 1);
            const struct sighting now = look(world);
            check_caps(now);
            for (int32_t i = 0; i < now.count; i++) {
                check_habitat(world->land, &now.creatures[i]);
                const struct creature *earlier = among(before, now.creatures[i].id);
                if (earlier)
                    check_step(earlier, &now.creatures[i]);
            }
            check_arrivals(now, before);
            check_arrivals(before, now);
            free(before.creatures);
            before = now;
        }
        free(before.creatures);
        world_free(world);
    }
}

/* Counts the grown creatures of each kind over many looks at a valley. */
static void watch(struct land_order order, int32_t looks, int32_t *seen)
{
    enum { EVERY_TICKS = 61 };
    struct world *world = world_make(order);
    for (int32_t i = 0; i < looks; i++) {
        world_advance(world, EVERY_TICKS);
        const struct sighting now = look(world);
        for (int32_t j = 0; j < now.count; j++) {
            seen[now.creatures[j].kind] += !now.creatures[j].young;
            check_habitat(world->land, &now.creatures[j]);
        }
        free(now.creatures);
    }
    world_free(world);
}

static void test_a_patient_watcher_sees_just_the_climates_kinds_and_rare_ones_rarely(void **state)
{
    (void)state;
    enum { LOOKS = 600, DISTRICTS = 4 * SHAPE_COUNT };
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        int32_t seen[CREATURE_KIND_COUNT] = {0};
        int32_t own_kinds = 0;
        for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++)
            watch((struct land_order){5, MAP_VALLEY, shape, climate}, LOOKS, seen);
        for (int32_t kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
            const struct creature_rule *rule = creature_rules[kind];
            if (rule->is_tame)
                continue;
            if ((seen[kind] > 0) != set_has(rule->climates, (int32_t)climate) ||
                (rule->rare_sight && seen[kind] > LOOKS * DISTRICTS / 8))
                fail_msg("kind %d was seen %d times in climate %d", kind, seen[kind], climate);
            own_kinds += rule->climates == 1U << climate;
        }
        assert_true(own_kinds >= 3);
    }
}

/* A glade whose town has a sheepfold, on its first pasture. */
static struct world *world_with_sheep(struct herd herd, struct rect *pasture)
{
    struct world *world =
        world_make((struct land_order){1, MAP_GLADE, SHAPE_RIVER, CLIMATE_TEMPERATE});
    const struct plan *plan = &world->land->plans[0];
    int32_t plot = 0;
    while (plot < plan->plot_count && plan->plots[plot].purpose != PLOT_FOR_PASTURE)
        plot++;
    assert_true(plot < plan->plot_count);
    *pasture = plan->plots[plot].area;
    world->districts[0].census.standing[BUILDING_SHEEPFOLD] = plot;
    world->districts[0].herds[HERD_SHEEP] = herd;
    return world;
}

static void test_a_herd_shows_each_head_in_its_pasture_and_is_shorn_for_a_while(void **state)
{
    (void)state;
    struct rect pasture;
    struct world *world =
        world_with_sheep((struct herd){.head = 7, .young = 2, .tended = 100}, &pasture);
    thing_id first = ID_NONE;
    for (world->tick = 100; world->tick < 100 + DAY_TICKS; world->tick += 7) {
        const struct sighting now = look(world);
        int32_t head = 0;
        int32_t lambs = 0;
        for (const struct creature *it = now.creatures; it < now.creatures + now.count; it++) {
            if (it->kind != CREATURE_SHEEP)
                continue;
            first = first ? first : it->id;
            head++;
            lambs += it->young;
            assert_true(rect_contains(rect_grow(pasture, -1, 0), it->at));
            assert_int_equal(it->shorn, world->tick < 550);
        }
        assert_int_equal(head, 7);
        assert_int_equal(lambs, 2);
        assert_non_null(among(now, first));
        free(now.creatures);
    }
    world_free(world);
}

static void test_a_voyages_creature_lives_in_the_town_that_it_came_to(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    struct district *home = &world->districts[world->land->first_district];
    assert_int_equal(count_kind(world, NOON, CREATURE_ELEPHANT), 0);
    home->fleet.finds = UINT64_C(1) << FIND_ELEPHANT;
    assert_int_equal(count_kind(world, NOON, CREATURE_ELEPHANT), 1);
    assert_int_equal(count_kind(world, NOON, CREATURE_CAT), 0);
    world_free(world);
}

static void test_the_viewers_light_decides_who_is_about(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    for (int32_t tick = 0; tick < DAY_TICKS; tick += 50) {
        assert_true(count_kind(world, MIDNIGHT, CREATURE_FIREFLY) > 0);
        assert_int_equal(count_kind(world, MIDNIGHT, CREATURE_BEE), 0);
        assert_int_equal(count_kind(world, NOON, CREATURE_FIREFLY), 0);
        world_advance(world, 50);
    }
    world_free(world);
}

static void test_an_area_and_an_id_agree_with_the_whole_world(void **state)
{
    (void)state;
    struct world *world = world_create(9, MAP_VALLEY);
    struct dice dice = {1};
    for (int32_t round = 0; round < 600; round++) {
        world_advance(world, 37);
        const int32_t time_of_day = calendar_time_of_day(world->tick);
        const struct sighting all = look(world);
        for (int32_t i = 0; i < all.count; i++) {
            const struct creature *creature = &all.creatures[i];
            struct creature found;
            assert_true(wildlife_find(world, time_of_day, creature->id, &found));
            assert_true(point_equal(found.at, creature->at));

            const struct rect area = creature_area(creature);
            const struct rect corner = {area.x + dice_below(&dice, 2) * (area.width - 1), area.y, 1,
                                        1};
            struct sighting there = {0};
            there.creatures = wildlife_list(world, time_of_day, corner, &there.count);
            assert_non_null(among(there, creature->id));
            for (int32_t j = 0; j < there.count; j++)
                assert_true(rect_overlaps(creature_area(&there.creatures[j]), corner));
            free(there.creatures);
        }
        free(all.creatures);
    }
    world_free(world);
}

static void test_other_ids_are_not_creatures(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    const thing_id ids[] = {ID_NONE,
                            -2100,
                            INT64_MIN,
                            INT64_MAX,
                            id_make(THING_VILLAGER, 0, 1),
                            id_make(THING_FISH, 99, 0),
                            id_make(THING_FISH, 0, 600),
                            id_make(THING_SCENERY + CREATURE_FISH, 0, 0),
                            id_make(99, 0, 0)};
    struct creature creature;
    for (int32_t i = 0; i < COUNT_OF(ids); i++)
        assert_false(wildlife_find(world, NOON, ids[i], &creature));
    world_free(world);
}

static void test_a_fish_swims_about_a_cell_in_800_ms_and_turns(void **state)
{
    (void)state;
    enum { TICKS = 2000 };
    struct world *world = world_create(3, MAP_GLADE);
    struct creature before;
    assert_true(wildlife_find(world, NOON, fish_id(0, 0, 0), &before));
    int32_t steps = 0;
    int32_t turns = 0;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        world_advance(world, 1);
        struct creature fish;
        assert_true(wildlife_find(world, NOON, before.id, &fish));
        steps += !point_equal(fish.at, before.at);
        turns += fish.facing != before.facing;
        before = fish;
    }
    assert_in_range(TICKS * TICK_MILLISECONDS / steps, 780, 920);
    assert_in_range(turns, 2, steps / 5);
    assert_int_equal(before.rarity, fish_glimpse(3, before.id).rarity);
    world_free(world);
}

static void test_a_caught_fish_is_gone_until_another_takes_its_place(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    const struct command catch = {.kind = COMMAND_CATCH, .id = fish_id(0, 2, 0)};
    assert_true(command_apply(world, &catch));
    assert_int_equal(count_kind(world, NOON, CREATURE_FISH), LAKE_FISH - 1);

    world_advance(world, world->districts[0].fish[2].restocked - world->tick);
    struct creature fish;
    assert_false(wildlife_find(world, NOON, catch.id, &fish));
    assert_true(wildlife_find(world, NOON, fish_id(0, 2, 1), &fish));
    assert_int_equal(fish.pose, POSE_FAINT);
    world_free(world);
}

static bool is_open_bloom(const struct district *district, struct point at)
{
    for (const struct drift *drift = district->drifts;
         drift < district->drifts + district->drift_count; drift++) {
        for (int32_t i = 0; drift->id != ID_NONE && i < drift->bloom_count; i++) {
            if (point_equal(drift->blooms[i], at) && (drift->open >> i & 1))
                return true;
        }
    }
    return false;
}

static void test_bees_and_butterflies_feed_on_flowers_and_a_butterfly_lasts_40_seconds(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    thing_id watched = ID_NONE;
    int32_t watched_ticks = 0;
    int32_t hearts = 0;
    int32_t landings = 0;
    while (world->tick < 3 * DAY_TICKS) {
        world_advance(world, 1);
        const struct sighting now = look(world);
        for (const struct creature *it = now.creatures; it < now.creatures + now.count; it++) {
            if (it->kind != CREATURE_BEE && it->kind != CREATURE_BUTTERFLY)
                continue;
            if (it->pose == POSE_FEEDING || it->pose == POSE_DISPLAY)
                assert_true(is_open_bloom(&world->districts[0], it->at));
            hearts += it->pose == POSE_DISPLAY;
            landings += it->kind == CREATURE_BUTTERFLY && it->pose == POSE_FEEDING;
            if (watched == ID_NONE && it->kind == CREATURE_BUTTERFLY && it->pose == POSE_FAINT &&
                it->pose_ticks == 0)
                watched = it->id;
            watched_ticks += it->id == watched;
        }
        free(now.creatures);
    }
    assert_true(hearts > 0);
    assert_true(landings > 0);
    assert_int_equal(watched_ticks, 40 * TICKS_PER_SECOND);
    world_free(world);
}

static void test_looking_changes_nothing(void **state)
{
    (void)state;
    struct world *watched = world_create(4, MAP_VALLEY);
    struct world *unwatched = world_copy(watched);
    for (int32_t tick = 0; tick < DAY_TICKS; tick++) {
        free(look(watched).creatures);
        world_advance(watched, 1);
    }
    world_advance(unwatched, DAY_TICKS);
    assert_int_equal(world_hash(watched), world_hash(unwatched));

    const struct sighting one = look(watched);
    const struct sighting other = look(unwatched);
    assert_int_equal(one.count, other.count);
    for (int32_t i = 0; i < one.count; i++)
        assert_true(point_equal(one.creatures[i].at, other.creatures[i].at));
    free(one.creatures);
    free(other.creatures);
    world_free(watched);
    world_free(unwatched);
}

static void test_bees_and_butterflies_stay_in_while_it_rains(void **state)
{
    (void)state;
    enum { LONGEST_OUTING_TICKS = 60 * TICKS_PER_SECOND };
    struct world *world = world_create(3, MAP_GLADE);
    int32_t out_in_the_dry = 0;
    tick_t wet_ticks = 0;
    for (int32_t wet_looks = 0; wet_looks < 200; world_advance(world, TICKS_PER_SECOND)) {
        assert_true(world->tick < 10 * YEAR_TICKS);
        const bool wet = weather_is_wet(calendar_weather(world->land, world->tick));
        const int32_t out =
            count_kind(world, NOON, CREATURE_BEE) + count_kind(world, NOON, CREATURE_BUTTERFLY);
        wet_ticks = wet ? wet_ticks + TICKS_PER_SECOND : 0;
        out_in_the_dry += wet ? 0 : out;
        if (wet_ticks > LONGEST_OUTING_TICKS && calendar_season(world->tick) != SEASON_WINTER) {
            assert_int_equal(out, 0);
            wet_looks++;
        }
    }
    assert_true(out_in_the_dry > 0);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_creature_keeps_its_rules_through_a_day),
        cmocka_unit_test(test_a_patient_watcher_sees_just_the_climates_kinds_and_rare_ones_rarely),
        cmocka_unit_test(test_a_herd_shows_each_head_in_its_pasture_and_is_shorn_for_a_while),
        cmocka_unit_test(test_a_voyages_creature_lives_in_the_town_that_it_came_to),
        cmocka_unit_test(test_the_viewers_light_decides_who_is_about),
        cmocka_unit_test(test_an_area_and_an_id_agree_with_the_whole_world),
        cmocka_unit_test(test_other_ids_are_not_creatures),
        cmocka_unit_test(test_a_fish_swims_about_a_cell_in_800_ms_and_turns),
        cmocka_unit_test(test_a_caught_fish_is_gone_until_another_takes_its_place),
        cmocka_unit_test(
            test_bees_and_butterflies_feed_on_flowers_and_a_butterfly_lasts_40_seconds),
        cmocka_unit_test(test_looking_changes_nothing),
        cmocka_unit_test(test_bees_and_butterflies_stay_in_while_it_rains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
