/* The wonders that tests/sim/test_fortunes.c does not cover, and carrying. */
#include "../trial.h"

#include "politics/dealings.h"
#include "thorp/wildlife/wildlife.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct point square_of(const struct world *world, int32_t district)
{
    return plan_square(&world->land->plans[district]);
}

static bool work(struct world *world, const char *wonder, int32_t district, struct error *error)
{
    const struct point at = square_of(world, district);
    return obey(world, error, "%s %d %d", wonder, at.x, at.y);
}

static int32_t first_neighbour(const struct world *world)
{
    const struct plan *plan = &world->land->plans[world->land->first_district];
    int32_t side = 0;
    while (plan->neighbours[side] == NO_SLOT)
        side++;
    return plan->neighbours[side];
}

static void test_each_new_command_reads_back_as_it_was_written(void **state)
{
    (void)state;
    static const char *const texts[] = {"sun 1 2",   "grove 3 4",   "inspire 5 6",
                                        "peace 7 8", "settle 9 10", "rainbow 1 1",
                                        "praise",    "scold",       "carry 1500 20 30"};
    static const char *const faulty[] = {"carry",       "carry 1500", "carry 1500 2",
                                         "carry x 1 2", "praise 1",   "sun 1"};
    struct command command;
    struct error error;
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(command_parse_saved(texts[i], &command));
        assert_string_equal(command_format(&command).text, texts[i]);
    }
    assert_true(command_parse(" CARRY  1500  20, 30\r\n", &command, &error));
    assert_string_equal(command_format(&command).text, "carry 1500 20 30");
    for (int32_t i = 0; i < COUNT_OF(faulty); i++) {
        assert_false(command_parse(faulty[i], &command, &error));
        assert_non_null(strstr(error.text, "write it as"));
    }
    assert_false(command_parse("fly", &command, &error));
    assert_non_null(strstr(error.text, command_syntax(COMMAND_COUNT - 1).name));
}

static void test_every_wonder_is_recorded_moves_loyalty_and_is_recalled_a_year_on(void **state)
{
    (void)state;
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        struct world *world = world_create(1, MAP_VALLEY);
        const int32_t district =
            wonder == WONDER_SETTLING ? first_neighbour(world) : world->land->first_district;
        const int32_t loyalty = world->districts[district].politics.government.loyalty;
        assert_true(work(world, command_syntax(command_of_wonder(wonder)).name, district, NULL));
        assert_int_equal(latest_record(world, RECORD_WONDER).detail, wonder);
        assert_int_equal(sign32(world->districts[district].politics.government.loyalty - loyalty),
                         wonder == WONDER_LIGHTNING ? -1 : 1);
        world = round_trip(world);
        world_advance(world, YEAR_TICKS + CUSTOM_TICKS);
        assert_int_equal(count_records(world, RECORD_WONDER_RECALLED), 1);
        assert_int_equal(latest_record(world, RECORD_WONDER_RECALLED).detail, wonder);
        assert_sound(world);
        world_free(world);
    }
}

static void test_sun_ends_a_long_winter_and_rain_until_it_sets(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    struct turn turn = first_town(world);
    fortune_begin(&turn, FORTUNE_LONG_WINTER, 1);
    assert_true(work(world, "rain", 0, NULL) && work(world, "sun", 0, NULL));
    assert_int_equal(latest_record(world, RECORD_FORTUNE_ENDED).cause, CAUSE_SUN);
    world = round_trip(world);
    for (int32_t tick = 0; tick < wonder_rules[WONDER_SUN].ticks; tick++, world_advance(world, 1))
        assert_int_equal(district_weather(&world->districts[0]), WEATHER_CLEAR);
    assert_int_equal(district_weather(&world->districts[0]),
                     calendar_weather(world->land, world->tick));
    assert_true(work(world, "sun", 0, NULL) && work(world, "rain", 0, NULL));
    assert_int_equal(district_weather(&world->districts[0]), WEATHER_RAIN);
    world_free(world);
}

static void test_a_grove_is_the_players_own_and_needs_dry_ground(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    const struct point lake = world->land->plans[0].lake;
    assert_false(obey(world, NULL, "grove %d %d", lake.x, lake.y));
    assert_true(work(world, "grove", 0, NULL));
    assert_in_range(world->districts[0].census.planted, 4, 7);
    assert_int_equal(latest_record(world, RECORD_WONDER).count, world->districts[0].census.planted);
    assert_sound(world);
    world_free(world);
}

