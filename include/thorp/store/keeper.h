/* A keeper owns the live world and its tie to the wall clock. The present follows from the file and
 * the clock, so any number of keepers can share a file.
 *
 * A change is saved or refused, and never only held in memory. A world whose file cannot be written
 * still runs and can be looked at. */
#pragma once

#include "thorp/sim/command.h"

enum keeper_role {
    KEEPER_PLAYER,
    KEEPER_SCREENSAVER, /* never fails to open: over a bad or locked file it shows a throwaway */
    KEEPER_SCRIPT,      /* its throwaway world stands still, so that dumps repeat */
    KEEPER_VERIFIER,    /* never writes, so a damaged file does not open; do not update it */
};

/* How long to wait for a locked file. `lasts` is asked before each nap of a few milliseconds; if it
 * is NULL, nothing waits. */
struct patience {
    bool (*lasts)(void *context, int64_t waited_milliseconds);
    void *context;
};

struct keeper_options {
    const char *world; /* a name, or a path if it has a '/'; NULL for a throwaway world */
    enum keeper_role role;
    uint64_t seed; /* these four make the world if there is none */
    enum map_kind map;
    enum land_shape shape; /* the seed chooses these two, unless they must match */
    enum climate climate;
    /* These refuse an existing world that has another. */
    bool seed_must_match, map_must_match, shape_must_match, climate_must_match;
    bool is_visit;               /* for somebody other than the owner: see keeper_set_visitor */
    bool must_exist;             /* never make a world */
    bool afresh;                 /* keep any existing world aside, and make a new one */
    int64_t (*read_clock)(void); /* milliseconds since 1970, UTC */
    struct patience patience;
    struct pool *pool; /* may be NULL */
    /* The work that all its flashbacks together may do, in ticks of one district, of which a
     * minute's can be saved up. 0 is no limit. */
    tick_t flashback_ticks_per_second;
};

enum pace {
    PACE_PRESENT,
    PACE_BEHIND,   /* call keeper_update again, at once unless it awaits a worker */
    PACE_DOUBTFUL, /* over a year behind, perhaps by a wrong clock. The world stays as it is until
                      keeper_trust_clock or keeper_drop_backlog. */
};

enum saving { SAVING_ON, SAVING_THROWAWAY, SAVING_FAILED };

/* Why the change that was just refused may well be taken later. */
enum delay {
    DELAY_NONE,
    DELAY_LOCK,    /* another program holds the file */
    DELAY_BACKLOG, /* the world must catch up first */
};

struct keeper_status {
    enum pace pace;
    tick_t behind;      /* from the world's tick to the present */
    bool awaits_worker; /* another copy is catching up: sleep for keeper_wait_milliseconds */
    int32_t speed;      /* whichever copy set it */
    enum delay delay;
    enum saving saving;
    struct error why_unsaved; /* a whole line for the user, with SAVING_FAILED */
    bool created;             /* this copy made the world */
    int32_t generation;       /* rises when a different world, maybe on other land, takes over */
    int32_t reloads;          /* rises whenever the world is loaded anew, be it the same one */
};

/* Opens or creates the world, upgrading or repairing its file if need be. The world is as last
 * saved until keeper_update. Returns NULL and why for a bad name, a world that does not match, or a
 * file that is newer, foreign, unreadable or stays locked. */
struct keeper *keeper_open(const struct keeper_options *options, struct error *error);

/* Ends this copy's pause or speed, writes a snapshot if one is worth it, and frees the keeper,
 * which may be NULL. */
void keeper_close(struct keeper *keeper);

/* The pointer lasts until the next call that takes the keeper without const. The tick may step
 * back a little when another copy slows the world. */
const struct world *keeper_world(const struct keeper *keeper);

/* Lasts, and stays current, as long as the keeper. */
const struct keeper_status *keeper_status(const struct keeper *keeper);

/* Hands over, once, a line that the user must see: that the file was upgraded or repaired, or where
 * an old one is kept. False if there is none. */
bool keeper_take_notice(struct keeper *keeper, struct error *notice);

/* Moves the world towards the present by at most one slice (some 20 ms of work), takes in what
 * other copies did, and writes what is due. Call it at every wakeup, paused or not; it never
 * waits for a lock. Returns whether the world changed. */
bool keeper_update(struct keeper *keeper);

/* The milliseconds, from 1 to TICK_MILLISECONDS, until the clock next moves the world. */
int32_t keeper_wait_milliseconds(const struct keeper *keeper);

/* Says whom a visit is for; until then it is a guest's. Their commands are checked against their
 * privilege, and they join the world with the first, or on coming to play. A visit never changes
 * the speed, the clock or the world for another. */
void keeper_set_visitor(struct keeper *keeper, const char *name, enum privilege privilege);

/* While a world is hosted, what other copies do is taken in at every tick. */
void keeper_set_hosted(struct keeper *keeper, bool hosted);

/* Answers PACE_DOUBTFUL: the time did pass, so catch up. */
void keeper_trust_clock(struct keeper *keeper);

/* Answers PACE_DOUBTFUL or cuts PACE_BEHIND short: the world goes on from where it is. */
bool keeper_drop_backlog(struct keeper *keeper, struct error *error);

/* Leaves the file alone from now on, and runs on from the world's tick as SAVING_FAILED. For a
 * screensaver, which cannot ask about PACE_DOUBTFUL. */
void keeper_leave_file(struct keeper *keeper, const char *why);

/* From SPEED_PAUSED to SPEED_FASTEST, for every copy, while this one lives. */
bool keeper_set_speed(struct keeper *keeper, int32_t speed, struct error *error);

/* Carries out a command as the viewer's, at the present, once it is on disk. If it is refused, see
 * the status's `delay`. A skip only moves the present, and keeper_update then catches up; see
 * playback.h for one that can be looked at first, or stopped. */
bool keeper_command(struct keeper *keeper, const struct command *command, struct error *error);

/* Keeps the old world aside, with a notice of where, and starts a new one for every copy. */
bool keeper_start_afresh(struct keeper *keeper, struct land_order order, struct error *error);

/* Writes the whole world to a new file, which appears whole or not at all, and never replaces
 * another. Other copies may go on playing meanwhile. */
bool keeper_export(struct keeper *keeper, const char *path, struct error *error);

/* Snapshots the world now if that spares the next copy much work. keeper_close does this too;
 * call it just before to learn from the status how it went. */
void keeper_save(struct keeper *keeper);

/* The past of its world, for as long as the keeper lasts. Reading it never replaces the world: any
 * damage is passed over, and repaired at the next update. */
struct past *keeper_past(struct keeper *keeper);

enum past_part { PAST_BUT_KEYFRAMES, PAST_WHOLE };

/* Checks every row of that part, which opening does not, and repairs the file if need be. */
bool keeper_check_past(struct keeper *keeper, enum past_part part, struct error *error);

/* How the player left the screen. */
struct viewpoint {
    struct point centre, cursor; /* on the map */
    int32_t light;               /* the caller's own number, which it checks when it reads it */
    tick_t tick;                 /* when a visitor left; the keeper fills it in */
};

/* False on a first run: no player has left this world yet. */
bool keeper_viewpoint(const struct keeper *keeper, struct viewpoint *viewpoint);

/* Costs nothing: it is written along with the next snapshot. Call it at every frame or key. */
void keeper_set_viewpoint(struct keeper *keeper, struct viewpoint viewpoint);

/* The world as a player last saw it, whatever dumps and screensavers have run since, for the
 * digest of their time away. Call it before the first keeper_update. The caller frees it. */
struct world *keeper_last_seen(struct keeper *keeper);
