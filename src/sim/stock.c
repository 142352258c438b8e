#include "thorp/sim/stock.h"

void stock_add(struct stock *stock, tick_t now, int32_t units, int32_t capacity)
{
    const int64_t amount = stock_amount(stock, now) + (int64_t)units * STOCK_UNIT;
    stock->amount = clamp64(amount, 0, (int64_t)capacity * STOCK_UNIT);
    stock->settled = now;
}

void stock_set_rate(struct stock *stock, tick_t now, int32_t rate)
{
    *stock = (struct stock){.amount = stock_amount(stock, now), .rate = rate, .settled = now};
}

tick_t stock_runs_out(const struct stock *stock, tick_t now)
{
    if (stock->rate <= 0)
        return TICK_NEVER;
    return max64(now + 1, stock->settled + (stock->amount + stock->rate - 1) / stock->rate);
}