static void test_inspiration_makes_a_master_and_hurries_learning_once_an_hour(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    const struct knowledge *knowledge = &world->districts[0].knowledge;
    assert_true(work(world, "inspire", 0, NULL));
    assert_true(name_is_same(latest_record(world, RECORD_MASTERY).who,
                             latest_record(world, RECORD_WONDER).who));
    tick_t learning = knowledge->learning;
    assert_true(learning > 0);
    assert_true(work(world, "inspire", 0, NULL));
    assert_int_equal(knowledge->learning, learning);
    world_advance(world, TICKS_PER_HOUR);
    learning = knowledge->learning;
    assert_true(work(world, "inspire", 0, NULL));
    assert_true(knowledge->learning > learning);
    world_free(world);
}

static void test_settling_needs_a_free_site_and_brings_what_is_known(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    const int32_t home = world->land->first_district;
    const int32_t wild = first_neighbour(world);
    struct error error;
    struct point site;
    world->districts[home].knowledge.known |= set_of(CRAFT_HENKEEPING);
    assert_false(work(world, "peace", wild, &error));
    assert_non_null(strstr(error.text, "nobody lives there"));
    assert_false(work(world, "settle", home, &error));
    assert_non_null(strstr(error.text, "there is a free site at"));
    assert_true(work(world, "settle", wild, NULL));
    assert_int_equal(world_totals(world).towns, 2);
    assert_true(set_has(world->districts[wild].knowledge.known, CRAFT_HENKEEPING));
    while (command_free_site(world, (struct point){0, 0}, &site))
        assert_true(obey(world, NULL, "settle %d %d", site.x, site.y));
    assert_false(work(world, "settle", wild, &error));
    assert_non_null(strstr(error.text, "every site"));
    world = round_trip(world);
    world_advance(world, TICKS_PER_HOUR);
    assert_true(world->districts[wild].census.houses > 0);
    world_free(world);
}

static void test_peace_ends_a_feud(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    const int32_t home = world->land->first_district;
    const int32_t foe = first_neighbour(world);
    assert_true(work(world, "settle", foe, NULL));
    struct turn ours = first_town(world);
    struct turn theirs = turn_begin(world, foe, DICE_COMMAND);
    struct relation *relation = dealing_begin(world, &ours, &theirs).relation;
    relation->standing = STANDING_FEUD;
    relation->goodwill = -GOODWILL_MAX;
    assert_true(work(world, "peace", home, NULL));
    assert_true(standing_between(world, home, foe) >= STANDING_NEUTRAL);
    assert_int_equal(count_records(world, RECORD_TREATY), 1);
    world_free(world);
}

static void test_a_rainbow_brings_what_is_short_and_a_festival(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    set_stores(world, 0, 0);
    assert_true(work(world, "rainbow", 0, NULL));
    assert_true(world_totals(world).food > 0);
    assert_int_equal(world_totals(world).wood, 0);
    assert_int_equal(world->districts[0].town.fortune, FORTUNE_FESTIVAL);
    set_stores(world, STORE_MAX, 0);
    assert_true(work(world, "rainbow", 0, NULL));
    assert_true(world_totals(world).wood > 0);
    world_free(world);
}

static bool carry_to(struct world *world, thing_id id, struct point at, struct error *error)
{
    return obey(world, error, "carry %" PRId64 " %d %d", id, at.x, at.y);
}

static void assert_is_near(const struct world *world, thing_id id, struct point wanted)
{
    struct point at = {0};
    assert_true(world_locate(world, id, &at));
    assert_in_range(point_distance(at, wanted), 0, 4);
}

static void test_somebody_who_is_carried_is_startled_or_moves_or_walks_home(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    const int32_t home = world->land->first_district;
    const int32_t other = first_neighbour(world);
    const thing_id id = world->districts[home].villagers[0].id;
    struct error error;
    assert_false(carry_to(world, id, world->land->plans[home].lake, &error));
    assert_false(carry_to(world, id, (struct point){-1, 0}, &error));
    assert_false(carry_to(world, world->districts[home].town.id, square_of(world, home), &error));
    assert_non_null(strstr(error.text, "no person or land beast"));

    assert_true(carry_to(world, id, square_of(world, home), NULL));
    assert_is_near(world, id, square_of(world, home));
    assert_int_equal(world_villager(world, id)->purpose, PURPOSE_STARTLED);

    assert_true(carry_to(world, id, square_of(world, other), NULL));
    world = round_trip(world);
    assert_is_near(world, id, square_of(world, other));
    assert_int_equal(world_villager(world, id)->state, STATE_TRAVELLING);
    assert_int_equal(world_find(world, id).district->index, home);

    assert_true(work(world, "settle", other, NULL));
    assert_true(carry_to(world, id, square_of(world, other), NULL));
    world = round_trip(world);
    assert_int_equal(world_find(world, id).district->index, other);
    assert_true(name_is_set(latest_record(world, RECORD_CARRIED).other_town));
    assert_sound(world);
    world_free(world);
}

