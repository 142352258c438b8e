#include "signals.h"
#include "state.h"

#include <signal.h>

enum {
    MUTE_AFTER_MS = 1500, /* a terminal that has not answered by then never will */
    /* How long to wait for the terminal's last input, by what is known of it. */
    LEAVE_SLICE_MS = 10,
    LEAVE_MUTE_MS = 30,
    LEAVE_UNHEARD_MS = 300,
    LEAVE_ANSWERING_MS = 700,
    LONGEST_BACKLOG_MS = 8000,
};

static bool may_answer(const struct term *term)
{
    return term->pacing.answers ||
           (term->pacing.marker_count > 0 && term->now_ms - term->opened_ms < MUTE_AFTER_MS);
}

static int64_t patience_ms(const struct term *term, int64_t backlog_ms)
{
    if (!term->pacing.answers)
        return may_answer(term) ? LEAVE_UNHEARD_MS : LEAVE_MUTE_MS;
    const bool hurried = signals_ending() == SIGTERM || signals_ending() == SIGHUP;
    return LEAVE_ANSWERING_MS + (hurried ? 0 : backlog_ms);
}

/* Sends what is waiting and discards input, until the terminal has answered the last marker.
 * By then everything that it sent earlier has been read, and none of it can reach the shell. */
static void settle(struct term *term)
{
    const int64_t backlog_ms = min64(pacing_backlog_ms(&term->pacing), LONGEST_BACKLOG_MS);
    for (int64_t waited_ms = 0; waited_ms < patience_ms(term, backlog_ms) && !term->hung_up;) {
        term_send(term);
        if (!tty_is_ours(&term->tty))
            return;
        /* This layer reads no clock, so a wait that ends early counts as one millisecond. */
        waited_ms += term_wait(term, LEAVE_SLICE_MS) ? 1 : LEAVE_SLICE_MS;
        if (term->ready.signals)
            signals_acknowledge();
        if (term->ready.input)
            term_receive(term);
        for (struct decoded decoded; decoder_next(&term->decoder, term->now_ms, &decoded);) {
            if (decoded.kind == DECODED_MARKER)
                pacing_answered(&term->pacing, term->now_ms + waited_ms);
        }
        if (term->pacing.answers && term->pacing.marker_count == 0)
            return;
    }
}

void term_give_back(struct term *term)
{
    if (!term->tty.taken)
        return;
    const struct tty_reports reports = term->tty.reports;
    tty_start_leaving(&term->tty, &term->outbox);
    /* The signal may end a parent script too. Wait to see if the shell takes the terminal back,
     * since it would then receive the marker's answer. */
    if (signals_ending())
        tty_pause(LEAVE_SLICE_MS);
    if (may_answer(term) && tty_is_ours(&term->tty))
        pacing_mark(&term->pacing, &term->outbox, term->now_ms);
    settle(term);
    if (!outbox_is_empty(&term->outbox) && !term->hung_up) {
        struct tty stalled = term->tty;
        stalled.reports = reports;
        tty_rescue(&stalled);
    }
    outbox_release(&term->outbox);
    pacing_forget(&term->pacing);
    tty_give_back(&term->tty);
}
