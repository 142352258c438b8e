/* Chance without state: every roll is a hash of what it is about. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Scrambles `value`, so that each of its bits affects all of the result. */
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ (value >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    value = (value ^ (value >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    return value ^ (value >> 32);
}

#define HASH_STRIDE UINT64_C(0x9e3779b97f4a7c15) /* 2^64 divided by the golden ratio */

/* Folds one more number into a hash. */
static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    return hash_mix((hash + HASH_STRIDE) ^ (uint64_t)value);
}

/* Folds bytes into a hash, with the same result on every machine. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Another such hash, several times as quick for many bytes, as it folds eight words at once. */
uint64_t hash_in_lanes(uint64_t hash, const void *bytes, size_t size);

/* The rolls for one decision. Dice live on the stack and are never saved. C leaves the order of
 * operands open, so draw at most once in a statement. */
struct dice {
    uint64_t hash;
};

/* `purpose` keeps unrelated decisions apart; each layer numbers its own from its DICE_ base. */
static inline struct dice dice_for(uint64_t seed, int32_t purpose, int64_t subject, int64_t count)
{
    return (struct dice){
        hash_add(hash_add(seed + (uint64_t)purpose * HASH_STRIDE, subject), count)};
}

enum dice_base {
    DICE_SIM = 0,
    DICE_WILDLIFE = 100,
    DICE_FISHING = 200,
    DICE_LORE = 300,
    DICE_SCENE = 400,
    DICE_UI = 500,
};

static inline uint64_t dice_bits(struct dice *dice)
{
    dice->hash += HASH_STRIDE;
    return hash_mix(dice->hash);
}

/* From 0 to `limit` - 1. `limit` is positive. */
static inline int32_t dice_below(struct dice *dice, int32_t limit)
{
    return (int32_t)(((dice_bits(dice) >> 32) * (uint64_t)limit) >> 32);
}

/* From `low` to `high`, both included. */
static inline int32_t dice_between(struct dice *dice, int32_t low, int32_t high)
{
    return low + dice_below(dice, high - low + 1);
}

static inline bool dice_percent(struct dice *dice, int32_t percent)
{
    return dice_below(dice, 100) < percent;
}

/* -1 or 1. */
static inline int32_t dice_sign(struct dice *dice)
{
    return dice_percent(dice, 50) ? -1 : 1;
}

/* Quick dice cost half as much, for decisions that are made by the million. A roll is the top of a
 * linear congruential step, whose product finishes the mixing. All dice take both kinds of roll. */

static inline struct dice dice_quick_for(uint64_t seed, int32_t purpose, int64_t subject,
                                         int64_t count)
{
    const uint64_t about = (seed * HASH_STRIDE + (uint64_t)subject) * HASH_STRIDE;
    const uint64_t hash = (about + (uint64_t)count) * HASH_STRIDE + (uint64_t)purpose;
    return (struct dice){hash ^ hash >> 32};
}

/* From 0 to `limit` - 1. `limit` is positive. */
static inline int32_t dice_quick_below(struct dice *dice, int32_t limit)
{
    dice->hash = dice->hash * UINT64_C(0xd1342543de82ef95) + 1;
    return (int32_t)((dice->hash >> 32) * (uint32_t)limit >> 32);
}

/* One of the members of a set that is not empty. */
int32_t dice_member(struct dice *dice, uint64_t set);

/* The index that a roll falls on, when the weights are laid end to end. The last takes any rest. */
static inline int32_t weights_find(const int32_t *weights, int32_t count, int32_t roll)
{
    int32_t index = 0;
    while (index < count - 1 && roll >= weights[index])
        roll -= weights[index++];
    return index;
}

/* An index into `weights`, as likely as its weight. At least one weight is positive. */
int32_t dice_weighted(struct dice *dice, const int32_t *weights, int32_t count);

/* The wait, 1 or more, until a small repeated chance next comes up, given the mean wait. */
int64_t dice_wait(struct dice *dice, int64_t mean);
