/* The tables of a world file, as thorp(5) describes them. Whatever is read is validated: a row
 * that is missing or makes no sense is FAULT_DAMAGED. */
#pragma once

#include "anchor.h"
#include "database.h"

#include "thorp/store/keeper.h"

enum {
    APPLICATION_ID = 0x54687270, /* "Thrp" */
    FORMAT_VERSION = 1,
    PAGE_BYTES = 4096,
};

/* Slots for snapshots: the origin's, then room for the latest two and for the last one seen. */
enum { SLOT_ORIGIN = 0, SLOT_COUNT = 4 };

/* The one row of the table `world`, which every write updates. */
struct head {
    int64_t id; /* a new one tells running copies that the world was replaced */
    int64_t rules;
    int64_t seed, map, land_hash;
    int64_t commands; /* the number of the last one */
    int64_t latest_slot, seen_slot;
    tick_t snapshot_tick; /* of the latest */
    tick_t written_tick;  /* what has happened up to here can no longer be undone */
    tick_t trusted_tick;  /* a player has said that the clock is right up to here */
    struct anchor anchor;
    int64_t lease_holder;
};

/* A world, and how many commands it has had. */
struct snapshot {
    struct world *world;
    int64_t commands;
};

struct entry {
    tick_t tick;
    struct command command;
};

/* A number that no other world has. */
int64_t tables_new_id(void);

/* A database in memory with every table, and no row. */
struct database tables_create(void);

/* Writes the land and the origin, and returns the head of a world that is just there at `now`. */
struct head tables_found(struct database *database, struct snapshot origin, wall_t now);

/* Checks the file's marks and versions too. */
struct head tables_read_head(struct database *database);
void tables_write_head(struct database *database, const struct head *head);

/* Returns land with one user, or NULL. */
struct land *tables_read_land(struct database *database);

/* The world, which the caller frees, is NULL after a fault. */
struct snapshot tables_read_snapshot(struct database *database, struct land *land, int64_t slot);

/* The slot of the latest snapshot that is not after `tick`, or else the origin's. */
int64_t tables_find_snapshot(struct database *database, tick_t tick);

/* Makes it the latest, in a slot that can be spared. */
void tables_add_snapshot(struct database *database, struct head *head, struct snapshot snapshot);

/* Leaves only the origin. */
void tables_drop_snapshots(struct database *database, struct head *head);

/* Makes it the origin, and forgets all that came before. */
void tables_move_origin(struct database *database, struct head *head, struct snapshot origin);

/* Reads `count` entries of the journal, starting with number `first`. */
bool tables_read_entries(struct database *database, int64_t first, int64_t count,
                         struct entry *entries);

/* An upper bound on how many entries there are. */
int64_t tables_room_for_entries(struct database *database);

void tables_add_entry(struct database *database, struct head *head, const struct entry *entry);

/* False, with no fault, if there is none that can be used. */
bool tables_read_viewpoint(struct database *database, const struct land *land,
                           struct viewpoint *viewpoint);
void tables_write_viewpoint(struct database *database, struct viewpoint viewpoint);
