/* A store that moves in a straight line, so that nothing need visit it as time passes. */
#pragma once

#include "thorp/base/arithmetic.h"
#include "thorp/base/span.h"

enum { STOCK_UNIT = 1000 }; /* amounts are in thousandths of a unit: a meal, a log, a fleece */

enum good {
    GOOD_FOOD = 0,
    GOOD_WOOD = 1,
    GOOD_WOOL = 2,
    GOOD_MILK = 3,
    GOOD_CLOTH = 4,
    GOOD_POTS = 5,
    GOOD_STONE = 6,
    GOOD_ORE = 7,
    GOOD_IRON = 8,
    GOOD_SAILS = 9,
    GOOD_BOOKS = 10,
    GOOD_GLASS = 11,
    GOOD_BRICKS = 12,
    GOOD_ENGINES = 13,
    GOOD_COUNT,
};

struct amount {
    enum good good;
    int32_t units; /* 0 for none */
};

struct stock {
    int64_t amount; /* at `settled` */
    int32_t rate;   /* used each tick */
    tick_t settled;
};

static inline int64_t stock_amount(const struct stock *stock, tick_t now)
{
    return max64(0, stock->amount - stock->rate * (now - stock->settled));
}

/* Whole units. */
static inline int32_t stock_units(const struct stock *stock, tick_t now)
{
    return (int32_t)(stock_amount(stock, now) / STOCK_UNIT);
}

/* Whether it holds that many whole units or more, without the cost of dividing. */
static inline bool stock_holds(const struct stock *stock, tick_t now, int32_t units)
{
    return stock_amount(stock, now) >= (int64_t)units * STOCK_UNIT;
}

/* Adds whole units, or takes them if negative, keeping from 0 to `capacity` units. */
void stock_add(struct stock *stock, tick_t now, int32_t units, int32_t capacity);

void stock_set_rate(struct stock *stock, tick_t now, int32_t rate);

/* The first tick after `now` at which the store is empty, or TICK_NEVER if it is not falling. */
tick_t stock_runs_out(const struct stock *stock, tick_t now);
