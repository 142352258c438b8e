/* Crafts, eras, great works, rounds and firsts. */
#include "trial.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void test_there_are_as_many_of_each_as_promised(void **state)
{
    (void)state;
    assert_int_equal(CRAFT_END - CRAFT_FIRST, 48);
    assert_int_equal(BUILDING_COUNT, 48);
    assert_int_equal(GOOD_COUNT, 14);
    assert_int_equal(WORK_KIND_COUNT, 12);
    for (enum craft craft = CRAFT_FIRST; craft < CRAFT_END; craft++) {
        const struct craft_rule *rule = &craft_rules[craft];
        assert_true(rule->needs == CRAFT_NONE || craft_rules[rule->needs].era <= rule->era);
        assert_true(rule->excludes == CRAFT_NONE || craft_rules[rule->excludes].excludes == craft);
        assert_true(!rule->needs_spur || rule->spur.kind == SPUR_GROUND);
        assert_true(rule->due_ticks < era_rules[rule->era].ticks);
    }
}

static void test_hens_and_a_dog_come_in_the_first_minutes_and_pasture_in_two_hours(void **state)
{
    (void)state;
    struct world *world = world_create(11, MAP_VALLEY);
    const struct knowledge *knowledge = &world->districts[world->land->first_district].knowledge;
    world_advance(world, 8 * TICKS_PER_MINUTE);
    assert_true(knowledge_uses(knowledge, CRAFT_HENKEEPING) &&
                knowledge_uses(knowledge, CRAFT_DOG_TAMING));
    assert_true(await_record(world, RECORD_ERA_BEGAN, 3 * TICKS_PER_HOUR));
    assert_in_range(world->tick, 90 * TICKS_PER_MINUTE, 3 * TICKS_PER_HOUR);
    assert_int_equal(world_era(world), ERA_PASTURE);
    world_free(world);
}

static void
test_a_craft_is_found_by_somebody_and_spreads_but_rivals_exclude_each_other(void **state)
{
    (void)state;
    struct world *world = world_create(12, MAP_VALLEY);
    world_advance(world, TICKS_PER_DAY);
    assert_true(name_is_set(latest_record(world, RECORD_DISCOVERY).who));
    assert_true(count_records(world, RECORD_CRAFT_TAUGHT) > count_records(world, RECORD_DISCOVERY));
    int32_t blue = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const craft_set known = world->districts[i].knowledge.known;
        assert_true(set_has(known, CRAFT_WEAVING));
        assert_int_not_equal(set_has(known, CRAFT_WOAD), set_has(known, CRAFT_MADDER));
        blue += set_has(known, CRAFT_WOAD);
    }
    assert_int_equal(blue, 2);
    world_free(world);
}

static void test_each_round_has_its_own_order_of_crafts(void **state)
{
    (void)state;
    struct world *world = world_create(13, MAP_GLADE);
    struct district *district = &world->districts[0];
    district->knowledge.era = ERA_SAIL;
    district->knowledge.known = set_of(CRAFT_SAILMAKING) | set_of(CRAFT_JOINERY);
    craft_set firsts = 0;
    for (; world->round.number <= 8; world->round.number++)
        firsts |= set_of(craft_next(world, district));
    assert_in_range(set_size(firsts), 3, 8);
    world_free(world);
}

static void test_a_craft_outlives_its_town(void **state)
{
    (void)state;
    struct world *world = world_create(14, MAP_GLADE);
    hurry_to_craft(world, CRAFT_MASONRY);
    struct turn turn = first_town(world);
    const craft_set known = turn.district->knowledge.known;
    while (turn.census->present)
        villager_die(&turn, &turn.district->villagers[set_first(turn.census->present)],
                     CAUSE_FEVER);
    assert_true(await_record(world, RECORD_TOWN_RESETTLED, 3 * TICKS_PER_HOUR));
    assert_int_equal(turn.district->knowledge.known & known, known);
    assert_int_equal(turn.district->knowledge.era, ERA_STONE);
    world_free(world);
}

