/* The derby's screens, over the day's lake: a welcome, five fights with their cards, and the
 * standings. Keys and milliseconds in, requests and a grid out; it knows no files. */
#pragma once

#include "thorp/base/key.h"
#include "thorp/fishing/derby.h"
#include "thorp/lore/words.h"
#include "thorp/scene/look.h"
#include "thorp/ui/ui.h"

struct derby_screen;

struct derby_entry {
    struct words name;
    struct derby_run run;
    struct derby_score score;
    bool is_current; /* it is the run that was just played, or that was asked to be shown */
    bool lacks_run;  /* the tapes must be fetched before they can be watched */
};

/* The runs of one day, best first. */
struct derby_standings {
    int32_t count;
    struct derby_entry *entries;
    struct derby_record record;
    struct words note; /* where the run is kept, or why it is not */
    bool note_is_warning;
};

/* `run` gives the version, day and mode to play, and is copied. With a `replay_name`, which is
 * otherwise NULL, its tapes are shown instead. */
struct derby_screen *derby_screen_create(const struct derby_run *run, const char *replay_name,
                                         int64_t now_ms);
void derby_screen_free(struct derby_screen *screen);

struct derby_terminal {
    int32_t columns, rows; /* any size will do */
    struct look look;
    bool key_releases;
};

/* Tell it at the start and whenever any of it changes; every frame is fine. */
void derby_screen_set_terminal(struct derby_screen *screen, struct derby_terminal terminal);

void derby_screen_update(struct derby_screen *screen, int64_t now_ms);
void derby_screen_key(struct derby_screen *screen, const struct key *key, int64_t now_ms);

/* The grid is the screen's own. */
struct grid *derby_screen_draw(struct derby_screen *screen);

/* The same in words. The caller releases the body. */
void derby_screen_describe(const struct derby_screen *screen, struct description *description);

int64_t derby_screen_next_frame_ms(const struct derby_screen *screen);
bool derby_screen_wants_key_releases(const struct derby_screen *screen);

struct derby_requests {
    bool save;         /* keep derby_screen_run; this comes once for each run played */
    bool standings;    /* answer with derby_screen_show_standings, after any save */
    bool begins;       /* the player is casting off on a new run */
    const char *fetch; /* the name of an entry that lacks its run; answer with derby_screen_watch */
    bool bell, quit;
};

/* What it has asked for since the last call. Take them after every update and key. */
struct derby_requests derby_screen_take_requests(struct derby_screen *screen);

/* The run that is being played or was last played or shown. */
const struct derby_run *derby_screen_run(const struct derby_screen *screen);

/* The screen takes over the entries, and frees them. */
void derby_screen_show_standings(struct derby_screen *screen, struct derby_standings standings);

/* The world is hosted: the standings are its board, and can be seen before fishing. */
void derby_screen_offer_board(struct derby_screen *screen);

/* Shows a copy of that run. */
void derby_screen_watch(struct derby_screen *screen, const struct derby_run *run, const char *name);

/* The player's own fight, if one is on. */
const struct fishing_panel *derby_screen_fight(const struct derby_screen *screen);

/* The program is ending: asks to save as much of an unfinished run as has been decided. */
void derby_screen_abandon(struct derby_screen *screen);
