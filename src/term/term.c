#include "thorp/term/term.h"

#include "signals.h"
#include "state.h"

#include "thorp/base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };

void term_send(struct term *term)
{
    term->hung_up |= !outbox_send(&term->outbox, term->line.output);
}

void term_receive(struct term *term)
{
    char bytes[DECODER_CAPACITY];
    const size_t room = decoder_room(&term->decoder);
    if (room == 0)
        return;
    const ssize_t count = read(term->line.input, bytes, room);
    if (count > 0)
        decoder_feed(&term->decoder, bytes, (size_t)count, term->now_ms);
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        term->hung_up = true;
}

static void lose_screen(struct term *term)
{
    term_measure(&term->traits.width, &term->traits.height);
    painter_forget(&term->painter);
    term->changed = true;
}

static void take_over(struct term *term)
{
    while (!signals_ending() && !line_take(&term->line, &term->outbox) && errno == EINTR)
        continue;
    signals_take(SIGCONT);
    term->hung_up |= !term->line.taken;
    lose_screen(term);
}

/* The answers come as input, so the first frame waits for none of them. */
static void ask_questions(struct term *term)
{
    /* GNU screen takes any answer for the user's return, and ends its blanker program. */
    if (term->line.passive && getenv("STY"))
        return;
    if (!term->terminfo.console)
        outbox_add_text(&term->outbox, ASK_BACKGROUND);
    if (!term->terminfo.console && !term->line.passive)
        outbox_add_text(&term->outbox, ASK_RELEASES);
    if (!term->traits.ascii)
        outbox_add_text(&term->outbox, ASK_GLYPH_WIDTH);
    pacing_mark(&term->pacing, &term->outbox, term->now_ms);
}

/* rxvt and Konsole say "ink;paper" there, for the many links on which the query gets no answer. */
static bool environment_says_light(void)
{
    const char *colours = getenv("COLORFGBG");
    const char *paper = colours ? strrchr(colours, ';') : NULL;
    return paper && (strcmp(paper, ";7") == 0 || strcmp(paper, ";15") == 0);
}

static bool acquire(struct term *term, bool passive, struct error *error)
{
    if (!terminfo_load(&term->terminfo, error))
        return false;
    if (line_open(&term->line, &term->terminfo, passive, error)) {
        term->signals = signals_catch(&term->line);
        if (term->signals >= 0)
            return true;
        error_write(error, "cannot watch for signals: %s; raise ulimit -n", strerror(errno));
        line_close(&term->line);
    }
    terminfo_release(&term->terminfo);
    return false;
}

struct term *term_open(struct term_options options, struct error *error)
{
    struct term *term = memory_allocate(1, sizeof *term);
    if (!acquire(term, options.passive, error)) {
        free(term);
        return NULL;
    }
    term->traits = (struct term_traits){
        .width = USUAL_WIDTH,
        .height = USUAL_HEIGHT,
        .depth = options.depth,
        .ascii = options.ascii || term->terminfo.console,
        .light_background = environment_says_light(),
    };
    term->painter = (struct painter){
        .terminfo = &term->terminfo,
        .outbox = &term->outbox,
        .repertoire = term->traits.ascii ? REPERTOIRE_ASCII : REPERTOIRE_ALL,
    };
    term->opened_ms = TERM_NO_DEADLINE;
    decoder_start(&term->decoder, term->terminfo.name);
    take_over(term);
    term->changed = false;
    return term;
}

void term_close(struct term *term)
{
    if (!term)
        return;
    term_give_back(term);
    signals_release();
    decoder_release(&term->decoder);
    painter_forget(&term->painter);
    outbox_release(&term->outbox);
    line_close(&term->line);
    terminfo_release(&term->terminfo);
    free(term);
}

void term_suspend(struct term *term)
{
    term_give_back(term);
    signals_stop(term->ctrl_z);
    term->ctrl_z = false;
    take_over(term);
}

struct term_traits term_traits(const struct term *term)
{
    return term->traits;
}

void term_request(struct term *term, struct term_requests requests)
{
    requests.key_releases &= term->traits.key_releases;
    if (term->line.taken)
        line_request(&term->line, &term->outbox, requests);
}

void term_watch(const struct term *term, struct pollfd watched[TERM_WATCHED])
{
    const int output = outbox_is_empty(&term->outbox) ? -1 : term->line.output;
    watched[WATCH_INPUT] = (struct pollfd){.fd = term->line.input, .events = POLLIN};
    watched[WATCH_OUTPUT] = (struct pollfd){.fd = output, .events = POLLOUT};
    watched[WATCH_SIGNALS] = (struct pollfd){.fd = term->signals, .events = POLLIN};
}

