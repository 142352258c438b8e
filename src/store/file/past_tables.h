/* The tables `keyframes` and `annals`. They grow with a world's age, so they are checked when they
 * are read and not when the file is opened. */
#pragma once

#include "contents.h"
#include "database.h"

#include "thorp/lore/past.h"

/* A saved world that has yet to be loaded. */
struct keyframe {
    tick_t tick;
    int64_t commands;
    int32_t rules;
    struct bytes bytes;
};

/* The caller frees the bytes. */
struct keyframe keyframe_of(struct snapshot snapshot);

/* Write the annals before it first: its row counts them, so that a missing one is noticed. */
void keyframes_write(struct database *database, const struct keyframe *keyframe);

void keyframes_delete(struct database *database, tick_t tick);

/* Their ticks, rising, in an array that the caller frees. After a fault it has those before it. */
tick_t *keyframes_list(struct database *database, int32_t *count);

/* The tick of the latest that is not after `tick` and has had at most so many commands, or -1. */
tick_t keyframes_find(struct database *database, tick_t tick, int64_t commands);

/* It has no world after a fault. */
struct snapshot keyframes_read(struct database *database, struct land *land, tick_t tick);

/* How many annals there were before the keyframe of that tick. */
int64_t keyframes_count_annals(struct database *database, tick_t tick);

/* Loads each one. */
void keyframes_check(struct database *database, struct land *land, const struct head *head);

/* Writes it, or writes it again. */
void annals_write(struct database *database, const struct record *record);

/* Writes the records that a world remembers: those that are wanted, or all if that is NULL. */
void annals_write_remembered(struct database *database, const struct world *world,
                             bool (*is_wanted)(const struct record *record));

/* See `read` in struct past. It passes over a row that is damaged, and reports that at the end. */
int32_t annals_read(struct database *database, const struct land *land,
                    const struct past_query *query, struct key_range keys, struct record *records,
                    int32_t capacity);

/* Copies those that can be read, and returns how many. A fault is left on `from`. */
int64_t annals_copy(struct database *to, struct database *from, const struct land *land,
                    struct key_range keys);

/* Checks that none is missing. It is quick, as it reads none of them. */
void annals_check_count(struct database *database);

/* That, and loads each one. */
void annals_check(struct database *database, const struct land *land);
