/* The annals and keyframes that a timeline has passed, and that the file may not have yet.
 *
 * They are written along with a snapshot and at no other time. So the file has all of them up to
 * its latest snapshot, whichever copy wrote that, and none from a future that may yet be taken
 * back. */
#pragma once

#include "file/past_tables.h"

/* All zeros has none. */
struct unsaved {
    struct record_list annals;
    struct keyframe *keyframes; /* oldest first */
    int32_t keyframe_count;
};

struct unsaved unsaved_copy(const struct unsaved *unsaved);
void unsaved_release(struct unsaved *unsaved);

/* Adds one, and drops those that are too old by now. */
void unsaved_add_keyframe(struct unsaved *unsaved, struct snapshot now);

/* Drops what a file with a snapshot of that tick is sure to have. */
void unsaved_forget(struct unsaved *unsaved, tick_t snapshot_tick);

/* Counts one more command in each keyframe after `tick`: a skip that was entered there. */
void unsaved_count_skip(struct unsaved *unsaved, tick_t tick);

/* Writes them all, and thins the file's keyframes as of the head's snapshot. */
void unsaved_write(const struct unsaved *unsaved, struct database *database,
                   const struct head *head);
