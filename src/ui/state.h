/* What the parts of the interface share. Whatever only one mode needs is in that mode's file. */
#pragma once

#include "company/chatter.h"
#include "effects/effects.h"
#include "steevie/steevie.h"
#include "thorp/scene/far.h"
#include "thorp/ui/keys.h"
#include "thorp/ui/panel.h"
#include "thorp/ui/ui.h"
#include "view/wipe.h"

enum { REQUEST_QUEUE = 16, MODES_OPEN_MAX = 6 };

struct mode;

struct ui {
    enum ui_role role;
    bool easy, bell;
    uint64_t luck;
    struct world_maker *maker;
    struct look look;
    struct ui_status told_status, status; /* they differ in the years, where time is its own */
    struct past *past;                    /* may be NULL, and may be another at the next call */
    int64_t now_ms;                       /* of the present call */
    int64_t next_frame_ms;                /* see ui_redraw_at */
    int32_t request_count;
    struct request requests[REQUEST_QUEUE];

    /* See mode.h. */
    const struct mode *mode; /* the uppermost */
    int32_t open_count;
    struct open_mode {
        const struct mode *mode;
        void *state;
    } open[MODES_OPEN_MAX];

    /* What is drawn on, and with. */
    struct grid grid;
    struct buttons buttons;
    struct scene *scene;
    struct far_view *far_view;
    const struct palette *palette; /* of the last picture of the world, or NULL */
    struct effects *effects;
    struct teller *teller; /* of the news */
    struct steevie steevie;
    struct wipe wipe;

    /* Where the player is looking, in world cells. See view/camera.h and cursor/cursor.h. */
    struct point centre;
    struct point nudge; /* added to the view once it has been fitted to the map */
    struct point cursor;
    thing_id target; /* the cursor stays on it, wherever it goes */
    thing_id followed;
    struct words followed_name;
    uint32_t followed_line; /* whose heir is followed next, or 0 */

    /* See tools/wishing.h. */
    struct wishing {
        int64_t heard;    /* of the wishes ever made, when the list was last looked at */
        thing_id errand;  /* the wish that the tool in hand was taken out for */
        thing_id thanked; /* the last keepsake that was announced */
    } wishing;

    /* See company/company.h. */
    const struct company *company;
    struct chatter chatter;

    /* See tools/newcomer.h. */
    struct newcomer {
        int32_t awaited; /* commands to add somebody that have had no answer yet */
        thing_id id;
        int64_t until_ms;
    } newcomer;

    /* See view/firsts.h. */
    struct tour {
        int32_t visited; /* by presses of `g` that came soon after each other */
        int64_t visited_ms;
        tick_t latest_tick; /* of the first that it started from */
    } tour;

    struct input {
        bool writes_greek;              /* the last letter typed was Greek */
        int64_t lifts_ignored_until_ms; /* a player may still be tapping after a fight */
    } input;

    struct mouse {
        bool down, dragging;
        struct point pressed_at, centre_then;
        struct point clicked_at;
        int64_t clicked_ms;
    } mouse;

    /* The bars stay in the grid from frame to frame, until what they would say changes. */
    struct bars {
        bool drawn;
        int32_t button_count; /* the first of the buttons are theirs */
        uint64_t top_signature, line_signature, toolbar_signature;
        int32_t toolbar_buttons; /* those of the status line come after them */
        bool news_is_crowded;    /* keys take its place once it is old */
        struct bulletin {
            uint64_t shown, passed_over; /* hashes of the record, and of a later one */
            struct record record;
            struct words words;
        } bulletin;
        struct tips {
            bool wanted, started;
            int64_t started_ms;
        } tips;
    } bars;

    struct notice {
        struct words words;
        enum role role;
        int64_t until_ms;
        int64_t firm_until_ms; /* no key dismisses it sooner */
        bool points;           /* at the cursor, which shows for as long */
        thing_id named[TOUCHES_NAMED_MAX];
    } notice;

    struct deed { /* what the last key did, where only the picture shows it */
        struct words words;
        int64_t done_ms;
    } deed;
};

void ui_request(struct ui *ui, struct request request);

static inline void ui_ask(struct ui *ui, enum request_kind kind)
{
    ui_request(ui, (struct request){.kind = kind});
}

/* Asks for the bell, if the player wants one. */
void ui_ring(struct ui *ui);

/* Whether the world on show is one that the player can change. If not, the second says why. */
bool ui_can_change(const struct ui *ui);
bool ui_check_can_change(struct ui *ui);

/* While drawing: what was drawn goes out of date by then. */
static inline void ui_redraw_at(struct ui *ui, int64_t ms)
{
    ui->next_frame_ms = min64(ui->next_frame_ms, ms);
}

static inline int32_t ui_time_of_day(const struct ui *ui, const struct world *world)
{
    return look_time_of_day(&ui->look, world->tick);
}
