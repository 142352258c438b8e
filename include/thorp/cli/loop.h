/* The one terminal loop. It sleeps until a key comes or its show asks to be woken, and knows
 * nothing of what is shown: a world, the screensaver or the derby. */
#pragma once

#include "thorp/cli/options.h"
#include "thorp/reader/reader.h"
#include "thorp/term/term.h"

#define LOOP_NEVER INT64_MAX

/* An open terminal. */
struct loop;

/* Each turn of the loop calls `step`, then `key` for each key that has come, then `draw`.
 * Every time is clock_steady_ms. */
struct show {
    void *context;
    /* Brings the show up to now. */
    void (*step)(void *context, int64_t now_ms);
    void (*key)(void *context, const struct key *key, int64_t now_ms);
    /* The picture, in a grid of the show's own that has loop_traits' size. Only cells that changed
     * are sent. It is not called while a slow link is still taking a frame. */
    struct grid *(*draw)(void *context, int64_t now_ms);
    /* When to take the next turn if no key comes first, or LOOP_NEVER. */
    int64_t (*wake_ms)(void *context, int64_t now_ms);
};

/* Takes over the terminal. Returns NULL and why if there is none that can be used. */
struct loop *loop_open(const struct options *options, struct error *error);

/* Runs the show until it calls loop_finish, --duration is over, a signal asks for the end, or the
 * terminal goes away. Ctrl-Z and resizing are dealt with here. Returns whether the show finished
 * by itself, so that another may follow it. */
bool loop_run(struct loop *loop, const struct show *show);

/* Makes loop_run return, with no more calls to the show. */
void loop_finish(struct loop *loop);

/* Gives the terminal back as it was. */
void loop_close(struct loop *loop);

/* The colours and glyphs to draw with, from the options and the terminal. */
const struct look *loop_look(const struct loop *loop);

/* The terminal's size, and whether it can report releases. They may change between two turns.
 * With --reader the size is always the reader's. */
struct term_traits loop_traits(const struct loop *loop);

/* NULL without --reader. With it, a show's `draw` also describes its picture to this, and the
 * loop prints what the reader has to say in place of the picture. */
struct reader *loop_reader(const struct loop *loop);

/* When this turn's keys were read, which is before its step. */
int64_t loop_woke_ms(const struct loop *loop);

/* Asks for key releases or the pointer, from now until the next request. */
void loop_request(struct loop *loop, struct term_requests requests);

/* Rings the bell, if --bell was given. */
void loop_ring(struct loop *loop);
