/* The tables of today's format, as thorp(5) describes them. `struct format` says what the readers
 * promise. */
#pragma once

#include "format.h"

extern const struct format format_today;

/* A number that no other world has. */
int64_t tables_new_id(void);

/* The hashes that a head keeps of the land and of the origin. */
uint64_t tables_hash_land(const struct land *land);
uint64_t tables_hash_origin(const struct world *world);

/* Writes the land and the origin, and returns the head of a world that is just there at `now`. */
struct head tables_begin_world(struct database *database, struct snapshot origin, wall_t now);

/* The head of a world that this program can run: any other is a fault, such as FAULT_OLDER. */
struct head tables_open(struct database *database);

/* These check that rows are there and have the right checksums, without loading any. */

/* What takes no longer as a world ages: the origin, the latest commands, and the players' rows. */
void tables_check_briefly(struct database *database, const struct head *head);

/* Every snapshot and every command. */
void tables_check_history(struct database *database, const struct head *head);

void tables_check_land(struct database *database);

void tables_write_head(struct database *database, const struct head *head);

/* The head gives the land its hash. If that is NULL, the hash is worked out. The pool may be
 * NULL too. */
struct land *tables_read_land(struct database *database, const struct head *head,
                              struct pool *pool);

/* A row of `snapshots` or of `keyframes`. It has no world after a fault. */
struct snapshot tables_read_world(struct database *database, const char *table, struct land *land,
                                  int64_t key);

struct snapshot tables_read_snapshot(struct database *database, struct land *land, int32_t slot);

/* The slot of the latest snapshot that is not after `tick` and has had at most so many commands,
 * or else the origin's. */
int32_t tables_find_snapshot(struct database *database, tick_t tick, int64_t commands);

tick_t tables_snapshot_tick(struct database *database, int32_t slot);

/* Makes it the latest, in a slot that can be spared. */
void tables_add_snapshot(struct database *database, struct head *head, struct snapshot snapshot);

/* Makes it the last one seen, though it comes before the origin. */
void tables_add_still(struct database *database, struct head *head, struct snapshot snapshot);

bool tables_read_entries(struct database *database, int64_t first, int64_t count,
                         struct entry *entries);

/* An upper bound on how many entries there are. */
int64_t tables_room_for_entries(struct database *database);

void tables_write_entry(struct database *database, int64_t number, const struct entry *entry);

/* Writes it as the last of the journal. */
void tables_add_entry(struct database *database, struct head *head, const struct entry *entry);

/* False, with no fault, if there is none yet. */
bool tables_read_viewpoint(struct database *database, player_id player,
                           struct viewpoint *viewpoint);
void tables_write_viewpoint(struct database *database, player_id player,
                            struct viewpoint viewpoint);
