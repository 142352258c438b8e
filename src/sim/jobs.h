/* Work that may be shared out among threads. */
#pragma once

#include "thorp/sim/world.h"

/* As the pool's `run`, or one job after another if the pool is NULL. */
static inline void jobs_run(struct pool *pool, void (*job)(void *context, int32_t index),
                            void *context, int32_t count)
{
    if (pool) {
        pool->run(pool, job, context, count);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        job(context, i);
}
