/* Times 8 hours of grown worlds on one thread, and then a real year. A glade or a valley is in
 * its fourth week, and a realm a day old.
 * With a map's name as its argument it runs one such span and nothing else, for callgrind:
 *   valgrind --tool=callgrind --toggle-collect=eight_hours fast_forward valley */
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_SEED = 77001, LOOKS = 16, GROWN_DAYS = 24 };

struct reading {
    double milliseconds, villagers;
    int64_t tasks;
};

static double cpu_milliseconds(void)
{
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static struct reading time_span(struct world *world, tick_t span)
{
    struct reading reading = {.tasks = -world_totals(world).tasks};
    for (int32_t look = 0; look < LOOKS; look++) {
        const double start = cpu_milliseconds();
        world_advance(world, span / LOOKS);
        reading.milliseconds += cpu_milliseconds() - start;
        reading.villagers += (double)world_totals(world).villagers / LOOKS;
    }
    reading.tasks += world_totals(world).tasks;
    return reading;
}

struct reading eight_hours(struct world *world) __attribute__((noinline));

struct reading eight_hours(struct world *world)
{
    return time_span(world, 8 * TICKS_PER_HOUR);
}

static void time_map(enum map_kind map, int32_t seeds)
{
    struct reading total = {0};
    double slowest = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        struct world *world = world_create(FIRST_SEED + (uint64_t)seed, map);
        world_advance(world, (map == MAP_REALM ? 1 : GROWN_DAYS) * TICKS_PER_DAY);
        const struct reading reading = eight_hours(world);
        total.milliseconds += reading.milliseconds;
        total.villagers += reading.villagers;
        total.tasks += reading.tasks;
        slowest = reading.milliseconds > slowest ? reading.milliseconds : slowest;
        world_free(world);
    }
    printf("8 hours of a %-6s %7.1f ms (slowest of %2d seeds %6.1f), population %6.1f, %7" PRId64
           " tasks\n",
           map_rules[map].name, total.milliseconds / seeds, seeds, slowest, total.villagers / seeds,
           total.tasks / seeds);
}

static void time_year(void)
{
    struct world *world = world_create(FIRST_SEED, MAP_VALLEY);
    const struct reading reading = time_span(world, TICKS_PER_YEAR);
    const struct bytes snapshot = world_save(world);
    printf("a year of a valley  %7.1f s, population %.1f, %" PRId64 " tasks, snapshot %zu bytes\n",
           reading.milliseconds / 1e3, reading.villagers, reading.tasks, snapshot.size);
    free(snapshot.data);
    world_free(world);
}

int main(int count, char **arguments)
{
    static const int32_t seeds[MAP_COUNT] = {[MAP_GLADE] = 10, [MAP_VALLEY] = 10, [MAP_REALM] = 3};
    for (enum map_kind map = 0; map < MAP_COUNT; map++) {
        if (count == 1 || strcmp(arguments[1], map_rules[map].name) == 0)
            time_map(map, count == 1 ? seeds[map] : 1);
    }
    if (count == 1)
        time_year();
    return 0;
}
