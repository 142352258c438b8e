/* Lives through 30 real days of 100 valleys, or as many as the argument says, and reports whether
 * they stay varied and alive. It fails if they do not. */
#include "dealings.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 88001, VALLEYS_MAX = 100, DAYS = 30, LOOK_TICKS = 2 * TICKS_PER_MINUTE };

struct findings {
    uint64_t states, fortunes;
    bool records[RECORD_KIND_COUNT];
    struct dealings dealings[VALLEYS_MAX];
    int64_t villagers, looks;
    tick_t longest_empty;
    /* For each valley, over its last week: */
    int64_t upheavals[VALLEYS_MAX], rebuildings[VALLEYS_MAX], plots_changed[VALLEYS_MAX],
        trees_changed[VALLEYS_MAX], bytes_grown[VALLEYS_MAX];
};

static int32_t look(struct findings *findings, const struct world *world)
{
    int32_t villagers = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        villagers += district->census.villagers;
        findings->fortunes |= UINT64_C(1) << district->town.fortune;
        for (int32_t state = 0; state < STATE_COUNT; state++)
            findings->states |= (uint64_t)(district->census.in_state[state] != 0) << state;
    }
    findings->villagers += villagers;
    findings->looks++;
    return villagers;
}

static void live_until(struct findings *findings, int32_t valley, struct world *world, tick_t until)
{
    for (tick_t empty = 0; world->tick < until;) {
        world_advance(world, LOOK_TICKS);
        dealings_look(&findings->dealings[valley], world);
        empty = look(findings, world) ? 0 : empty + LOOK_TICKS;
        findings->longest_empty = max64(findings->longest_empty, empty);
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

static void compare_weeks(struct findings *findings, int32_t valley, const struct world *before,
                          const struct world *after)
{
    findings->upheavals[valley] = count_upheavals(after) - count_upheavals(before);
    findings->rebuildings[valley] =
        count_records(after, RECORD_REBUILT) - count_records(before, RECORD_REBUILT);
    findings->bytes_grown[valley] = saved_size(after) - saved_size(before);
    for (int32_t i = 0; i < after->land->district_count; i++) {
        const struct district *then = &before->districts[i];
        const struct district *now = &after->districts[i];
        for (int32_t plot = 0; plot < PLOT_MAX; plot++)
            findings->plots_changed[valley] +=
                !look_alike(&then->buildings[plot], &now->buildings[plot]);
        for (int32_t slot = 0; slot < SPOT_MAX; slot++)
            findings->trees_changed[valley] += (then->trees[slot].status == TREE_GROWING) !=
                                               (now->trees[slot].status == TREE_GROWING);
    }
}

static void live_a_month(struct findings *findings, int32_t valley)
{
    struct world *world = world_create(FIRST_SEED + (uint64_t)valley, MAP_VALLEY);
    live_until(findings, valley, world, DAYS * TICKS_PER_DAY - TICKS_PER_WEEK);
    struct world *week_before = world_copy(world);
    live_until(findings, valley, world, DAYS * TICKS_PER_DAY);
    compare_weeks(findings, valley, week_before, world);
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++)
        findings->records[kind] |= count_records(world, kind) > 0;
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

/* Names each as it counts it. */
static int32_t count_unseen(const struct findings *findings)
{
    static const bool needs_a_player_or_longer[RECORD_KIND_COUNT] = {
        [RECORD_LINE_FOUNDED] = true,
        [RECORD_LINE_ENDED] = true,
        [RECORD_TREE_LOST] = true,
        [RECORD_WONDER] = true,
        [RECORD_CATCH] = true,
        [RECORD_ROUND_BEGAN] = true,
        [RECORD_RELIC] = true,
        [RECORD_SHIP_WORD] = true,
        [RECORD_CARRIED] = true,
        [RECORD_WONDER_RECALLED] = true,
        [RECORD_WISH_GRANTED] = true,
        [RECORD_HEIR] = true,
        [RECORD_STONE_RAISED] = true,
        [RECORD_TREE_GREW] = true,
        [RECORD_COMPANION_LEARNED] = true,
    };
    int32_t unseen = 0;
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        if (findings->records[kind] || needs_a_player_or_longer[kind])
            continue;
        printf("never seen: %s\n", record_kind_names[kind]);
        unseen++;
    }
    return unseen;
}

int main(int count, char **arguments)
{
    const int32_t valleys =
        count > 1 ? (int32_t)clamp64(strtol(arguments[1], NULL, 10), 1, VALLEYS_MAX) : VALLEYS_MAX;
    static struct findings findings;
    for (int32_t valley = 0; valley < valleys; valley++)
        live_a_month(&findings, valley);
    printf("%d valleys of %d days\n", valleys, DAYS);
    bool met = report("states seen", set_size(findings.states), STATE_COUNT, STATE_COUNT);
    met &= report("fortunes seen", set_size(findings.fortunes), FORTUNE_COUNT, FORTUNE_COUNT);
    met &= report("kinds of record never seen", count_unseen(&findings), 0, 0);
    met &= report("mean population", findings.villagers / max64(1, findings.looks), 110, 160);
    met &= report("longest that any was empty, in minutes",
                  findings.longest_empty / TICKS_PER_MINUTE, 0, 59);
    met &=
        report("last week, median: foundings and falls", median(findings.upheavals, valleys), 0, 2);
    met &= report("last week, median: rebuildings", median(findings.rebuildings, valleys), 1,
                  INT64_MAX);
    met &= report("last week, median: plots that look different",
                  median(findings.plots_changed, valleys), 20, INT64_MAX);
    met &= report("last week, median: trees come or gone", median(findings.trees_changed, valleys),
                  50, INT64_MAX);
    met &= report("last week, median: bytes that a snapshot grew by",
                  median(findings.bytes_grown, valleys), INT64_MIN, 5000);
    met &= dealings_report(findings.dealings, valleys, report);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
