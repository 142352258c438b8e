/* The only clocks that thorp reads. */
#pragma once

#include <stdint.h>

/* Milliseconds since 1970, UTC. It runs on while the machine sleeps, and can be set back. */
int64_t clock_wall_ms(void);

/* Milliseconds since some moment in the past. It is never set. */
int64_t clock_steady_ms(void);

/* The minutes since local midnight. */
int32_t clock_local_minute(void);

/* A seed that differs from run to run, and is short enough to pass on. */
uint64_t clock_random_seed(void);
