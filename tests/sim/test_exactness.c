/* However time is cut up, and whatever is saved and loaded on the way, the world is the same. */
#include "trial.h"

#include "thorp/sim/snapshot.h"

#include <stdlib.h>

enum { SEEDS = 12 };

#define SPAN (3 * TICKS_PER_HOUR) /* long enough for settlers, traders and first dealings */

static uint64_t finish(struct world *world)
{
    const uint64_t hash = world_hash(world);
    world_free(world);
    return hash;
}

static uint64_t in_one_call(uint64_t seed, enum map_kind map, tick_t span)
{
    struct world *world = world_create(seed, map);
    world_advance(world, span);
    return finish(world);
}

static void test_single_ticks_give_the_same_world(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        while (world->tick < SPAN)
            world_advance(world, 1);
        assert_int_equal(finish(world), in_one_call(seed, MAP_VALLEY, SPAN));
    }
}

static void test_random_chunks_with_saves_between_give_the_same_world(void **state)
{
    (void)state;
    int32_t cuts_with[PURPOSE_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        struct dice dice = dice_for(seed, 0, 0, 0);
        while (world->tick < SPAN) {
            world_advance(world, min64(SPAN - world->tick, dice_below(&dice, 700)));
            for (enum purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++)
                cuts_with[purpose] += count_with_purpose(world, purpose) > 0;
            world = round_trip(world);
        }
        assert_int_equal(finish(world), in_one_call(seed, MAP_VALLEY, SPAN));
    }
    assert_true(cuts_with[PURPOSE_TRADING] > 0);
    assert_true(cuts_with[PURPOSE_SETTLING] > 0);
}

static void test_a_fire_is_the_same_with_saves_between(void **state)
{
    (void)state;
    struct world *whole = quiet_glade(1);
    struct turn turn = first_town(whole);
    fortune_begin(&turn, FORTUNE_FIRE, SEVERITIES);
    assert_true(fire_ignite(&turn, plot_set_first(turn.census->homes), CAUSE_NONE));
    struct world *cut = world_copy(whole);
    int32_t fighters = 0;
    for (int32_t step = 0; step < 50; step++) {
        world_advance(cut, 17);
        fighters += count_with_purpose(cut, PURPOSE_FIGHTING_FIRE);
        cut = round_trip(cut);
    }
    assert_true(fighters > 0);
    world_advance(whole, cut->tick - whole->tick);
    assert_int_equal(finish(cut), finish(whole));
}

/* No queue: it visits every tick, and asks each timer and villager whether it is due. */
static void step_plainly(struct world *world)
{
    const tick_t now = world->tick + 1;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct district *district = &world->districts[i];
        for (int32_t timer = 0; timer < TIMER_COUNT; timer++) {
            if (district->timers[timer] == now)
                turn_take(world, district, timer, now);
        }
        for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
            if (district->villagers[slot].id != ID_NONE && district->villagers[slot].wake == now)
                turn_take(world, district, queue_slot_of_villager(slot), now);
        }
    }
    world->tick = now;
    if (now % EPOCH_TICKS == 0)
        epoch_step(world);
}

static void test_a_plain_stepper_gives_the_same_world(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        while (world->tick < SPAN)
            step_plainly(world);
        assert_int_equal(finish(world), in_one_call(seed, MAP_VALLEY, SPAN));
    }
}

static void run_backwards(struct pool *pool, void (*job)(void *, int32_t), void *context,
                          int32_t count)
{
    (void)pool;
    while (count-- > 0)
        job(context, count);
}

static void test_districts_may_run_in_any_order_on_reloaded_land(void **state)
{
    (void)state;
    enum { REALM_SPAN = 6000 };
    struct world *world = world_create(3, MAP_REALM);
    const struct bytes land_bytes = land_save(world->land);
    const struct bytes bytes = world_save(world);
    struct land *land = land_load(land_bytes.data, land_bytes.size, NULL);
    assert_non_null(land);
    struct world *loaded = world_load(land, bytes.data, bytes.size, NULL);
    assert_non_null(loaded);
    world_advance(world, REALM_SPAN);
    world_advance_with(loaded, REALM_SPAN, &(struct pool){run_backwards});
    assert_int_equal(finish(loaded), finish(world));
    land_release(land);
    free(land_bytes.data);
    free(bytes.data);
}

/* Lets that span pass in one of three awkward ways, with a save at a random tick. */
static struct world *advance_awkwardly(struct world *world, tick_t span, struct dice *dice)
{
    const tick_t end = world->tick + span;
    world_advance(world, dice_below(dice, (int32_t)span));
    world = round_trip(world);
    const int32_t way = dice_below(dice, 3);
    while (world->tick < end) {
        if (way == 0)
            step_plainly(world);
        else
            world_advance_with(world, min64(end - world->tick, dice_below(dice, 300)),
                               way == 1 ? NULL : &(struct pool){run_backwards});
    }
    return world;
}

static void test_every_era_and_the_next_round_come_out_the_same(void **state)
{
    (void)state;
    enum { MOST_STEPS = 1000 };
    int64_t launches = 0; /* in such a hurry, a round may end before its tower is begun */
    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct world *plain = world_create(seed, seed == 3 ? MAP_GLADE : MAP_VALLEY);
        struct world *awkward = world_copy(plain);
        struct dice dice = dice_for(seed, 2, 0, 0);
        uint64_t eras = 0;
        for (int32_t step = 0; plain->round.number < 2 || world_era(plain) < ERA_STONE; step++) {
            assert_in_range(step, 0, MOST_STEPS);
            hurry(plain);
            give_head_start(awkward);
            awkward = advance_awkwardly(awkward, HURRY_TICKS, &dice);
            assert_int_equal(world_hash(awkward), world_hash(plain));
            assert_sound(plain);
            eras |= set_of(world_era(plain));
        }
        assert_int_equal(set_size(eras), ERA_COUNT);
        launches += count_records(plain, RECORD_LAUNCH);
        world_free(plain);
        world_free(awkward);
    }
    assert_in_range(launches, 1, 3);
}

