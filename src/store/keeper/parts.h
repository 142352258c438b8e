/* What the keeper's source files share. */
#pragma once

#include "file/file.h"
#include "history/archive.h"

enum { VERSION_UNKNOWN = -1 };

/* What the keeper's database is. */
enum source {
    SOURCE_NONE, /* it is not connected: not yet, or the file has failed it */
    SOURCE_FILE,
    SOURCE_STAND_IN,  /* in memory, for a file that cannot be written; it takes no changes */
    SOURCE_THROWAWAY, /* in memory, with no file */
};

struct lease {
    int32_t speed;
    int64_t steps; /* 0 at SPEED_NORMAL */
};

struct keeper {
    struct keeper_options options; /* without `world`, which is not kept */
    struct keeper_status status;
    struct error notice; /* empty if there is none */
    int64_t id;          /* of this copy: see copy_id.h */

    struct world_path path; /* empty if there can be no file */
    struct error why_no_path;
    enum source source;
    struct database database;
    struct head head; /* as of `version` */
    int64_t version;
    wall_t polled;

    struct land *land; /* kept for as long as the file has the same, since loading it is slow */
    uint64_t land_hash;
    struct timeline timeline;

    struct archive archive;
    bool has_counted_annals;
    bool owes_past_check; /* a reader has met damage */
    bool suspects_past;   /* so connecting checks all of it */
    struct allowance {
        tick_t spent; /* by flashbacks, as of `time` */
        wall_t time;
    } allowance;

    wall_t lag; /* added to the clock: see clock.c */
    bool lag_changed;
    tick_t trusted_tick;
    struct lease lease; /* what this copy keeps renewing */

    int32_t slices;     /* of a long catch-up, since its last snapshot */
    int32_t idle_waits; /* for another worker, since the file last changed */

    wall_t save_tried, commanded;
    bool owes_snapshot; /* for a command of its own, at `commanded` */
    tick_t seen_tick;   /* of the last snapshot known to be a player's, or 0 */
    struct viewpoint viewpoint;
    bool has_viewpoint, owes_viewpoint;
    player_id viewpoint_of;

    struct sighted {
        bool is_read;
        int64_t world_id;
        player_id player;
        int32_t saved; /* of the book's first entries, that the file has */
        struct sightings book;
    } sighted;

    bool is_hosted;
    struct {
        char name[PLAYER_NAME_SIZE];
        enum privilege privilege;
    } visitor;
};

/* open.c */

/* The land that the options ask for. */
struct land_order keeper_order(const struct keeper_options *options);

/* connect.c */

/* Connects to the file and loads its world, making, upgrading or repairing it if need be; or, given
 * `afresh`, puts a new world there. With FAULT_DISK there may be a stand-in to look at. */
enum fault keeper_connect(struct keeper *keeper, const struct land_order *afresh,
                          struct error *error);

/* A database in memory that holds a new world. */
struct database keeper_make_world(struct keeper *keeper, struct land_order order);

/* Takes over a database and loads its world, or closes it and returns its fault. */
enum fault keeper_adopt(struct keeper *keeper, struct database *database, enum source source);

/* share.c */

/* What a transaction works on. */
struct transaction_draft {
    struct head head; /* for a write, it has been moved up to the present */
    void *context;
    struct error *error;
};

/* `work` runs under the lock, with the keeper up to date, and may run more than once. In a write it
 * edits the draft's head and may add rows, or returns false to write nothing. */
struct transaction {
    bool (*work)(struct keeper *keeper, struct transaction_draft *draft);
    void *context;
    bool writes;
    bool can_be_put_off; /* so it never waits for a lock */
};

/* Returns whether the work was done, and if not, why. */
bool keeper_transact(struct keeper *keeper, struct transaction transaction, struct error *error);

/* Brings the head and the timeline into line with a database, within a transaction. */
void keeper_follow(struct keeper *keeper, struct database *database);

/* Takes in what other copies have written, unless the file is locked. */
void keeper_poll(struct keeper *keeper);

/* Sleeps a little before another try at a lock, if the caller's patience allows. */
bool keeper_wait_for_lock(struct keeper *keeper, int64_t *waited_milliseconds);

/* Sets SAVING_FAILED, until a write to the file succeeds. */
void keeper_warn_unsaved(struct keeper *keeper, const char *why);

/* clock.c */

/* The tick that the world has come to, or must come to, whatever the clock says. */
tick_t keeper_settled_tick(const struct keeper *keeper);

/* The clock with its lag, which is what an anchor is read by. */
wall_t keeper_read_clock(const struct keeper *keeper);

/* That, but never a time that the world has already lived past. */
wall_t keeper_now(const struct keeper *keeper);

/* Takes the lag that a head records for this machine. */
void keeper_recall_lag(struct keeper *keeper, const struct head *head);

/* Adjusts the lag, after the clock or the head may have moved. */
void keeper_fit_clock(struct keeper *keeper);

/* Whether the next run needs to be told of the lag, and telling it. */
bool keeper_owes_lag(const struct keeper *keeper, bool is_closing);
void keeper_record_lag(const struct keeper *keeper, struct head *head);

/* Whether that long has gone by. A clock set back by as much counts, so nothing waits for ever. */
static inline bool has_elapsed(wall_t since, wall_t now, wall_t wait)
{
    return now - since >= wait || since - now >= wait;
}

/* catch_up.c */

/* Sets the status's pace, backlog and speed. */
void keeper_update_status(struct keeper *keeper, wall_t now);

bool keeper_doubts_clock(const struct keeper *keeper, wall_t now);

/* lease.c */

/* Renews this copy's lease, or breaks that of a copy which was killed. */
void keeper_tend_lease(struct keeper *keeper, wall_t now);

/* Ends this copy's pause or speed, if it still holds. */
void keeper_end_lease(struct keeper *keeper);

/* commands.c */

/* Makes the tick of `forecast` the present, unless the world is no longer the one of that id. */
bool keeper_skip_to(struct keeper *keeper, int64_t world_id, const struct timeline *forecast,
                    struct error *error);

/* snapshots.c */

void keeper_save_if_due(struct keeper *keeper, wall_t now);

/* viewpoint.c */

/* Reads where that player left the view, within a transaction. */
void keeper_recall_viewpoint(struct keeper *keeper, struct database *database, player_id player);

/* sightings.c */

/* The viewer's, or NULL until they have been read, within a transaction. */
struct sightings *keeper_sightings(struct keeper *keeper);
void keeper_read_sightings(struct keeper *keeper, struct database *database);

void keeper_save_sightings(struct keeper *keeper, bool is_closing);

/* visitor.c */

enum privilege keeper_privilege(const struct keeper *keeper);

/* Refuses a visit. */
bool keeper_check_owner(const struct keeper *keeper, struct error *error);

/* Sets the viewer of the world in hand, which may have been loaded or joined since. */
void keeper_find_viewer(struct keeper *keeper);

/* Whether the visitor is new to this world, and the command that takes them in. */
bool keeper_must_join(const struct keeper *keeper, struct command *join);

/* Spells a typed name as that visitor does, so that a replay needs no Unicode tables. */
void keeper_spell_visitor(const struct keeper *keeper, char name[LABEL_SIZE]);

/* Joins a visitor who has come to play, and recalls their view. */
void keeper_tend_visitor(struct keeper *keeper);

/* Writes where and when the visitor left. */
void keeper_save_visit(struct keeper *keeper);
