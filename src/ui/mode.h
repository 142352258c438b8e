/* The interface is always in one mode. Each is a row of hooks, kept beside its functions. */
#pragma once

#include "state.h"

/* The line above the toolbar. */
struct status_line {
    struct words words;
    enum role role;
    struct hints hints;
};

/* What becomes of a key that a mode has no use for. */
enum leftovers {
    LEFTOVERS_ACT,   /* it does what the key table says */
    LEFTOVERS_CLOSE, /* the same, once the mode has closed */
    LEFTOVERS_QUIT,  /* only q does anything */
};

/* Any hook may be NULL. */
struct mode {
    enum leftovers leftovers;
    bool types;      /* it takes pasted text */
    bool raw;        /* `key` is given every event, releases and the mouse too */
    bool hides_bars; /* the world has the whole screen */

    /* Takes what the mode needs from the world, and gives it back. */
    void (*open)(struct ui *ui, const struct world *world);
    void (*close)(struct ui *ui);

    /* Returns whether it used the key. */
    bool (*key)(struct ui *ui, const struct world *world, struct key key);

    /* A click on an item of its list, or else on a cell of its panel. */
    void (*choose)(struct ui *ui, const struct world *world, int32_t item);
    void (*click)(struct ui *ui, const struct world *world, struct point at);

    /* Comes before each frame, and may move the camera or leave the mode. */
    void (*update)(struct ui *ui, const struct world *world);
    void (*draw)(struct ui *ui, const struct world *world, const struct sheet *sheet);

    /* Without it, the line shows the news. */
    void (*status)(const struct ui *ui, const struct world *world, struct status_line *line);
};

extern const struct mode watching_mode;
extern const struct mode roaming_mode;
extern const struct mode tool_mode;
extern const struct mode card_mode;
extern const struct mode fishing_mode;
extern const struct mode catch_mode;
extern const struct mode help_mode;
extern const struct mode almanac_mode;
extern const struct mode chronicle_mode;
extern const struct mode map_mode;
extern const struct mode find_mode;
extern const struct mode rename_mode;
extern const struct mode skip_mode;
extern const struct mode progress_mode;
extern const struct mode gap_mode;
extern const struct mode digest_mode;
extern const struct mode forecast_mode;
extern const struct mode new_world_mode;

/* `world` may be NULL for a mode with no `open`. */
void mode_open(struct ui *ui, const struct world *world, const struct mode *mode);

/* Goes back to what lies under every panel: a forecast, the tool in hand, or just watching. */
void mode_close(struct ui *ui);

/* Scrolls by the arrows, Page Up, Page Down, Space, Home and End. Returns whether it was one. */
bool scroll_by_key(int32_t *position, int32_t most, int32_t page, struct key key);

/* The `key` hook of a panel that only scrolls. */
bool scroll_key(struct ui *ui, const struct world *world, struct key key);

/* While drawing a panel of `total` lines: adds its scrollbar, and returns the first line. */
int32_t scroll_show(struct ui *ui, const struct sheet *sheet, struct rect area, int32_t total);
