/* Integer arithmetic that C lacks, and sets of small numbers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

static inline int32_t abs32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign32(int32_t value)
{
    return (value > 0) - (value < 0);
}

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high)
{
    return max64(low, min64(value, high));
}

/* Division that rounds down for negative numbers too. `divisor` is positive. */
static inline int64_t floor_divide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* The remainder of floor_divide, from 0 to `divisor` - 1. */
static inline int64_t floor_modulo(int64_t value, int64_t divisor)
{
    return value - floor_divide(value, divisor) * divisor;
}

/* The largest whole number whose square is at most `value`, which is not negative. */
int32_t square_root(int64_t value);

/* A set of numbers below SET_SIZE is one bit for each. */

enum { SET_SIZE = 64 };

static inline uint64_t set_of(int32_t member)
{
    return UINT64_C(1) << member;
}

/* Adds the bits in pairs, then in fours, then in bytes; the product sums the bytes. */
static inline int32_t set_size(uint64_t set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int32_t)(set * UINT64_C(0x0101010101010101) >> 56);
}

static inline bool set_has(uint64_t set, int32_t member)
{
    return set >> member & 1;
}

/* The set is not empty. */
static inline int32_t set_first(uint64_t set)
{
    return __builtin_ctzll(set);
}

/* Removes and returns the lowest member, for `while (set) use(set_take(&set));`. */
static inline int32_t set_take(uint64_t *set)
{
    const int32_t member = set_first(*set);
    *set &= *set - 1;
    return member;
}
