#include "thorp/term/term.h"

#include "signals.h"
#include "state.h"

#include "thorp/base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };

void term_send(struct term *term)
{
    term->hung_up |= !outbox_send(&term->outbox, term->tty.output);
}

void term_receive(struct term *term)
{
    char bytes[DECODER_CAPACITY];
    const size_t room = decoder_room(&term->decoder);
    if (room == 0)
        return;
    const ssize_t count = read(term->tty.input, bytes, room);
    if (count > 0)
        decoder_feed(&term->decoder, bytes, (size_t)count, term->now_ms);
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        term->hung_up = true;
}

void term_lose_screen(struct term *term)
{
    term_measure(&term->traits.width, &term->traits.height);
    display_forget(&term->display);
    term->changed = true;
}

static void take_over(struct term *term)
{
    while (!signals_ending() && !tty_take(&term->tty, &term->outbox) && errno == EINTR)
        continue;
    signals_take(SIGCONT);
    term->hung_up |= !term->tty.taken;
    term_update_reports(term);
    term_lose_screen(term);
}

static bool has_display(const struct term *term)
{
    return term->tty.use != TERM_LINES;
}

/* Returns the signals' descriptor, or -1 with errno set. select cannot take a high one. */
static int catch_signals(const struct tty *tty)
{
    const int descriptor = signals_catch(tty);
    if (descriptor < FD_SETSIZE)
        return descriptor;
    signals_release();
    errno = EMFILE;
    return -1;
}

/* The decoder starts before the display, since libtermkey may load a terminfo entry of its own. */
static bool start_parts(struct term *term, enum colour_depth depth, struct error *error)
{
    term->signals = catch_signals(&term->tty);
    if (term->signals < 0)
        return error_set(error, "cannot watch for signals: %s", strerror(errno));
    decoder_start(&term->decoder, term->terminfo.name);
    if (!has_display(term) || display_open(&term->display, &term->terminfo, depth, error))
        return true;
    decoder_release(&term->decoder);
    signals_release();
    return false;
}

static bool acquire(struct term *term, struct term_options options, struct error *error)
{
    if (!terminfo_load(&term->terminfo, error))
        return false;
    if (!term->terminfo.draws && options.use != TERM_LINES)
        return error_set(error,
                         "a terminal of type '%s' cannot be drawn on; set TERM=xterm-256color, "
                         "or use --reader or --dump",
                         term->terminfo.name);
    if (!tty_open(&term->tty, &term->terminfo, options.use, error))
        return false;
    if (start_parts(term, options.depth, error))
        return true;
    tty_close(&term->tty);
    return false;
}

struct term *term_open(struct term_options options, struct error *error)
{
    struct term *term = memory_allocate(1, sizeof *term);
    if (!acquire(term, options, error)) {
        free(term);
        return NULL;
    }
    term->traits = (struct term_traits){
        .width = USUAL_WIDTH,
        .height = USUAL_HEIGHT,
        .depth = term->display.depth,
        .ascii = options.ascii || term->terminfo.console,
        .light_background = terminfo_suspects_light_background(),
    };
    term->display.repertoire = term->traits.ascii ? REPERTOIRE_ASCII : REPERTOIRE_ALL;
    term->in_gnu_screen = terminfo_suspects_gnu_screen();
    term->opened_ms = TERM_NO_DEADLINE;
    take_over(term);
    term->changed = false;
    return term;
}

void term_close(struct term *term)
{
    if (!term)
        return;
    term_give_back(term);
    if (has_display(term))
        display_close(&term->display);
    signals_release();
    decoder_release(&term->decoder);
    outbox_release(&term->outbox);
    tty_close(&term->tty);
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
    term->requests = requests;
    term_update_reports(term);
}

