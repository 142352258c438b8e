/* The interface on the terminal: what play and review have in common. */
#pragma once

#include "land_maker.h"

#include "thorp/cli/loop.h"
#include "thorp/store/playback.h"
#include "thorp/ui/ui.h"

struct window {
    const struct options *options;
    struct loop *loop;
    struct ui *ui;
    struct land_maker land_maker;
    struct speaker *speaker; /* NULL without sound */
    struct error why_silent; /* until the player has been told; otherwise empty */
    enum ui_role role;
    struct ui_status status; /* the owner sets its speed, pause and warning */
    struct look look;        /* as the interface has it */
    struct point size;
    int64_t next_frame_ms;
    int64_t deaf_until_ms; /* LOOP_NEVER until a new progress bar has been drawn */
    bool in_progress;
    bool owes_picture; /* the next frame is to be saved */
};

bool window_open(struct window *window, const struct options *options, enum ui_role role,
                 struct error *error);
void window_close(struct window *window);

/* The view and the cursor at that cell, in the light that the options ask for. */
static inline struct ui_place window_place_at(const struct options *options, struct point centre)
{
    return (struct ui_place){centre, centre, (int32_t)options->look.light};
}

/* Starts the interface, or starts it again, at that place. */
void window_begin(struct window *window, struct ui_place place, bool first_run);

void window_key(struct window *window, const struct world *world, struct key key, int64_t now_ms);

/* The interface's next request, other than those to ring, save a picture and quit, which are met
 * here. */
bool window_next_request(struct window *window, struct request *request);

struct grid *window_draw(struct window *window, const struct world *world, int64_t now_ms);

/* The sooner of `wake_ms` and the next frame of an animation. */
int64_t window_wake_ms(const struct window *window, int64_t wake_ms, int64_t now_ms);

/* Until when long work may keep the screen and the keys waiting in this turn: long enough at first
 * that most of it needs no bar, and briefly once one shows. */
int64_t window_work_until_ms(const struct window *window);

/* Runs a playback from `start` towards `target` for one turn. Returns whether it has arrived, and
 * shows progress until it has. */
bool window_run_playback(struct window *window, struct playback *playback, tick_t start,
                         tick_t target);

/* Keys typed before the bar could be seen were not meant for it, and only quit. */
void window_show_progress(struct window *window, enum progress_kind kind, tick_t done,
                          tick_t total);
void window_end_progress(struct window *window);
