/* The user's terminal: grids go out, events come in.
 *
 * It reads no clock, and between term_open and term_close only term_wait blocks. The loop is:
 *
 *     term_wait(term, until the sooner of the caller's deadline and term_deadline_ms);
 *     term_service(term, now_ms);
 *     while (term_next_event(term, &event)) ...
 *     if (the picture is stale && term_is_ready(term)) term_draw(term, grid, now_ms);
 *
 * Times are milliseconds on any clock that does not go back. One terminal is open at a time. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/base/grid.h"
#include "thorp/base/key.h"

#define TERM_NO_DEADLINE INT64_MAX

struct term;

enum term_use {
    TERM_PICTURE,     /* the whole screen, through term_draw */
    TERM_SCREENSAVER, /* the same with no mouse or keyboard mode, and Ctrl-C as a plain key */
    TERM_LINES,       /* scrolling text, through term_print; the screen is left as it is */
};

struct term_options {
    enum term_use use;
    enum colour_depth depth;
    bool ascii; /* send 7 bits only; set it too where text_use_utf8 returned false */
};

/* What is known of the terminal so far. Some of it arrives after the first frame. */
struct term_traits {
    int32_t width, height; /* at least 1 */
    enum colour_depth depth;
    bool ascii; /* term_draw replaces the glyphs of art by their stand-ins */
    bool light_background;
    bool slow_link;    /* it carries less than a lively picture needs */
    bool key_releases; /* it can report them, when asked through term_request */
};

/* Reports that cost wakeups or change how keys are typed, and so are on only while needed. */
struct term_requests {
    bool pointer;      /* INPUT_POINTER */
    bool key_releases; /* KEY_HELD and KEY_RELEASED for keys */
};

enum term_event_kind {
    TERM_EVENT_KEY,
    TERM_EVENT_CHANGED, /* the traits changed or the screen was lost: read them, and draw again */
    TERM_EVENT_SUSPEND, /* Ctrl-Z: call term_suspend */
    TERM_EVENT_QUIT,    /* Ctrl-C, SIGTERM or a hang-up: call term_close */
};

struct term_event {
    enum term_event_kind kind;
    struct key key;    /* for TERM_EVENT_KEY */
    int signal_number; /* for TERM_EVENT_QUIT: SIGINT, SIGTERM, or SIGHUP for any lost link */
};

/* The colours of the terminal that TERM and COLORTERM describe, with no regard to NO_COLOR.
 * It needs no open terminal, so dumps can use it. An unknown TERM gives a safe guess. */
enum colour_depth term_colour_depth(void);

/* Whether the terminal that TERM describes lacks the glyphs, whatever the locale says. */
bool term_needs_ascii(void);

/* The size of the terminal on standard output. Returns false, changing nothing, without one. */
bool term_measure(int32_t *width, int32_t *height);

/* Whether another job has the terminal, so that term_open would wait to be given it. */
bool term_is_in_background(void);

/* Takes over the terminal on standard output, and the signals that concern it. From here on, a
 * crash restores it too. Call text_use_utf8 first. Returns NULL if nothing can be drawn on it. */
struct term *term_open(struct term_options options, struct error *error);

/* Leaves the terminal and the signals as they were found, and swallows the input that is still
 * on its way. It waits for a slow link, but only briefly for a stalled one. `term` may be NULL. */
void term_close(struct term *term);

/* Gives the terminal back, stops the process, and returns once it is continued. */
void term_suspend(struct term *term);

struct term_traits term_traits(const struct term *term);

/* Cheap when nothing changes, so it can be called on every turn of the loop. */
void term_request(struct term *term, struct term_requests requests);

/* Sleeps until there is input, room for waiting output, or a signal in any thread. Returns false
 * if the limit passed first. */
bool term_wait(struct term *term, int64_t limit_ms);

/* When term_service is due even if nothing happens, or TERM_NO_DEADLINE. */
int64_t term_deadline_ms(const struct term *term);

/* Reads and writes what is ready. Call it after every term_wait. */
void term_service(struct term *term, int64_t now_ms);

/* Returns false when there are no more. Take them all before the next term_wait. */
bool term_next_event(struct term *term, struct term_event *event);

/* False while earlier frames are still on their way: skip this one, composing it included.
 * term_wait returns when that ends. */
bool term_is_ready(const struct term *term);

/* Sends the cells that differ from those on the screen, and parks the hidden cursor at the
 * grid's. Its colours suit the traits' depth. A grid of another size than the traits' is dropped.
 */
void term_draw(struct term *term, struct grid *grid, int64_t now_ms);

/* For TERM_LINES. The text is queued however slow the link is, so heed term_is_ready. */
void term_print(struct term *term, const char *text);

void term_ring_bell(struct term *term);
