#include "thorp/base/dice.h"

#include "thorp/base/arithmetic.h"

#include <assert.h>

static uint64_t little_endian_word(const uint8_t *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    size_t done = 0;
    for (; done + 8 <= size; done += 8)
        hash = hash_add(hash, (int64_t)little_endian_word(byte + done));
    for (; done < size; done++)
        hash = hash_add(hash, byte[done]);
    return hash_add(hash, (int64_t)size);
}

uint64_t hash_in_lanes(uint64_t hash, const void *bytes, size_t size)
{
    enum { LANES = 8, WORD = 8, STRIPE = LANES * WORD };
    const uint8_t *stripe = bytes;
    uint64_t lanes[LANES] = {0};
    for (; size >= STRIPE; size -= STRIPE, stripe += STRIPE) {
#pragma GCC unroll 8
        for (size_t i = 0; i < LANES; i++)
            lanes[i] = hash_add(lanes[i], (int64_t)little_endian_word(stripe + i * WORD));
    }
    for (size_t i = 0; i < LANES; i++)
        hash = hash_add(hash, (int64_t)lanes[i]);
    return hash_bytes(hash, stripe, size);
}

int32_t dice_member(struct dice *dice, uint64_t set)
{
    for (int32_t skipped = dice_below(dice, set_size(set)); skipped > 0; skipped--)
        set_take(&set);
    return set_first(set);
}

int32_t dice_weighted(struct dice *dice, const int32_t *weights, int32_t count)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    assert(total > 0);
    return weights_find(weights, count, dice_below(dice, total));
}

/* The wait is -ln(u) times the mean. In base 2, the whole part of that logarithm is a run of coin
 * tosses, and a parabola gives the fraction to within 1%. */
int64_t dice_wait(struct dice *dice, int64_t mean)
{
    enum { ONE = 1 << 16, LN_2 = 45426, BOW = 22700 }; /* in 16 bits; BOW bends the parabola */
    const uint64_t bits = dice_bits(dice);
    const int64_t tosses = __builtin_ctzll(bits | UINT64_C(1) << 40);
    const int64_t uniform = (int64_t)(bits >> 48);
    const int64_t fraction = uniform - uniform * (ONE - uniform) / ONE * BOW / ONE;
    return 1 + mean * ((tosses * ONE + fraction) * LN_2 / ONE) / ONE;
}
