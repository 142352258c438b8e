/* Feuds: raids, what decides them, and the treaties that end them. */
#include "pair.h"

#include "thorp/sim/snapshot.h"

static struct pair pair_with_a_raid_planned(void)
{
    struct pair pair = pair_make();
    pair_start_feud(&pair);
    const struct dealing dealing = pair_dealing(&pair);
    assert_true(plan_raid(&dealing));
    return pair;
}

/* One tick short of the meeting. */
static struct pair pair_face_to_face(void)
{
    struct pair pair = pair_with_a_raid_planned();
    pair_await(&pair, RECORD_MUSTER);
    world_advance(pair.world,
                  pair.world->districts[pair.one].politics.party.meets - 1 - pair.world->tick);
    return pair;
}

static void test_a_band_marches_by_night_meets_the_watch_and_all_come_home(void **state)
{
    (void)state;
    struct pair pair = pair_face_to_face();
    const struct district *raiders = &pair.world->districts[pair.one];
    const villager_set band = raiders->census.with_purpose[PURPOSE_RAIDING];
    assert_int_equal(set_size(band), latest_record(pair.world, RECORD_MUSTER).count);
    assert_int_equal(calendar_light(pair.world->tick), LIGHT_NIGHT);
    assert_true(raid_is_expected(&pair.world->districts[pair.other], pair.world->tick));
    assert_true(pair.world->districts[pair.other].census.with_purpose[PURPOSE_WATCHING]);
    thing_id ids[TOWN_VILLAGERS_MAX] = {0};
    for (villager_set left = band; left;) {
        const int32_t slot = set_take(&left);
        ids[slot] = raiders->villagers[slot].id;
        assert_true(point_distance(villager_position(pair.world, &raiders->villagers[slot]),
                                   raiders->politics.party.place) < 60);
    }
    world_advance(pair.world, 1);
    const struct record raid = latest_record(pair.world, RECORD_RAID);
    assert_true(raid.tick == pair.world->tick && raid.recalls.kind == DEED_INSULT);
    for (villager_set away = band; away; world_advance(pair.world, 1)) {
        const int32_t slot = set_first(away);
        assert_true(pair.world->tick < raid.tick + DAY_TICKS);
        if (raiders->villagers[slot].id != ids[slot])
            assert_int_equal(world_grave(pair.world, ids[slot])->cause, CAUSE_OLD_AGE);
        if (raiders->villagers[slot].id != ids[slot] ||
            !purpose_is_a_march(raiders->villagers[slot].purpose))
            set_take(&away);
    }
    assert_sound(pair.world);
    world_free(pair.world);
}

static void test_a_raid_is_the_same_however_it_is_cut_and_saved(void **state)
{
    (void)state;
    struct pair pair = pair_with_a_raid_planned();
    struct world *cut = world_copy(pair.world);
    struct dice dice = {1};
    uint64_t purposes = 0;
    const int64_t raids = count_records(cut, RECORD_RAID);
    for (int32_t after = 0; after<30; after += count_records(cut, RECORD_RAID)> raids) {
        assert_true(cut->tick < pair.world->tick + 2 * YEAR_TICKS);
        world_advance(cut, dice_between(&dice, 1, 90));
        cut = round_trip(cut);
        for (enum purpose purpose = PURPOSE_MUSTERING; purpose <= PURPOSE_WATCHING; purpose++)
            purposes |= count_with_purpose(cut, purpose) ? set_of(purpose) : 0;
    }
    assert_int_equal(set_size(purposes), 4);
    world_advance(pair.world, cut->tick - pair.world->tick);
    assert_int_equal(world_hash(cut), world_hash(pair.world));
    world_free(cut);
    world_free(pair.world);
}

enum { TRIALS = 200 };

enum defence { AS_IT_IS, NO_WATCH, WALLS, DEVOTION };

static int32_t count_thefts(const struct pair *scene, enum defence defence)
{
    int32_t thefts = 0;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        struct pair pair = *scene;
        pair.world = world_copy(scene->world);
        const struct dealing dealing = pair_dealing(&pair);
        pair.from.dice = dice_for(1, 0, trial, 0);
        pair.to.district->companion.id = ID_NONE;
        if (defence == NO_WATCH)
            pair.to.census->with_purpose[PURPOSE_WATCHING] = 0;
        pair.to.census->standing[BUILDING_GATEHOUSE] = defence == WALLS ? PLOT_FIRST_FREE : NO_SLOT;
        government_of(&pair.from)->loyalty = 50;
        government_of(&pair.to)->loyalty = defence == DEVOTION ? LOYALTY_MAX : 50;
        meet_for_raid(&dealing);
        thefts += party_of(&pair.from)->succeeded;
        world_free(pair.world);
    }
    return thefts;
}

static void test_the_watch_walls_and_morale_each_count(void **state)
{
    (void)state;
    const struct pair pair = pair_face_to_face();
    const int32_t usual = count_thefts(&pair, AS_IT_IS);
    assert_true(count_thefts(&pair, NO_WATCH) > usual);
    assert_true(count_thefts(&pair, WALLS) < usual);
    assert_true(count_thefts(&pair, DEVOTION) < usual);
    world_free(pair.world);
}

/* Holds the meeting over again until the raiders win. */
static void steal(struct pair *pair, enum loot loot)
{
    const struct dealing dealing = pair_dealing(pair);
    party_of(&pair->from)->loot = loot;
    party_of(&pair->from)->succeeded = false;
    for (int32_t tries = 0; !party_of(&pair->from)->succeeded; tries++) {
        assert_true(tries < TRIALS);
        government_of(&pair->from)->loyalty = LOYALTY_MAX;
        meet_for_raid(&dealing);
    }
}

