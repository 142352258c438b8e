#include "../trial.h"

#include "companion/habits.h"
#include "politics/dealings.h"

#include <string.h>

static struct companion *companion_of(struct world *world)
{
    return &world->districts[world_companion_home(world)->index].companion;
}

/* The town has no fortune to come, so that nothing but the companion changes what is looked at. */
static struct world *young_glade(uint64_t seed)
{
    struct world *world = world_create(seed, MAP_GLADE);
    struct turn turn = first_town(world);
    timer_set(&turn, TIMER_FORTUNE, TICK_NEVER);
    world_advance(world, EPOCH_TICKS);
    return world;
}

/* Sets it to that habit, and takes its turns with no time passing until it has seen it through. */
static void have_it_do(struct world *world, enum habit habit)
{
    struct turn turn = first_town(world);
    struct companion *companion = companion_of(world);
    struct point near;
    for (int32_t tries = 0; !habit_rules[habit].find(&turn, &near); tries++)
        assert_in_range(tries, 0, 100);
    companion->habit = habit;
    companion->step = STEP_DOING;
    while (companion->step != STEP_LOOKING_UP)
        companion_wake(&turn);
}

/* As a player does: waits to catch it at the habit, and then has a word, until it is sure. */
static void train(struct world *world, enum habit habit, const char *word)
{
    for (tick_t waited = 0; abs32(companion_of(world)->leanings[habit]) < LEANING_MAX; waited++) {
        assert_in_range(waited, 0, TICKS_PER_DAY);
        if (companion_of(world)->habit == habit)
            assert_true(obey(world, NULL, "%s", word));
        world_advance(world, 1);
    }
}

static void test_each_world_gets_one_in_its_first_minutes(void **state)
{
    (void)state;
    for (enum map_kind map = MAP_GLADE; map <= MAP_VALLEY; map++) {
        struct world *world = world_create(3, map);
        struct error error;
        assert_false(obey(world, &error, "praise"));
        assert_non_null(strstr(error.text, "has not come yet"));
        world_advance(world, 2 * TICKS_PER_MINUTE);
        assert_int_equal(world_companion_home(world)->index, world->land->first_district);
        world_advance(world, TICKS_PER_HOUR);
        assert_int_equal(count_records(world, RECORD_COMPANION_CAME), 1);
        world_free(world);
    }
}

static void test_two_that_are_trained_in_opposite_ways_differ_a_day_later(void **state)
{
    (void)state;
    enum { WORKER, THIEF };
    struct world *worlds[] = {young_glade(1), young_glade(1)};
    int64_t hauls[2];
    int64_t thefts[2];
    for (int32_t i = WORKER; i <= THIEF; i++) {
        train(worlds[i], HABIT_HAULING, i == WORKER ? "praise" : "scold");
        train(worlds[i], HABIT_STEALING, i == WORKER ? "scold" : "praise");
        worlds[i] = round_trip(worlds[i]);
        world_advance(worlds[i], TICKS_PER_DAY);
        const struct companion before = *companion_of(worlds[i]);
        world_advance(worlds[i], 3 * TICKS_PER_HOUR);
        hauls[i] = companion_of(worlds[i])->deeds[HABIT_HAULING] - before.deeds[HABIT_HAULING];
        thefts[i] = companion_of(worlds[i])->deeds[HABIT_STEALING] - before.deeds[HABIT_STEALING];
    }
    assert_in_range(hauls[WORKER], 20, 1000);
    assert_int_equal(thefts[WORKER], 0);
    assert_in_range(thefts[THIEF], 15, 1000);
    assert_int_equal(hauls[THIEF], 0);
    assert_true(companion_of(worlds[WORKER])->regard >= REGARD_FIRM);
    assert_true(companion_of(worlds[THIEF])->regard <= -REGARD_FIRM);
    world_free(worlds[WORKER]);
    world_free(worlds[THIEF]);
}

