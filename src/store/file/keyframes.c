#include "past_tables.h"
#include "row.h"
#include "tables.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

struct keyframe keyframe_of(struct snapshot snapshot)
{
    return (struct keyframe){.tick = snapshot.world->tick,
                             .commands = snapshot.commands,
                             .rules = snapshot.rules,
                             .bytes = world_save(snapshot.world)};
}

void keyframes_write(struct database *database, const struct keyframe *keyframe)
{
    const int64_t annals = database_number(database, "SELECT count(*) FROM annals WHERE key < %lld",
                                           (long long)record_key_at(keyframe->tick));
    const struct column_value values[] = {
        {"tick", .number = keyframe->tick},
        {"rules", .number = keyframe->rules},
        {"commands", .number = keyframe->commands},
        {"annals", .number = annals},
        {"data", .data = keyframe->bytes.data, .size = keyframe->bytes.size},
    };
    row_write(database, "keyframes", values, COUNT_OF(values));
}

void keyframes_delete(struct database *database, tick_t tick)
{
    database_number(database, "DELETE FROM keyframes WHERE tick = %lld", (long long)tick);
}

tick_t *keyframes_list(struct database *database, int32_t *count)
{
    tick_t *ticks = memory_allocate(1, sizeof *ticks);
    *count = 0;
    sqlite3_stmt *query = database_prepare(database, "SELECT tick FROM keyframes ORDER BY tick");
    bool are_in_order = true;
    while (database_step(database, query)) {
        const tick_t tick = sqlite3_column_int64(query, 0);
        if (tick <= (*count > 0 ? ticks[*count - 1] : -1) || tick > TICK_LAST) {
            are_in_order = false;
            continue;
        }
        ticks = memory_resize(ticks, (size_t)*count + 1, sizeof *ticks);
        ticks[(*count)++] = tick;
    }
    sqlite3_finalize(query);
    database_expect(database, are_in_order);
    return ticks;
}

tick_t keyframes_find(struct database *database, tick_t tick, int64_t commands)
{
    const tick_t after = database_number(database,
                                         "SELECT tick + 1 FROM keyframes WHERE tick <= %lld"
                                         " AND commands <= %lld ORDER BY tick DESC",
                                         (long long)tick, (long long)commands);
    return database_expect(database, after >= 0 && after <= tick + 1) ? after - 1 : -1;
}

struct snapshot keyframes_read(struct database *database, struct land *land, tick_t tick)
{
    struct snapshot keyframe = tables_read_world(database, "keyframes", land, tick);
    if (keyframe.world && !database_expect(database, keyframe.world->tick == tick)) {
        world_free(keyframe.world);
        keyframe.world = NULL;
    }
    return keyframe;
}

int64_t keyframes_count_annals(struct database *database, tick_t tick)
{
    return database_number(database, "SELECT annals FROM keyframes WHERE tick = %lld",
                           (long long)tick);
}

void keyframes_check(struct database *database, struct land *land, const struct head *head)
{
    int32_t count = 0;
    tick_t *ticks = keyframes_list(database, &count);
    for (int32_t i = 0; i < count && database_is_sound(database); i++) {
        const struct snapshot keyframe = keyframes_read(database, land, ticks[i]);
        database_expect(database,
                        ticks[i] <= head->snapshot_tick && keyframe.commands <= head->commands);
        world_free(keyframe.world);
    }
    free(ticks);
}