static void test_a_whole_round_at_its_own_pace_comes_out_the_same(void **state)
{
    (void)state;
    struct world *world = world_create(4, MAP_GLADE);
    struct dice dice = dice_for(4, 3, 0, 0);
    while (world->round.number < 2) {
        assert_in_range(world->tick, 0, 70 * TICKS_PER_DAY);
        world_advance(world, dice_below(&dice, TICKS_PER_HOUR));
        world = round_trip(world);
    }
    const tick_t span = world->tick;
    assert_int_equal(finish(world), in_one_call(4, MAP_GLADE, span));
}

static void test_commands_have_the_same_effect_on_a_reloaded_world(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct world *kept = world_create(seed, seed % 2 ? MAP_VALLEY : MAP_GLADE);
        struct world *reloaded = world_copy(kept);
        struct dice dice = dice_for(seed, 1, 0, 0);
        for (int32_t i = 0; i < 300; i++) {
            const struct command command = random_command(kept, &dice);
            const tick_t wait = dice_below(&dice, 3) ? dice_below(&dice, 300) : 0;
            assert_int_equal(command_apply(kept, &command), command_apply(reloaded, &command));
            reloaded = round_trip(reloaded);
            world_advance(kept, wait);
            world_advance(reloaded, wait);
            assert_sound(kept);
        }
        assert_int_equal(finish(reloaded), finish(kept));
    }
}

enum { VISITORS = 3 };

/* Any player's command; or the owner grants a wish, or undoes a visitor. */
static struct command command_in_company(const struct world *world, struct dice *dice)
{
    const struct wish *wish = &world->wishes.open[dice_below(dice, WISH_SLOTS)];
    if (wish->id != ID_NONE && dice_percent(dice, 20))
        return (struct command){.kind = COMMAND_GRANT, .id = wish->id};
    if (dice_percent(dice, 2))
        return (struct command){.kind = COMMAND_UNDO, .name = "visitor1"};
    struct command command = random_command(world, dice);
    command.author = dice_percent(dice, 50) ? PLAYER_OWNER : dice_between(dice, 1, VISITORS);
    return command;
}

static int64_t count_deeds(const struct world *world)
{
    int64_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        for (int32_t kind = 0; kind < DEED_COUNT; kind++)
            count += world->districts[i].politics.deeds[kind];
    }
    return count;
}

static void test_a_valley_with_company_is_the_same_whoever_looks_at_it(void **state)
{
    (void)state;
    enum { STEPS = 400, LONGEST_STEP = 1000 };
    static const enum record_kind must_happen[] = {
        RECORD_WISH_GRANTED,      RECORD_WONDER,  RECORD_WONDER_RECALLED, RECORD_COMPANION_DEED,
        RECORD_COMPANION_LEARNED, RECORD_CARRIED, RECORD_NEW_REEVE,       RECORD_HEIR};
    int64_t records[COUNT_OF(must_happen)] = {0};
    int64_t deeds = 0;
    uint64_t kinds_obeyed = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        struct world *plain = world_create(seed, MAP_VALLEY);
        for (int32_t i = 1; i <= VISITORS; i++)
            assert_true(obey(plain, NULL, "join visitor%d", i));
        struct world *awkward = world_copy(plain);
        struct dice dice = dice_for(seed, 4, 0, 0);
        for (int32_t step = 0; step < STEPS; step++) {
            const struct command command = command_in_company(plain, &dice);
            const tick_t span = dice_between(&dice, 1, LONGEST_STEP);
            awkward->viewer = dice_between(&dice, PLAYER_NOBODY, VISITORS);
            const bool obeyed = command_apply(plain, &command);
            assert_int_equal(command_apply(awkward, &command), obeyed);
            kinds_obeyed |= obeyed ? set_of(command.kind) : 0;
            world_advance(plain, span);
            awkward = advance_awkwardly(awkward, span, &dice);
            assert_int_equal(world_hash(awkward), world_hash(plain));
        }
        for (int32_t i = 0; i < COUNT_OF(must_happen); i++)
            records[i] += count_records(plain, must_happen[i]);
        deeds += count_deeds(plain);
        world_free(plain);
        world_free(awkward);
    }
    for (int32_t i = 0; i < COUNT_OF(must_happen); i++)
        assert_int_not_equal(records[i], 0);
    assert_true(deeds > 0);
    assert_true(kinds_obeyed & set_of(COMMAND_UNDO));
}

static void test_a_world_stops_at_the_last_tick(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    world_advance(world, -5);
    assert_int_equal(world->tick, 0);
    world->tick = TICK_LAST;
    world_advance(world, 5);
    assert_int_equal(world->tick, TICK_LAST);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_single_ticks_give_the_same_world),
        cmocka_unit_test(test_random_chunks_with_saves_between_give_the_same_world),
        cmocka_unit_test(test_a_fire_is_the_same_with_saves_between),
        cmocka_unit_test(test_a_plain_stepper_gives_the_same_world),
        cmocka_unit_test(test_districts_may_run_in_any_order_on_reloaded_land),
        cmocka_unit_test(test_every_era_and_the_next_round_come_out_the_same),
        cmocka_unit_test(test_a_whole_round_at_its_own_pace_comes_out_the_same),
        cmocka_unit_test(test_commands_have_the_same_effect_on_a_reloaded_world),
        cmocka_unit_test(test_a_valley_with_company_is_the_same_whoever_looks_at_it),
        cmocka_unit_test(test_a_world_stops_at_the_last_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
