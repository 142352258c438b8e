/* Threads that share out a world's districts during a long span. */
#pragma once

#include "thorp/sim/world.h"

enum { POOL_MOST_THREADS = 16 };

/* THORP_THREADS if it is set, and otherwise what suits this machine's processors. */
int32_t pool_default_threads(void);

/* `threads` counts the caller's own. No other starts until there has been enough work to pay for
 * it: a few epochs in a row of a realm, or a hundred of a valley. */
struct pool *pool_create(int32_t threads);

/* Lets the threads start at the next round of many jobs, as that one is known to be long. */
void pool_expect_work(struct pool *pool);

/* Ends the other threads, until the next long span. Call it on falling idle. */
void pool_stop_workers(struct pool *pool);

void pool_free(struct pool *pool);
