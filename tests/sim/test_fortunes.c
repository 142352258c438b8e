/* Hard times, good times, and the wonders that answer them. */
#include "trial.h"

static struct world *glade_in(enum fortune fortune, int32_t severity)
{
    struct world *world = quiet_glade(12);
    struct turn turn = first_town(world);
    fortune_begin(&turn, fortune, severity);
    return world;
}

static void test_a_drought_brings_no_rain_until_the_player_does(void **state)
{
    (void)state;
    struct world *world = glade_in(FORTUNE_DROUGHT, 3);
    const struct district *district = &world->districts[0];
    for (int32_t spell = 0; spell < 7; spell++, world_advance(world, SPELL_TICKS))
        assert_int_equal(district_weather(district), WEATHER_CLEAR);
    assert_true(obey(world, NULL, "rain 80 20"));
    assert_int_equal(district->town.fortune, FORTUNE_NONE);
    assert_int_equal(district_weather(district), WEATHER_RAIN);
    assert_int_equal(latest_record(world, RECORD_FORTUNE_ENDED).cause, CAUSE_RAIN);
    assert_true(district->town.despair < 3); /* which is what the drought would have left */
    world_advance(world, 150);
    assert_int_equal(district_weather(district), calendar_weather(world->land, world->tick));
    world_free(world);
}

static void test_blight_spoils_the_stores_and_leaves_despair(void **state)
{
    (void)state;
    struct world *world = quiet_glade(12);
    set_stores(world, 150, 50);
    struct turn turn = first_town(world);
    fortune_begin(&turn, FORTUNE_BLIGHT, 2);
    assert_int_equal(world_totals(world).food, 60);
    assert_true(await_record(world, RECORD_FORTUNE_ENDED, 3000));
    assert_in_range(turn.town->despair, 2, 5);
    world_free(world);
}

static void test_a_long_winter_runs_into_spring(void **state)
{
    (void)state;
    struct world *world = quiet_glade(12);
    world_advance(world, 3 * SEASON_TICKS + 100);
    struct turn turn = first_town(world);
    fortune_begin(&turn, FORTUNE_LONG_WINTER, 2);
    world_advance(world, SEASON_TICKS + 500);
    assert_int_equal(calendar_season(world->tick), SEASON_SPRING);
    assert_int_equal(district_season(turn.district, world->tick), SEASON_WINTER);
    for (int32_t field = 0; field < FIELD_MAX; field++)
        assert_int_not_equal(turn.district->fields[field].crop, CROP_SOWN);
    world_free(world);
}

static void test_a_fever_kills_unless_it_is_blessed_away(void **state)
{
    (void)state;
    struct world *world = glade_in(FORTUNE_FEVER, 3);
    assert_true(await_purpose(world, PURPOSE_ILL, 400));
    struct world *blessed = world_copy(world);
    assert_true(obey(blessed, NULL, "bless 80 20"));
    assert_int_equal(blessed->districts[0].town.fortune, FORTUNE_NONE);
    for (villager_set present = blessed->districts[0].census.present; present;)
        assert_true(blessed->districts[0].villagers[set_take(&present)].ill_until <= blessed->tick);
    assert_true(await_record(world, RECORD_FORTUNE_ENDED, 2000));
    assert_in_range(latest_record(world, RECORD_FORTUNE_ENDED).count, 1, 25);
    world_free(blessed);
    world_free(world);
}

static void test_a_blessing_ripens_the_crops_and_draws_a_crowd(void **state)
{
    (void)state;
    struct world *world = quiet_glade(12);
    world_advance(world, 400);
    const struct field *field = &world->districts[0].fields[0];
    const struct point square = plan_square(&world->land->plans[0]);
    assert_true(field->crop == CROP_SOWN && !field_is_ripe(field, world->tick));
    assert_true(obey(world, NULL, "bless %d %d", square.x, square.y));
    assert_true(field_is_ripe(field, world->tick));
    assert_true(count_with_purpose(world, PURPOSE_MARVELLING) > 0);
    world_free(world);
}

static void test_a_festival_fills_the_square(void **state)
{
    (void)state;
    struct world *world = glade_in(FORTUNE_FESTIVAL, 2);
    set_stores(world, 150, 50);
    int32_t most = 0;
    for (int32_t tick = 0; tick < 500; tick++, world_advance(world, 1))
        most = max32(most, count_with_purpose(world, PURPOSE_FESTIVAL));
    assert_true(most > world_totals(world).villagers / 2);
    world_free(world);
}

static void test_a_town_with_no_food_starves(void **state)
{
    (void)state;
    struct world *world = quiet_glade(12);
    for (int32_t tick = 0; tick < 2000; tick++) {
        set_stores(world, 0, 50);
        world_advance(world, 1);
    }
    assert_int_equal(count_records(world, RECORD_FAMINE), 1);
    assert_in_range(world->districts[0].town.toll, 1, 20);
    world_free(world);
}

