/* The state of play, which the files of this folder share. play.c joins it to the loop. */
#pragma once

#include "screen/broadcast.h"
#include "screen/window.h"
#include "task.h"

#define SHORTEST_ABSENCE TICKS_PER_MINUTE /* that is worth a digest */

/* A skip ahead: a copy of the world runs on, and is then kept or thrown away. */
struct forecast {
    struct playback *playback; /* NULL if there is none */
    struct digest_mark start;
    tick_t target;
    bool until_new; /* it ends sooner if there is a first */
    bool ready;     /* it has arrived, and waits for the player's answer */
};

/* The start of a stretch that nobody watched, until its digest has been shown. */
struct untold_span {
    bool untold;
    enum digest_reason reason;
    struct digest_mark start;
};

/* A request that changes the world, until it is saved or refused. */
struct change {
    struct request request;
    struct playback *skip; /* with REQUEST_KEEP */
    int32_t generation;    /* of the world that it was meant for */
};

struct play {
    struct task *task;
    struct window window;
    struct keeper *keeper;
    const struct keeper_status *status;
    struct forecast forecast;
    struct untold_span absence;
    struct change *changes; /* oldest first */
    size_t change_count;
    int64_t queue_empty_ms; /* the last time that none was waiting */
    tick_t skip;            /* what --skip asked for, until it begins */
    tick_t caught_up;       /* so far, while progress shows */
    int64_t last_step_ms;   /* by the wall clock */
    int32_t generation, reloads;
    bool settled; /* the first catch-up and --skip are over, and the view is placed */
    struct wire *wire;
    struct broadcast broadcast;
    int32_t watched_seat;
    int64_t trim_ms;      /* when to give back memory next */
    bool owes_last_visit; /* a visitor's time away has yet to be looked up */
    bool asked_about_gap, told_unsaved;
    struct error notice; /* the keeper's last, which is printed again on leaving */
};

/* long_spans.c */

/* The live world, or a forecast that is ready. */
const struct world *play_world_shown(const struct play *play);

/* Whether there is more to compute at once, with no sleep. */
bool play_is_working(const struct play *play);

/* Brings the keeper towards the present for one turn, with progress or a question if need be. */
void play_catch_up(struct play *play);

/* Notes the world as it was last seen. Once the present is reached, tell the difference. */
void play_begin_absence(struct play *play, const struct world *world, enum digest_reason reason);
void play_tell_absence(struct play *play);

void play_begin_forecast(struct play *play, tick_t span);

/* Works on it for one turn, and offers it when it is ready. That of --skip is kept unasked. */
void play_run_forecast(struct play *play);

/* Throws the forecast away, if there is one. */
void play_end_forecast(struct play *play);

/* changes.c */

/* REQUEST_KEEP takes over the forecast. */
void play_queue_change(struct play *play, const struct request *request);

/* Tries the oldest change. Returns false if there is none, or it must wait longer. Otherwise it is
 * over, and `refusal` is empty if it was saved. */
bool play_try_change(struct play *play, struct request *request, struct error *refusal);

/* Once the screen is gone: waits to save the rest. Each that fails is told, the last as the task's
 * error. */
bool play_finish_changes(struct play *play);

/* visit.c */

/* Passes on what has come over the wire. */
void play_hear_company(struct play *play, int64_t now_ms);

/* Sends where the player is, and how they are fishing. */
void play_tell_company(struct play *play, int64_t now_ms);

void play_give_order(struct play *play, const char *order, int64_t now_ms);

/* A visitor's chores, which wait until there has been a picture: beginning their absence, from the
 * world as it was when they left, and giving back memory. */
void play_tend_visit(struct play *play, int64_t now_ms);
