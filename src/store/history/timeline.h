/* A world, with the commands of the journal that still lie ahead of it. */
#pragma once

#include "file/tables.h"
#include "unsaved.h"

struct timeline {
    struct snapshot now;
    struct entry *ahead; /* those from `next` up to `count` are still to come */
    int64_t next, count;
    bool keeps_past;
    tick_t saved_tick; /* it keeps nothing that a file with a snapshot of this tick has */
    struct unsaved unsaved;
};

/* A saved world to start from. */
struct start {
    tick_t tick;
    bool is_keyframe;
    int32_t slot; /* of a snapshot */
};

/* The latest that is not after `tick` and has had at most so many commands, or else the origin.
 * Before the origin it may be a still. */
struct start timeline_find_start(struct database *database, tick_t tick, int64_t commands);

struct snapshot timeline_read_start(struct database *database, struct land *land,
                                    struct start start);

/* Takes over the snapshot's world, which may be NULL. It has none after a fault. */
struct timeline timeline_begin(struct database *database, const struct head *head,
                               struct snapshot snapshot);

/* From now on it collects in `unsaved` the annals and keyframes that it passes. Call it again when
 * the file has a later snapshot. */
void timeline_keep_past(struct timeline *timeline, tick_t saved_tick);

/* The number of the last command that it knows of. */
static inline int64_t timeline_last_command(const struct timeline *timeline)
{
    return timeline->now.commands + timeline->count - timeline->next;
}

/* Reads the commands that the world has not had. Returns false, changing nothing, after a fault or
 * if the world is already past the first of them. */
bool timeline_read_ahead(struct timeline *timeline, struct database *database,
                         const struct head *head);

struct timeline timeline_copy(const struct timeline *timeline);
void timeline_free(struct timeline *timeline);

/* As many ticks of this world as take about 20 ms. */
tick_t timeline_slice_ticks(const struct timeline *timeline);

/* Carries out the journal's next command, at the world's tick. */
void timeline_carry_out(struct timeline *timeline, const struct command *command);

/* Runs towards `tick` by at most a slice, and returns whether it has arrived. */
bool timeline_run(struct timeline *timeline, tick_t tick, struct pool *pool);
