/* The interface: keys and milliseconds in, requests and a grid out.
 *
 * It reads no clock and keeps ids, never pointers, so every call may be given another world.
 * `now_ms` is any clock that never goes back. One turn of the caller's loop is:
 *
 *     for each key:
 *         ui_key(...);
 *         while (ui_next_request(...))
 *             carry it out, and report with ui_command_done, ui_show_digest and so on;
 *     ui_draw(...), put the grid on the terminal, and take any requests that drawing made;
 *     sleep until the next tick, the next key or ui_next_frame_ms(...), whichever is first.
 */
#pragma once

#include "thorp/base/grid.h"
#include "thorp/base/key.h"
#include "thorp/lore/digest.h"
#include "thorp/lore/page.h"
#include "thorp/lore/past.h"
#include "thorp/scene/look.h"
#include "thorp/sim/command.h"
#include "thorp/wire/company.h"

struct ui;

enum ui_role {
    UI_PLAYING,
    UI_LOOKING, /* --at, --replay: tools that change the world are refused, as are `f` and `N` */
    UI_SCREENSAVER, /* no bars, a roaming camera, and any key asks to quit */
};

/* What is kept from one run to the next. Any values are safe to restore. */
struct ui_place {
    struct point centre; /* of the view, in world cells */
    struct point cursor; /* in world cells */
    int32_t light;       /* an enum light_choice */
};

/* Makes the worlds that `N` offers while the interface goes on, as a realm takes a second. */
struct world_maker {
    /* The world of that order, for the caller to free, or NULL until it is ready. */
    struct world *(*take)(struct world_maker *maker, struct land_order order);
};

struct ui_setup {
    const struct look *look; /* it is copied; `place` says which light to start with */
    enum ui_role role;
    struct ui_place place;
    struct world_maker *maker; /* it must outlast the ui; with NULL, a frame waits for the world */
    uint64_t luck;             /* any number: it picks the lands that `N` offers */
    bool first_run;            /* three tips pass by */
    bool easy;                 /* --easy */
    bool bell;                 /* --bell: without it there is no REQUEST_BELL */
};

struct ui *ui_create(const struct ui_setup *setup);

/* `ui` may be NULL. */
void ui_free(struct ui *ui);

/* The size of the screen, at the start and whenever it changes. Any size will do. */
void ui_resize(struct ui *ui, int32_t columns, int32_t rows);

/* For what is learnt of the terminal after the first frame. The light and the zoom stay. */
void ui_set_look(struct ui *ui, const struct look *look);

/* Where the past of the world on show is kept. It must last until the next call; NULL is none. */
void ui_set_past(struct ui *ui, struct past *past);

struct ui_place ui_place(const struct ui *ui);

/* As the last frame was drawn: with the light, the zoom and the steadiness of now. */
const struct look *ui_look(const struct ui *ui);

/* For when the place and `first_run` are only known after some frames have been drawn. */
void ui_begin_at(struct ui *ui, struct ui_place place, bool first_run);

/* How things stand. Tell it at the start and whenever any of it changes; every frame is fine. */
struct ui_status {
    int32_t speed;        /* 1 to SPEED_FASTEST; what it will be again, if paused */
    tick_t stride;        /* a replay multiplies the speed by this; otherwise it is 0 or 1 */
    tick_t true_speed;    /* of a replay, which lingers and may fall behind; otherwise 0 */
    bool paused;          /* by this copy or another */
    bool key_releases;    /* the terminal reports them */
    int32_t local_minute; /* of the day, from 0, for --light clock */
    /* A few words that stay on screen: "not being saved", "replay". Empty for none. */
    char warning[64];
};

void ui_set_status(struct ui *ui, const struct ui_status *status);

/* Who the player is in a hosted world, and who else is there. Call it whenever that changes; the
 * company must last until the next call. At first the player is the owner, and alone. */
void ui_set_company(struct ui *ui, const struct company *company, int64_t now_ms);

/* What the others are to see of the player, and whom the player wants to see. */
struct whereabouts {
    struct point at;
    const struct fishing_panel *fight; /* or NULL */
    int32_t watched_seat;              /* or 0 */
};

struct whereabouts ui_whereabouts(const struct ui *ui, const struct world *world);

/* The latest moment of the watched seat's fight, from fishing_moment_write. Any text is safe. */
void ui_show_fight(struct ui *ui, const char *moment);

void ui_key(struct ui *ui, const struct world *world, struct key key, int64_t now_ms);

/* The whole screen. The grid is the ui's own, and lasts until the next call of any kind.
 * With the same world, and nothing moving, it is the same picture. */
struct grid *ui_draw(struct ui *ui, const struct world *world, int64_t now_ms);

/* Whether a selection that changes with no key pressed is worth hearing about. */
enum urgency {
    URGENCY_NONE,
    URGENCY_LIVE,   /* yes: it is somebody who is being followed, or the progress of long work */
    URGENCY_URGENT, /* yes, and all else must wait: a fish is on the hook */
};

