/* Times the real program, from exec to exit, for every option and dump that opens a world.
 * subjects.h has the arguments; "age", "back" and "threads" choose the last three parts. */
#include "running.h"
#include "subjects.h"

#include "thorp/cli/clock.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "thorp/store/keeper.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_RUNS = 5, ENOUGH_MS = 1500 };

/* Arguments, separated by '|'. */
static const char *const uses[] = {
    "--dump",
    "--dump|--size=240x67|--color=24bit",
    "--dump|--size=full",
    "--dump|--center=a|--light=night|--color=256",
    "--dump|--json",
    "--dump=map",
    "--dump=map|--json",
    "--dump=status",
    "--dump=status|--json",
    "--dump=creatures",
    "--dump=creatures|--json",
    "--dump=chronicle",
    "--dump=chronicle|--json",
    "--dump=catches",
    "--dump=catches|--json",
    "--dump=almanac",
    "--dump=almanac|--json",
    "--dump=chronicle|--since=1d",
    "--dump=digest",
    "--dump=digest|--since=1w|--json",
    "--dump=banner",
    "--dump=status|--news",
    "--dump=yours",
    "--dump=yours|--json",
    "--dump=wishes",
    "--dump=wishes|--json",
    "--dump=book",
    "--dump=sound|--frames=50",
    "--dump|--theme=soft|--color=24bit",
    "--dump|--format=svg",
    "--dump|--format=html",
    "--dump|--format=svg|--frames=25",
    "--dump=map|--format=svg",
    "--dump=worlds",
    "--frames=100",
    "--frames=100|--dump=status|--json",
    "--at=1h|--dump=status",
    "--skip=8h|--dump=status",
    "--do=bless 80 24",
    "--verify",
};

/* The best of a few runs. `prepare` may be NULL. */
static struct cost measure(const char *title, const char *use, void (*prepare)(void))
{
    struct cost best = {0};
    const double end_ms = read_milliseconds(CLOCK_MONOTONIC) + ENOUGH_MS;
    for (int32_t runs = 0; runs < MOST_RUNS && read_milliseconds(CLOCK_MONOTONIC) < end_ms;
         runs++) {
        if (prepare)
            prepare();
        const struct cost cost = run(use);
        if (runs == 0 || cost.wall_ms < best.wall_ms)
            best = cost;
    }
    printf("%10.1f %10.1f  ", best.wall_ms, best.cpu_ms);
    for (const char *letter = title ? title : use; *letter; letter++)
        putchar(*letter == '|' ? ' ' : *letter);
    putchar('\n');
    return best;
}

static void remove_export(void)
{
    unlink("export.thorp");
}

static struct keeper *open_world(void)
{
    struct keeper *keeper =
        keeper_open(&(struct keeper_options){.world = "home", .read_clock = clock_wall_ms}, NULL);
    require(keeper != NULL, "opening");
    return keeper;
}

static void print_heading(const char *title)
{
    struct keeper *keeper = open_world();
    struct stat file;
    require(stat("thorp/home.thorp", &file) == 0, title);
    const struct totals totals = world_totals(keeper_world(keeper));
    const tick_t days = keeper_world(keeper)->tick / TICKS_PER_DAY;
    keeper_close(keeper);
    printf("\n== %s: %d days, %d villagers, %" PRId64 " tasks done, a file of %ld kB\n", title,
           (int)days, totals.villagers, totals.tasks, (long)(file.st_size / 1000));
    printf("%10s %10s\n", "wall ms", "CPU ms");
}

/* Of the largest town, and of one who lives there. */
static void measure_legends(void)
{
    struct keeper *keeper = open_world();
    const struct world *world = keeper_world(keeper);
    const struct district *district = world_largest_town(world);
    const struct villager *villager = &district->villagers[set_first(district->census.present)];
    const struct words town = name_of_town(world, district->town.name);
    const struct words person = name_of_person(world, villager->name);
    keeper_close(keeper);
    measure(NULL, words_format("--dump=legend|--about=%s", town.text).text, NULL);
    measure(NULL, words_format("--dump=legend|--about=%s|--json", person.text).text, NULL);
    measure(NULL, words_format("--dump=chronicle|--about=%s", town.text).text, NULL);
}