static void test_a_held_world_stays_in_its_era_until_it_is_let_go(void **state)
{
    (void)state;
    struct error error = {""};
    struct world *world = world_create(15, MAP_GLADE);
    assert_true(obey(world, NULL, "HOLD  Pasture "));
    for (int32_t step = 0; step < 150; step++)
        hurry(world);
    world = round_trip(world);
    assert_int_equal(world_era(world), ERA_PASTURE);
    assert_false(obey(world, &error, "hold timber"));
    assert_non_null(strstr(error.text, "has passed the timber era"));
    struct command command;
    assert_false(command_parse("hold bronze", &command, &error));
    assert_non_null(strstr(error.text, "stars, green, none"));
    assert_true(obey(world, NULL, "hold none"));
    assert_true(await_record(world, RECORD_ERA_BEGAN, 10 * TICKS_PER_MINUTE));
    assert_int_equal(world_era(world), ERA_STONE);
    world_free(world);
}

static void test_tending_a_town_hastens_it_by_a_third_at_most(void **state)
{
    (void)state;
    struct world *alone = world_create(16, MAP_GLADE);
    struct world *tended = world_copy(alone);
    const struct point square = plan_square(&alone->land->plans[0]);
    for (int32_t i = 0; i < 100; i++)
        assert_true(obey(tended, NULL, "flowers %d %d", square.x, square.y));
    world_advance(alone, TICKS_PER_HOUR);
    world_advance(tended, TICKS_PER_HOUR);
    const tick_t usual = alone->districts[0].knowledge.learning;
    assert_in_range(tended->districts[0].knowledge.learning, usual * 108 / 100, usual * 134 / 100);
    world_free(alone);
    world_free(tended);
}

static void test_a_great_work_waits_for_its_time_and_its_goods(void **state)
{
    (void)state;
    struct world *world = quiet_glade(17);
    struct turn turn = first_town(world);
    while (!work_rising(&turn))
        hurry(world);
    turn = first_town(world);
    struct work *work = work_rising(&turn);
    const struct work_rule *rule = &work_rules[work->kind];
    const struct villager *builder = add_adult(&turn);
    work->stage = WORK_STAGES - 1;
    work->changed = turn.now;
    stores_add(&turn, rule->cost.good, STORE_MAX);
    work_advance(&turn, work, builder);
    assert_false(work_is_finished(work));
    work->changed -= rule->ticks / WORK_STAGES;
    stores_add(&turn, rule->cost.good, -STORE_MAX);
    work_advance(&turn, work, builder);
    assert_false(work_is_finished(work));
    stores_add(&turn, rule->cost.good, rule->cost.units);
    work_advance(&turn, work, builder);
    assert_true(work_is_finished(work));
    assert_int_equal(stores_units(&turn, rule->cost.good), 0);
    assert_in_range(count_with_purpose(world, PURPOSE_OUTING), 8, TOWN_VILLAGERS_MAX);
    assert_int_equal(world_work_at(world, rect_centre(turn.plan->plots[work->plot].area)),
                     work->id);
    world_free(world);
}

static int32_t count_standing(const struct world *world, bool industry)
{
    int32_t count = 0;
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++)
        count += building_rules[kind].is_industry == industry &&
                 world->districts[0].census.standing[kind] != NO_SLOT;
    return count;
}