/* What the last frame says, for somebody who cannot see it. Any part may be empty. */
struct description {
    struct words situation; /* the town, the date, the weather, the view and the speed */
    struct words title;     /* of the open panel, or the name of the tool in hand */
    struct page body;       /* all of that panel's text, a paragraph to a line; release it */
    struct words selection; /* the chosen row of a list, or what the cursor is on */
    struct words typed;     /* in a prompt */
    struct words keys;      /* "Enter plant, Esc done" */
    struct words notice;    /* a remark, a greeting or a refusal, for as long as it shows */
    int64_t notice_id;      /* it differs when the same notice is given again */
    enum urgency urgency;
};

/* Call it after ui_draw, with the same world. */
void ui_describe(const struct ui *ui, const struct world *world, struct description *description);

#define UI_NO_FRAME INT64_MAX

/* When the last picture goes out of date even if the world stands still, or UI_NO_FRAME. */
int64_t ui_next_frame_ms(const struct ui *ui);

/* Whether the terminal should report key releases now, if it can (fishing), and moves of the
 * mouse with no button held (a tool or Steevie is out). */
bool ui_wants_key_releases(const struct ui *ui);
bool ui_wants_pointer(const struct ui *ui);

enum request_kind {
    REQUEST_COMMAND, /* apply `command`, and call ui_command_done then or later, in order */
    REQUEST_SPEED,   /* run at `speed`, or stand still if `paused`; answer with ui_set_status */
    /* Advance a copy of the world by `span`, with ui_show_progress if that takes long. Then call
     * ui_show_digest as a forecast, and pass the copy, standing still, to ui_key and
     * ui_draw until REQUEST_KEEP or REQUEST_DISCARD. */
    REQUEST_FORECAST,
    REQUEST_KEEP,      /* commit the forecast as a skip; report a failure with ui_refuse */
    REQUEST_DISCARD,   /* go back to the present; it also abandons a forecast that is under way */
    REQUEST_STOP,      /* end a forecast where it has got to, and go on as if that had been asked */
    REQUEST_DROP_REST, /* give up the rest of a catch-up, or all of a doubtful gap */
    REQUEST_CATCH_UP,  /* live through a doubtful gap after all */
    REQUEST_NEW_WORLD, /* make `land`; answer with ui_world_replaced or ui_refuse */
    REQUEST_ORDER,     /* give `order` to the host; answer with ui_order_done */
    REQUEST_PICTURE,   /* save the next frame, and say where with ui_say */
    REQUEST_BELL,
    REQUEST_QUIT, /* may come at any time, also in a catch-up or a forecast */
};

struct request {
    enum request_kind kind;
    struct command command;
    char order[WORDS_SIZE]; /* see wire/order.h */
    struct land_order land;
    tick_t span;
    bool until_new; /* a forecast stops short at the first epoch that brings a first */
    int32_t speed;
    bool paused;
};

/* Takes the oldest request. Returns false if there is none. */
bool ui_next_request(struct ui *ui, struct request *request);

/* The outcome of a REQUEST_COMMAND: `refusal` is NULL if it worked. `world` is as it is now. */
void ui_command_done(struct ui *ui, const struct world *world, const struct command *command,
                     const struct error *refusal, int64_t now_ms);

/* The outcome of a REQUEST_ORDER, and what the host said of it, which may be empty. */
void ui_order_done(struct ui *ui, bool obeyed, const char *answer, int64_t now_ms);

/* Shows one sentence for some seconds, as an error's text is written. The screensaver too. */
void ui_say(struct ui *ui, const char *text, int64_t now_ms);

/* The same for the refusal of any request but REQUEST_COMMAND. */
void ui_refuse(struct ui *ui, const struct error *refusal, int64_t now_ms);

enum progress_kind {
    PROGRESS_FORECAST, /* can give REQUEST_STOP and REQUEST_DISCARD */
    PROGRESS_CATCH_UP, /* can give REQUEST_DROP_REST, except in the screensaver */
};

/* Shows a bar, and lets no key act on the world, until ui_end_progress or ui_show_digest. Call it
 * again as the work goes on. Meanwhile ui_key and ui_draw may be given the world at either end. */
void ui_show_progress(struct ui *ui, enum progress_kind kind, tick_t done, tick_t total);
void ui_end_progress(struct ui *ui);

/* Asks about a gap of over a year. The answer is REQUEST_CATCH_UP, REQUEST_DROP_REST or
 * REQUEST_QUIT. Not for the screensaver. */
void ui_ask_about_gap(struct ui *ui, tick_t gap);

/* Shows a copy of the digest. If it is a forecast's, the answer is REQUEST_KEEP or REQUEST_DISCARD.
 * The screensaver ignores it. */
void ui_show_digest(struct ui *ui, const struct digest *digest, bool forecast);

/* Puts the place of a first in view, above the digest. */
void ui_show_first(struct ui *ui, const struct world *world, const struct record *first);

/* The world is another copy of the same one, read again from its file. The ui sees to this itself
 * at either end of a forecast. */
void ui_world_reloaded(struct ui *ui);

/* The world is a different one, by `N` here or in another copy, and not merely a reloaded one.
 * The view goes to its largest town, and all that referred to the old one is dropped. */
void ui_world_replaced(struct ui *ui, const struct world *world);
