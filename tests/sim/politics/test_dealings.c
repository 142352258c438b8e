/* What towns do for each other, and what they remember of it. */
#include "pair.h"

static void test_favours_make_sworn_friends_and_wrongs_undo_them(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    uint64_t seen = 0;
    for (int32_t gift = 0; gift < 10; gift++) {
        assert_true(send_gift(&dealing));
        pair_weigh(&pair);
        seen |= set_of(pair_standing(&pair));
    }
    assert_int_equal(seen,
                     set_of(STANDING_NEUTRAL) | set_of(STANDING_FRIENDS) | set_of(STANDING_SWORN));
    assert_int_equal(latest_record(pair.world, RECORD_FRIENDSHIP).recalls.kind, DEED_GIFT);
    pair.world = round_trip(pair.world);
    pair_start_feud(&pair);
    assert_int_equal(latest_record(pair.world, RECORD_ESTRANGEMENT).recalls.kind, DEED_INSULT);
    const struct record feud = latest_record(pair.world, RECORD_FEUD);
    assert_true(feud.district == pair.one && feud.recalls.doer == pair.other);
    assert_int_equal(district_foe(pair.world, pair.other), pair.one);
    world_free(pair.world);
}

static void test_a_feud_is_recorded_after_its_cause(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    const int32_t lower = min32(pair.one, pair.other);
    pair.one = max32(pair.one, pair.other);
    pair.other = lower;
    const struct dealing dealing = pair_dealing(&pair);
    dealing.relation->goodwill = -GOODWILL_MAX;
    pick_quarrel(&dealing);
    const tick_t quarrelled = pair.world->tick;
    assert_true(pair_await(&pair, RECORD_FEUD).tick > quarrelled);
    world_free(pair.world);
}

static void test_a_wrong_is_answered_once(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    const struct dealing reversed = dealing_reversed(&dealing);
    deed_do(&reversed, DEED_CHEATING, 7);
    for (int32_t quarrel = 0; quarrel < 2; quarrel++) {
        world_advance(pair.world, 1);
        pair.world = round_trip(pair.world);
        dealing = pair_dealing(&pair);
        pick_quarrel(&dealing);
        const struct town_deed recalled = latest_record(pair.world, RECORD_QUARREL).recalls;
        assert_int_equal(recalled.kind, quarrel ? DEED_NONE : DEED_CHEATING);
        assert_int_equal(recalled.variant, quarrel ? 0 : 7);
    }
    world_free(pair.world);
}

static int64_t quarrels_of(enum temper temper, tick_t age)
{
    struct pair pair = pair_make();
    pair_enthrone(&pair, pair.one, temper, AMBITION_PLENTY);
    for (int32_t i = 0; i < pair.world->land->district_count; i++)
        pair_government(&pair, i)->house = pair_government(&pair, pair.one)->house;
    const int64_t before = count_records(pair.world, RECORD_QUARREL);
    pair_dealing(&pair);
    pair.from.town->founded = pair.world->tick - age;
    for (int32_t move = 0; move < 300; move++) {
        for (int32_t i = 0; i < pair.world->land->district_count * NEIGHBOUR_MAX; i++)
            pair.world->districts[i / NEIGHBOUR_MAX].politics.relations[i % NEIGHBOUR_MAX] =
                (struct relation){0};
        reeve_deal(pair.world, &pair.from);
    }
    const int64_t quarrels = count_records(pair.world, RECORD_QUARREL) - before;
    world_free(pair.world);
    return quarrels;
}

static void test_a_hot_head_quarrels_far_more_than_a_generous_reeve(void **state)
{
    (void)state;
    assert_true(quarrels_of(TEMPER_HOT, 0) > 3 * quarrels_of(TEMPER_GENEROUS, 0));
}

static void test_a_long_peace_makes_a_town_restless(void **state)
{
    (void)state;
    assert_true(quarrels_of(TEMPER_GENEROUS, 3 * TICKS_PER_WEEK) >
                3 * quarrels_of(TEMPER_GENEROUS, 0));
}

