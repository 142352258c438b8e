/* A full valley, with the real OpenSSH client on loopback: what a visitor costs, and how long they
 * wait. The clients and their terminals run on the same cores as the host.
 *
 *     hosting [VISITORS [BUSY [SECONDS]]]      by default 200, 20 and 20
 */
#include "host/hosted.h"
#include "timing.h"

#include "thorp/base/memory.h"

#include <string.h>
#include <unistd.h>

enum {
    COLUMNS = 120,
    ROWS = 40,
    TRIALS = 9,
    KEY_EVERY_MS = 200,
    TRIAL_MOST_MS = 20000,
    HIDDEN_AFTER_MS = 3000,
    NAP_US = 5000,
    NEAR_CELLS = 2,
};

struct sitter {
    struct pty *pty;
    pid_t game, connection;
    int32_t saplings_before;
    bool has_seen;
};

static struct {
    int32_t wanted, busy, seconds;
    int32_t count;
    struct sitter *sitters; /* the busy ones first */
    struct point centre;
    int64_t keys_typed, next_key_ms;
} crowd;

/* What every visitor is waited on to see. */
struct sight {
    bool (*shows)(struct sitter *sitter, const struct sight *sight);
    char text[32];
    struct point cell;
};

/* Each busy visitor roams to and fro, with five keys a second. */
static void keep_busy(void)
{
    if (pty_now_ms() < crowd.next_key_ms)
        return;
    crowd.next_key_ms = pty_now_ms() + KEY_EVERY_MS;
    crowd.keys_typed++;
    for (int32_t i = 0; i < min32(crowd.busy, crowd.count); i++)
        pty_type(crowd.sitters[i].pty, (crowd.keys_typed + i) / 8 % 2 ? PTY_LEFT : PTY_RIGHT);
}

/* Reads every terminal once. Returns whether all of them have shown the sight, if there is one. */
static bool serve_all(const struct sight *sight)
{
    bool all = true;
    keep_busy();
    for (struct sitter *sitter = crowd.sitters; sitter < crowd.sitters + crowd.count; sitter++) {
        if (pty_read(sitter->pty, 0) && sight && !sitter->has_seen)
            sitter->has_seen = sight->shows(sitter, sight);
        pty_forget_output(sitter->pty);
        all &= sitter->has_seen;
    }
    usleep(NAP_US);
    return all;
}

static void serve_for(int64_t duration_ms)
{
    for (const int64_t end_ms = pty_now_ms() + duration_ms; pty_now_ms() < end_ms;)
        serve_all(NULL);
}

static bool has_anybody_seen(void)
{
    for (int32_t i = crowd.busy; i < crowd.count; i++) {
        if (crowd.sitters[i].has_seen)
            return true;
    }
    return false;
}

/* Returns the time that it took, or -1 if nobody saw it, as with a sapling behind a crown. */
static int64_t wait_until_all_see(const struct sight *sight, int64_t start_ms)
{
    for (int32_t i = 0; i < crowd.count; i++)
        crowd.sitters[i].has_seen = false;
    while (!serve_all(sight)) {
        if (pty_now_ms() - start_ms > HIDDEN_AFTER_MS && !has_anybody_seen())
            return -1;
        require(pty_now_ms() - start_ms < TRIAL_MOST_MS, "everybody sees it");
    }
    return pty_now_ms() - start_ms;
}

