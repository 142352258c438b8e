#include "timeline.h"

#include "schedule.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { SLICE_DISTRICT_TICKS = 256 * 1024 };

struct start timeline_find_start(struct database *database, tick_t tick, int64_t commands)
{
    const int32_t slot = tables_find_snapshot(database, tick, commands);
    const tick_t snapshot = tables_snapshot_tick(database, slot);
    const tick_t keyframe = keyframes_find(database, tick, commands);
    if (keyframe >= 0 && (keyframe > snapshot || snapshot > tick))
        return (struct start){.tick = keyframe, .is_keyframe = true};
    return (struct start){.tick = snapshot, .slot = slot};
}

struct snapshot timeline_read_start(struct database *database, struct land *land,
                                    struct start start)
{
    return start.is_keyframe ? keyframes_read(database, land, start.tick)
                             : tables_read_snapshot(database, land, start.slot);
}

struct timeline timeline_begin(struct database *database, const struct head *head,
                               struct snapshot snapshot)
{
    struct timeline timeline = {.now = snapshot};
    if (timeline.now.world && (timeline.now.world->tick > head->written_tick ||
                               !timeline_read_ahead(&timeline, database, head))) {
        database_fail(database, FAULT_DAMAGED);
        timeline_free(&timeline);
    }
    return timeline;
}

void timeline_keep_past(struct timeline *timeline, tick_t saved_tick)
{
    timeline->keeps_past = true;
    timeline->saved_tick = saved_tick;
    world_collect_annals(timeline->now.world);
    unsaved_forget(&timeline->unsaved, saved_tick);
}

static bool are_in_order(const struct entry *entries, int64_t count, tick_t from, tick_t to)
{
    for (int64_t i = 0; i < count; i++) {
        if (entries[i].tick < from || entries[i].tick > to)
            return false;
        from = entries[i].tick;
    }
    return true;
}

bool timeline_read_ahead(struct timeline *timeline, struct database *database,
                         const struct head *head)
{
    const int64_t count = head->commands - timeline->now.commands;
    if (count < 0 || count > tables_room_for_entries(database))
        return false;
    struct entry *entries = memory_allocate((size_t)count, sizeof *entries);
    if (!tables_read_entries(database, timeline->now.commands + 1, count, entries) ||
        !are_in_order(entries, count, timeline->now.world->tick, head->written_tick)) {
        free(entries);
        return false;
    }
    free(timeline->ahead);
    timeline->ahead = entries;
    timeline->next = 0;
    timeline->count = count;
    return true;
}

struct timeline timeline_copy(const struct timeline *timeline)
{
    struct timeline copy = {
        .now = {world_copy(timeline->now.world), timeline->now.commands, RULES_VERSION},
        .count = timeline->count - timeline->next,
        .unsaved = unsaved_copy(&timeline->unsaved),
    };
    copy.ahead = memory_allocate((size_t)copy.count, sizeof *copy.ahead);
    for (int64_t i = 0; i < copy.count; i++)
        copy.ahead[i] = timeline->ahead[timeline->next + i];
    if (timeline->keeps_past)
        timeline_keep_past(&copy, timeline->saved_tick);
    return copy;
}

void timeline_free(struct timeline *timeline)
{
    world_free(timeline->now.world);
    free(timeline->ahead);
    unsaved_release(&timeline->unsaved);
    *timeline = (struct timeline){0};
}

tick_t timeline_slice_ticks(const struct timeline *timeline)
{
    return SLICE_DISTRICT_TICKS / timeline->now.world->land->district_count;
}

/* A skip has nothing to apply: it changes the anchor, not the world. */
void timeline_carry_out(struct timeline *timeline, const struct command *command)
{
    if (command->kind != COMMAND_SKIP)
        command_apply_saved(timeline->now.world, command);
    timeline->now.commands++;
    world_take_annals(timeline->now.world, &timeline->unsaved.annals);
}

/* Lets the time pass up to `tick`, stopping for each keyframe on the way. */
static void advance(struct timeline *timeline, tick_t tick, struct pool *pool)
{
    struct world *world = timeline->now.world;
    while (world->tick < tick) {
        const tick_t keyframe =
            timeline->keeps_past
                ? schedule_next(world->land->map, max64(world->tick, timeline->saved_tick))
                : TICK_NEVER;
        world_advance_with(world, min64(tick, keyframe) - world->tick, pool);
        world_take_annals(world, &timeline->unsaved.annals);
        if (world->tick == keyframe)
            unsaved_add_keyframe(&timeline->unsaved, timeline->now);
        else if (world->tick < timeline->saved_tick)
            unsaved_forget(&timeline->unsaved, timeline->saved_tick);
    }
}

bool timeline_run(struct timeline *timeline, tick_t tick, struct pool *pool)
{
    const struct world *world = timeline->now.world;
    tick = clamp64(tick, world->tick, TICK_LAST);
    const tick_t stop = min64(tick, world->tick + timeline_slice_ticks(timeline));
    while (timeline->next < timeline->count && timeline->ahead[timeline->next].tick <= stop) {
        const struct entry *entry = &timeline->ahead[timeline->next++];
        advance(timeline, entry->tick, pool);
        timeline_carry_out(timeline, &entry->command);
    }
    advance(timeline, stop, pool);
    return stop == tick;
}
