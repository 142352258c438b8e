#include "thorp/store/verification.h"

#include "keeper/parts.h"

#include "thorp/base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LANES = 16 /* spans in hand at once */, SLICES_A_ROUND = 2 };

/* A span that is being lived, and where it should lead. It is idle without a world. */
struct span_check {
    struct timeline timeline;
    tick_t end;
    uint64_t hash;
    bool has_arrived;
};

/* Only the caller's thread reads the file, or makes and frees worlds. */
struct verification {
    struct keeper *keeper;
    int64_t world_id;
    struct verdict verdict;
    struct snapshot next; /* where the next span starts; no world once the last has begun */
    struct span_check lanes[LANES];
};

/* The first keyframe after `next`, if it is no later than the verdict's world. */
static struct snapshot read_end(const struct verification *self, struct database *database)
{
    int32_t count = 0;
    tick_t *ticks = keyframes_list(database, &count);
    int32_t i = 0;
    while (i < count && ticks[i] <= self->next.world->tick)
        i++;
    const tick_t tick = i < count ? ticks[i] : TICK_NEVER;
    free(ticks);
    return tick < self->verdict.tick ? keyframes_read(database, self->next.world->land, tick)
                                     : (struct snapshot){0};
}

struct opening {
    struct verification *verification;
    struct span_check *lane;
};

static bool open_lane(struct keeper *keeper, struct transaction_draft *draft)
{
    const struct opening *opening = draft->context;
    struct verification *self = opening->verification;
    if (draft->head.id != self->world_id)
        return error_set(draft->error, "the world was replaced meanwhile; verify it again");
    const struct snapshot end = read_end(self, &keeper->database);
    struct span_check lane = {.timeline.now = self->next,
                              .end = end.world ? end.world->tick : self->verdict.tick,
                              .hash = end.world ? world_hash(end.world) : self->verdict.hash};
    struct head head = draft->head;
    head.commands = end.world ? end.commands : self->verdict.commands;
    if (!database_expect(&keeper->database,
                         timeline_read_ahead(&lane.timeline, &keeper->database, &head))) {
        world_free(end.world);
        return false;
    }
    *opening->lane = lane;
    self->next = end;
    return true;
}

static bool read_origin(struct keeper *keeper, struct transaction_draft *draft)
{
    struct verification *self = draft->context;
    self->next = tables_read_snapshot(&keeper->database, keeper->land, SLOT_ORIGIN);
    return true;
}

struct verification *verification_begin(struct keeper *keeper)
{
    struct verification *self = memory_allocate(1, sizeof *self);
    struct verdict *verdict = &self->verdict;
    verdict->has_failed =
        !keeper_check_past(keeper, PAST_WHOLE, &verdict->why) ||
        !keeper_transact(keeper, (struct transaction){read_origin, .context = self}, &verdict->why);
    self->keeper = keeper;
    self->world_id = keeper->head.id;
    verdict->origin = self->next.world ? self->next.world->tick : 0;

    /* Commands of the very last tick may have been read and not yet carried out. */
    struct timeline live = timeline_copy(&keeper->timeline);
    timeline_run(&live, live.now.world->tick, NULL);
    verdict->tick = live.now.world->tick;
    verdict->commands = live.now.commands;
    verdict->hash = world_hash(live.now.world);
    timeline_free(&live);
    return self;
}

static void run_lane_with(struct span_check *lane, struct pool *pool)
{
    if (!lane->timeline.now.world)
        return;
    const tick_t slice = timeline_slice_ticks(&lane->timeline);
    const tick_t share = pool ? slice : slice * SLICES_A_ROUND / LANES;
    const tick_t stop = min64(lane->end, lane->timeline.now.world->tick + share);
    lane->has_arrived = timeline_run(&lane->timeline, stop, pool) && stop == lane->end;
}

static void run_lane(void *context, int32_t index)
{
    struct verification *self = context;
    run_lane_with(&self->lanes[index], NULL);
}

static void close_lane(struct verdict *verdict, struct span_check *lane)
{
    const uint64_t recomputed = world_hash(lane->timeline.now.world);
    if (recomputed != lane->hash && !verdict->has_failed) {
        verdict->has_failed = true;
        error_write(&verdict->why,
                    "the history gives hash %016" PRIx64 " but the snapshot gives %016" PRIx64
                    ", at tick %" PRId64 "; the file was edited, or this is a bug worth reporting",
                    recomputed, lane->hash, lane->end);
    }
    timeline_free(&lane->timeline);
    *lane = (struct span_check){0};
}

/* Gives each idle lane a span while there are any, and returns how many are busy. */
static int32_t fill_lanes(struct verification *self)
{
    struct verdict *verdict = &self->verdict;
    /* A realm has districts enough for the pool, and several would crowd each other out of the
     * processor's cache. */
    const int32_t lanes = self->keeper->land->district_count < LANES ? LANES : 1;
    int32_t busy = 0;
    for (struct span_check *lane = self->lanes; lane < self->lanes + lanes; lane++) {
        struct opening opening = {self, lane};
        if (!lane->timeline.now.world && self->next.world && !verdict->has_failed)
            verdict->has_failed = !keeper_transact(
                self->keeper, (struct transaction){open_lane, .context = &opening}, &verdict->why);
        busy += lane->timeline.now.world != NULL;
    }
    return busy;
}

static tick_t ticks_to_go(const struct verification *self)
{
    tick_t ticks = self->next.world ? self->verdict.tick - self->next.world->tick : 0;
    for (const struct span_check *lane = self->lanes; lane < self->lanes + LANES; lane++)
        ticks += lane->timeline.now.world ? lane->end - lane->timeline.now.world->tick : 0;
    return ticks;
}

const struct verdict *verification_run(struct verification *self)
{
    struct verdict *verdict = &self->verdict;
    struct pool *pool = self->keeper->options.pool;
    const int32_t busy = fill_lanes(self);
    verdict->is_over = busy == 0 || verdict->has_failed;
    if (verdict->is_over)
        return verdict;
    /* With only one span, it is the districts that are shared out. */
    if (pool && busy > 1)
        pool->run(pool, run_lane, self, LANES);
    for (struct span_check *lane = self->lanes; lane < self->lanes + LANES; lane++) {
        if (!pool || busy == 1)
            run_lane_with(lane, pool);
        if (lane->has_arrived)
            close_lane(verdict, lane);
    }
    verdict->lived = verdict->tick - verdict->origin - ticks_to_go(self);
    return verdict;
}

void verification_free(struct verification *self)
{
    for (int32_t i = 0; i < LANES; i++)
        timeline_free(&self->lanes[i].timeline);
    world_free(self->next.world);
    free(self);
}
