#include "thorp/cli/clock.h"

#include "thorp/base/dice.h"

#include <time.h>
#include <unistd.h>

enum { NANOSECONDS_PER_MILLISECOND = 1000000, RANDOM_SEEDS = 1000000000 };

static struct timespec read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now;
}

static int64_t milliseconds(struct timespec time)
{
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / NANOSECONDS_PER_MILLISECOND;
}

int64_t clock_wall_ms(void)
{
    return milliseconds(read_clock(CLOCK_REALTIME));
}

int64_t clock_steady_ms(void)
{
    return milliseconds(read_clock(CLOCK_MONOTONIC));
}

int32_t clock_local_minute(void)
{
    const time_t now = read_clock(CLOCK_REALTIME).tv_sec;
    struct tm local = {0};
    localtime_r(&now, &local);
    return local.tm_hour * 60 + local.tm_min;
}

uint64_t clock_random_seed(void)
{
    const struct timespec now = read_clock(CLOCK_REALTIME);
    return hash_add(hash_add((uint64_t)now.tv_sec, now.tv_nsec), getpid()) % RANDOM_SEEDS;
}