/* Strikes the house of somebody who is asleep in it, and returns its plot. */
static int32_t strike_a_sleeper(struct world *world)
{
    const struct district *district = &world->districts[0];
    const struct census *census = &district->census;
    while (!(census->in_state[STATE_IN_HOUSE] & census->with_purpose[PURPOSE_NIGHT]) ||
           weather_is_wet(district->weather))
        world_advance(world, 1);
    const struct villager *sleeper = &district->villagers[set_first(
        census->in_state[STATE_IN_HOUSE] & census->with_purpose[PURPOSE_NIGHT])];
    const int32_t plot = sleeper->target;
    const struct point door = world->land->plans[0].plots[plot].door;
    assert_true(obey(world, NULL, "lightning %d %d", door.x, door.y - 1));
    assert_int_equal(district->buildings[plot].status, STATUS_BURNING);
    assert_int_equal(sleeper->purpose, PURPOSE_FLEEING);
    return plot;
}

static void test_a_tower_raises_the_alarm_at_once_and_people_fight_the_fire(void **state)
{
    (void)state;
    struct world *world = quiet_glade(12);
    assert_int_not_equal(world->districts[0].census.standing[BUILDING_TOWER], NO_SLOT);
    const int32_t plot = strike_a_sleeper(world);
    assert_int_equal(latest_record(world, RECORD_FIRE).tick, world->tick);
    assert_int_equal(count_with_purpose(world, PURPOSE_FIGHTING_FIRE), 4);
    assert_true(await_record(world, RECORD_FIRE_ENDED, 1500));
    assert_int_equal(world->districts[0].buildings[plot].status, STATUS_STANDING);
    assert_int_equal(world->districts[0].town.fortune, FORTUNE_NONE);
    world_free(world);
}

static void test_without_a_tower_the_alarm_is_late(void **state)
{
    (void)state;
    struct world *world = quiet_glade(12);
    struct turn turn = first_town(world);
    building_set_status(&turn, turn.census->standing[BUILDING_TOWER], STATUS_VACANT);
    timer_set(&turn, TIMER_COUNCIL, TICK_NEVER);
    strike_a_sleeper(world);
    assert_false(await_purpose(world, PURPOSE_FIGHTING_FIRE, 70));
    assert_true(await_purpose(world, PURPOSE_FIGHTING_FIRE, 10));
    world_free(world);
}

static void test_rain_puts_out_a_fire(void **state)
{
    (void)state;
    struct world *world = glade_in(FORTUNE_FIRE, 3);
    const int32_t plot = strike_a_sleeper(world);
    assert_true(obey(world, NULL, "rain 80 20"));
    assert_int_equal(world->districts[0].buildings[plot].status, STATUS_STANDING);
    assert_int_equal(latest_record(world, RECORD_FIRE_ENDED).cause, CAUSE_RAIN);
    world_free(world);
}

static void test_fierce_fires_spread_and_leave_ruins(void **state)
{
    (void)state;
    int32_t lost = 0;
    int32_t spread = 0;
    for (uint64_t seed = 0; seed < 64; seed++) {
        struct world *world = quiet_glade(seed);
        struct turn turn = first_town(world);
        fortune_begin(&turn, FORTUNE_FIRE, 3);
        strike_a_sleeper(world);
        struct plot_set caught = {0};
        for (int32_t tick = 0; tick < 1500; tick++, world_advance(world, 1))
            caught = plot_set_union(caught, turn.census->burning);
        assert_false(plot_set_any(turn.census->burning));
        spread += plot_set_size(caught) > 1;
        lost += latest_record(world, RECORD_FIRE_ENDED).count;
        world_free(world);
    }
    assert_in_range(spread, 20, 64);
    assert_in_range(lost, 8, 600);
}

static void test_even_a_busy_hamlet_runs_to_see_each_wonder(void **state)
{
    (void)state;
    for (enum command_kind kind = COMMAND_RAIN; kind <= COMMAND_LIGHTNING; kind++) {
        struct world *world = world_create(kind, MAP_GLADE);
        const struct command command = {.kind = kind, .at = plan_square(&world->land->plans[0])};
        assert_true(command_apply(world, &command));
        assert_in_range(count_with_purpose(world, PURPOSE_MARVELLING), 4, 8);
        world_free(world);
    }
}

static void test_a_fire_that_is_quenched_unseen_is_still_recorded(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    assert_true(fire_ignite(&turn, plot_set_first(turn.census->homes), CAUSE_LIGHTNING));
    assert_int_equal(count_records(world, RECORD_FIRE), 0);
    assert_true(obey(world, NULL, "rain 80 20"));
    assert_true(latest_record(world, RECORD_FIRE).serial <
                latest_record(world, RECORD_FIRE_ENDED).serial);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_drought_brings_no_rain_until_the_player_does),
        cmocka_unit_test(test_blight_spoils_the_stores_and_leaves_despair),
        cmocka_unit_test(test_a_long_winter_runs_into_spring),
        cmocka_unit_test(test_a_fever_kills_unless_it_is_blessed_away),
        cmocka_unit_test(test_a_blessing_ripens_the_crops_and_draws_a_crowd),
        cmocka_unit_test(test_a_festival_fills_the_square),
        cmocka_unit_test(test_a_town_with_no_food_starves),
        cmocka_unit_test(test_a_tower_raises_the_alarm_at_once_and_people_fight_the_fire),
        cmocka_unit_test(test_without_a_tower_the_alarm_is_late),
        cmocka_unit_test(test_rain_puts_out_a_fire),
        cmocka_unit_test(test_fierce_fires_spread_and_leave_ruins),
        cmocka_unit_test(test_even_a_busy_hamlet_runs_to_see_each_wonder),
        cmocka_unit_test(test_a_fire_that_is_quenched_unseen_is_still_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
