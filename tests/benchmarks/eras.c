/* Lives through 30 real days of 100 valleys and a year of 10, or as many of each as the arguments
 * say, and reports the pace of the eras and what occurs. It fails if a target is missed. */
#include "thorp/sim/outlook.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 160001, MONTHS_MAX = 100, YEARS_MAX = 10, DAYS = 30, WEEKS = 52 };
enum { LOOK_TICKS = 10 * TICKS_PER_MINUTE, SAMPLES_MAX = 1000 };

struct samples {
    int32_t count;
    int64_t values[SAMPLES_MAX];
};

struct findings {
    struct samples starts[ERA_COUNT], launches, second_rounds;
    struct samples first_days, first_weeks, works_in_a_round, rounds;
    int64_t people[ERA_COUNT], towns[ERA_COUNT]; /* summed over every look */
    uint64_t crafts, goods, buildings, works;
};

static void add_sample(struct samples *samples, int64_t value)
{
    if (samples->count < SAMPLES_MAX)
        samples->values[samples->count++] = value;
}

static void look(struct findings *findings, const struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        findings->people[district->knowledge.era] += district->census.villagers;
        findings->towns[district->knowledge.era] += district->town.status == TOWN_LIVING;
        findings->crafts |= district->knowledge.used;
        for (enum good good = 0; good < GOOD_COUNT; good++)
            findings->goods |= district->town.goods[good].amount > 0 ? set_of(good) : 0;
        for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++)
            findings->buildings |= district->census.standing[kind] != NO_SLOT ? set_of(kind) : 0;
    }
}

static int32_t works_of_this_round(const struct world *world)
{
    int32_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct work *works = world->districts[i].works;
        for (const struct work *work = works; work < works + WORK_SLOTS; work++)
            count += work->id != ID_NONE && !work->ruined && work_is_finished(work);
    }
    return count;
}

/* How many of the first `count` spans of that length brought a first. */
static int32_t spans_with_a_first(const struct world *world, tick_t span, int32_t count)
{
    uint64_t spans = 0;
    for (int32_t i = 0; i < world->first_count; i++) {
        const tick_t at = world->firsts[i].tick / span;
        spans |= at < count ? set_of((int32_t)at) : 0;
    }
    return set_size(spans);
}

static void read_firsts(struct findings *findings, const struct world *world)
{
    for (const struct record *first = world->firsts; first < world->firsts + world->first_count;
         first++) {
        if (first->kind == RECORD_ERA_BEGAN)
            add_sample(&findings->starts[first->detail], first->tick);
        else if (first->kind == RECORD_LAUNCH)
            add_sample(&findings->launches, first->tick);
        else if (first->kind == RECORD_ROUND_BEGAN)
            add_sample(&findings->second_rounds, first->tick);
        else if (first->kind == RECORD_WORK_FINISHED)
            findings->works |= set_of(first->detail);
    }
}

static void live_until(struct findings *findings, struct world *world, tick_t until)
{
    while (world->tick < until) {
        const enum era era = world_era(world);
        world_advance(world, LOOK_TICKS);
        look(findings, world);
        if (era != ERA_GREEN && world_era(world) == ERA_GREEN)
            add_sample(&findings->works_in_a_round, works_of_this_round(world));
    }
}

/* A valley goes on until its starship has left, so that slow ones count towards the median too. */
static void live(struct findings *findings, uint64_t seed, bool for_a_year)
{
    enum { PATIENCE_DAYS = 45 };
    struct world *world = world_create(seed, MAP_VALLEY);
    live_until(findings, world, DAYS * TICKS_PER_DAY);
    add_sample(&findings->first_days, spans_with_a_first(world, TICKS_PER_DAY, DAYS));
    while (world->round.launched == TICK_NEVER && world->tick < PATIENCE_DAYS * TICKS_PER_DAY)
        live_until(findings, world, world->tick + TICKS_PER_HOUR);
    if (for_a_year) {
        live_until(findings, world, TICKS_PER_YEAR);
        add_sample(&findings->first_weeks, spans_with_a_first(world, TICKS_PER_WEEK, WEEKS));
        add_sample(&findings->rounds, world->round.number);
    }
    read_firsts(findings, world);
    world_free(world);
}

