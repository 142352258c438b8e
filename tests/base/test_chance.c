#include "support/testing.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/noise.h"
#include "thorp/base/rarity.h"

enum { ROLLS = 100000 };

static void test_rarities_come_up_at_their_odds(void **state)
{
    (void)state;
    int32_t counts[RARITY_COUNT] = {0};
    for (int32_t i = 0; i < ROLLS; i++) {
        struct dice dice = dice_for(1, 0, i, 0);
        counts[rarity_roll(&dice)]++;
    }
    assert_in_range(counts[RARITY_COMMON], 59000, 61000);
    assert_in_range(counts[RARITY_UNCOMMON], 24000, 26000);
    assert_in_range(counts[RARITY_RARE], 11500, 12500);
    assert_in_range(counts[RARITY_LEGENDARY], 2700, 3300);
}

enum { FACES = 10 };

/* Pearson's statistic has 99 degrees of freedom here, and chance seldom takes it past 170. */
static void assert_even(int32_t counts[FACES][FACES])
{
    enum { EXPECTED = ROLLS / (FACES * FACES) };
    int64_t squares = 0;
    for (int32_t pair = 0; pair < FACES * FACES; pair++) {
        const int64_t excess = counts[pair / FACES][pair % FACES] - EXPECTED;
        squares += excess * excess;
    }
    assert_in_range(squares / EXPECTED, 0, 170);
}

static void test_a_quick_roll_says_nothing_of_those_beside_it(void **state)
{
    (void)state;
    enum { NEXT_ROLL, NEXT_SEED, NEXT_SUBJECT, NEXT_COUNT, NEIGHBOURS, ID_STEP = 10000 };
    int32_t counts[NEIGHBOURS][FACES][FACES] = {0};
    for (int64_t i = 0; i < ROLLS; i++) {
        const int64_t subject = i / 20 * ID_STEP;
        struct dice beside[NEIGHBOURS] = {
            [NEXT_ROLL] = dice_quick_for(1, 0, subject, 2 * i),
            [NEXT_SEED] = dice_quick_for(2, 0, subject, 2 * i),
            [NEXT_SUBJECT] = dice_quick_for(1, 0, subject + ID_STEP, 2 * i),
            [NEXT_COUNT] = dice_quick_for(1, 0, subject, 2 * i + 1),
        };
        const int32_t roll = dice_quick_below(&beside[NEXT_ROLL], FACES);
        for (int32_t next = 0; next < NEIGHBOURS; next++)
            counts[next][roll][dice_quick_below(&beside[next], FACES)]++;
    }
    for (int32_t next = 0; next < NEIGHBOURS; next++)
        assert_even(counts[next]);
}

static void test_a_set_has_as_many_members_as_were_put_in(void **state)
{
    (void)state;
    uint64_t set = 0;
    for (int32_t size = 0; size < SET_SIZE; size++) {
        assert_int_equal(set_size(set), size);
        set |= set_of(size * 37 % SET_SIZE);
    }
    assert_int_equal(set_size(set), SET_SIZE);
}

static void test_waits_are_geometric_with_the_mean_asked_for(void **state)
{
    (void)state;
    struct dice dice = dice_for(2, 0, 0, 0);
    int64_t total = 0;
    int32_t longer = 0;
    for (int32_t i = 0; i < ROLLS; i++) {
        const int64_t wait = dice_wait(&dice, 1000);
        total += wait;
        longer += wait > 1000;
    }
    assert_in_range(total / ROLLS, 980, 1020);
    assert_in_range(longer, 36000, 37600); /* 1/e of them */
}

static void test_each_member_of_a_set_is_as_likely(void **state)
{
    (void)state;
    struct dice dice = dice_for(3, 0, 0, 0);
    int32_t counts[64] = {0};
    for (int32_t i = 0; i < 3000; i++)
        counts[dice_member(&dice, UINT64_C(1) << 63 | 0x11)]++;
    assert_int_equal(counts[0] + counts[4] + counts[63], 3000);
    assert_in_range(counts[0], 900, 1100);
    assert_in_range(counts[63], 900, 1100);
}

static void test_noise_changes_as_much_in_a_row_as_in_two_columns(void **state)
{
    (void)state;
    const struct fractal fractal = {.seed = 5, .wavelength = 32, .octaves = 3};
    int64_t across = 0;
    int64_t down = 0;
    for (int32_t i = 0; i < ROLLS; i++) {
        const int32_t x = i % 500 * 3 - 700;
        const int32_t y = i / 500 * 3 - 300;
        const int32_t here = noise_fractal(&fractal, x, y);
        assert_in_range(here, 0, NOISE_ONE - 1);
        across += abs32(here - noise_fractal(&fractal, x + 2, y));
        down += abs32(here - noise_fractal(&fractal, x, y + 1));
    }
    assert_in_range(across * 100 / down, 92, 108);
}

static void test_square_roots_round_down(void **state)
{
    (void)state;
    assert_int_equal(square_root(0), 0);
    assert_int_equal(square_root(99), 9);
    assert_int_equal(square_root(UINT32_MAX), 65535);
    assert_int_equal(square_root(INT64_C(1000000000000)), 1000000);
}

/* Saved checksums depend on the very number. */
static void test_a_hash_in_lanes_heeds_every_bit_and_never_changes(void **state)
{
    (void)state;
    enum { SIZE = 2 * 64 + 8 + 3 }; /* two stripes, a word and a tail */
    uint8_t bytes[SIZE];
    for (int32_t i = 0; i < SIZE; i++)
        bytes[i] = (uint8_t)(i * 7);
    const uint64_t whole = hash_in_lanes(1, bytes, SIZE);
    assert_int_equal(whole, UINT64_C(0x5f9e7276df0f1e32));
    assert_int_not_equal(hash_in_lanes(2, bytes, SIZE), whole);
    assert_int_not_equal(hash_in_lanes(1, bytes, SIZE - 1), whole);
    for (int32_t bit = 0; bit < SIZE * 8; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_not_equal(hash_in_lanes(1, bytes, SIZE), whole);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rarities_come_up_at_their_odds),
        cmocka_unit_test(test_a_quick_roll_says_nothing_of_those_beside_it),
        cmocka_unit_test(test_a_set_has_as_many_members_as_were_put_in),
        cmocka_unit_test(test_waits_are_geometric_with_the_mean_asked_for),
        cmocka_unit_test(test_each_member_of_a_set_is_as_likely),
        cmocka_unit_test(test_noise_changes_as_much_in_a_row_as_in_two_columns),
        cmocka_unit_test(test_a_hash_in_lanes_heeds_every_bit_and_never_changes),
        cmocka_unit_test(test_square_roots_round_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
