#include "unsaved.h"

#include "file/tables.h"
#include "schedule.h"

#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

struct unsaved unsaved_copy(const struct unsaved *unsaved)
{
    struct unsaved copy = {.keyframe_count = unsaved->keyframe_count};
    for (int32_t i = 0; i < unsaved->annals.count; i++)
        record_list_add(&copy.annals, &unsaved->annals.records[i]);
    copy.keyframes =
        memory_copy(unsaved->keyframes, (size_t)copy.keyframe_count, sizeof *copy.keyframes);
    for (int32_t i = 0; i < copy.keyframe_count; i++) {
        struct bytes *bytes = &copy.keyframes[i].bytes;
        bytes->data = memory_copy(bytes->data, bytes->size, 1);
    }
    return copy;
}

void unsaved_release(struct unsaved *unsaved)
{
    for (int32_t i = 0; i < unsaved->keyframe_count; i++)
        free(unsaved->keyframes[i].bytes.data);
    free(unsaved->keyframes);
    free(unsaved->annals.records);
    *unsaved = (struct unsaved){0};
}

static void drop_keyframe(struct unsaved *unsaved, int32_t index)
{
    free(unsaved->keyframes[index].bytes.data);
    unsaved->keyframe_count--;
    memmove(&unsaved->keyframes[index], &unsaved->keyframes[index + 1],
            (size_t)(unsaved->keyframe_count - index) * sizeof *unsaved->keyframes);
}

void unsaved_add_keyframe(struct unsaved *unsaved, struct snapshot now)
{
    for (int32_t i = unsaved->keyframe_count - 1; i >= 0; i--) {
        if (!schedule_keeps(now.world->land->map, unsaved->keyframes[i].tick, now.world->tick))
            drop_keyframe(unsaved, i);
    }
    unsaved->keyframes = memory_resize(unsaved->keyframes, (size_t)unsaved->keyframe_count + 1,
                                       sizeof *unsaved->keyframes);
    unsaved->keyframes[unsaved->keyframe_count++] = keyframe_of(now);
}

/* A record of the snapshot's last epoch may have proved to be a first since. */
void unsaved_forget(struct unsaved *unsaved, tick_t snapshot_tick)
{
    while (unsaved->keyframe_count > 0 && unsaved->keyframes[0].tick <= snapshot_tick)
        drop_keyframe(unsaved, 0);
    struct record_list *annals = &unsaved->annals;
    int32_t kept = 0;
    for (int32_t i = 0; i < annals->count; i++) {
        if (annals->records[i].tick >= snapshot_tick - EPOCH_TICKS)
            annals->records[kept++] = annals->records[i];
    }
    annals->count = kept;
}

void unsaved_count_skip(struct unsaved *unsaved, tick_t tick)
{
    for (int32_t i = 0; i < unsaved->keyframe_count; i++)
        unsaved->keyframes[i].commands += unsaved->keyframes[i].tick > tick;
}

/* Stills stay, since nothing could bring them back. */
static void thin_keyframes(struct database *database, const struct head *head)
{
    const tick_t origin = tables_snapshot_tick(database, SLOT_ORIGIN);
    int32_t count = 0;
    tick_t *ticks = keyframes_list(database, &count);
    for (int32_t i = 0; i < count; i++) {
        if (ticks[i] > origin && !schedule_keeps(head->order.map, ticks[i], head->snapshot_tick))
            keyframes_delete(database, ticks[i]);
    }
    free(ticks);
}

void unsaved_write(const struct unsaved *unsaved, struct database *database,
                   const struct head *head)
{
    for (int32_t i = 0; i < unsaved->annals.count; i++)
        annals_write(database, &unsaved->annals.records[i]);
    if (unsaved->keyframe_count > 0)
        thin_keyframes(database, head);
    for (int32_t i = 0; i < unsaved->keyframe_count; i++) {
        const struct keyframe *keyframe = &unsaved->keyframes[i];
        if (schedule_keeps(head->order.map, keyframe->tick, head->snapshot_tick))
            keyframes_write(database, keyframe);
    }
}
