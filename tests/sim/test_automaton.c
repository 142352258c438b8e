/* Each transition of the automaton, and the order of a villager's needs. */
#include "trial.h"

#define TO(state) (UINT32_C(1) << (state))

/* Whatever an idle villager can take up. Finishing a task can lead straight to any of these. */
#define A_NEW_TASK                                                                                 \
    (TO(STATE_MOVING_TO_TREE) | TO(STATE_MOVING_TO_FIELD) | TO(STATE_MOVING_TO_SHORE) |            \
     TO(STATE_MOVING_TO_BUILD) | TO(STATE_MOVING_TO_HOUSE) | TO(STATE_SOCIALIZING) |               \
     TO(STATE_RESTING) | TO(STATE_EXPLORING))
#define FINISHED (A_NEW_TASK | TO(STATE_IDLE))

static const struct {
    uint32_t usual;   /* each of these must be seen */
    uint32_t dropped; /* and these may be, when the job has gone */
} transitions[STATE_COUNT] = {
    [STATE_IDLE] = {.usual = A_NEW_TASK},
    [STATE_MOVING_TO_TREE] = {.usual = TO(STATE_CHOPPING), .dropped = FINISHED},
    [STATE_CHOPPING] = {.usual = TO(STATE_HAULING), .dropped = FINISHED},
    [STATE_HAULING] = {.usual = FINISHED},
    [STATE_MOVING_TO_FIELD] = {.usual = TO(STATE_FARMING) | TO(STATE_HARVESTING),
                               .dropped = FINISHED},
    [STATE_FARMING] = {.usual = TO(STATE_IDLE) | TO(STATE_SOCIALIZING), .dropped = FINISHED},
    [STATE_HARVESTING] = {.usual = TO(STATE_HAULING), .dropped = FINISHED},
    [STATE_MOVING_TO_SHORE] = {.usual = TO(STATE_FISHING)},
    [STATE_FISHING] = {.usual = TO(STATE_HAULING)},
    [STATE_MOVING_TO_BUILD] = {.usual = TO(STATE_BUILDING), .dropped = FINISHED},
    [STATE_BUILDING] = {.usual = TO(STATE_BUILDING) | TO(STATE_IDLE) | TO(STATE_HAULING),
                        .dropped = FINISHED},
    [STATE_MOVING_TO_HOUSE] = {.usual = TO(STATE_WAITING_AT_HOUSE) | TO(STATE_IN_HOUSE),
                               .dropped = A_NEW_TASK},
    /* It is their partner who lets them in. */
    [STATE_WAITING_AT_HOUSE] = {.dropped = A_NEW_TASK | TO(STATE_IN_HOUSE)},
    [STATE_IN_HOUSE] = {.usual = A_NEW_TASK | TO(STATE_IN_HOUSE)},
    [STATE_SOCIALIZING] = {.usual = FINISHED},
    [STATE_RESTING] = {.usual = FINISHED},
    [STATE_EXPLORING] = {.usual = FINISHED},
    [STATE_TRAVELLING] = {.usual = TO(STATE_TRAVELLING) | TO(STATE_IDLE), .dropped = FINISHED},
};

struct watch {
    uint32_t seen[STATE_COUNT];
    int64_t adult_ticks, adult_tasks;
};

/* Takes the district's turns up to the world's next tick one by one, noting what each led to. */
static void watch_turns(const struct world *world, struct district *district, struct watch *watch)
{
    for (villager_set present = district->census.present; present;)
        watch->adult_ticks +=
            villager_stage(&district->villagers[set_take(&present)], world->tick) != STAGE_CHILD;
    while (queue_next_tick(&district->queue) <= world->tick + 1) {
        const int32_t slot = queue_next_slot(&district->queue);
        const struct villager *villager = &district->villagers[max32(0, slot - TIMER_COUNT)];
        const enum state before = villager->state;
        const bool adult = villager_stage(villager, world->tick) != STAGE_CHILD;
        const int64_t tasks = district->tally.tasks;
        turn_take(world, district, slot, world->tick + 1);
        watch->adult_tasks += adult ? district->tally.tasks - tasks : 0;
        if (slot >= TIMER_COUNT && villager->id != ID_NONE)
            watch->seen[before] |= TO(villager->state);
    }
}

static struct watch watch_a_valley(void)
{
    struct watch watch = {0};
    struct world *world = world_create(7, MAP_VALLEY);
    for (; world->tick < 12 * TICKS_PER_HOUR; world_advance(world, 1)) {
        for (int32_t i = 0; i < world->land->district_count; i++)
            watch_turns(world, &world->districts[i], &watch);
    }
    world_free(world);
    return watch;
}

static void test_adults_finish_a_task_at_least_every_180_ticks(void **state)
{
    (void)state;
    const struct watch watch = watch_a_valley();
    assert_in_range(watch.adult_tasks, watch.adult_ticks / 180, watch.adult_ticks / 60);
}