/* It uses select because poll on macOS refuses /dev/tty. */
bool term_wait(struct term *term, int64_t limit_ms)
{
    const struct tty *tty = &term->tty;
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(tty->input, &readable);
    FD_SET(term->signals, &readable);
    if (!outbox_is_empty(&term->outbox))
        FD_SET(tty->output, &writable);
    limit_ms = clamp64(limit_ms, 0, INT32_MAX);
    struct timeval limit = {.tv_sec = limit_ms / 1000,
                            .tv_usec = (suseconds_t)(limit_ms % 1000 * 1000)};
    const int highest = max32(term->signals, max32(tty->input, tty->output));
    const int count = select(highest + 1, &readable, &writable, NULL, &limit);
    term->ready.input = count > 0 && FD_ISSET(tty->input, &readable);
    term->ready.output = count > 0 && FD_ISSET(tty->output, &writable);
    term->ready.signals = count > 0 && FD_ISSET(term->signals, &readable);
    return count != 0;
}

int64_t term_deadline_ms(const struct term *term)
{
    if (term->changed || term->hung_up)
        return term->now_ms;
    return min64(decoder_deadline_ms(&term->decoder),
                 pacing_deadline_ms(&term->pacing, &term->outbox));
}

/* The questions are asked when the caller first gives a time, so that answers can be timed. */
static void set_time(struct term *term, int64_t now_ms)
{
    term->now_ms = now_ms;
    if (term->opened_ms == TERM_NO_DEADLINE && term->tty.taken) {
        term->opened_ms = now_ms;
        term_ask_questions(term);
    }
}

void term_service(struct term *term, int64_t now_ms)
{
    set_time(term, now_ms);
    if (term->ready.signals)
        signals_acknowledge();
    if (signals_take(SIGCONT))
        take_over(term);
    else if (term->ready.input && term->tty.taken)
        term_receive(term);
    if (signals_take(SIGWINCH))
        term_lose_screen(term);
    if (term->ready.output)
        term_send(term);
    if (now_ms >= pacing_deadline_ms(&term->pacing, &term->outbox))
        pacing_forget(&term->pacing);
}

/* Acts on Ctrl-C, Ctrl-Z and Ctrl-L. Returns whether the key is to be passed on. */
static bool take_key(struct term *term, struct key key)
{
    if (term->tty.use == TERM_SCREENSAVER)
        return true;
    const bool control = key.code == INPUT_CHARACTER && key.control;
    if (!control || key.pasted || key.action != KEY_PRESSED)
        return key.code != INPUT_OTHER;
    if (key.character == 'c') /* kitty's protocol sends it as a key, with no signal */
        raise(SIGINT);
    else if (key.character == 'z')
        term->ctrl_z = true;
    else if (key.character == 'l' && has_display(term))
        term_lose_screen(term);
    else
        return true;
    return false;
}

bool term_next_event(struct term *term, struct term_event *event)
{
    struct decoded decoded;
    while (!term->changed && decoder_next(&term->decoder, term->now_ms, &decoded)) {
        if (decoded.kind != DECODED_KEY) {
            term_take_answer(term, decoded.kind);
        } else if (take_key(term, decoded.key)) {
            *event = (struct term_event){.kind = TERM_EVENT_KEY, .key = decoded.key};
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
    return term->tty.taken && !term->outbox.stalled &&
           pacing_allows_frame(&term->pacing, &term->outbox);
}

void term_draw(struct term *term, struct grid *grid, int64_t now_ms)
{
    if (!term->tty.taken || grid->width != term->traits.width ||
        grid->height != term->traits.height)
        return;
    set_time(term, now_ms);
    display_draw(&term->display, grid, &term->outbox);
    pacing_mark_if_due(&term->pacing, &term->outbox, now_ms);
    term_send(term);
}

void term_print(struct term *term, const char *text)
{
    if (!term->tty.taken)
        return;
    outbox_add_text(&term->outbox, text);
    term_send(term);
}

void term_ring_bell(struct term *term)
{
    if (term_is_ready(term))
        outbox_add_text(&term->outbox, "\a");
}
