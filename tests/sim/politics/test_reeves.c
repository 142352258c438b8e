/* Reeves, houses, loyalty, and the warning that a town gets. */
#include "pair.h"

static void test_a_town_always_has_a_reeve_of_its_house(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    const struct government first = world->districts[0].politics.government;
    assert_true(name_is_same(first.reeve, world->districts[0].town.founder));
    for (int32_t epoch = 0; epoch < 200; epoch++) {
        world_advance(world, EPOCH_TICKS);
        const struct government *government = &world->districts[0].politics.government;
        const struct villager *reeve = world_villager(world, government->reeve.id);
        assert_non_null(reeve);
        assert_int_equal(reeve->name.family, first.house);
        world = epoch % 20 ? world : round_trip(world);
    }
    const int32_t reeves = world->districts[0].politics.government.reeves;
    assert_true(reeves > 200 * EPOCH_TICKS / LIFE_TICKS);
    assert_int_equal(count_records(world, RECORD_NEW_REEVE), reeves - 1);
    world_free(world);
}

static void test_a_renamed_reeve_keeps_the_office_under_the_new_name(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    const struct government *government = &world->districts[0].politics.government;
    struct error error;
    assert_true(obey(world, &error, "rename %lld Zed", (long long)government->reeve.id));
    assert_string_equal(world_label(world, government->reeve), "Zed");
    world_free(world);
}

/* Reviews the first town's reign many times over, and returns whether it ended. */
static bool reign_ends(struct pair *pair, int32_t loyalty, tick_t length)
{
    struct government *government = pair_government(pair, pair->one);
    const uint16_t house = government->house;
    pair->world->districts[pair->one].serial++; /* for other dice */
    pair_dealing(pair);
    government->loyalty = loyalty;
    government->since = pair->world->tick - length;
    for (int32_t review = 0; review < 200 && government->house == house; review++)
        reign_review(pair->world, &pair->from);
    return government->house != house;
}

static void test_an_unloved_house_is_turned_out_for_a_reason_and_may_return(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    const uint16_t first = pair_government(&pair, pair.one)->house;
    assert_false(reign_ends(&pair, 90, 4 * TICKS_PER_DAY));
    assert_false(reign_ends(&pair, 5, TICKS_PER_HOUR));
    pair_start_feud(&pair);
    assert_true(reign_ends(&pair, 5, 4 * TICKS_PER_DAY));
    const struct record ousting = latest_record(pair.world, RECORD_REIGN_BEGAN);
    assert_int_equal(ousting.detail, ACCESSION_OUSTING);
    assert_int_equal(ousting.other.family, first);
    assert_int_equal(ousting.recalls.kind, DEED_INSULT);
    assert_true(pair_government(&pair, pair.one)->loyalty > 50);
    pair.world = round_trip(pair.world);
    for (int32_t reign = 0;
         latest_record(pair.world, RECORD_REIGN_BEGAN).detail != ACCESSION_RESTORATION; reign++) {
        const uint16_t former = pair_government(&pair, pair.one)->former;
        assert_true(reign < 20 && reign_ends(&pair, 5, 4 * TICKS_PER_DAY));
        const struct record next = latest_record(pair.world, RECORD_REIGN_BEGAN);
        assert_true(next.detail != ACCESSION_RESTORATION || next.who.family == former);
    }
    world_free(pair.world);
}

/* Of many plans in a town with no public buildings, those that are for that kind. */
static int32_t plans_for(enum ambition ambition, enum building_kind kind)
{
    struct pair pair = pair_make();
    pair_enthrone(&pair, pair.one, TEMPER_JOLLY, ambition);
    pair_dealing(&pair);
    for (int32_t plot = PLOT_FIRST_FREE; plot < pair.from.plan->plot_count; plot++) {
        if (!plot_set_has(pair.from.census->homes, plot))
            building_set_status(&pair.from, plot, STATUS_VACANT);
    }
    set_stores(pair.world, STORE_MAX, STORE_MAX);
    int32_t count = 0;
    for (int32_t plan = 0; plan < 600; plan++) {
        pair.from.district->project.plot = NO_SLOT;
        construction_plan(&pair.from);
        count +=
            pair.from.district->project.plot != NO_SLOT && pair.from.district->project.kind == kind;
    }
    world_free(pair.world);
    return count;
}

