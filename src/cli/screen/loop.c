#include "thorp/cli/loop.h"

#include "system/interrupt.h"
#include "viewer.h"

#include "thorp/base/memory.h"
#include "thorp/cli/clock.h"

#include <stdio.h>
#include <stdlib.h>

struct loop {
    struct term *term;
    struct reader *reader; /* or NULL */
    struct look look;
    const struct theme *theme; /* or NULL */
    struct grid themed;        /* the picture in its colours */
    int64_t woke_ms, end_ms;
    bool bell;
    bool calm;     /* as the options have it */
    bool finished; /* by the show */
    bool quitting; /* by a signal or --duration */
    bool stale;    /* the picture on the screen is out of date */
};

static void read_traits(struct loop *loop)
{
    const struct term_traits traits = term_traits(loop->term);
    loop->look.ascii = traits.ascii;
    look_set_colours(&loop->look, traits.depth, loop->theme);
    loop->look.light_terminal = traits.light_background;
    if (loop->reader)
        reader_set_terminal(loop->reader, traits.width, traits.ascii);
}

static enum term_use use_for(const struct options *options)
{
    if (options->reader)
        return TERM_LINES;
    return options->screensaver ? TERM_SCREENSAVER : TERM_PICTURE;
}

struct loop *loop_open(const struct options *options, struct error *error)
{
    const struct look look = viewer_look(options);
    /* term_close puts these handlers back. They protect the saving that follows, since a closing
     * window sends more than one SIGHUP. */
    interrupt_defer();
    if (term_is_in_background())
        fputs("thorp: waiting in the background: type fg. In a script, use --duration or "
              "timeout --foreground.\n",
              stderr);
    struct term *term = term_open((struct term_options){.use = use_for(options),
                                                        .depth = viewer_depth(options),
                                                        .ascii = look.ascii},
                                  error);
    if (!term)
        return NULL;
    struct loop *loop = memory_allocate(1, sizeof *loop);
    *loop = (struct loop){.term = term,
                          .reader = options->reader ? reader_create() : NULL,
                          .look = look,
                          .theme = look.theme,
                          .end_ms = clock_steady_ms() + options->duration * TICK_MILLISECONDS,
                          .bell = options->bell,
                          .calm = look.calm,
                          .quitting = interrupt_is_pending()};
    read_traits(loop);
    return loop;
}

static bool is_running(const struct loop *loop)
{
    return !loop->finished && !loop->quitting;
}

static void step(struct loop *loop, const struct show *show)
{
    show->step(show->context, clock_steady_ms());
    loop->stale = true;
}

static void take_event(struct loop *loop, const struct show *show, const struct term_event *event)
{
    switch (event->kind) {
    case TERM_EVENT_KEY:
        if (!loop->reader || !reader_key(loop->reader, event->key, clock_steady_ms()))
            show->key(show->context, &event->key, clock_steady_ms());
        break;
    case TERM_EVENT_CHANGED:
        read_traits(loop);
        break;
    case TERM_EVENT_SUSPEND:
        term_suspend(loop->term);
        step(loop, show);
        break;
    case TERM_EVENT_QUIT:
        interrupt_note(event->signal_number);
        loop->quitting = true;
        break;
    }
}

static void draw(struct loop *loop, const struct show *show)
{
    const int64_t now_ms = clock_steady_ms();
    struct grid *grid = show->draw(show->context, now_ms);
    if (loop->look.theme) {
        theme_grid(&loop->look, grid, &loop->themed);
        grid = &loop->themed;
    }
    if (loop->reader)
        term_print(loop->term, reader_take_text(loop->reader));
    else
        term_draw(loop->term, grid, now_ms);
    loop->stale = false;
}

/* A wakeup that brought no event, such as the answer to a marker, costs no step and no frame. */
static void take_turn(struct loop *loop, const struct show *show, bool due)
{
    struct term_event event;
    bool pending = term_next_event(loop->term, &event);
    if (due || (pending && event.kind == TERM_EVENT_KEY))
        step(loop, show);
    for (; pending && is_running(loop); pending = term_next_event(loop->term, &event)) {
        take_event(loop, show, &event);
        loop->stale = true;
    }
    if (loop->stale && is_running(loop) && term_is_ready(loop->term))
        draw(loop, show);
}

/* While frames cannot be sent there is nothing to animate, though work may go on. */
static int64_t next_turn_ms(const struct loop *loop, const struct show *show)
{
    const int64_t now_ms = clock_steady_ms();
    int64_t wake_ms = show->wake_ms(show->context, now_ms);
    if (loop->reader && !loop->stale)
        wake_ms = min64(wake_ms, reader_next_ms(loop->reader));
    return loop->stale && wake_ms > now_ms ? max64(wake_ms, now_ms + TICK_MILLISECONDS) : wake_ms;
}

static void sleep_until(struct loop *loop, int64_t wake_ms)
{
    const int64_t until_ms = min64(min64(wake_ms, loop->end_ms), term_deadline_ms(loop->term));
    term_wait(loop->term, until_ms - clock_steady_ms());
    loop->woke_ms = clock_steady_ms();
    term_service(loop->term, loop->woke_ms);
}

bool loop_run(struct loop *loop, const struct show *show)
{
    loop->finished = false;
    for (bool due = true; is_running(loop);) {
        take_turn(loop, show, due);
        if (!is_running(loop))
            break;
        const int64_t wake_ms = next_turn_ms(loop, show);
        sleep_until(loop, wake_ms);
        due = loop->woke_ms >= wake_ms;
        loop->quitting = loop->woke_ms >= loop->end_ms;
    }
    return !loop->quitting;
}

void loop_finish(struct loop *loop)
{
    loop->finished = true;
}

void loop_close(struct loop *loop)
{
    if (loop->reader) {
        reader_finish(loop->reader);
        term_print(loop->term, reader_take_text(loop->reader));
    }
    term_close(loop->term);
    reader_free(loop->reader);
    grid_release(&loop->themed);
    free(loop);
}

const struct look *loop_look(const struct loop *loop)
{
    return &loop->look;
}

struct term_traits loop_traits(const struct loop *loop)
{
    struct term_traits traits = term_traits(loop->term);
    if (loop->reader) {
        traits.width = READER_COLUMNS;
        traits.height = READER_ROWS;
    }
    return traits;
}

struct reader *loop_reader(const struct loop *loop)
{
    return loop->reader;
}

int64_t loop_woke_ms(const struct loop *loop)
{
    return loop->woke_ms;
}

void loop_request(struct loop *loop, struct term_requests requests)
{
    term_request(loop->term, requests);
    /* Releases are asked for during a fight with a fish, which needs all that a slow link has. */
    loop->look.calm = loop->calm || (requests.key_releases && term_traits(loop->term).slow_link);
}

void loop_ring(struct loop *loop)
{
    if (loop->bell)
        term_ring_bell(loop->term);
}
