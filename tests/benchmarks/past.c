/* What a long past costs: keeping it, opening it, going back into it and searching it.
 * With no argument, a valley of a year and a realm of 40 days. Otherwise a map and its days. */
#include "kept_player.h"
#include "running.h"

#include "years/years.h"

#include "thorp/cli/clock.h"
#include "thorp/cli/pool.h"
#include "thorp/lore/subject.h"
#include "thorp/store/keeper.h"

#include <sys/stat.h>

#define MONTH_TICKS (31 * TICKS_PER_DAY)

enum { SEED = 7, RUNS = 9, MOMENTS = 6, STEPS = 250, MATCHES = 50 };

static const char *const searches[] = {"a", "mar", "launch", "no such thing"};

static void print_cost(const char *title, struct cost cost)
{
    printf("%10.1f %10.1f %9.1f  %s\n", cost.wall_ms, cost.cpu_ms, cost.peak_mib, title);
}

static void run_best_of_several(const char *title, const char *use)
{
    struct cost best = run(use);
    for (int32_t i = 1; i < RUNS; i++) {
        const struct cost cost = run(use);
        best = cost.cpu_ms < best.cpu_ms ? cost : best;
    }
    print_cost(title, best);
}

static void measure_program(enum map_kind map, int32_t days)
{
    printf("%10s %10s %9s\n", "wall ms", "CPU ms", "peak MiB");
    run(words_format("--world=new|--seed=%d|--map=%s|--dump=status", SEED, map_rules[map].name)
            .text);
    run("--world=new|--do=skip 1d");
    run(words_format("--world=old|--seed=%d|--map=%s|--dump=status", SEED, map_rules[map].name)
            .text);
    print_cost("catching up with all of it",
               run(words_format("--world=old|--do=skip %dd", (int)days).text));
    run_best_of_several("opening and the status, a day old", "--world=new|--dump=status");
    run_best_of_several("opening and the status", "--world=old|--dump=status");
    print_cost("the whole chronicle", run("--world=old|--dump=chronicle"));
    setenv("THORP_THREADS", "1", 1);
    print_cost("--verify on one thread", run("--world=old|--verify"));
    setenv("THORP_THREADS", "2", 1);
    print_cost("--verify on two", run("--world=old|--verify"));
    unsetenv("THORP_THREADS");
    struct stat file;
    require(stat("thorp/old.thorp", &file) == 0, "the file");
    printf("%10.1f MB on disk\n", (double)file.st_size / 1e6);
}

static struct cost read_cost(void)
{
    return (struct cost){.wall_ms = read_milliseconds(CLOCK_MONOTONIC),
                         .cpu_ms = read_milliseconds(CLOCK_PROCESS_CPUTIME_ID)};
}

/* Keeps the greatest cost since `began`. */
static void note_cost(struct cost *worst, struct cost began)
{
    const struct cost now = read_cost();
    if (now.cpu_ms - began.cpu_ms > worst->cpu_ms)
        *worst = (struct cost){.wall_ms = now.wall_ms - began.wall_ms,
                               .cpu_ms = now.cpu_ms - began.cpu_ms};
}

static void print_worst(const char *title, struct cost worst)
{
    printf("%10.1f %10.1f  %s\n", worst.wall_ms, worst.cpu_ms, title);
}

static void type_timed(struct player *player, const char *keys, struct cost *worst)
{
    const struct cost began = read_cost();
    player_type(player, keys);
    note_cost(worst, began);
}

/* From the key to the frame that shows it, for the ends of the longest gaps between keyframes. */
static void measure_moments(struct player *player, struct past *past, bool of_last_month)
{
    int32_t count = 0;
    tick_t *keyframes = past_keyframes(past, player->world, &count);
    int32_t month = 1;
    while (keyframes[month] <= player->world->tick - MONTH_TICKS)
        month++;
    const int32_t first = of_last_month ? month : 1;
    const int32_t span = of_last_month ? count - month : month - 1;
    struct cost worst = {0};
    for (int32_t i = 0; i < min32(MOMENTS, span); i++) {
        const tick_t tick = keyframes[first + i * span / min32(MOMENTS, span)];
        const struct cost began = read_cost();
        years_watch(player->ui, player->world, &(struct record){.tick = tick, .at = {40, 20}});
        do
            player_draw(player);
        while (ui_next_frame_ms(player->ui) <= player->now_ms);
        note_cost(&worst, began);
        require(tick - years_world(player->ui, player->world)->tick < TICKS_PER_MINUTE, "arrival");
        player_type(player, "{Esc}");
    }
    free(keyframes);
    if (span > 0)
        print_worst(of_last_month ? "a moment of the last month" : "an older moment", worst);
}

