/* The only clocks that thorp reads. */
#pragma once

#include <stdint.h>

/* Milliseconds since 1970, UTC. It runs on while the machine sleeps, and can be set back. */
int64_t clock_wall_ms(void);

/* Milliseconds since some moment in the past. It is never set. */
int64_t clock_steady_ms(void);