static void test_a_friend_answers_trouble_with_real_food(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    pair_enthrone(&pair, pair.one, TEMPER_GENEROUS, AMBITION_PLENTY);
    deed_do(&dealing, DEED_GIFT, 0);
    dealing.relation->goodwill = GOODWILL_MAX;
    dealing.relation->standing = STANDING_SWORN;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++)
        pair.to.district->roads[side] = pair.to.plan->neighbours[side] == pair.one;
    despair_shift(&pair.to, DESPAIR_MAX);
    const struct record relief = pair_await(&pair, RECORD_RELIEF);
    assert_true(relief.district == pair.one && relief.count > 0);
    assert_true(count_with_purpose(pair.world, PURPOSE_VISITING) > 1);
    pair_weigh(&pair);
    assert_true(pair.world->districts[pair.other].town.despair < DESPAIR_MAX);
    world_free(pair.world);
}

static void test_guests_walk_to_a_fair_which_then_begins(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    pair.to.district->knowledge.used &= ~set_of(CRAFT_WHEELS);
    assert_false(plan_fair(&dealing));
    pair.to.district->knowledge.used |= set_of(CRAFT_WHEELS);
    assert_true(plan_fair(&dealing));
    assert_int_equal(pair_await(&pair, RECORD_JOINT_FAIR).district, pair.other);
    assert_int_equal(pair.world->districts[pair.other].town.fortune, FORTUNE_FAIR);
    const struct district *guests = &pair.world->districts[pair.one];
    const struct villager *leader = world_villager(pair.world, guests->politics.party.leader);
    assert_int_equal(land_district(pair.world->land, villager_position(pair.world, leader)),
                     pair.other);
    world_advance(pair.world, 4 * (tick_t)EPOCH_TICKS);
    assert_int_equal(party_members(&guests->census), 0);
    dealing = pair_dealing(&pair);
    assert_false(plan_fair(&dealing));
    world_free(pair.world);
}

static void test_friends_share_a_craft_that_the_other_could_learn(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    const struct dealing dealing = pair_dealing(&pair);
    pair.from.district->knowledge = pair.to.district->knowledge = (struct knowledge){0};
    pair.from.district->knowledge.known = set_of(CRAFT_ROCKETRY);
    assert_false(share_craft(&dealing));
    pair.from.district->knowledge.known |= set_of(CRAFT_HENKEEPING);
    assert_true(share_craft(&dealing));
    assert_int_equal(pair.to.district->knowledge.known, set_of(CRAFT_HENKEEPING));
    world_free(pair.world);
}

static struct work *begin_circle(struct turn *turn)
{
    struct work *work = &turn->district->works[0];
    *work = (struct work){.id = turn_new_id(turn, THING_WORK),
                          .kind = WORK_STONE_CIRCLE,
                          .plot = plan_first_plot(turn->plan, PLOT_FOR_GREAT_WORK),
                          .round = 1,
                          .changed = turn->now -
                                     work_rules[WORK_STONE_CIRCLE].ticks / WORK_STAGES * 9 / 10};
    assert_int_not_equal(work->plot, NO_SLOT);
    census_count_buildings(turn->land, turn->district);
    return work;
}

static void test_a_race_hurries_a_work_and_the_loser_resents_it(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    struct work *ours = begin_circle(&pair.from);
    begin_circle(&pair.to);
    set_stores(pair.world, STORE_MAX, STORE_MAX);
    const struct villager *builder = add_adult(&pair.from);
    work_advance(&pair.from, ours, builder);
    assert_int_equal(ours->stage, 0);
    race_review(&dealing);
    work_advance(&pair.from, ours, builder);
    assert_int_equal(ours->stage, 1);
    ours->stage = WORK_STAGES;
    census_count_buildings(pair.world->land, pair.from.district);
    assert_int_equal(pair_await(&pair, RECORD_RACE_WON).district, pair.one);
    pair_weigh(&pair);
    assert_int_equal(pair_standing(&pair), STANDING_RIVALS);
    assert_false(pair_government(&pair, pair.other)->is_racing);
    world_free(pair.world);
}

