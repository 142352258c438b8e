/* What the keeper's source files share. */
#pragma once

#include "file/file.h"
#include "history/timeline.h"

enum { VERSION_UNKNOWN = -1 };

struct lease {
    int32_t speed;
    int64_t steps; /* 0 at SPEED_NORMAL */
};

struct keeper {
    struct keeper_options options; /* without `world`, which is not kept */
    struct keeper_status status;
    struct error notice; /* empty if there is none */

    /* A world that is not saved has a database too, in memory, so that all work in one way. */
    struct database database;
    struct world_path path; /* empty if there can be no file */
    bool on_disk;
    int64_t commands_at_parting; /* later ones are only in memory */
    struct head head;            /* as of `version` */
    int64_t version;

    struct land *land;
    struct timeline timeline;

    int64_t id;         /* as a holder of the lease */
    struct lease lease; /* what this copy keeps renewing */
    wall_t polled, snapshot_tried, rejoin_tried, commanded;
    bool owes_snapshot; /* for a command of its own, at `commanded` */

    tick_t seen_tick; /* of the last snapshot known to be a player's, or 0 */
    struct viewpoint viewpoint;
    bool has_viewpoint, owes_viewpoint;
};

/* How long to wait for a busy file, in milliseconds. */
enum {
    PATIENCE_NONE = 0,
    PATIENCE_CHORE = 20, /* it can be done later */
    PATIENCE_SCREENSAVER = 500,
    PATIENCE_PLAYER = 3000,
    PATIENCE_SCRIPT = 20000,
};

enum urgency {
    URGENCY_CHORE,   /* give up at any obstacle */
    URGENCY_NEEDED,  /* rather than fail for the disk, leave the file and go on in memory */
    URGENCY_DURABLE, /* wait, and fail unless it is saved */
};

struct draft {
    struct head head; /* with its anchor moved up to the present */
    const void *context;
    struct error *error;
};

/* One write. Under the lock, `make` edits the draft's head and may write other rows, or returns
 * false to write nothing. It may run more than once. */
struct change {
    enum urgency urgency;
    bool (*make)(struct keeper *keeper, struct draft *draft);
    const void *context;
};

/* keeper_open.c */

int32_t keeper_patience(const struct keeper *keeper);

/* keeper_file.c */

/* Takes over a database, and loads its world unless that is the one in hand. */
void keeper_use(struct keeper *keeper, struct database database, bool on_disk);

/* Connects to the file and loads its world, creating or repairing it if need be. */
bool keeper_connect(struct keeper *keeper, bool is_damaged, struct error *error);

/* Leaves the file, and goes on with the world in hand, or else with a new one. */
void keeper_go_into_memory(struct keeper *keeper);

/* Sets SAVING_FAILED, until a write to the file succeeds. */
void keeper_warn_unsaved(struct keeper *keeper, const char *why);

/* Both of those. */
void keeper_go_unsaved(struct keeper *keeper, const char *why);

/* keeper_share.c */

/* Brings the head and the timeline into line with the database, within a transaction. */
void keeper_follow(struct keeper *keeper);

/* Takes in what other copies have written, unless the file is busy. */
void keeper_poll(struct keeper *keeper, int32_t patience_milliseconds);

/* Deals with the database's fault. Returns whether what failed is worth trying again. */
bool keeper_recover(struct keeper *keeper, enum urgency urgency, struct error *error);

bool keeper_write(struct keeper *keeper, struct change change, struct error *error);

/* keeper_time.c */

wall_t keeper_now(const struct keeper *keeper);

/* The anchor moved up to `now`, but never to before the world's own tick. */
struct anchor keeper_present(const struct keeper *keeper, wall_t now);

/* Sets the status's pace, backlog and speed. */
void keeper_take_bearings(struct keeper *keeper, wall_t now);

/* The anchor's upkeep can wait for the next frame, if there is one and it will fare any better. */
enum urgency keeper_upkeep(const struct keeper *keeper);

/* Whether that long has gone by. A clock set back by as much counts, so nothing waits for ever. */
static inline bool has_elapsed(wall_t since, wall_t now, wall_t wait)
{
    return now - since >= wait || since - now >= wait;
}

/* keeper_lease.c */

/* An id from which other copies can tell whether this one still lives. */
int64_t keeper_new_id(void);

/* Renews this copy's lease, or breaks that of a copy which was killed. */
void keeper_tend_lease(struct keeper *keeper, wall_t now);

/* Ends this copy's pause or speed, if it still holds. */
void keeper_end_lease(struct keeper *keeper);

/* keeper_rejoin.c */

/* Now and then, tries to put a player's world that ran on in memory back into its file. */
void keeper_rejoin_if_due(struct keeper *keeper, wall_t now);

/* Tries that at once. Failing that, it keeps a world with unsaved commands beside the file. */
void keeper_rescue(struct keeper *keeper);

/* keeper_commands.c */

/* Makes the tick of `forecast` the present, unless the world is no longer the one of that id. */
bool keeper_skip_to(struct keeper *keeper, int64_t world_id, struct snapshot forecast,
                    struct error *error);

/* keeper_snapshots.c */

void keeper_snapshot_if_due(struct keeper *keeper, wall_t now);