static void test_the_ship_leaves_industry_is_given_up_and_a_new_people_begins(void **state)
{
    (void)state;
    struct world *world = world_create(18, MAP_GLADE);
    const struct district *district = &world->districts[0];
    while (world_era(world) != ERA_GREEN)
        hurry(world);
    assert_int_equal(count_records(world, RECORD_LAUNCH), 1);
    assert_in_range(latest_record(world, RECORD_BOARDING).count, 1, 8);
    assert_in_range(count_standing(world, true), 3, BUILDING_COUNT);
    assert_true(await_record(world, RECORD_SHIP_WORD, 3 * TICKS_PER_DAY));
    world_advance(world, 3 * TICKS_PER_DAY);
    assert_in_range(count_standing(world, true), 0, 1);
    assert_in_range(district->census.villagers, 1, era_rules[ERA_GREEN].villagers);
    while (world->round.number == 1)
        hurry(world);
    assert_int_equal(world_era(world), ERA_TIMBER);
    assert_true(district->works[0].ruined);
    world_advance(world, TICKS_PER_HOUR);
    assert_true(set_has(world->had[RECORD_NEW_STYLE], style_number(ERA_TIMBER, 2)));
    struct turn turn = first_town(world);
    for (int32_t i = 0; i < 1000 * 1000 && count_records(world, RECORD_RELIC) == 0; i++)
        council_meet(&turn);
    assert_int_equal(count_records(world, RECORD_RELIC), 1);
    world_free(world);
}

static void test_a_realm_has_each_first_once_and_regions_that_draw_apart(void **state)
{
    (void)state;
    struct world *world = world_create(19, MAP_REALM);
    world_advance(world, 52 * (tick_t)EPOCH_TICKS);
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    int32_t firsts = 0;
    int32_t hens = 0;
    for (int32_t i = 0; i < count; i++) {
        firsts += records[i]->first;
        hens += records[i]->first && records[i]->kind == RECORD_DISCOVERY &&
                records[i]->detail == CRAFT_HENKEEPING;
    }
    assert_int_equal(hens, 1);
    assert_int_equal(firsts, world->first_count);
    tick_t least = TICK_NEVER;
    tick_t most = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        least = min64(least, world->districts[i].knowledge.learning);
        most = max64(most, world->districts[i].knowledge.learning);
    }
    assert_true(2 * least < most);
    free(records);
    world_free(world);
}

static void test_a_trader_teaches_a_neighbour_a_craft(void **state)
{
    (void)state;
    struct world *world = world_create(12, MAP_VALLEY);
    do {
        assert_true(await_record(world, RECORD_CRAFT_TAUGHT, TICKS_PER_DAY - world->tick));
    } while (!name_is_set(latest_record(world, RECORD_CRAFT_TAUGHT).who)); /* or it was hearsay */
    const struct record lesson = latest_record(world, RECORD_CRAFT_TAUGHT);
    assert_int_equal(world_villager(world, lesson.who.id)->purpose, PURPOSE_TRADING);
    assert_true(set_has(world->districts[lesson.district].knowledge.known, lesson.detail));
    world_free(world);
}

static void test_only_one_town_builds_a_launch_tower(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    for (struct point site; command_free_site(world, (struct point){0, 0}, &site);)
        assert_true(obey(world, NULL, "settle %d %d", site.x, site.y));
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct turn turn = turn_begin(world, i, DICE_COMMAND);
        turn.town->age = AGE_VILLAGE;
        turn.district->knowledge =
            (struct knowledge){.era = ERA_STARS, .used = set_of(CRAFT_ROCKETRY)};
        works_consider(&turn);
    }
    assert_int_equal(count_records(world, RECORD_WORK_BEGUN), 1);
    world_free(world);
}

/* A glade that has learned all of the stars era, and whose ship leaves at the second epoch. */
static struct world *glade_before_launch(void)
{
    struct world *world = quiet_glade(17);
    world_advance(world, EPOCH_TICKS - world->tick % EPOCH_TICKS);
    struct turn turn = first_town(world);
    turn.district->knowledge = (struct knowledge){
        .era = ERA_STARS, .known = set_of(CRAFT_END) - 1, .learning = era_rules[ERA_STARS].ticks};
    struct work *tower = turn.district->works;
    *tower = (struct work){.id = turn_new_id(&turn, THING_WORK),
                           .kind = WORK_LAUNCH_TOWER,
                           .plot = plan_first_plot(turn.plan, PLOT_FOR_GREAT_WORK),
                           .stage = WORK_STAGES};
    tower->changed -= work_launch_tick(tower) - world->tick - 2 * (tick_t)EPOCH_TICKS;
    census_count_buildings(turn.land, turn.district);
    return world;
}

