/* What the real program costs while it sits there, beside cmatrix and cbonsai if they are
 * installed. All run at once, each on a pseudo-terminal of its own, so that they share the
 * machine's noise. The argument is for how many seconds, by default a day of the world. It reads
 * /proc. */
#include "cli/absence.h"
#include "timing.h"

#include "thorp/cli/clock.h"
#include "thorp/sim/calendar.h"
#include "thorp/sim/world.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    FRAME_BYTES = 256, /* more than any of them sends to set a terminal up */
    START_MS = 400,    /* each has the machine to itself for its first frame */
    SETTLE_MS = 3000,
    USUAL_COLUMNS = 120,
    USUAL_ROWS = 40,
};

static const struct sitter {
    const char *title;
    const char *world;   /* for thorp */
    const char *program; /* or another */
    const char *options[2];
    enum map_kind map;
    tick_t away;
    uint64_t steam_seed; /* of a valley in the steam era; otherwise it is a day old */
    bool stormy;
    uint16_t columns, rows;
} sitters[] = {
    {.title = "a valley in steam, 7", .world = "steam1", .map = MAP_VALLEY, .steam_seed = 7},
    {.title = "a valley in steam, 88001",
     .world = "steam2",
     .map = MAP_VALLEY,
     .steam_seed = 88001},
    {.title = "a valley in steam, 88002",
     .world = "steam3",
     .map = MAP_VALLEY,
     .steam_seed = 88002},
    {.title = "a valley in steam, 88003",
     .world = "steam4",
     .map = MAP_VALLEY,
     .steam_seed = 88003},
    {.title = "a valley in steam, 88004",
     .world = "steam5",
     .map = MAP_VALLEY,
     .steam_seed = 88004},
    {.title = "a valley in steam, 88005",
     .world = "steam6",
     .map = MAP_VALLEY,
     .steam_seed = 88005},
    {.title = "a valley a day old", .world = "valley", .map = MAP_VALLEY},
    {.title = "the same, under its digest",
     .world = "digest",
     .map = MAP_VALLEY,
     .away = TICKS_PER_HOUR},
    {.title = "the same, at 240x67",
     .world = "large",
     .map = MAP_VALLEY,
     .columns = 240,
     .rows = 67},
    {.title = "the same, from a storm on", .world = "storm", .map = MAP_VALLEY, .stormy = true},
    {.title = "a realm", .world = "realm", .map = MAP_REALM},
    {.title = "cmatrix", .program = "cmatrix"},
    {.title = "cbonsai -l -i", .program = "/usr/games/cbonsai", .options = {"-l", "-i"}},
};

enum { SITTER_COUNT = COUNT_OF(sitters) };

struct spending {
    double cpu_ms, bytes, wakeups;
};

struct sitting {
    pid_t process;
    int terminal; /* or -1 once the program has ended */
    double bytes, started_ms, first_frame_ms;
};

static double read_status(pid_t process, const char *field)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)process);
    FILE *file = fopen(line, "r");
    require(file != NULL, line);
    double value = 0;
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, field, strlen(field)) == 0)
            value = strtod(line + strlen(field), NULL);
    }
    fclose(file);
    return value;
}

static struct spending read_spending(const struct sitting *sitting)
{
    clockid_t clock = 0;
    require(clock_getcpuclockid(sitting->process, &clock) == 0, "reading CPU time");
    return (struct spending){read_milliseconds(clock), sitting->bytes,
                             read_status(sitting->process, "voluntary_ctxt_switches:")};
}

/* The age of a valley whose first town has had steam for a day. */
static tick_t steam_age(uint64_t seed)
{
    struct world *world = world_create(seed, MAP_VALLEY);
    while (world->districts[world->land->first_district].knowledge.era != ERA_STEAM) {
        world_advance(world, TICKS_PER_HOUR);
        require(world->tick < TICKS_PER_YEAR, "reaching the steam era");
    }
    const tick_t age = world->tick + TICKS_PER_DAY;
    world_free(world);
    return age;
}

static void make_world(const struct sitter *sitter)
{
    const uint64_t seed = sitter->steam_seed ? sitter->steam_seed : ABSENCE_SEED;
    tick_t age = sitter->steam_seed ? steam_age(seed) : TICKS_PER_DAY;
    const struct land land = {.seed = seed, .country.climate = climate_of_seed(seed)};
    while (sitter->stormy && calendar_weather(&land, age) != WEATHER_STORM)
        age++;
    require(absence_make_from_seed(sitter->world, seed, sitter->map, age, sitter->away),
            sitter->title);
}

static void remove_world(const struct sitter *sitter)
{
    char path[64];
    snprintf(path, sizeof path, "thorp/%s.thorp", sitter->world);
    unlink(path);
}