int64_t term_deadline_ms(const struct term *term)
{
    if (term->changed || term->hung_up)
        return term->now_ms;
    return min64(decoder_deadline_ms(&term->decoder),
                 pacing_deadline_ms(&term->pacing, &term->outbox));
}

/* The questions wait for the first time that is given, so that their answers can be timed. */
static void set_time(struct term *term, int64_t now_ms)
{
    term->now_ms = now_ms;
    if (term->opened_ms == TERM_NO_DEADLINE && term->line.taken) {
        term->opened_ms = now_ms;
        ask_questions(term);
    }
}

void term_service(struct term *term, const struct pollfd watched[TERM_WATCHED], int64_t now_ms)
{
    set_time(term, now_ms);
    if (watched[WATCH_SIGNALS].revents)
        signals_acknowledge();
    if (signals_take(SIGCONT))
        take_over(term);
    else if (watched[WATCH_INPUT].revents && term->line.taken)
        term_receive(term);
    if (signals_take(SIGWINCH))
        lose_screen(term);
    if (watched[WATCH_OUTPUT].revents)
        term_send(term);
    if (now_ms >= pacing_deadline_ms(&term->pacing, &term->outbox))
        pacing_forget(&term->pacing);
}

static void learn(struct term *term, bool *trait, bool value)
{
    term->changed |= *trait != value;
    *trait = value;
}

static void take_answer(struct term *term, enum message_kind kind)
{
    if (kind == MESSAGE_MARKER) {
        pacing_answered(&term->pacing, term->now_ms);
        term->decoder.lag_ms = term->pacing.round_trip_ms;
        pacing_mark_if_due(&term->pacing, &term->outbox, term->now_ms);
    } else if (kind == MESSAGE_LIGHT_BACKGROUND || kind == MESSAGE_DARK_BACKGROUND) {
        learn(term, &term->traits.light_background, kind == MESSAGE_LIGHT_BACKGROUND);
    } else if (kind == MESSAGE_KEY_RELEASES) {
        learn(term, &term->traits.key_releases, !term->line.passive);
    } else if (kind == MESSAGE_WIDE_GLYPHS && term->painter.repertoire == REPERTOIRE_ALL) {
        term->painter.repertoire = REPERTOIRE_UNAMBIGUOUS;
        term->traits.ascii = true;
        lose_screen(term);
    }
}

/* Returns whether the key is one for the caller. */
static bool take_key(struct term *term, struct key key)
{
    if (term->line.passive)
        return true;
    const bool control = key.code == INPUT_CHARACTER && key.control;
    if (!control || key.pasted || key.action != KEY_PRESSED)
        return key.code != INPUT_OTHER;
    if (key.character == 'c') /* it is a key while releases are reported */
        raise(SIGINT);
    else if (key.character == 'z')
        term->ctrl_z = true;
    else if (key.character == 'l')
        lose_screen(term);
    else
        return true;
    return false;
}

bool term_next_event(struct term *term, struct term_event *event)
{
    struct message message;
    while (!term->changed && decoder_next(&term->decoder, term->now_ms, &message)) {
        if (message.kind != MESSAGE_KEY) {
            take_answer(term, message.kind);
        } else if (take_key(term, message.key)) {
            *event = (struct term_event){.kind = TERM_EVENT_KEY, .key = message.key};
            return true;
        }
    }
    if ((signals_ending() || term->hung_up) && !term->quit_told) {
        term->quit_told = true;
        *event = (struct term_event){.kind = TERM_EVENT_QUIT,
                                     .signal_number = signals_ending() ? signals_ending() : SIGHUP};
        return true;
    }
    if (term->changed) {
        term->changed = false;
        *event = (struct term_event){.kind = TERM_EVENT_CHANGED};
        return true;
    }
    *event = (struct term_event){.kind = TERM_EVENT_SUSPEND};
    return signals_take(SIGTSTP) || term->ctrl_z;
}

bool term_is_ready(const struct term *term)
{
    return term->line.taken && !term->outbox.stalled &&
           pacing_allows_frame(&term->pacing, &term->outbox);
}

void term_draw(struct term *term, struct grid *grid, int64_t now_ms)
{
    if (!term->line.taken || grid->width != term->traits.width ||
        grid->height != term->traits.height)
        return;
    set_time(term, now_ms);
    painter_paint(&term->painter, grid);
    pacing_mark_if_due(&term->pacing, &term->outbox, now_ms);
    term_send(term);
}

void term_ring_bell(struct term *term)
{
    if (term_is_ready(term))
        outbox_add_text(&term->outbox, "\a");
}