static int compare_times(const void *a, const void *b)
{
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

static void print_times(const char *title, int64_t *times_ms, const char *target)
{
    qsort(times_ms, TRIALS, sizeof *times_ms, compare_times);
    require(times_ms[0] >= 0, title);
    printf("%-34s%5d ms, at worst %d (%s)\n", title, (int)times_ms[TRIALS / 2],
           (int)times_ms[TRIALS - 1], target);
}

/* Returns the time from starting ssh to the picture. */
static int64_t bring_in(void)
{
    char name[16];
    char centre[32];
    snprintf(name, sizeof name, "friend%d", crowd.count);
    snprintf(centre, sizeof centre, "--center=%d,%d", crowd.centre.x, crowd.centre.y);
    require(shell_format("./as %s call %s", name, name).status == 0, "a name is picked");
    serve_all(NULL);
    const int64_t start_ms = pty_now_ms();
    struct sitter sitter = {
        .pty = hosted_ssh((struct pty_options){
            .arguments = PTY_LIST(name, "-t", "play", centre), .width = COLUMNS, .height = ROWS})};
    while (!pty_read(sitter.pty, 0) || !pty_find(sitter.pty, PICTURE, NULL)) {
        require(pty_now_ms() - start_ms < TRIAL_MOST_MS, "the picture comes");
        serve_all(NULL);
    }
    const int64_t wait_ms = pty_now_ms() - start_ms;
    sitter.game = hosted_newest_game();
    sitter.connection = hosted_newest_connection();
    crowd.sitters[crowd.count++] = sitter;
    return wait_ms;
}

/* The first number after that word in one of the process's files. */
static double process_number(pid_t process, const char *file_name, const char *word)
{
    char text[2048];
    snprintf(text, sizeof text, "/proc/%d/%s", process, file_name);
    FILE *file = fopen(text, "r");
    require(file, "the process still runs");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return strtod(strstr(text, word) + strlen(word), NULL);
}

/* For one idle visitor: their game, their connection, and their share of the listener. */
struct costs {
    double game, connection, listener;
};

static struct costs read_costs(const char *file_name, const char *word, double unit)
{
    const double idle = crowd.count - crowd.busy;
    struct costs costs = {.listener = process_number(hosted_listener(), file_name, word) /
                                      crowd.count / unit};
    for (int32_t i = crowd.busy; i < crowd.count; i++) {
        costs.game += process_number(crowd.sitters[i].game, file_name, word) / idle / unit;
        costs.connection +=
            process_number(crowd.sitters[i].connection, file_name, word) / idle / unit;
    }
    return costs;
}

static void print_costs(const char *title, struct costs costs, const char *unit)
{
    printf("%-34s%5.2f%s: game %.2f, connection %.2f, listener %.2f\n", title,
           costs.game + costs.connection + costs.listener, unit, costs.game, costs.connection,
           costs.listener);
}

static void measure_costs(void)
{
    const double percent_ns = crowd.seconds * 1e7;
    const struct costs before = read_costs("schedstat", "", percent_ns);
    serve_for(INT64_C(1000) * crowd.seconds);
    const struct costs after = read_costs("schedstat", "", percent_ns);
    print_costs("an idle visitor's memory", read_costs("smaps_rollup", "Pss:", 1024), " MiB (4)");
    print_costs("an idle visitor's share of a core",
                (struct costs){after.game - before.game, after.connection - before.connection,
                               after.listener - before.listener},
                "% (0.3)");
}

static bool shows_text(struct sitter *sitter, const struct sight *sight)
{
    return pty_find(sitter->pty, sight->text, NULL);
}

/* Each line is typed by another visitor, whose own screen counts too. */
static int64_t time_chat(int32_t trial)
{
    struct sight sight = {.shows = shows_text};
    struct pty *speaker = crowd.sitters[crowd.count - 1 - trial % (crowd.count - crowd.busy)].pty;
    snprintf(sight.text, sizeof sight.text, "line-%d-of-chat", trial);
    pty_type(speaker, "w");
    serve_for(INT64_C(2) * KEY_EVERY_MS + INT64_C(23) * trial);
    pty_type(speaker, sight.text);
    const int64_t start_ms = pty_now_ms();
    pty_type(speaker, "\r" PTY_ESCAPE);
    return wait_until_all_see(&sight, start_ms);
}

static int32_t count_saplings(struct pty *pty, struct point near)
{
    int32_t count = 0;
    for (int32_t y = -NEAR_CELLS; y <= NEAR_CELLS; y++) {
        for (int32_t x = -NEAR_CELLS; x <= NEAR_CELLS; x++) {
            const uint32_t glyph = pty_cell(pty, point_offset(near, x, y)).glyph;
            count += glyph == U'♣' || glyph == U'↑';
        }
    }
    return count;
}

static bool shows_sapling(struct sitter *sitter, const struct sight *sight)
{
    const bool looks_elsewhere = sitter < crowd.sitters + crowd.busy;
    const int32_t count = count_saplings(sitter->pty, sight->cell);
    /* One that was counted may since have grown up, or been hidden by a passer-by. */
    sitter->saplings_before = min32(sitter->saplings_before, count);
    return looks_elsewhere || count > sitter->saplings_before;
}

/* The time includes the start of the thorp that plants it. Spots are tried along rows that are well
 * below the cursors. */
static int64_t time_tree(int32_t *spot)
{
    for (;; ++*spot) {
        const struct point offset = {*spot % 20 * 5 - 48, 3 + *spot / 20 * 2};
        require(offset.y < ROWS / 2 - 2 * NEAR_CELLS, "there is room for a tree");
        const struct sight sight = {.shows = shows_sapling,
                                    .cell = point_offset(offset, COLUMNS / 2, ROWS / 2 - 1)};
        serve_all(NULL);
        for (int32_t i = 0; i < crowd.count; i++)
            crowd.sitters[i].saplings_before = count_saplings(crowd.sitters[i].pty, sight.cell);
        const int64_t start_ms = pty_now_ms();
        if (shell_format("thorp --do 'tree %d %d'", crowd.centre.x + offset.x,
                         crowd.centre.y + offset.y)
                .status != 0)
            continue;
        const int64_t wait_ms = wait_until_all_see(&sight, start_ms);
        if (wait_ms >= 0)
            return wait_ms;
    }
}

static void grow_valley(void)
{
    shell_output("rm " WORLD_FILE "; thorp --new --seed 7 --dump=status >/dev/null && "
                 "thorp --do 'skip 8h' --dump=status --json | sed 's/.*\"towns\": \\[//' | "
                 "grep -oE '\"[xy]\": [0-9]+' >places");
    crowd.centre = (struct point){(int32_t)shell_number("sed -n '1s/.* //p' places"),
                                  (int32_t)shell_number("sed -n '2s/.* //p' places")};
}

static void measure(void **state)
{
    (void)state;
    grow_valley();
    hosted_start("connections=400 address=400 arrivals=10000 newcomers=400", "");
    int64_t times_ms[TRIALS] = {0};
    while (crowd.count < crowd.wanted) {
        const int32_t trial = crowd.count % TRIALS;
        times_ms[trial] = bring_in();
    }
    printf("%d visitors at %dx%d, %d of them busy; targets are in brackets\n", crowd.count, COLUMNS,
           ROWS, crowd.busy);
    print_times("from starting ssh to the picture", times_ms, "150");
    serve_for(INT64_C(500) * crowd.seconds);
    measure_costs();
    for (int32_t trial = 0, spot = 0; trial < TRIALS; trial++, spot++)
        times_ms[trial] = time_tree(&spot);
    print_times("a tree, until all see it", times_ms, "500");
    for (int32_t trial = 0; trial < TRIALS; trial++)
        times_ms[trial] = time_chat(trial);
    print_times("a line of chat, until all see it", times_ms, "500");
}

static int32_t number_or(int32_t usual, int count, char **arguments, int index)
{
    return index < count ? (int32_t)strtol(arguments[index], NULL, 10) : usual;
}

int main(int count, char **arguments)
{
    crowd.wanted = number_or(200, count, arguments, 1);
    crowd.busy = number_or(crowd.wanted / 10, count, arguments, 2);
    crowd.seconds = number_or(20, count, arguments, 3);
    require(crowd.wanted >= TRIALS && crowd.wanted <= 300 && crowd.busy >= 0 &&
                crowd.busy < crowd.wanted - 1 && crowd.seconds > 0,
            "from 9 to 300 visitors, at least two of them idle");
    crowd.sitters = memory_allocate((size_t)crowd.wanted, sizeof *crowd.sitters);
    setvbuf(stdout, NULL, _IOLBF, 0);
    const struct CMUnitTest runs[] = {hosted_test(measure)};
    const int status = hosted_check_tools();
    return status ? status : cmocka_run_group_tests(runs, NULL, NULL);
}
