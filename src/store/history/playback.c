#include "thorp/store/playback.h"

#include "keeper/parts.h"

#include "thorp/base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

struct playback {
    struct timeline timeline; /* empty while the keeper's is borrowed */
    int64_t world_id;
    struct pool *pool;
    struct archive archive; /* which points to the timeline in use */
};

struct playback *playback_borrow_present(struct keeper *keeper)
{
    struct playback *playback = memory_allocate(1, sizeof *playback);
    playback->world_id = keeper->head.id;
    playback->pool = keeper->options.pool;
    playback->archive = archive_of(keeper, &keeper->timeline, &playback->world_id);
    return playback;
}

static void take_timeline(struct playback *playback, struct timeline timeline)
{
    const struct keeper *keeper = playback->archive.keeper;
    timeline.now.world->viewer = keeper_world(keeper)->viewer;
    playback->timeline = timeline;
    playback->archive.timeline = &playback->timeline;
    timeline_keep_past(&playback->timeline, keeper->head.snapshot_tick);
}

static struct playback *playback_of(struct keeper *keeper, struct timeline timeline)
{
    struct playback *playback = playback_borrow_present(keeper);
    take_timeline(playback, timeline);
    return playback;
}

struct playback *playback_from_present(struct keeper *keeper)
{
    return playback_of(keeper, timeline_copy(&keeper->timeline));
}

struct snapshot_search {
    tick_t tick;
    struct timeline found;
};

static bool load_timeline(struct keeper *keeper, struct transaction_draft *draft)
{
    struct snapshot_search *search = draft->context;
    struct database *database = &keeper->database;
    const bool is_in_reach = search->tick >= tables_snapshot_tick(database, SLOT_ORIGIN);
    const struct start start =
        timeline_find_start(database, is_in_reach ? search->tick : -1, draft->head.commands);
    search->found = timeline_begin(
        database, &draft->head, timeline_read_start(database, keeper_world(keeper)->land, start));
    return true;
}

/* Starts from the latest snapshot or keyframe that is not after `tick`, or else from the origin. */
static struct playback *playback_from_file(struct keeper *keeper, tick_t tick, struct error *error)
{
    struct snapshot_search search = {.tick = tick};
    if (!keeper_transact(keeper, (struct transaction){load_timeline, .context = &search}, error))
        return NULL;
    return playback_of(keeper, search.found);
}

struct playback *playback_towards(struct keeper *keeper, tick_t tick, struct error *error)
{
    if (tick >= keeper_world(keeper)->tick)
        return playback_from_present(keeper);
    struct playback *playback = playback_from_file(keeper, tick, error);
    if (playback && playback_world(playback)->tick > tick) {
        const tick_t origin = playback_world(playback)->tick;
        error_write(error, "this world's history starts at %s; try --at %" PRId64 "t or later",
                    span_describe(origin).text, origin);
        playback_free(playback);
        return NULL;
    }
    return playback;
}

struct playback *playback_from_origin(struct keeper *keeper, struct error *error)
{
    return playback_from_file(keeper, -1, error);
}

void playback_free(struct playback *playback)
{
    if (playback)
        timeline_free(&playback->timeline);
    free(playback);
}

const struct world *playback_world(const struct playback *playback)
{
    return playback->archive.timeline->now.world;
}

int64_t playback_command_count(const struct playback *playback)
{
    return playback->archive.timeline->now.commands;
}

bool playback_run(struct playback *playback, tick_t tick)
{
    if (!playback->timeline.now.world)
        take_timeline(playback, timeline_copy(playback->archive.timeline));
    return timeline_run(&playback->timeline, tick, playback->pool);
}

struct past *playback_past(struct playback *playback)
{
    return &playback->archive.past;
}

bool playback_keep(const struct playback *playback, struct keeper *keeper, struct error *error)
{
    return keeper_skip_to(keeper, playback->world_id, playback->archive.timeline, error);
}