static void test_the_companion_lives_where_it_is_put_and_keeps_its_beliefs(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    const int32_t other = first_neighbour(world);
    world_advance(world, EPOCH_TICKS);
    assert_true(obey(world, NULL, "praise"));
    assert_true(carry_to(world, COMPANION_ID, square_of(world, other), NULL));
    assert_is_near(world, COMPANION_ID, square_of(world, other));
    world = round_trip(world);
    world_advance(world, 4 * DAY_TICKS);
    assert_int_equal(world_companion_home(world)->index, other);
    assert_true(world_companion(world)->leanings[HABIT_PLAYING] > 0);
    assert_true(world_companion(world)->deeds[HABIT_SLEEPING] > 0);
    world_free(world);
}

static int32_t count_sightings(const struct world *world, thing_id id, struct point at)
{
    int32_t count = 0;
    int32_t sightings = 0;
    struct creature *creatures =
        wildlife_list(world, calendar_time_of_day(world->tick), WILDLIFE_EVERYWHERE, &count);
    for (int32_t i = 0; i < count; i++)
        sightings += creatures[i].id != id ? 0 : point_distance(creatures[i].at, at) <= 4 ? 1 : 100;
    free(creatures);
    return sightings;
}

static thing_id find_beast(struct world *world)
{
    for (thing_id id = ID_NONE;; world_advance(world, 50)) {
        assert_in_range(world->tick, 0, YEAR_TICKS);
        int32_t count = 0;
        struct creature *creatures =
            wildlife_list(world, calendar_time_of_day(world->tick), WILDLIFE_EVERYWHERE, &count);
        for (int32_t i = 0; i < count; i++)
            id = creatures[i].kind == CREATURE_RABBIT ? creatures[i].id : id;
        free(creatures);
        if (id != ID_NONE)
            return id;
    }
}

static void test_a_beast_stays_where_it_is_put_for_a_while(void **state)
{
    (void)state;
    struct world *world =
        world_make((struct land_order){1, MAP_GLADE, SHAPE_LAKES, CLIMATE_TEMPERATE});
    const thing_id rabbit = find_beast(world);
    const struct point square = square_of(world, 0);
    assert_false(carry_to(world, fish_id(0, 0, 0), square, NULL));
    assert_false(
        carry_to(world, id_make(id_kind(rabbit), 0, id_serial(rabbit) + 9000), square, NULL));
    assert_true(carry_to(world, rabbit, square, NULL));
    assert_int_equal(count_sightings(world, rabbit, square), 1);
    world = round_trip(world);
    world_advance(world, STRAY_TICKS - 1);
    assert_int_equal(count_sightings(world, rabbit, square), 1);
    world_advance(world, 1);
    assert_int_equal(count_sightings(world, rabbit, square), 0);
    world_free(world);
}

static void test_the_last_of_a_town_walks_home_however_they_are_carried(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    const int32_t other = first_neighbour(world);
    assert_true(work(world, "settle", other, NULL));
    struct turn turn = first_town(world);
    const struct villager *villagers = turn.district->villagers;
    for (villager_set present = turn.census->present; present;)
        assert_true(
            carry_to(world, villagers[set_take(&present)].id, square_of(world, other), NULL));
    assert_int_equal(turn.census->villagers, 1);
    assert_int_equal(turn.town->status, TOWN_LIVING);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_new_command_reads_back_as_it_was_written),
        cmocka_unit_test(test_every_wonder_is_recorded_moves_loyalty_and_is_recalled_a_year_on),
        cmocka_unit_test(test_sun_ends_a_long_winter_and_rain_until_it_sets),
        cmocka_unit_test(test_a_grove_is_the_players_own_and_needs_dry_ground),
        cmocka_unit_test(test_inspiration_makes_a_master_and_hurries_learning_once_an_hour),
        cmocka_unit_test(test_settling_needs_a_free_site_and_brings_what_is_known),
        cmocka_unit_test(test_peace_ends_a_feud),
        cmocka_unit_test(test_a_rainbow_brings_what_is_short_and_a_festival),
        cmocka_unit_test(test_somebody_who_is_carried_is_startled_or_moves_or_walks_home),
        cmocka_unit_test(test_the_companion_lives_where_it_is_put_and_keeps_its_beliefs),
        cmocka_unit_test(test_a_beast_stays_where_it_is_put_for_a_while),
        cmocka_unit_test(test_the_last_of_a_town_walks_home_however_they_are_carried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