static int compare_values(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static int64_t percentile(struct samples *samples, int32_t percent)
{
    qsort(samples->values, (size_t)samples->count, sizeof samples->values[0], compare_values);
    return samples->values[(samples->count - 1) * percent / 100];
}

static void report_start(const char *what, struct samples *ticks)
{
    printf("%-12s %3d", what, ticks->count);
    for (int32_t percent = 0; ticks->count > 0 && percent <= 100; percent += 50)
        printf("  %-20s", span_describe(percentile(ticks, percent)).text);
}

/* The median must lie in the range. */
static bool report_spread(const char *what, struct samples *samples, int64_t least, int64_t most)
{
    if (samples->count == 0)
        return true;
    const int64_t median = percentile(samples, 50);
    const bool met = median >= least && median <= most;
    printf("%-42s least %3" PRId64 ", median %3" PRId64 ", most %3" PRId64 "%s\n", what,
           percentile(samples, 0), median, percentile(samples, 100), met ? "" : "  MISSED");
    return met;
}

static bool report_count(const char *what, int32_t count, int32_t wanted)
{
    printf("%-42s %d of %d%s\n", what, count, wanted, count == wanted ? "" : "  MISSED");
    return count == wanted;
}

static bool report(struct findings *findings, int32_t valleys)
{
    printf("%-12s %3s  %-20s  %-20s  %-20s  people in a town\n", "from", "of", "earliest", "median",
           "latest");
    add_sample(&findings->starts[ERA_TIMBER], 0);
    for (enum era era = 0; era < ERA_COUNT; era++) {
        report_start(era_names[era], &findings->starts[era]);
        printf("  %" PRId64 " of %d\n", findings->people[era] / max64(1, findings->towns[era]),
               era_rules[era].villagers);
    }
    report_start("the launch", &findings->launches);
    putchar('\n');
    report_start("next round", &findings->second_rounds);
    putchar('\n');
    bool met = report_count("crafts used", set_size(findings->crafts), CRAFT_END - CRAFT_FIRST);
    met &= report_count("goods made", set_size(findings->goods), GOOD_COUNT);
    met &= report_count("kinds of building raised", set_size(findings->buildings), BUILDING_COUNT);
    met &= report_count("kinds of great work finished", set_size(findings->works), WORK_KIND_COUNT);
    met &= report_count("valleys whose starship left", findings->launches.count, valleys);
    met &= report_spread("great works in a round", &findings->works_in_a_round, 5, 8);
    met &= report_spread("days of the first 30 with a first", &findings->first_days, 26, DAYS);
    met &= report_spread("weeks of the first year with a first", &findings->first_weeks, 40, WEEKS);
    met &= report_spread("rounds begun in a year", &findings->rounds, 2, INT64_MAX);
    return met;
}

static int32_t argument(int count, char **arguments, int place, int32_t most)
{
    return count > place ? (int32_t)clamp64(strtol(arguments[place], NULL, 10), 0, most) : most;
}

int main(int count, char **arguments)
{
    static struct findings findings;
    const int32_t valleys = max32(1, argument(count, arguments, 1, MONTHS_MAX));
    const int32_t years = min32(valleys, argument(count, arguments, 2, YEARS_MAX));
    for (int32_t valley = 0; valley < valleys; valley++)
        live(&findings, FIRST_SEED + (uint64_t)valley, valley < years);
    printf("%d valleys of %d days, %d of them for a year\n", valleys, DAYS, years);
    return report(&findings, valleys) ? EXIT_SUCCESS : EXIT_FAILURE;
}
