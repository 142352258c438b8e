/* A world, with the commands of the journal that still lie ahead of it. */
#pragma once

#include "file/tables.h"

struct timeline {
    struct snapshot now;
    struct entry *ahead; /* those from `next` up to `count` are still to come */
    int64_t next, count;
};

/* Starts from a snapshot. It has no world after a fault. */
struct timeline timeline_load(struct database *database, const struct head *head, struct land *land,
                              int32_t slot);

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