static void test_scolding_stops_it_and_twice_makes_a_belief(void **state)
{
    (void)state;
    struct world *world = young_glade(2);
    const struct companion *companion = companion_of(world);
    const enum habit habit = companion->habit;
    assert_true(obey(world, NULL, "  Scold\r\n"));
    assert_int_equal(companion->step, STEP_LOOKING_UP);
    assert_int_equal(companion_mood(companion, world->tick), MOOD_SORRY);
    assert_int_equal(count_records(world, RECORD_COMPANION_LEARNED), 0);
    assert_true(obey(world, NULL, "scold"));
    assert_int_equal(latest_record(world, RECORD_COMPANION_LEARNED).detail, habit);
    assert_int_equal(latest_record(world, RECORD_COMPANION_LEARNED).count, 0);
    world_advance(world, TICKS_PER_HOUR);
    assert_int_equal(companion->deeds[habit], 0);
    assert_false(obey(world, NULL, "scold it"));
    world_free(world);
}

static void test_needs_grow_into_moods_until_they_are_met(void **state)
{
    (void)state;
    static const struct {
        enum companion_need need;
        enum companion_mood mood;
        enum habit cure;
    } cases[] = {{NEED_FOOD, MOOD_HUNGRY, HABIT_GRAZING},
                 {NEED_FOOD, MOOD_HUNGRY, HABIT_STEALING},
                 {NEED_SLEEP, MOOD_SLEEPY, HABIT_SLEEPING},
                 {NEED_COMPANY, MOOD_LONELY, HABIT_PLAYING}};
    struct world *world = young_glade(2);
    struct companion *companion = companion_of(world);
    set_stores(world, 100, 20);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        companion->met[cases[i].need] = world->tick - 2 * DAY_TICKS;
        assert_int_equal(companion_mood(companion, world->tick), cases[i].mood);
        have_it_do(world, cases[i].cure);
        assert_int_equal(companion_mood(companion, world->tick), MOOD_CONTENT);
    }
    world_free(world);
}

static void test_logs_and_pies_are_real_and_grow_with_it(void **state)
{
    (void)state;
    struct world *world = young_glade(4);
    set_stores(world, 80, 10);
    have_it_do(world, HABIT_HAULING);
    have_it_do(world, HABIT_STEALING);
    assert_int_equal(world_totals(world).wood, 12);
    assert_int_equal(world_totals(world).food, 78);
    companion_of(world)->size = SIZE_GREAT;
    have_it_do(world, HABIT_HAULING);
    assert_int_equal(world_totals(world).wood, 20);
    world_free(world);
}

static void test_it_waters_fells_plants_heals_and_sets_people_thinking(void **state)
{
    (void)state;
    struct world *world = young_glade(4);
    struct turn turn = first_town(world);
    struct district *district = turn.district;
    for (int32_t i = 0; i < FIELD_MAX; i++)
        district->fields[i].crop = CROP_WILD;
    district->fields[0] = (struct field){CROP_SOWN, turn.now, turn.now + 1000, FIELD_SHEAVES};
    have_it_do(world, HABIT_WATERING);
    assert_in_range(district->fields[0].ripe, turn.now + 1, turn.now + 999);

    const int32_t trees = district->census.trees;
    have_it_do(world, HABIT_STAMPING);
    assert_int_equal(district->census.trees, trees - 1);
    have_it_do(world, HABIT_PLANTING);
    assert_int_equal(district->census.trees, trees);

    struct villager *patient = add_adult(&turn);
    patient->ill_until = turn.now + 1000;
    villager_set_purpose(&turn, patient, PURPOSE_ILL);
    have_it_do(world, HABIT_NURSING);
    assert_int_equal(patient->ill_until, 0);

    const tick_t learning = district->knowledge.learning;
    have_it_do(world, HABIT_STARGAZING);
    assert_true(district->knowledge.learning > learning);
    world_free(world);
}

static void test_it_brings_a_stray_back_to_the_herd(void **state)
{
    (void)state;
    struct world *world = young_glade(4);
    struct turn turn = first_town(world);
    building_place(&turn, siting_choose(&turn, BUILDING_HOUSE), BUILDING_SHEEPFOLD, STATUS_STANDING,
                   (struct name){0});
    turn.district->herds[HERD_SHEEP].head = 2;
    have_it_do(world, HABIT_HERDING);
    assert_int_equal(turn.district->herds[HERD_SHEEP].head, 3);
    world_free(world);
}