static void measure_subject(const struct subject *subject)
{
    const struct cost opening = run("--dump=status");
    print_heading(subject->title);
    if (subject->age > 0)
        printf("%10.1f %10.1f  living through that time\n", opening.wall_ms, opening.cpu_ms);
    for (int32_t i = 0; i < COUNT_OF(uses); i++)
        measure(NULL, uses[i], NULL);
    measure_legends();
    measure(NULL, "--export=export.thorp", remove_export);
    remove_export();
    char making[64];
    snprintf(making, sizeof making, "--map=%s|--dump=status", map_rules[subject->map].name);
    if (subject->age == 0)
        measure("making and saving it", making, remove_world);
}

/* A day old when it was left, so that it is full. */
static void leave_valley_for(tick_t away)
{
    remove_world();
    require(absence_make_world("home", MAP_VALLEY, TICKS_PER_DAY, away), "valley");
}

static void leave_valley_for_8_hours(void)
{
    leave_valley_for(8 * TICKS_PER_HOUR);
}

static void leave_valley_for_30_days(void)
{
    leave_valley_for(30 * (tick_t)TICKS_PER_DAY);
}

static void measure_return(void)
{
    leave_valley_for_8_hours();
    print_heading("coming back to a full valley, and printing its status");
    measure("after 8 hours", "--dump=status", leave_valley_for_8_hours);
    measure("after 30 days", "--dump=status", leave_valley_for_30_days);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The two take turns, so that they share the machine's noise. */
static void compare_ages(void)
{
    enum { RUNS = 301 };
    static const char *const statuses[] = {"--world=new|--dump=status",
                                           "--world=old|--dump=status"};
    require(absence_make_world("old", MAP_VALLEY, TICKS_PER_YEAR, 0), "a year");
    require(absence_make_world("new", MAP_VALLEY, 0, 0), "a new valley");
    run("--world=old|--do=bless 80 24"); /* a command leaves a snapshot of the present */
    run("--world=new|--do=bless 80 24");
    double times[COUNT_OF(statuses)][RUNS];
    for (int32_t i = 0; i < RUNS; i++) {
        for (int32_t age = 0; age < COUNT_OF(statuses); age++)
            times[age][i] = run(statuses[age]).wall_ms;
    }
    printf("\n== a valley's status, in ms: the lower quartile, median and upper quartile\n");
    for (int32_t age = 0; age < COUNT_OF(statuses); age++) {
        qsort(times[age], RUNS, sizeof **times, compare_times);
        printf("%10.2f %10.2f %10.2f  %s\n", times[age][RUNS / 4], times[age][RUNS / 2],
               times[age][3 * RUNS / 4], age ? "a year old" : "new");
    }
    unlink("thorp/new.thorp");
    unlink("thorp/old.thorp");
}

static void measure_threads(void)
{
    remove_world();
    run("--map=realm|--do=skip 1d");
    print_heading("a realm on threads");
    setenv("THORP_THREADS", "1", 1);
    const struct cost one = measure("8 hours on one", "--skip=8h|--dump=status", NULL);
    setenv("THORP_THREADS", "2", 1);
    const struct cost two = measure("8 hours on two", "--skip=8h|--dump=status", NULL);
    unsetenv("THORP_THREADS");
    printf("%10.2f times as fast\n", one.wall_ms / two.wall_ms);
}

int main(int count, char **arguments)
{
    const char *folder = enter_own_folder();
    each_subject(count, arguments, measure_subject);
    if (is_wanted("valley age", count, arguments))
        compare_ages();
    if (is_wanted("valley back", count, arguments))
        measure_return();
    if (is_wanted("realm threads", count, arguments))
        measure_threads();
    remove_world();
    return remove_own_folder(folder);
}
