/* All that the interface remembers, and what its parts ask of it. */
#pragma once

#include "effects/effects.h"
#include "screensaver/director.h"
#include "steevie/steevie.h"
#include "thorp/lore/names.h"
#include "thorp/lore/page.h"
#include "thorp/ui/card_panel.h"
#include "thorp/ui/fishing_panel.h"
#include "thorp/ui/keys.h"
#include "thorp/ui/ui.h"
#include "widgets/editor.h"

enum tool {
    TOOL_NONE,
    TOOL_FLOWERS,
    TOOL_TREES,
    TOOL_PEOPLE,
    TOOL_INSPECT,
    TOOL_INTERACT,
    TOOL_WONDERS,
    TOOL_COUNT,
};

enum { REQUEST_QUEUE = 16, MATCHES_SHOWN = 8 };

struct mode;

struct ui {
    enum ui_role role;
    bool easy, bell;
    struct look look;
    struct ui_status status;
    int64_t now_ms;        /* of the present call */
    int64_t next_frame_ms; /* see ui_redraw_at */
    int32_t request_count;
    struct request requests[REQUEST_QUEUE];

    struct grid grid;
    struct buttons buttons;
    struct scene *scene;
    struct effects *effects;
    struct steevie steevie;
    struct director director;

    const struct mode *mode, *mode_before;
    bool forecasting; /* the world on show is one that the player has yet to keep */

    struct point centre; /* of the view; see camera_view */
    struct point cursor;
    enum tool tool;
    enum wonder wonder;
    thing_id target; /* the cursor stays on it, wherever it goes */
    thing_id followed;
    struct words followed_name;
    int32_t greetings;     /* so far, so that nobody repeats themselves */
    int32_t picked_flower; /* its kind, while the command to pick it is on its way */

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
    } bars;

    struct notice {
        struct words words;
        enum role role;
        int64_t until_ms;
        bool points; /* at the cursor, which shows for as long */
    } notice;

    struct tips {
        bool wanted, started;
        int64_t started_ms;
    } tips;

    /* For the panel that is open, and zeroed when another opens. */
    struct scroll {
        int32_t first, most; /* the top line, and how far it can go */
        int32_t shown;
        int32_t chosen; /* in a list */
    } scroll;

    /* The rest belongs to one mode each. */
    struct inspection {
        struct card card; /* as last seen, since its subject may vanish */
        bool gone;
        int32_t page;
        struct rect area;
    } inspection;

    struct angling {
        thing_id fish;
        struct fishing_panel panel;
        struct rect area;
        int64_t deaf_until_ms; /* to lifts, once the fight is over */
        bool record;           /* the catch is the heaviest of its species */
    } angling;

    struct reading {
        struct record *records; /* copies, so that the list holds still */
        int32_t count;
        int32_t filter;
    } reading;

    struct map {
        struct point centre_before;
        bool charts_only;
        struct palette daylight; /* a map is no use in the dark */
    } map;

    struct prompt {
        struct editor editor;
        thing_id subject;
        struct error refusal;
        int32_t match_count;
        struct match matches[MATCHES_SHOWN];
    } prompt;

    struct progress {
        enum progress_kind kind;
        tick_t done, total;
    } progress;

    struct almanac {
        struct page page;
        int32_t columns; /* that it was laid out for */
    } almanac;

    struct digest digest;
    bool digest_folded;
    int64_t digest_ends_ms; /* 0 until it has been drawn */
};

void ui_request(struct ui *ui, struct request request);

static inline void ui_ask(struct ui *ui, enum request_kind kind)
{
    ui_request(ui, (struct request){.kind = kind});
}

/* Asks for the bell, if the player wants one. */
void ui_ring(struct ui *ui);

/* Whether the world on show is one that the player can change. If not, it says why. */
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
