#include "support/angler.h"
#include "support/testing.h"

#include "thorp/base/arithmetic.h"

enum { TRIES = 600, REACTION_MS = 250, SLOW_LINK_MS = 200 };

static struct bite bite_of(uint64_t seed, enum rarity rarity, bool easy)
{
    return (struct bite){seed, rarity, easy, FISHING_VERSION};
}

static int32_t percent_landed(enum angler_style style, int32_t reaction_ms, enum rarity rarity,
                              bool easy)
{
    return angler_percent_landed((struct angler){style, reaction_ms, 0}, rarity, easy, TRIES);
}

static struct fight after(enum lift lift, int32_t steps, int32_t steps_between)
{
    struct fight fight = fight_start(bite_of(1, RARITY_RARE, false));
    for (int32_t i = 0; i < steps; i++)
        fight_step(&fight, i % steps_between == 0 ? lift : LIFT_NONE);
    return fight;
}

static void test_tapping_players_land_fish_at_the_intended_rates(void **state)
{
    (void)state;
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS, RARITY_COMMON, false), 92, 99);
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS, RARITY_UNCOMMON, false), 72, 82);
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS, RARITY_RARE, false), 42, 52);
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS, RARITY_LEGENDARY, false), 10, 20);
}

static void test_a_slow_link_still_lands_most_common_fish(void **state)
{
    (void)state;
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS + SLOW_LINK_MS, RARITY_COMMON, false),
                    60, 90);
}

static void test_holding_and_tapping_land_fish_at_like_rates(void **state)
{
    (void)state;
    for (int32_t reaction_ms = 170; reaction_ms <= 350; reaction_ms += 90) {
        for (enum rarity rarity = 0; rarity < RARITY_COUNT; rarity++) {
            const int32_t taps = percent_landed(ANGLER_TAPS, reaction_ms, rarity, false);
            const int32_t holds = percent_landed(ANGLER_HOLDS, reaction_ms, rarity, false);
            assert_in_range(abs32(holds - taps), 0, 8);
        }
    }
    const int32_t legends = percent_landed(ANGLER_TAPS, REACTION_MS, RARITY_LEGENDARY, false);
    assert_in_range(percent_landed(ANGLER_HOLDS, REACTION_MS, RARITY_LEGENDARY, false), legends - 3,
                    legends + 3);
}

static void test_never_or_always_pressing_almost_never_wins(void **state)
{
    (void)state;
    static const enum angler_style styles[] = {ANGLER_IDLES, ANGLER_LEANS, ANGLER_REPEATS};
    for (int32_t i = 0; i < COUNT_OF(styles); i++) {
        for (enum rarity rarity = 0; rarity < RARITY_COUNT; rarity++)
            assert_in_range(percent_landed(styles[i], 0, rarity, false), 0, 2);
    }
}

static void test_easy_fishing_is_forgiving(void **state)
{
    (void)state;
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS + SLOW_LINK_MS, RARITY_COMMON, true),
                    92, 100);
    assert_in_range(percent_landed(ANGLER_TAPS, REACTION_MS, RARITY_LEGENDARY, true), 60, 100);
}

static void test_the_zone_sinks_unless_it_is_lifted(void **state)
{
    (void)state;
    const int32_t start = after(LIFT_NONE, 0, 1).zone.bottom;
    assert_true(after(LIFT_NONE, 10, 1).zone.bottom < start);
    assert_true(after(LIFT_HOLD, 10, 1).zone.bottom > start);
    assert_true(after(LIFT_TAP, 10, 10).zone.bottom > start);
}

static void test_auto_repeat_lifts_like_a_held_key(void **state)
{
    (void)state;
    const int32_t held = after(LIFT_HOLD, 40, 1).zone.speed;
    for (int32_t steps_between = 2; steps_between <= 6; steps_between++)
        assert_in_range(after(LIFT_TAP, 40, steps_between).zone.speed, held * 9 / 10,
                        held * 12 / 10);
}

static void test_the_zone_bounces_off_both_ends(void **state)
{
    (void)state;
    for (enum lift lift = LIFT_NONE; lift <= LIFT_HOLD; lift++) {
        struct fight fight = after(lift, 1, 1);
        while (fight.zone.bottom > 0 && fight.zone.bottom + fight.zone.height < FIGHT_FULL)
            fight_step(&fight, lift);
        const int32_t at_the_end = fight.zone.bottom;
        fight_step(&fight, lift);
        assert_int_equal(sign32(fight.zone.bottom - at_the_end), lift == LIFT_NONE ? 1 : -1);
    }
}

static void test_progress_follows_the_fish_and_all_stays_in_the_water(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        struct dice dice = dice_for(seed, 0, 0, 0);
        struct fight fight = fight_start(bite_of(seed, rarity_roll(&dice), seed % 2));
        while (fight.result == FIGHT_ON) {
            const int32_t before = fight.progress;
            fight_step(&fight, dice_percent(&dice, 10) ? (enum lift)dice_below(&dice, LIFT_CUT)
                                                       : LIFT_NONE);
            assert_in_range(fight.zone.bottom, 0, FIGHT_FULL - fight.zone.height);
            assert_in_range(fight.fish.height, 0, FIGHT_FULL);
            if (fight.steps > FIGHT_STEPS_PER_SECOND)
                assert_int_equal(fight.progress > before, fight_fish_in_zone(&fight));
        }
        assert_int_equal(fight.progress, fight.result == FIGHT_CAUGHT ? FIGHT_FULL : 0);
    }
}

static void test_a_cut_line_ends_the_fight(void **state)
{
    (void)state;
    const struct fight fight = after(LIFT_CUT, 5, 1);
    assert_int_equal(fight.result, FIGHT_CUT);
    assert_int_equal(fight.steps, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_tapping_players_land_fish_at_the_intended_rates),
        cmocka_unit_test(test_a_slow_link_still_lands_most_common_fish),
        cmocka_unit_test(test_holding_and_tapping_land_fish_at_like_rates),
        cmocka_unit_test(test_never_or_always_pressing_almost_never_wins),
        cmocka_unit_test(test_easy_fishing_is_forgiving),
        cmocka_unit_test(test_the_zone_sinks_unless_it_is_lifted),
        cmocka_unit_test(test_auto_repeat_lifts_like_a_held_key),
        cmocka_unit_test(test_the_zone_bounces_off_both_ends),
        cmocka_unit_test(test_progress_follows_the_fish_and_all_stays_in_the_water),
        cmocka_unit_test(test_a_cut_line_ends_the_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