static void become(const struct sitter *sitter, const char *device)
{
    const struct winsize size = {.ws_col = sitter->columns ? sitter->columns : USUAL_COLUMNS,
                                 .ws_row = sitter->rows ? sitter->rows : USUAL_ROWS};
    setsid();
    const int terminal = open(device, O_RDWR);
    ioctl(terminal, TIOCSWINSZ, &size);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(terminal, standard);
    if (sitter->program)
        execlp(sitter->program, sitter->program, sitter->options[0], sitter->options[1], NULL);
    else
        execl(THORP_PATH, "thorp", "--color=256", "--world", sitter->world, NULL);
    _exit(EXIT_FAILURE);
}

static struct sitting start(const struct sitter *sitter)
{
    struct sitting sitting = {.terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    require(sitting.terminal >= 0 && grantpt(sitting.terminal) == 0 &&
                unlockpt(sitting.terminal) == 0,
            "opening a pseudo-terminal");
    sitting.started_ms = read_milliseconds(CLOCK_MONOTONIC);
    sitting.process = fork();
    require(sitting.process >= 0, sitter->title);
    if (sitting.process == 0)
        become(sitter, ptsname(sitting.terminal));
    return sitting;
}

static void take_output(struct sitting *sitting)
{
    char bytes[BUFSIZ];
    const ssize_t count = read(sitting->terminal, bytes, sizeof bytes);
    if (count <= 0) {
        close(sitting->terminal);
        sitting->terminal = -1;
        return;
    }
    if (sitting->bytes < FRAME_BYTES)
        sitting->first_frame_ms = read_milliseconds(CLOCK_MONOTONIC) - sitting->started_ms;
    sitting->bytes += (double)count;
}

static void watch(struct sitting *sittings, int32_t count, int64_t duration_ms)
{
    const int64_t end_ms = clock_steady_ms() + duration_ms;
    for (int64_t left_ms = duration_ms; left_ms > 0; left_ms = end_ms - clock_steady_ms()) {
        struct pollfd watched[SITTER_COUNT];
        for (int32_t i = 0; i < count; i++)
            watched[i] = (struct pollfd){.fd = sittings[i].terminal, .events = POLLIN};
        poll(watched, (nfds_t)count, (int)left_ms);
        for (int32_t i = 0; i < count; i++) {
            if (watched[i].revents)
                take_output(&sittings[i]);
        }
    }
}

static void report(const struct sitter *sitter, const struct sitting *sitting,
                   struct spending before, double seconds)
{
    if (sitting->terminal < 0) {
        require(sitter->program != NULL, sitter->title);
        printf("%-28s is not installed\n", sitter->title);
        return;
    }
    const struct spending after = read_spending(sitting);
    printf("%-28s %7.3f %7.1f %10.1f %9.1f %15.1f\n", sitter->title,
           (after.cpu_ms - before.cpu_ms) / seconds / 10,
           (after.bytes - before.bytes) / seconds / 1e3, (after.wakeups - before.wakeups) / seconds,
           read_status(sitting->process, "VmHWM:") / 1024, sitting->first_frame_ms);
}

int main(int count, char **arguments)
{
    const int64_t duration_ms =
        count > 1 ? 1000 * strtoll(arguments[1], NULL, 10) : DAY_TICKS * TICK_MILLISECONDS;
    require(duration_ms > 0, "the argument is a number of seconds");
    const char *folder = enter_own_folder();
    setenv("TERM", "xterm-256color", 1);

    struct sitting sittings[SITTER_COUNT];
    for (int32_t i = 0; i < SITTER_COUNT; i++) {
        if (sitters[i].world)
            make_world(&sitters[i]);
        sittings[i] = start(&sitters[i]);
        watch(sittings, i + 1, START_MS);
    }
    watch(sittings, SITTER_COUNT, SETTLE_MS);
    struct spending before[SITTER_COUNT];
    for (int32_t i = 0; i < SITTER_COUNT; i++)
        before[i] = read_spending(&sittings[i]);
    watch(sittings, SITTER_COUNT, duration_ms);

    printf("%-28s %7s %7s %10s %9s %15s\n", "120x40, 256 colours", "CPU %", "kB/s", "wakeups/s",
           "peak MiB", "first frame ms");
    for (int32_t i = 0; i < SITTER_COUNT; i++)
        report(&sitters[i], &sittings[i], before[i], (double)duration_ms / 1e3);
    for (int32_t i = 0; i < SITTER_COUNT; i++) {
        kill(sittings[i].process, SIGKILL);
        waitpid(sittings[i].process, NULL, 0);
        if (sitters[i].world)
            remove_world(&sitters[i]);
    }
    return remove_own_folder(folder);
}
