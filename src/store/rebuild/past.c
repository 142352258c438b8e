/* The past is copied a span at a time, from one whole keyframe to the next. */
#include "past.h"

#include "history/schedule.h"
#include "history/timeline.h"

#include <stdlib.h>

/* A repair lives no more than this again, counting each district: two years of a valley. */
#define RELIVED_DISTRICT_TICKS_MOST (8 * TICKS_PER_YEAR)

struct copying {
    struct remains *remains;
    struct database *database;
    const struct head *head;
    const struct snapshot *origin;
    tick_t ticks_left; /* that may be lived again */
    bool has_lost_some;
};

/* A keyframe that has been copied, and how many annals the old file counted before it. */
struct milestone {
    tick_t tick;
    int64_t annals;
};

static void write_keyframe(struct database *database, struct snapshot snapshot)
{
    const struct keyframe keyframe = keyframe_of(snapshot);
    keyframes_write(database, &keyframe);
    free(keyframe.bytes.data);
}

/* Returns false if that would take too long. */
static bool relive(struct copying *copying, tick_t from, tick_t to)
{
    struct database *database = copying->database;
    if (to - from > copying->ticks_left)
        return false;
    copying->ticks_left -= to - from;
    /* From before `from`, as a keyframe comes after some of the records of its own tick. */
    const struct start start =
        timeline_find_start(database, max64(from - 1, copying->origin->world->tick), COMMANDS_MOST);
    struct timeline timeline =
        timeline_begin(database, copying->head,
                       timeline_read_start(database, copying->origin->world->land, start));
    if (!timeline.now.world)
        return false;
    timeline_keep_past(&timeline, start.tick);
    /* On to the next epoch, which settles the last firsts. */
    const tick_t end = min64(to + EPOCH_TICKS, copying->head->snapshot_tick);
    while (!timeline_run(&timeline, end, NULL))
        continue;
    unsaved_write(&timeline.unsaved, database, copying->head);
    timeline_free(&timeline);
    return true;
}

static bool lacks_keyframe(const struct head *head, tick_t from, tick_t to)
{
    tick_t tick = schedule_next(head->order.map, from);
    while (tick < to && !schedule_keeps(head->order.map, tick, head->snapshot_tick))
        tick = schedule_next(head->order.map, tick);
    return tick < to;
}

/* Copies the annals from one milestone up to the next, and makes good whatever is missing there. */
static void copy_span(struct copying *copying, struct milestone from, struct milestone to)
{
    const struct key_range keys = {record_key_at(from.tick), record_key_at(to.tick) - 1};
    const int64_t copied = remains_copy_annals(copying->remains, copying->database, keys);
    const bool is_short = copied != to.annals - from.annals;
    const tick_t origin = copying->origin->world->tick;
    const tick_t start = max64(from.tick, origin);
    const bool is_relived = to.tick > origin &&
                            (is_short || lacks_keyframe(copying->head, start, to.tick)) &&
                            relive(copying, start, to.tick);
    copying->has_lost_some |=
        copied < to.annals - from.annals && (!is_relived || from.tick < origin);
}

/* Returns whether the keyframe could be read. */
static bool copy_keyframe(struct copying *copying, struct milestone from, struct milestone *next)
{
    struct snapshot keyframe = remains_read_keyframe(copying->remains, next->tick, &next->annals);
    if (!keyframe.world)
        return false;
    copy_span(copying, from, *next);
    const tick_t origin = copying->origin->world->tick;
    if (next->tick < origin)
        keyframe.rules = RULES_OF_A_STILL;
    if (next->tick != origin)
        write_keyframe(copying->database, keyframe);
    world_free(keyframe.world);
    return true;
}

/* An origin that has been given up for a later one is still a picture of the past. */
static void keep_old_origin(const struct copying *copying)
{
    struct snapshot old = copying->remains->snapshots[SLOT_ORIGIN];
    old.rules = RULES_OF_A_STILL;
    if (remains_have_past(copying->remains) && old.world &&
        old.world->tick < copying->origin->world->tick)
        write_keyframe(copying->database, old);
}

bool rebuild_past(struct remains *remains, struct database *database, const struct head *head,
                  const struct snapshot *origin)
{
    struct copying copying = {remains, database, head, origin,
                              .ticks_left = RELIVED_DISTRICT_TICKS_MOST /
                                            origin->world->land->district_count};
    /* A file from before there were annals has only what its world remembers. */
    if (!remains_have_past(remains))
        annals_write_remembered(database, origin->world, NULL);
    int32_t count = 0;
    tick_t *ticks = remains_list_keyframes(remains, &count);
    struct milestone last = {0, 0};
    for (int32_t i = 0; i < count && ticks[i] <= head->snapshot_tick; i++) {
        struct milestone next = {.tick = ticks[i]};
        if (copy_keyframe(&copying, last, &next))
            last = next;
        else
            copying.has_lost_some |= next.tick < origin->world->tick;
    }
    free(ticks);

    /* Nothing has counted the annals since the last keyframe, so that span is always lived. */
    remains_copy_annals(
        remains, database,
        (struct key_range){record_key_at(last.tick), record_key_at(head->snapshot_tick + 1) - 1});
    const bool is_relived =
        relive(&copying, max64(last.tick, origin->world->tick), head->snapshot_tick);
    keep_old_origin(&copying);
    return is_relived && !copying.has_lost_some;
}
