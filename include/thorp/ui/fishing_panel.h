/* The fishing minigame as a panel: keys and milliseconds in, a picture and an outcome out.
 * It holds no memory and knows no world. Times are from any clock that never goes back. */
#pragma once

#include "thorp/fishing/fight.h"
#include "thorp/lore/words.h"
#include "thorp/ui/panel.h"

enum fishing_outcome {
    FISHING_UNDECIDED, /* the panel is open: the fight is on, or its ending still shows */
    FISHING_CAUGHT,
    FISHING_ESCAPED,
    FISHING_LEFT, /* by Esc */
};

struct fishing_setup {
    struct bite bite;            /* the fish's seed and rarity, --easy, and FISHING_VERSION */
    bool key_releases;           /* the terminal reports them */
    struct tape *recording;      /* if not NULL, takes what the player does */
    const struct tape *playback; /* if not NULL, plays instead of the player */
    bool is_anothers;            /* it is only shown: see fishing_moment_read */
};

/* Its fields are its own. */
struct fishing_panel {
    struct fishing_setup setup;
    struct fight fight;
    int64_t clock_ms;   /* when it was last brought up to date */
    int64_t elapsed_ms; /* since it opened, leaving out any time suspended */
    int32_t beats;      /* steps since it opened, those before and after the fight included */
    int32_t ended_beat; /* the last in which the fight was on */
    int32_t lifted_beat;
    bool started, dismissed;
    bool key_down, button_down;
    bool pressed; /* since the last step, however briefly */
};

void fishing_panel_open(struct fishing_panel *panel, struct fishing_setup setup, int64_t now_ms);

/* Give it every key and mouse event while it is open, releases and INPUT_FOCUS_LOST included. */
void fishing_panel_key(struct fishing_panel *panel, const struct key *key, int64_t now_ms);

/* Plays up to now. Close the panel when this gives anything but FISHING_UNDECIDED. */
enum fishing_outcome fishing_panel_update(struct fishing_panel *panel, int64_t now_ms);

/* When to update and draw it next. */
int64_t fishing_panel_next_frame_ms(const struct fishing_panel *panel);

/* The cells that it takes within `room`, which should be 40x9 or more. Where there is space it
 * keeps clear of `subject`, the fish in the lake. */
struct rect fishing_panel_area(struct rect room, struct point subject);

/* Paints every cell of `area`, and no other. */
void fishing_panel_draw(const struct fishing_panel *panel, const struct sheet *sheet,
                        struct rect area);

/* The panel for somebody who cannot see it. The texts last for ever. */
struct fishing_words {
    const char *title;
    const char *state; /* "Above: lift" */
    struct hints hints;
};

struct fishing_words fishing_panel_describe(const struct fishing_panel *panel);

/* Whether the key is one that lifts. A player may go on tapping for a moment after the panel has
 * closed, which should not dismiss the catch's card. */
bool fishing_key_lifts(const struct key *key);

enum { FISHING_MOMENT_MS = 50 }; /* between the moments that a watcher is sent */

/* All that the panel shows, as a line of text. With NULL, the line says that there is no fight. */
struct words fishing_moment_write(const struct fishing_panel *panel);

/* Fills a panel that can only be drawn and described. False unless the text is a fight's. */
bool fishing_moment_read(const char *moment, struct fishing_panel *panel);
