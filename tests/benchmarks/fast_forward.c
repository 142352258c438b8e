/* Times 8 hours of each map in its fourth week, and then a valley's first month and a real year.
 * Only a realm is given threads here, so the clock on the wall times it, and CPU time the rest.
 * With a map's name, and perhaps a seed, it runs one such span and nothing else, for callgrind:
 *   valgrind --tool=callgrind --toggle-collect=eight_hours fast_forward valley */
#include "timing.h"

#include "thorp/cli/pool.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <string.h>

enum { FIRST_SEED = 77001, LOOKS = 16, GROWN_DAYS = 24, MONTH_DAYS = 30 };

struct reading {
    double milliseconds, villagers;
    int64_t tasks;
};

/* `pool` is NULL for one thread. */
static struct reading time_span(struct world *world, tick_t span, struct pool *pool)
{
    const clockid_t clock = pool ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID;
    struct reading reading = {.tasks = -world_totals(world).tasks};
    for (int32_t look = 0; look < LOOKS; look++) {
        const double start = read_milliseconds(clock);
        world_advance_with(world, span / LOOKS, pool);
        reading.milliseconds += read_milliseconds(clock) - start;
        reading.villagers += (double)world_totals(world).villagers / LOOKS;
    }
    reading.tasks += world_totals(world).tasks;
    return reading;
}

struct reading eight_hours(struct world *world, struct pool *pool) __attribute__((noinline));

struct reading eight_hours(struct world *world, struct pool *pool)
{
    return time_span(world, 8 * TICKS_PER_HOUR, pool);
}

static void time_map(enum map_kind map, uint64_t first_seed, int32_t seeds)
{
    const int32_t threads = map == MAP_REALM ? pool_default_threads() : 1;
    struct pool *pool = threads > 1 ? pool_create(threads) : NULL;
    struct reading total = {0};
    double slowest = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        struct world *world = world_create(first_seed + (uint64_t)seed, map);
        world_advance_with(world, GROWN_DAYS * TICKS_PER_DAY, pool);
        const struct reading reading = eight_hours(world, pool);
        total.milliseconds += reading.milliseconds;
        total.villagers += reading.villagers;
        total.tasks += reading.tasks;
        slowest = reading.milliseconds > slowest ? reading.milliseconds : slowest;
        world_free(world);
    }
    if (pool)
        pool_free(pool);
    printf("8 hours of a %-6s %7.1f ms (slowest of %2d seeds %6.1f), threads %d, population %6.1f, "
           "%7" PRId64 " tasks\n",
           map_rules[map].name, total.milliseconds / seeds, seeds, slowest, threads,
           total.villagers / seeds, total.tasks / seeds);
}

static void time_new_valley(const char *name, tick_t span)
{
    struct world *world = world_create(FIRST_SEED, MAP_VALLEY);
    const struct reading reading = time_span(world, span, NULL);
    const struct bytes snapshot = world_save(world);
    printf("%-7s of a valley %7.2f s, population %.1f, %" PRId64 " tasks, snapshot %zu bytes\n",
           name, reading.milliseconds / 1e3, reading.villagers, reading.tasks, snapshot.size);
    free(snapshot.data);
    world_free(world);
}

int main(int count, char **arguments)
{
    static const int32_t seeds[MAP_COUNT] = {[MAP_GLADE] = 10, [MAP_VALLEY] = 10, [MAP_REALM] = 2};
    const uint64_t first_seed = count > 2 ? strtoull(arguments[2], NULL, 10) : FIRST_SEED;
    for (enum map_kind map = 0; map < MAP_COUNT; map++) {
        if (count == 1 || strcmp(arguments[1], map_rules[map].name) == 0)
            time_map(map, first_seed, count == 1 ? seeds[map] : 1);
    }
    if (count == 1) {
        time_new_valley("30 days", MONTH_DAYS * TICKS_PER_DAY);
        time_new_valley("a year", TICKS_PER_YEAR);
    }
    return 0;
}