static void measure_steps(struct player *player, const char *title)
{
    struct cost worst = {0};
    type_timed(player, "y", &worst);
    for (int32_t i = 0; i < 2 * STEPS; i++)
        type_timed(player, i < STEPS ? "{Left}" : "{Right}", &worst);
    player_type(player, "{Esc}");
    print_worst(title, worst);
}

static void measure_searches(struct player *player, struct past *past)
{
    struct cost names = {0};
    struct cost opening = {0};
    struct cost chronicle = {0};
    for (int32_t i = 0; i < COUNT_OF(searches); i++) {
        static struct subject_match matches[MATCHES];
        const struct cost began = read_cost();
        subject_search(past, player->world, searches[i], matches, MATCHES);
        note_cost(&names, began);
        type_timed(player, "c/", &opening);
        while (ui_next_frame_ms(player->ui) <= player->now_ms) {
            const struct cost frame_began = read_cost();
            player_draw(player);
            note_cost(&opening, frame_began);
        }
        for (const char *letter = searches[i]; *letter; letter++)
            type_timed(player, (char[]){*letter, '\0'}, &chronicle);
        type_timed(player, "{Enter}", &chronicle);
        player_type(player, "{Esc}{Esc}{Esc}");
    }
    print_worst("a search for a name", names);
    print_worst("opening a search, and each frame that indexes", opening);
    print_worst("a search of the chronicle", chronicle);
}

static void measure_interface(void)
{
    struct pool *pool = pool_create(pool_default_threads());
    struct keeper *keeper = keeper_open(
        &(struct keeper_options){.world = "old", .read_clock = clock_wall_ms, .pool = pool}, NULL);
    require(keeper != NULL, "opening");
    struct past *past = keeper_past(keeper);
    struct player *player = player_of_keeper(keeper);

    printf("%10s %10s  at the worst, with its frame at 120x40:\n", "wall ms", "CPU ms");
    measure_moments(player, past, true);
    measure_moments(player, past, false);
    measure_steps(player, "a step along the timeline");
    player_type(player, "v");
    measure_steps(player, "the same from afar");
    player_type(player, "v");
    measure_searches(player, past);
    player_finish(player);
    keeper_close(keeper);
    pool_free(pool);
}

/* The same month with a file and with none. */
static void measure_keeping(enum map_kind map)
{
    const int32_t days = map == MAP_REALM ? 3 : 30;
    setenv("THORP_THREADS", "1", 1);
    const struct cost kept = run(words_format("--world=new|--do=skip %dd", (int)days).text);
    struct world *world = world_create(SEED, map);
    world_advance(world, TICKS_PER_DAY);
    struct cost bare = {0};
    const struct cost began = read_cost();
    world_advance(world, days * TICKS_PER_DAY);
    note_cost(&bare, began);
    world_free(world);
    printf("%10.1f %10.1f  catching up with %d days on one thread\n", kept.wall_ms, kept.cpu_ms,
           (int)days);
    print_worst("those days with nothing kept", bare);
}

/* In a process of its own, so that the memory of one map is not counted for the next. */
static bool measure(enum map_kind map, int32_t days)
{
    printf("\n== a %s of %d days\n", map_rules[map].name, (int)days);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        measure_program(map, days);
        measure_interface();
        measure_keeping(map);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return (unlink("thorp/old.thorp") | unlink("thorp/new.thorp") | status) == 0;
}

int main(int count, char **arguments)
{
    const char *folder = enter_own_folder();
    if (count == 3)
        require(measure(strcmp(arguments[1], "realm") == 0 ? MAP_REALM : MAP_VALLEY,
                        (int32_t)strtol(arguments[2], NULL, 10)),
                arguments[1]);
    else
        require(measure(MAP_VALLEY, 365) && measure(MAP_REALM, 40), "both maps");
    return remove_own_folder(folder);
}