static void test_every_transition_happens_and_no_other(void **state)
{
    (void)state;
    const struct watch watch = watch_a_valley();
    const uint32_t *seen = watch.seen;
    for (int32_t from = 0; from < STATE_COUNT; from++) {
        assert_int_equal(seen[from] & transitions[from].usual, transitions[from].usual);
        assert_int_equal(seen[from] & ~(transitions[from].usual | transitions[from].dropped), 0);
    }
}

/* Everybody drops what they are doing, and a new adult is the first to choose. */
static const struct villager *newcomers_choice(struct world *world)
{
    struct turn turn = first_town(world);
    for (villager_set present = turn.census->present; present;) {
        struct villager *villager = &turn.district->villagers[set_take(&present)];
        villager_go(&turn, villager,
                    (struct errand){.state = STATE_RESTING,
                                    .purpose = PURPOSE_TIRED,
                                    .target = NO_SLOT,
                                    .to = plan_square(turn.plan),
                                    .linger_ticks = 50});
    }
    struct villager *villager = add_adult(&turn);
    villager_decide(&turn, villager);
    return villager;
}

static void test_food_comes_before_wood_and_wood_before_building(void **state)
{
    (void)state;
    static const struct {
        int32_t food, wood;
        enum purpose purpose;
    } cases[] = {
        {0, 0, PURPOSE_FOOD_LOW}, {150, 0, PURPOSE_WOOD_LOW}, {150, 80, PURPOSE_HOUSING_FULL}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        struct world *world = world_create(2, MAP_GLADE);
        set_stores(world, cases[i].food, cases[i].wood);
        assert_int_equal(newcomers_choice(world)->purpose, cases[i].purpose);
        world_free(world);
    }
}

static void test_a_hungry_town_does_not_all_rush_for_food_nor_have_children(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    for (int32_t tick = 0; tick < 600; tick++) {
        set_stores(world, 1, 80);
        world_advance(world, 1);
        assert_in_range(count_with_purpose(world, PURPOSE_FOOD_LOW), tick > 200 ? 2 : 0,
                        TOWN_VILLAGERS / 2 + 1);
    }
    assert_int_equal(count_with_purpose(world, PURPOSE_FAMILY), 0);
    world_free(world);
}

static struct villager *await_state(struct world *world, enum state state)
{
    struct district *district = &world->districts[0];
    for (int32_t tick = 0; tick < 5000 && !district->census.in_state[state]; tick++)
        world_advance(world, 1);
    assert_true(district->census.in_state[state]);
    return &district->villagers[set_first(district->census.in_state[state])];
}

static void test_a_job_that_has_gone_is_dropped(void **state)
{
    (void)state;
    struct world *world = quiet_glade(5);
    set_stores(world, 150, 0);
    const struct villager *villager = await_state(world, STATE_MOVING_TO_TREE);
    const struct point tree = world->districts[0].trees[villager->target].at;
    assert_true(obey(world, NULL, "chop %d %d", tree.x, tree.y));
    world_advance(world, villager->wake - world->tick);
    assert_int_not_equal(villager->state, STATE_CHOPPING);
    world_free(world);
}

static void test_felling_leaves_a_stump_and_hauling_fills_the_store(void **state)
{
    (void)state;
    struct world *world = quiet_glade(5);
    const struct district *district = &world->districts[0];
    set_stores(world, 150, 0);
    const struct villager *villager = await_state(world, STATE_CHOPPING);
    const int32_t tree = villager->target;
    world_advance(world, villager->wake - world->tick);
    assert_int_equal(tree_look(&district->trees[tree], tree, world->tick), LOOK_STUMP);
    assert_int_equal(villager->load, LOAD_WOOD);
    world_advance(world, villager->wake - world->tick - 1);
    set_stores(world, 150, 1);
    const int32_t carried = villager->load_units;
    world_advance(world, 1);
    assert_in_range(stock_units(&district->town.goods[GOOD_WOOD], world->tick), carried,
                    2 * carried + 1);
    assert_in_range(carried, 4, 6);
    world_free(world);
}

static void test_a_couple_meet_at_their_door_and_come_out_with_a_child(void **state)
{
    (void)state;
    struct world *world = world_create(6, MAP_GLADE);
    const struct villager *waiting = await_state(world, STATE_WAITING_AT_HOUSE);
    const struct villager *partner = world_villager(world, waiting->partner.id);
    const int32_t children = waiting->children;
    assert_int_equal(partner->state, STATE_MOVING_TO_HOUSE);
    world_advance(world, partner->wake - world->tick);
    assert_int_equal(waiting->state, STATE_IN_HOUSE);
    assert_int_equal(partner->state, STATE_IN_HOUSE);
    world_advance(world, min64(waiting->wake, partner->wake) - world->tick);
    assert_int_equal(waiting->children, children + 1);
    const struct name child = latest_record(world, RECORD_BIRTH).who;
    assert_true(child.family == waiting->name.family || child.family == partner->name.family);
    world_free(world);
}