static void test_ambition_steers_what_is_built(void **state)
{
    (void)state;
    assert_true(plans_for(AMBITION_MERRIMENT, BUILDING_TAVERN) >
                2 * plans_for(AMBITION_DOMINION, BUILDING_TAVERN));
    assert_true(plans_for(AMBITION_DOMINION, BUILDING_TOWER) >
                2 * plans_for(AMBITION_MERRIMENT, BUILDING_TOWER));
}

static int32_t settled_loyalty(struct pair *pair)
{
    pair_dealing(pair);
    for (int32_t review = 0; review < LOYALTY_MAX; review++)
        loyalty_review(&pair->from);
    return pair_government(pair, pair->one)->loyalty;
}

static void test_loyalty_follows_food_safety_and_wonders(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    set_stores(pair.world, STORE_MAX, STORE_MAX);
    const int32_t fed = settled_loyalty(&pair);
    pair_start_feud(&pair);
    const int32_t threatened = settled_loyalty(&pair);
    set_stores(pair.world, 1, STORE_MAX);
    const int32_t hungry = settled_loyalty(&pair);
    assert_true(hungry < threatened && threatened < fed);
    const struct point at = plan_square(pair.from.plan);
    struct error error;
    assert_true(obey(pair.world, &error, "bless %d %d", at.x, at.y));
    assert_true(pair_government(&pair, pair.one)->loyalty > hungry);
    world_free(pair.world);
}

static void test_a_family_moves_only_to_a_happier_town(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    const uint16_t family = (uint16_t)(pair_government(&pair, pair.one)->house % 1000 + 2000);
    for (int32_t i = 0; i < 2; i++)
        villager_set_family(&pair.from, add_adult(&pair.from), family);
    assert_false(move_family(&dealing));
    pair_government(&pair, pair.other)->loyalty = LOYALTY_MAX;
    const int32_t before = pair.to.census->villagers;
    assert_true(move_family(&dealing));
    const struct record moved = latest_record(pair.world, RECORD_FAMILY_MOVED);
    assert_true(moved.count > 1 && moved.who.family != pair_government(&pair, pair.one)->house);
    assert_int_equal(pair.to.census->villagers, before + moved.count);
    assert_true(set_size(villagers_of_family(&pair.to, moved.who.family)) >= moved.count);
    world_free(round_trip(pair.world));
}

static void test_a_failing_town_stands_for_a_real_day_whatever_befalls_it(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    struct turn turn = first_town(world);
    const thing_id town = turn.town->id;
    despair_shift(&turn, DESPAIR_FAILING);
    const tick_t last_hope = town_last_hope(turn.district);
    assert_int_equal(last_hope - world->tick, TICKS_PER_DAY);
    world = round_trip(world);
    for (int32_t step = 0; world->tick < last_hope; step++) {
        turn = first_town(world);
        assert_true(turn.town->id == town && turn.town->status == TOWN_LIVING);
        turn.town->despair = DESPAIR_MAX;
        set_stores(world, 0, 0);
        if (step % 10 == 0)
            fortune_begin(&turn, FORTUNE_FEVER, SEVERITIES);
        world_advance(world, 200);
    }
    assert_true(await_record(world, RECORD_TOWN_FELL, 2 * (tick_t)LIFE_TICKS));
    world_free(world);
}

static void test_two_blessings_save_a_failing_town(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    struct turn turn = first_town(world);
    const struct point at = plan_square(turn.plan);
    struct error error;
    despair_shift(&turn, DESPAIR_FAILING);
    for (int32_t blessing = 0; blessing < 2; blessing++) {
        assert_true(town_is_failing(turn.town));
        assert_true(obey(world, &error, "bless %d %d", at.x, at.y));
    }
    assert_int_equal(town_last_hope(turn.district), TICK_NEVER);
    assert_int_equal(count_records(world, RECORD_TOWN_RALLIED), 1);
    world_free(world);
}