static void test_it_puts_out_a_fire_unless_it_has_learned_to_keep_away(void **state)
{
    (void)state;
    for (int32_t leaning = -LEANING_MAX; leaning <= LEANING_MAX; leaning += 2 * LEANING_MAX) {
        struct world *world = young_glade(5);
        struct turn turn = first_town(world);
        const int32_t plot = plot_set_first(turn.census->homes);
        companion_of(world)->leanings[HABIT_DOUSING] = leaning;
        fire_ignite(&turn, plot, CAUSE_LIGHTNING);
        turn.district->buildings[plot].flames = FLAMES_MAX; /* too much for buckets alone */
        world = round_trip(world);
        assert_true(await_record(world, RECORD_FIRE_ENDED, 2000));
        assert_int_equal(companion_of(world)->deeds[HABIT_DOUSING] > 0, leaning > 0);
        if (leaning > 0)
            assert_int_equal(world->districts[0].buildings[plot].status, STATUS_STANDING);
        world_free(world);
    }
}

/* Returns what decided a raid on its town. */
static enum raid_verdict suffer_raid(int32_t leaning)
{
    struct world *world = world_create(1, MAP_VALLEY);
    world_advance(world, EPOCH_TICKS);
    const int32_t home = world->land->first_district;
    int32_t side = 0;
    while (world->land->plans[home].neighbours[side] == NO_SLOT)
        side++;
    const int32_t foe = world->land->plans[home].neighbours[side];
    const struct point camp = plan_square(&world->land->plans[foe]);
    assert_true(obey(world, NULL, "settle %d %d", camp.x, camp.y));
    companion_of(world)->leanings[HABIT_GUARDING] = leaning;
    for (int32_t meeting = 0; meeting < 2; meeting++) {
        struct turn raiders = turn_begin(world, foe, DICE_COMMAND);
        struct turn town = first_town(world);
        const struct dealing dealing = dealing_begin(world, &raiders, &town);
        party_of(&raiders)->place = plan_square(town.plan);
        party_of(&raiders)->meets = world->tick + EPOCH_TICKS - 1;
        (meeting ? meet_for_raid : watch_call)(&dealing);
        world_advance(world, meeting ? 0 : EPOCH_TICKS - 1);
    }
    const int32_t detail = latest_record(world, RECORD_RAID).detail;
    world_free(world);
    return (enum raid_verdict)(detail / LOOT_COUNT);
}

static void test_it_scares_off_raiders_unless_it_has_learned_not_to(void **state)
{
    (void)state;
    assert_int_equal(suffer_raid(LEANING_MAX), VERDICT_FRIGHT);
    assert_int_not_equal(suffer_raid(-LEANING_MAX), VERDICT_FRIGHT);
}

static void test_no_trader_gets_past_it_while_it_sleeps_on_the_road(void **state)
{
    (void)state;
    int64_t trades[2];
    for (int32_t sleeps = 0; sleeps < 2; sleeps++) {
        struct world *world = world_create(1, MAP_VALLEY);
        const int32_t home = world->land->first_district;
        struct point site;
        world_advance(world, EPOCH_TICKS);
        while (command_free_site(world, (struct point){0, 0}, &site))
            assert_true(obey(world, NULL, "settle %d %d", site.x, site.y));
        struct turn turn = first_town(world);
        timer_set(&turn, TIMER_COMPANION, TICKS_PER_DAY);
        companion_of(world)->habit = sleeps ? HABIT_SPRAWLING : HABIT_SLEEPING;
        companion_of(world)->step = STEP_DOING;
        for (int32_t epoch = 0; epoch < 100; epoch++) {
            set_stores(world, STORE_MAX, STORE_MAX);
            world_advance(world, EPOCH_TICKS);
        }
        trades[sleeps] = world->districts[home].tally.records[RECORD_TRADE];
        world_free(world);
    }
    assert_true(trades[0] > 0);
    assert_int_equal(trades[1], 0);
}

static int32_t count_drawn(enum habit habit, int32_t regard, enum purpose purpose)
{
    struct world *world = young_glade(6);
    struct turn turn = first_town(world);
    struct companion *companion = companion_of(world);
    add_adult(&turn);
    companion->walk.to = plan_square(turn.plan);
    companion->habit = habit;
    companion->step = STEP_GOING;
    companion->regard = regard;
    companion_wake(&turn);
    const int32_t drawn = count_with_purpose(world, purpose);
    world_free(world);
    return drawn;
}