static void test_children_do_no_work_and_lives_last_about_2500_ticks(void **state)
{
    (void)state;
    struct world *world = quiet_glade(9);
    const struct district *district = &world->districts[0];
    tick_t lived = 0;
    for (int32_t look = 0; look < 100; look++, world_advance(world, 301)) {
        for (villager_set present = district->census.present; present;) {
            const struct villager *villager = &district->villagers[set_take(&present)];
            assert_true(world->tick - villager->born >= 400 ||
                        villager_trade(villager) == TRADE_NONE);
        }
        lived += district->graves[0].died - district->graves[0].born;
    }
    assert_in_range(lived / 100, 2400, 2600);
    world_free(world);
}

static void test_practice_makes_quicker_and_richer_and_gives_a_trade(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    struct villager villager = {0};
    const struct range ticks = {100, 100};
    assert_int_equal(skill_ticks(&turn, &villager, TRADE_FISHER, ticks), 100);
    for (int32_t task = 0; task < MASTER_TASKS; task++)
        skill_practise(&turn, &villager, TRADE_FISHER);
    assert_int_equal(skill_ticks(&turn, &villager, TRADE_FISHER, ticks), 79);
    assert_int_equal(skill_yield(&villager, TRADE_FISHER, 20), 27);
    assert_int_equal(skill_yield(&villager, TRADE_FARMER, 20), 20);
    assert_int_equal(villager_trade(&villager), TRADE_FISHER);
    assert_int_equal(count_records(world, RECORD_MASTERY), 1);
    world_free(world);
}

static void test_night_and_rain_send_people_indoors_but_not_all(void **state)
{
    (void)state;
    enum { FAIR_DAY, WET_DAY, NIGHT, KINDS };
    int32_t indoors[KINDS] = {0};
    int32_t people[KINDS] = {0};
    struct world *world = quiet_glade(10);
    const struct district *district = &world->districts[0];
    for (int32_t look = 0; look < 3000; look++, world_advance(world, 37)) {
        const int32_t by_day = weather_is_wet(district->weather) ? WET_DAY : FAIR_DAY;
        const int32_t kind = calendar_light(world->tick) == LIGHT_NIGHT ? NIGHT : by_day;
        indoors[kind] += set_size(district->census.in_state[STATE_IN_HOUSE]);
        people[kind] += district->census.villagers;
    }
    assert_in_range(100 * indoors[FAIR_DAY] / people[FAIR_DAY], 0, 12);
    assert_in_range(100 * indoors[WET_DAY] / people[WET_DAY], 15, 70);
    assert_in_range(100 * indoors[NIGHT] / people[NIGHT], 30, 80);
    world_free(world);
}

static void test_nobody_marries_a_brother_or_a_sister(void **state)
{
    (void)state;
    struct world *world = quiet_glade(9);
    const struct turn turn = first_town(world);
    int32_t couples = 0;
    for (int32_t look = 0; look < 300; look++, world_advance(world, 500)) {
        for (villager_set present = turn.census->present; present;) {
            const struct villager *villager = &turn.district->villagers[set_take(&present)];
            const struct villager *partner = villager_partner(&turn, villager);
            const thing_id mother = villager->parents[SEX_FEMALE].id;
            couples += partner && mother != ID_NONE;
            assert_true(!partner || mother == ID_NONE || mother != partner->parents[SEX_FEMALE].id);
        }
    }
    assert_true(couples > 1000);
    world_free(world);
}

static void test_nearly_everybody_has_a_trade_by_old_age(void **state)
{
    (void)state;
    struct world *world = quiet_glade(9);
    const struct district *district = &world->districts[0];
    int32_t elders = 0;
    int32_t without = 0;
    for (int32_t look = 0; look < 300; look++, world_advance(world, 500)) {
        for (villager_set present = district->census.present; present;) {
            const struct villager *villager = &district->villagers[set_take(&present)];
            const bool elder = villager_stage(villager, world->tick) == STAGE_ELDER;
            elders += elder;
            without += elder && villager_trade(villager) == TRADE_NONE;
        }
    }
    assert_true(without * 15 < elders);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_adults_finish_a_task_at_least_every_180_ticks),
        cmocka_unit_test(test_every_transition_happens_and_no_other),
        cmocka_unit_test(test_food_comes_before_wood_and_wood_before_building),
        cmocka_unit_test(test_a_hungry_town_does_not_all_rush_for_food_nor_have_children),
        cmocka_unit_test(test_a_job_that_has_gone_is_dropped),
        cmocka_unit_test(test_felling_leaves_a_stump_and_hauling_fills_the_store),
        cmocka_unit_test(test_a_couple_meet_at_their_door_and_come_out_with_a_child),
        cmocka_unit_test(test_children_do_no_work_and_lives_last_about_2500_ticks),
        cmocka_unit_test(test_practice_makes_quicker_and_richer_and_gives_a_trade),
        cmocka_unit_test(test_night_and_rain_send_people_indoors_but_not_all),
        cmocka_unit_test(test_nobody_marries_a_brother_or_a_sister),
        cmocka_unit_test(test_nearly_everybody_has_a_trade_by_old_age),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