/* Whether the first town, in any of three eras, answers the second's new work with its own. */
static bool is_provoked(enum standing standing)
{
    bool provoked = false;
    for (enum era era = ERA_STONE; era <= ERA_STEAM; era++) {
        struct pair pair = pair_make();
        const struct dealing dealing = pair_dealing(&pair);
        dealing.relation->standing = standing;
        pair.from.district->knowledge =
            (struct knowledge){.era = era, .known = set_of(CRAFT_END) - 1};
        pair.from.district->works[0] = (struct work){0};
        census_count_buildings(pair.world->land, pair.from.district);
        begin_circle(&pair.to);
        race_review(&dealing);
        const struct work *work = district_rising_work(pair.from.district);
        provoked |= work && government_of(&pair.from)->is_racing &&
                    knowledge_uses(&pair.from.district->knowledge, work_rules[work->kind].craft);
        world_free(pair.world);
    }
    return provoked;
}

static void test_a_rivals_new_work_provokes_one(void **state)
{
    (void)state;
    assert_true(is_provoked(STANDING_RIVALS));
    assert_false(is_provoked(STANDING_FRIENDS));
}

static void test_a_town_goes_under_a_banner_and_breaks_away(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    struct dealing dealing = pair_dealing(&pair);
    struct dealing liege = dealing_reversed(&dealing);
    assert_false(take_tribute(&liege));
    banner_join(&dealing, SUBMISSION_NEED);
    assert_false(banner_is_open(&liege) || break_away(&dealing));
    pair.world = round_trip(pair.world);
    dealing = pair_dealing(&pair);
    liege = dealing_reversed(&dealing);
    assert_int_equal(district_banner(pair.world, pair.one), pair.other);
    for (int32_t tribute = 0; tribute < 10; tribute++)
        assert_true(take_tribute(&liege));
    pair_weigh(&pair);
    assert_int_equal(pair_standing(&pair), STANDING_RIVALS);
    pair_government(&pair, pair.one)->liege_since -= TICKS_PER_WEEK;
    assert_true(break_away(&dealing));
    pair_weigh(&pair);
    assert_int_equal(district_banner(pair.world, pair.one), pair.one);
    assert_int_equal(latest_record(pair.world, RECORD_BANNER_LEFT).recalls.kind, DEED_TRIBUTE);
    assert_int_equal(latest_record(pair.world, RECORD_FEUD).recalls.kind, DEED_BREAKAWAY);
    world_free(pair.world);
}

static void test_relief_moves_food_from_one_store_to_the_other(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    const struct dealing dealing = pair_dealing(&pair);
    set_stores(pair.world, 100, 0);
    stores_add(&pair.to, GOOD_FOOD, -STORE_MAX);
    meet_with_relief(&dealing);
    const int32_t meals = latest_record(pair.world, RECORD_RELIEF).count;
    assert_true(meals > 0);
    assert_int_equal(stores_units(&pair.to, GOOD_FOOD), meals);
    assert_int_equal(stores_units(&pair.from, GOOD_FOOD), 100 - meals);
    world_free(pair.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_favours_make_sworn_friends_and_wrongs_undo_them),
        cmocka_unit_test(test_a_feud_is_recorded_after_its_cause),
        cmocka_unit_test(test_a_wrong_is_answered_once),
        cmocka_unit_test(test_a_hot_head_quarrels_far_more_than_a_generous_reeve),
        cmocka_unit_test(test_a_long_peace_makes_a_town_restless),
        cmocka_unit_test(test_a_friend_answers_trouble_with_real_food),
        cmocka_unit_test(test_guests_walk_to_a_fair_which_then_begins),
        cmocka_unit_test(test_friends_share_a_craft_that_the_other_could_learn),
        cmocka_unit_test(test_a_race_hurries_a_work_and_the_loser_resents_it),
        cmocka_unit_test(test_a_rivals_new_work_provokes_one),
        cmocka_unit_test(test_a_town_goes_under_a_banner_and_breaks_away),
        cmocka_unit_test(test_relief_moves_food_from_one_store_to_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