static void test_people_pet_it_shoo_it_and_wait_for_it(void **state)
{
    (void)state;
    assert_true(count_drawn(HABIT_PLAYING, 0, PURPOSE_PETTING) > 0);
    assert_int_equal(count_drawn(HABIT_PLAYING, -REGARD_MAX, PURPOSE_PETTING), 0);
    assert_true(count_drawn(HABIT_STEALING, 0, PURPOSE_SHOOING) > 0);
    assert_true(count_drawn(HABIT_SPRAWLING, 0, PURPOSE_HELD_UP) > 0);
}

static void test_it_takes_up_what_it_sees_its_owner_do(void **state)
{
    (void)state;
    struct world *world = young_glade(7);
    const struct point square = plan_square(&world->land->plans[0]);
    world_advance(world, TICKS_PER_HOUR);
    assert_int_equal(companion_of(world)->deeds[HABIT_STARGAZING], 0);
    assert_true(obey(world, NULL, "join Ada"));
    assert_true(command_apply(
        world, &(struct command){.kind = COMMAND_INSPIRE, .author = 1, .at = square}));
    assert_int_equal(companion_of(world)->leanings[HABIT_STARGAZING], 0);
    for (int32_t i = 0; i < 3; i++)
        assert_true(obey(world, NULL, "inspire %d %d", square.x, square.y));
    assert_int_equal(latest_record(world, RECORD_COMPANION_LEARNED).detail, HABIT_STARGAZING);
    world = round_trip(world);
    world_advance(world, 2 * TICKS_PER_HOUR);
    assert_true(companion_of(world)->deeds[HABIT_STARGAZING] > 0);
    world_free(world);
}

static void test_it_grows_over_weeks_and_outlives_its_town(void **state)
{
    (void)state;
    struct world *world = young_glade(8);
    for (enum companion_size size = SIZE_YOUNG; size < SIZE_COUNT; size++) {
        companion_of(world)->came = world->tick + DAY_TICKS - companion_size_ticks[size];
        world_advance(world, DAY_TICKS - 1);
        assert_int_equal(companion_of(world)->size, size - 1);
        assert_true(await_record(world, RECORD_COMPANION_GREW, DAY_TICKS));
        assert_int_equal(companion_of(world)->size, size);
    }
    assert_true(companion_size_ticks[SIZE_GREAT] >= 2 * TICKS_PER_WEEK);
    companion_of(world)->came = 0;
    struct turn turn = first_town(world);
    while (turn.census->present)
        villager_leave(&turn, &turn.district->villagers[set_first(turn.census->present)],
                       CAUSE_NONE);
    world_advance(world, DAY_TICKS);
    world = round_trip(world);
    assert_int_equal(companion_of(world)->size, SIZE_GREAT);
    world_free(world);
}

static void test_it_steals_no_pie_from_a_hungry_town(void **state)
{
    (void)state;
    struct world *world = young_glade(4);
    struct turn turn = first_town(world);
    struct point near;
    set_stores(world, 80, 10);
    assert_true(habit_rules[HABIT_STEALING].find(&turn, &near));
    set_stores(world, 2, 10);
    assert_false(habit_rules[HABIT_STEALING].find(&turn, &near));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_world_gets_one_in_its_first_minutes),
        cmocka_unit_test(test_two_that_are_trained_in_opposite_ways_differ_a_day_later),
        cmocka_unit_test(test_scolding_stops_it_and_twice_makes_a_belief),
        cmocka_unit_test(test_needs_grow_into_moods_until_they_are_met),
        cmocka_unit_test(test_logs_and_pies_are_real_and_grow_with_it),
        cmocka_unit_test(test_it_waters_fells_plants_heals_and_sets_people_thinking),
        cmocka_unit_test(test_it_brings_a_stray_back_to_the_herd),
        cmocka_unit_test(test_it_puts_out_a_fire_unless_it_has_learned_to_keep_away),
        cmocka_unit_test(test_it_scares_off_raiders_unless_it_has_learned_not_to),
        cmocka_unit_test(test_no_trader_gets_past_it_while_it_sleeps_on_the_road),
        cmocka_unit_test(test_people_pet_it_shoo_it_and_wait_for_it),
        cmocka_unit_test(test_it_takes_up_what_it_sees_its_owner_do),
        cmocka_unit_test(test_it_grows_over_weeks_and_outlives_its_town),
        cmocka_unit_test(test_it_steals_no_pie_from_a_hungry_town),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
