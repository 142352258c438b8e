#include "thorp/store/playback.h"

#include "keeper/parts.h"

#include "thorp/base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

struct playback {
    struct timeline timeline;
    int64_t world_id;
    struct pool *pool;
};

static struct playback *playback_of(const struct keeper *keeper, struct timeline timeline)
{
    struct playback *playback = memory_allocate(1, sizeof *playback);
    timeline.now.world->viewer = keeper_world(keeper)->viewer;
    *playback = (struct playback){timeline, keeper->head.id, keeper->options.pool};
    return playback;
}

struct playback *playback_from_present(const struct keeper *keeper)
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
    search->found = timeline_load(database, &draft->head, keeper_world(keeper)->land,
                                  tables_find_snapshot(database, search->tick));
    return true;
}

/* Starts from the latest snapshot that is not after `tick`, or else from the origin. */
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
    return playback->timeline.now.world;
}

int64_t playback_command_count(const struct playback *playback)
{
    return playback->timeline.now.commands;
}

bool playback_run(struct playback *playback, tick_t tick)
{
    return timeline_run(&playback->timeline, tick, playback->pool);
}

bool playback_verify(const struct playback *playback, const struct keeper *keeper,
                     struct error *error)
{
    /* Commands of the very last tick may have been read and not yet carried out. */
    struct timeline live = timeline_copy(&keeper->timeline);
    timeline_run(&live, live.now.world->tick, NULL);
    const uint64_t saved = world_hash(live.now.world);
    timeline_free(&live);
    const uint64_t recomputed = world_hash(playback_world(playback));
    if (recomputed != saved)
        return error_set(error,
                         "the history gives hash %016" PRIx64 " but the snapshot gives %016" PRIx64
                         "; the file was edited, or this is a bug worth reporting",
                         recomputed, saved);
    return true;
}

bool playback_keep(const struct playback *playback, struct keeper *keeper, struct error *error)
{
    return keeper_skip_to(keeper, playback->world_id, playback->timeline.now, error);
}
