/* Lives through 30 real days of 100 valleys, or as many as the argument says, and reports whether
 * they stay varied and alive. It fails if they do not. */
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 88001, VALLEYS_MAX = 100, DAYS = 30, LOOK_TICKS = 2 * TICKS_PER_MINUTE };

struct survey {
    uint64_t states, buildings, fortunes, records;
    int64_t villagers, looks;
    tick_t longest_empty;
    /* For each valley, over its last week: */
    int64_t upheavals[VALLEYS_MAX], rebuildings[VALLEYS_MAX], plots_changed[VALLEYS_MAX],
        trees_changed[VALLEYS_MAX], bytes_grown[VALLEYS_MAX];
};

static int32_t look(struct survey *survey, const struct world *world)
{
    int32_t villagers = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        villagers += district->census.villagers;
        survey->fortunes |= UINT64_C(1) << district->town.fortune;
        for (int32_t state = 0; state < STATE_COUNT; state++)
            survey->states |= (uint64_t)(district->census.in_state[state] != 0) << state;
        for (int32_t kind = 0; kind < BUILDING_COUNT; kind++)
            survey->buildings |= (uint64_t)(district->census.standing[kind] != NO_SLOT) << kind;
    }
    survey->villagers += villagers;
    survey->looks++;
    return villagers;
}

static void live_until(struct survey *survey, struct world *world, tick_t until)
{
    for (tick_t empty = 0; world->tick < until;) {
        world_advance(world, LOOK_TICKS);
        empty = look(survey, world) ? 0 : empty + LOOK_TICKS;
        survey->longest_empty = max64(survey->longest_empty, empty);
    }
}

static int64_t count_records(const struct world *world, enum record_kind kind)
{
    int64_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        count += world->districts[i].tally.records[kind];
    return count;
}

static int64_t count_upheavals(const struct world *world)
{
    return count_records(world, RECORD_TOWN_FOUNDED) + count_records(world, RECORD_TOWN_RESETTLED) +
           count_records(world, RECORD_TOWN_FELL);
}

static int64_t saved_size(const struct world *world)
{
    const struct bytes bytes = world_save(world);
    free(bytes.data);
    return (int64_t)bytes.size;
}

static bool look_alike(const struct building *a, const struct building *b)
{
    return a->status == b->status &&
           (a->status == STATUS_VACANT ||
            (a->kind == b->kind && a->level == b->level && a->roof == b->roof));
}

static void compare_weeks(struct survey *survey, int32_t valley, const struct world *before,
                          const struct world *after)
{
    survey->upheavals[valley] = count_upheavals(after) - count_upheavals(before);
    survey->rebuildings[valley] =
        count_records(after, RECORD_REBUILT) - count_records(before, RECORD_REBUILT);
    survey->bytes_grown[valley] = saved_size(after) - saved_size(before);
    for (int32_t i = 0; i < after->land->district_count; i++) {
        const struct district *then = &before->districts[i];
        const struct district *now = &after->districts[i];
        for (int32_t plot = 0; plot < PLOT_MAX; plot++)
            survey->plots_changed[valley] +=
                !look_alike(&then->buildings[plot], &now->buildings[plot]);
        for (int32_t slot = 0; slot < SPOT_MAX; slot++)
            survey->trees_changed[valley] += (then->trees[slot].status == TREE_GROWING) !=
                                             (now->trees[slot].status == TREE_GROWING);
    }
}

static void live_a_month(struct survey *survey, int32_t valley)
{
    struct world *world = world_create(FIRST_SEED + (uint64_t)valley, MAP_VALLEY);
    live_until(survey, world, DAYS * TICKS_PER_DAY - TICKS_PER_WEEK);
    struct world *week_before = world_copy(world);
    live_until(survey, world, DAYS * TICKS_PER_DAY);
    compare_weeks(survey, valley, week_before, world);
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++)
        survey->records |= (uint64_t)(count_records(world, kind) > 0) << kind;
    world_free(week_before);
    world_free(world);
}

static int compare_counts(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static int64_t median(int64_t *counts, int32_t valleys)
{
    qsort(counts, (size_t)valleys, sizeof *counts, compare_counts);
    return counts[valleys / 2];
}

static bool report(const char *what, int64_t value, int64_t least, int64_t most)
{
    const bool met = value >= least && value <= most;
    printf("%-52s %6" PRId64 "%s\n", what, value, met ? "" : "  MISSED");
    return met;
}

int main(int count, char **arguments)
{
    enum { UNAIDED_RECORDS = RECORD_LINE_FOUNDED }; /* the kinds from here on need a player */
    const int32_t valleys =
        count > 1 ? (int32_t)clamp64(strtol(arguments[1], NULL, 10), 1, VALLEYS_MAX) : VALLEYS_MAX;
    struct survey survey = {0};
    for (int32_t valley = 0; valley < valleys; valley++)
        live_a_month(&survey, valley);
    printf("%d valleys of %d days\n", valleys, DAYS);
    bool met = report("states seen", set_size(survey.states), STATE_COUNT, STATE_COUNT);
    met &= report("kinds of building seen", set_size(survey.buildings), BUILDING_COUNT,
                  BUILDING_COUNT);
    met &= report("fortunes seen", set_size(survey.fortunes), FORTUNE_COUNT, FORTUNE_COUNT);
    met &=
        report("kinds of record seen", set_size(survey.records), UNAIDED_RECORDS, UNAIDED_RECORDS);
    met &= report("mean population", survey.villagers / max64(1, survey.looks), 65, 100);
    met &= report("longest that any was empty, in minutes", survey.longest_empty / TICKS_PER_MINUTE,
                  0, 59);
    met &= report("last week, median: foundings and falls", median(survey.upheavals, valleys), 1,
                  INT64_MAX);
    met &=
        report("last week, median: rebuildings", median(survey.rebuildings, valleys), 1, INT64_MAX);
    met &= report("last week, median: plots that look different",
                  median(survey.plots_changed, valleys), 20, INT64_MAX);
    met &= report("last week, median: trees come or gone", median(survey.trees_changed, valleys),
                  50, INT64_MAX);
    met &= report("last week, median: bytes that a snapshot grew by",
                  median(survey.bytes_grown, valleys), INT64_MIN, 1000);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
