/* Times what a running copy does with its file, on each map. */
#include "store/rig.h"

#include "thorp/sim/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

enum { RUNS = 21 };

static double read_milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median(double values[RUNS])
{
    qsort(values, RUNS, sizeof values[0], compare);
    return values[RUNS / 2];
}

static void open_another(struct keeper *keeper)
{
    (void)keeper;
    keeper_close(rig_open_with(rig_options(KEEPER_SCRIPT)));
}

static void command(struct keeper *keeper)
{
    rig_rename(keeper, "Benchmark");
}

static void idle_for_a_second(struct keeper *keeper)
{
    rig_watch(keeper, TICKS_PER_SECOND);
}

static void measure(const char *title, struct keeper *keeper, void (*work)(struct keeper *keeper))
{
    double wall[RUNS];
    double cpu[RUNS];
    for (int32_t run = 0; run < RUNS; run++) {
        rig_watch(keeper, 1);
        wall[run] = -read_milliseconds(CLOCK_MONOTONIC);
        cpu[run] = -read_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        work(keeper);
        cpu[run] += read_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        wall[run] += read_milliseconds(CLOCK_MONOTONIC);
    }
    printf("%10.3f ms %10.3f ms of CPU  %s\n", median(wall), median(cpu), title);
}

static void measure_maps(void **state)
{
    (void)state;
    for (enum map_kind map = MAP_GLADE; map < MAP_COUNT; map++) {
        struct keeper_options options = rig_options(KEEPER_PLAYER);
        options.map = map;
        struct keeper *keeper = rig_open_with(options);
        rig_pass(8 * TICKS_PER_HOUR);
        rig_catch_up(keeper);
        printf("a %s of %d villagers\n", map_rules[map].name,
               world_totals(keeper_world(keeper)).villagers);
        measure("writing a snapshot", keeper, keeper_save);
        measure("opening", keeper, open_another);
        measure("an idle second", keeper, idle_for_a_second);
        measure("a command", keeper, command);
        keeper_close(keeper);
        struct stat status;
        assert_int_equal(stat(RIG_WORLD, &status), 0);
        printf("%10.0f kB on disk\n", (double)status.st_size / 1e3);
        assert_int_equal(remove(RIG_WORLD), 0);
    }
}

int main(void)
{
    const struct CMUnitTest steps[] = {rig_test(measure_maps)};
    return cmocka_run_group_tests(steps, NULL, NULL);
}