static void test_the_loot_is_real_and_a_treaty_sends_the_weathercock_home(void **state)
{
    (void)state;
    struct pair pair = pair_face_to_face();
    struct district *victim = &pair.world->districts[pair.other];
    victim->herds[HERD_SHEEP] = (struct herd){.head = 8};
    steal(&pair, LOOT_SHEEP);
    assert_true(victim->herds[HERD_SHEEP].head < 8);
    stores_add(&pair.to, GOOD_FOOD, 100);
    const int32_t meals = stores_units(&pair.to, GOOD_FOOD);
    steal(&pair, LOOT_GRAIN);
    assert_true(stores_units(&pair.to, GOOD_FOOD) < meals);
    steal(&pair, LOOT_WEATHERCOCK);
    pair.world = round_trip(pair.world);
    assert_int_equal(pair_government(&pair, pair.other)->weathercock,
                     pair.world->districts[pair.one].town.id);
    peace_make(pair.world, pair.other);
    assert_int_equal(pair_government(&pair, pair.other)->weathercock, ID_NONE);
    assert_int_equal(latest_record(pair.world, RECORD_TREATY).detail,
                     TREATY_WONDER + TREATY_RETURNS_WEATHERCOCK);
    world_free(pair.world);
}

static void test_a_town_that_is_robbed_again_and_again_yields_to_dominion(void **state)
{
    (void)state;
    struct pair pair = pair_face_to_face();
    pair_enthrone(&pair, pair.one, TEMPER_HOT, AMBITION_DOMINION);
    steal(&pair, LOOT_GRAIN);
    pair_weigh(&pair);
    assert_int_equal(district_banner(pair.world, pair.other), pair.other);
    steal(&pair, LOOT_GRAIN);
    pair_weigh(&pair);
    assert_int_equal(district_banner(pair.world, pair.other), pair.one);
    assert_int_not_equal(pair_standing(&pair), STANDING_FEUD);
    world_free(pair.world);
}

static void test_peace_calls_off_a_raid_and_holds_for_a_while(void **state)
{
    (void)state;
    struct pair pair = pair_face_to_face();
    const int64_t raids = count_records(pair.world, RECORD_RAID);
    peace_make(pair.world, pair.one);
    world_advance(pair.world, 3 * (tick_t)EPOCH_TICKS);
    assert_int_equal(count_records(pair.world, RECORD_RAID), raids);
    assert_int_equal(count_with_purpose(pair.world, PURPOSE_RAIDING), 0);
    const struct dealing dealing = pair_dealing(&pair);
    for (int32_t insult = 0; insult < 10; insult++)
        deed_do(&dealing, DEED_INSULT, insult);
    pair_weigh(&pair);
    assert_int_equal(pair_standing(&pair), STANDING_RIVALS);
    world_free(pair.world);
}

static void test_envoys_end_a_feud_but_not_before_some_raids(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    pair_start_feud(&pair);
    const struct dealing dealing = pair_dealing(&pair);
    const struct town_deed origin = dealing.relation->origin;
    assert_false(plan_treaty(&dealing));
    dealing.relation->raids = 6;
    assert_true(plan_treaty(&dealing));
    const struct record treaty = pair_await(&pair, RECORD_TREATY);
    assert_true(treaty.count == 6 && treaty.recalls.variant == origin.variant);
    assert_in_range(treaty.detail, TREATY_WEDDING, TREATY_TOURNEY);
    assert_int_equal(pair_standing(&pair), STANDING_NEUTRAL);
    world_free(pair.world);
}

static void test_a_trouble_that_spreads_to_a_foe_brings_a_treaty(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    pair_start_feud(&pair);
    fortune_begin(&pair.to, FORTUNE_FEVER, 1);
    for (int32_t tries = 0; tries < TRIALS && pair_standing(&pair) == STANDING_FEUD; tries++) {
        pair.to.district->serial++; /* for other dice */
        pair.from.district->serial++;
        trouble_spread(pair.world, &pair.to);
    }
    assert_int_equal(pair.from.town->fortune, FORTUNE_FEVER);
    assert_int_equal(latest_record(pair.world, RECORD_TREATY).detail, TREATY_TROUBLE);
    world_free(pair.world);
}

static void test_no_trader_crosses_a_feud(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    pair_start_feud(&pair);
    world_advance(pair.world, DAY_TICKS);
    const struct district *town = &pair.world->districts[pair.one];
    for (int32_t epoch = 0; epoch < 100; epoch++) {
        world_advance(pair.world, EPOCH_TICKS - pair.world->tick % EPOCH_TICKS);
        for (villager_set traders = town->census.with_purpose[PURPOSE_TRADING]; traders;)
            assert_int_not_equal(town->villagers[set_take(&traders)].target, pair.other);
    }
    world_free(pair.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_band_marches_by_night_meets_the_watch_and_all_come_home),
        cmocka_unit_test(test_a_raid_is_the_same_however_it_is_cut_and_saved),
        cmocka_unit_test(test_the_watch_walls_and_morale_each_count),
        cmocka_unit_test(test_the_loot_is_real_and_a_treaty_sends_the_weathercock_home),
        cmocka_unit_test(test_a_town_that_is_robbed_again_and_again_yields_to_dominion),
        cmocka_unit_test(test_peace_calls_off_a_raid_and_holds_for_a_while),
        cmocka_unit_test(test_envoys_end_a_feud_but_not_before_some_raids),
        cmocka_unit_test(test_a_trouble_that_spreads_to_a_foe_brings_a_treaty),
        cmocka_unit_test(test_no_trader_crosses_a_feud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
