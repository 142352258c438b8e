/* The open modes form a stack, and the uppermost takes the keys. Each mode is a row of hooks, kept
 * in one file with its functions and the type of its state. */
#pragma once

#include "state.h"

/* The line above the toolbar. */
struct status_line {
    struct words brief; /* in place of words that do not fit; it may be empty */
    struct words words;
    enum role role;
    struct hints hints;
};

/* What becomes of a key that a mode has no use for. */
enum unused_keys {
    UNUSED_KEYS_ACT,     /* it does what the key table says */
    UNUSED_KEYS_CLOSE,   /* the same, once the mode has closed */
    UNUSED_KEYS_IGNORED, /* only q does anything */
};

/* Any hook may be NULL. */
struct mode {
    size_t state_size; /* it gets that many zeroed bytes, for as long as it is open */
    enum unused_keys unused_keys;
    bool stays;      /* panels open over it, and go back to it */
    bool types;      /* it takes text, typed or pasted */
    bool raw;        /* `key` is given every event, releases and the mouse too */
    bool hides_bars; /* the world has the whole screen */

    void (*open)(struct ui *ui, const struct world *world);
    void (*close)(struct ui *ui);
    void (*resize)(struct ui *ui);

    /* Returns whether it used the key. */
    bool (*key)(struct ui *ui, const struct world *world, struct key key);

    /* A click on an item of its list, or else on a cell of its panel. */
    void (*choose)(struct ui *ui, const struct world *world, int32_t item);
    void (*click)(struct ui *ui, const struct world *world, struct point at);

    /* Comes before each frame, and may move the camera or leave the mode. */
    void (*update)(struct ui *ui, const struct world *world);

    /* Gives the ids of those whom its words name, so that they are marked in the picture. */
    void (*name)(const struct ui *ui, const struct world *world, thing_id named[TOUCHES_NAMED_MAX]);

    void (*draw)(struct ui *ui, const struct world *world, const struct sheet *sheet);

    /* Without it, the line shows the news. */
    void (*status)(const struct ui *ui, const struct world *world, struct status_line *line);

    /* Puts into words what `draw` shows. */
    void (*describe)(const struct ui *ui, const struct world *world,
                     struct description *description);
};

extern const struct mode watching_mode;
extern const struct mode roaming_mode;
extern const struct mode tool_mode;
extern const struct mode card_mode;
extern const struct mode fishing_mode;
extern const struct mode catch_mode;
extern const struct mode help_mode;
extern const struct mode almanac_mode;
extern const struct mode yours_mode;
extern const struct mode chronicle_mode;
extern const struct mode legend_mode;
extern const struct mode eras_mode;
extern const struct mode advice_mode;
extern const struct mode map_mode;
extern const struct mode neighbours_mode;
extern const struct mode find_mode;
extern const struct mode rename_mode;
extern const struct mode skip_mode;
extern const struct mode progress_mode;
extern const struct mode gap_mode;
extern const struct mode digest_mode;
extern const struct mode forecast_mode;
extern const struct mode new_world_mode;
extern const struct mode years_mode;
extern const struct mode company_mode;
extern const struct mode person_mode;
extern const struct mode spectating_mode;

/* For these two, `world` may be NULL if the mode's `open` does not use it. */

/* Opens a mode in place of any panel. */
void mode_open(struct ui *ui, const struct world *world, const struct mode *mode);

/* Opens a mode over whatever is open. */
void mode_open_over(struct ui *ui, const struct world *world, const struct mode *mode);

/* Closing a mode frees its state, so a hook copies out what it needs first. */

/* Closes the panels, and goes back to a forecast, the tool in hand, or just watching. */
void mode_close(struct ui *ui);

/* Closes that mode, if it is open, and those over it. */
void mode_leave(struct ui *ui, const struct mode *mode);

/* Closes every mode. Open another before anything else is done. */
void mode_leave_all(struct ui *ui);

/* NULL unless the mode is open. */
void *mode_state(const struct ui *ui, const struct mode *mode);

static inline bool mode_is_open(const struct ui *ui, const struct mode *mode)
{
    return mode_state(ui, mode) != NULL;
}

/* Whether the world on show is a future that the player has yet to keep. */
static inline bool mode_is_forecasting(const struct ui *ui)
{
    return mode_is_open(ui, &forecast_mode);
}
