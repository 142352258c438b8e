#include "timeline.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { SLICE_DISTRICT_TICKS = 256 * 1024 };

struct timeline timeline_load(struct database *database, const struct head *head, struct land *land,
                              int32_t slot)
{
    struct timeline timeline = {.now = tables_read_snapshot(database, land, slot)};
    if (timeline.now.world && (timeline.now.world->tick > head->written_tick ||
                               !timeline_read_ahead(&timeline, database, head))) {
        database_fail(database, FAULT_DAMAGED);
        timeline_free(&timeline);
    }
    return timeline;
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
    *timeline = (struct timeline){.now = timeline->now, .ahead = entries, .count = count};
    return true;
}

struct timeline timeline_copy(const struct timeline *timeline)
{
    struct timeline copy = {
        .now = {world_copy(timeline->now.world), timeline->now.commands, RULES_VERSION},
        .count = timeline->count - timeline->next,
    };
    copy.ahead = memory_allocate((size_t)copy.count, sizeof *copy.ahead);
    for (int64_t i = 0; i < copy.count; i++)
        copy.ahead[i] = timeline->ahead[timeline->next + i];
    return copy;
}

void timeline_free(struct timeline *timeline)
{
    world_free(timeline->now.world);
    free(timeline->ahead);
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
}

bool timeline_run(struct timeline *timeline, tick_t tick, struct pool *pool)
{
    struct world *world = timeline->now.world;
    tick = clamp64(tick, world->tick, TICK_LAST);
    const tick_t stop = min64(tick, world->tick + timeline_slice_ticks(timeline));
    while (timeline->next < timeline->count && timeline->ahead[timeline->next].tick <= stop) {
        const struct entry *entry = &timeline->ahead[timeline->next++];
        world_advance_with(world, entry->tick - world->tick, pool);
        timeline_carry_out(timeline, &entry->command);
    }
    if (stop > world->tick)
        world_advance_with(world, stop - world->tick, pool);
    return stop == tick;
}