/* Of many throws of a town's luck. */
static int32_t count_fevers(struct world *world)
{
    struct turn turn = first_town(world);
    int32_t fevers = 0;
    for (int32_t draw = 0; draw < 20000; draw++) {
        fire_quench_all(&turn, CAUSE_RAIN);
        fortune_end(&turn, CAUSE_RAIN);
        fortune_turn(&turn);
        fevers += turn.town->fortune == FORTUNE_FEVER;
    }
    return fevers;
}

static void test_eras_and_crafts_tame_hard_times(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    struct knowledge *knowledge = &world->districts[0].knowledge;
    knowledge->era = ERA_TIMBER;
    knowledge->learning = 2 * era_rules[ERA_TIMBER].ticks;
    const int32_t held = count_fevers(world);
    knowledge->learning = 0;
    const int32_t wild = count_fevers(world);
    assert_true(3 * held < wild);
    knowledge->used |= set_of(fortune_rules[FORTUNE_FEVER].tamed_by);
    const int32_t tamed = count_fevers(world);
    knowledge->era = ERA_STEAM;
    assert_true(3 * tamed < 2 * wild && 3 * count_fevers(world) < tamed);
    world_free(world);
}

/* Three grown people, who are all of the first town that is not of the reeve's house. Returns the
 * last of them. */
static const struct villager *add_only_other_family(struct pair *pair)
{
    const uint16_t house = pair_government(pair, pair->one)->house;
    for (villager_set present = pair->from.census->present; present;)
        villager_set_family(&pair->from, &pair->from.district->villagers[set_take(&present)],
                            house);
    struct villager *member = NULL;
    for (int32_t i = 0; i < 3; i++) {
        member = add_adult(&pair->from);
        villager_set_family(&pair->from, member, (uint16_t)(house % 1000 + 2000));
    }
    return member;
}

static void test_no_family_moves_to_a_sadder_town(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    const struct dealing dealing = pair_dealing(&pair);
    add_only_other_family(&pair);
    pair_government(&pair, pair.other)->loyalty = 0;
    assert_false(move_family(&dealing));
    pair_government(&pair, pair.other)->loyalty = LOYALTY_MAX;
    assert_true(move_family(&dealing));
    world_free(pair.world);
}

static void test_a_players_own_do_not_move_away_with_their_kin(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    const struct dealing dealing = pair_dealing(&pair);
    const thing_id named = add_only_other_family(&pair)->id;
    assert_true(obey(pair.world, NULL, "rename %lld Ada", (long long)named));
    pair_government(&pair, pair.other)->loyalty = LOYALTY_MAX;
    for (int32_t tries = 0; tries < 20; tries++)
        move_family(&dealing);
    assert_int_equal(world_find(pair.world, named).district->index, pair.one);
    world_free(pair.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_town_always_has_a_reeve_of_its_house),
        cmocka_unit_test(test_a_renamed_reeve_keeps_the_office_under_the_new_name),
        cmocka_unit_test(test_an_unloved_house_is_turned_out_for_a_reason_and_may_return),
        cmocka_unit_test(test_ambition_steers_what_is_built),
        cmocka_unit_test(test_loyalty_follows_food_safety_and_wonders),
        cmocka_unit_test(test_a_family_moves_only_to_a_happier_town),
        cmocka_unit_test(test_a_failing_town_stands_for_a_real_day_whatever_befalls_it),
        cmocka_unit_test(test_two_blessings_save_a_failing_town),
        cmocka_unit_test(test_eras_and_crafts_tame_hard_times),
        cmocka_unit_test(test_no_family_moves_to_a_sadder_town),
        cmocka_unit_test(test_a_players_own_do_not_move_away_with_their_kin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