static void test_the_green_era_waits_for_the_launch(void **state)
{
    (void)state;
    struct world *world = glade_before_launch();
    assert_true(await_record(world, RECORD_LAUNCH, 2 * (tick_t)EPOCH_TICKS));
    assert_int_equal(world_era(world), ERA_STARS);
    assert_true(await_record(world, RECORD_ERA_BEGAN, 6 * TICKS_PER_HOUR));
    assert_int_equal(world_era(world), ERA_GREEN);
    world_free(world);
}

static void test_none_of_a_players_line_leaves_on_the_ship(void **state)
{
    (void)state;
    struct world *world = glade_before_launch();
    world_advance(world, EPOCH_TICKS - 1);
    struct turn turn = first_town(world);
    const thing_id named = turn.district->villagers[set_first(villagers_grown(&turn))].id;
    assert_true(obey(world, NULL, "rename %" PRId64 " Ada", named));
    assert_true(await_record(world, RECORD_BOARDING, 1));
    assert_non_null(world_villager(world, named));
    world_free(world);
}

static void test_a_world_that_is_held_in_the_green_era_begins_no_new_round(void **state)
{
    (void)state;
    struct world *world = world_create(15, MAP_GLADE);
    world->districts[0].knowledge =
        (struct knowledge){.era = ERA_GREEN, .learning = era_rules[ERA_GREEN].ticks};
    assert_true(obey(world, NULL, "hold green"));
    world_advance(world, EPOCH_TICKS);
    assert_int_equal(world->round.number, 1);
    assert_true(obey(world, NULL, "hold none"));
    world_advance(world, EPOCH_TICKS);
    assert_int_equal(world->round.number, 2);
    world_free(world);
}

/* Format 1 kept no list of firsts, and its records of building may be long forgotten. */
static void test_what_stands_in_an_old_world_is_not_built_for_the_first_time(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    building_place(&turn, siting_choose(&turn, BUILDING_MILL), BUILDING_MILL, STATUS_STANDING,
                   (struct name){0});
    firsts_assume(world);
    remember(&turn, (struct record){.kind = RECORD_BUILT, .detail = BUILDING_MILL});
    assert_false(latest_record(world, RECORD_BUILT).first);
    remember(&turn, (struct record){.kind = RECORD_BUILT, .detail = BUILDING_TAVERN});
    assert_true(latest_record(world, RECORD_BUILT).first);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_there_are_as_many_of_each_as_promised),
        cmocka_unit_test(test_hens_and_a_dog_come_in_the_first_minutes_and_pasture_in_two_hours),
        cmocka_unit_test(
            test_a_craft_is_found_by_somebody_and_spreads_but_rivals_exclude_each_other),
        cmocka_unit_test(test_each_round_has_its_own_order_of_crafts),
        cmocka_unit_test(test_a_craft_outlives_its_town),
        cmocka_unit_test(test_a_held_world_stays_in_its_era_until_it_is_let_go),
        cmocka_unit_test(test_tending_a_town_hastens_it_by_a_third_at_most),
        cmocka_unit_test(test_a_great_work_waits_for_its_time_and_its_goods),
        cmocka_unit_test(test_the_ship_leaves_industry_is_given_up_and_a_new_people_begins),
        cmocka_unit_test(test_a_realm_has_each_first_once_and_regions_that_draw_apart),
        cmocka_unit_test(test_a_trader_teaches_a_neighbour_a_craft),
        cmocka_unit_test(test_only_one_town_builds_a_launch_tower),
        cmocka_unit_test(test_the_green_era_waits_for_the_launch),
        cmocka_unit_test(test_none_of_a_players_line_leaves_on_the_ship),
        cmocka_unit_test(test_a_world_that_is_held_in_the_green_era_begins_no_new_round),
        cmocka_unit_test(test_what_stands_in_an_old_world_is_not_built_for_the_first_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
