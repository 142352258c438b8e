#include "signals.h"
#include "state.h"

#include <signal.h>

enum {
    MUTE_AFTER_MS = 1500, /* a terminal that has not answered by then never will */
    /* How long to wait for the terminal to have its last word. */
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

/* Sends what is waiting and throws input away, until the terminal has answered the last marker:
 * whatever it sent before that, the tail of a key included, has then been read. */
static void settle(struct term *term)
{
    const int64_t backlog_ms = min64(pacing_backlog_ms(&term->pacing), LONGEST_BACKLOG_MS);
    for (int64_t waited_ms = 0; waited_ms < patience_ms(term, backlog_ms) && !term->hung_up;) {
        term_send(term);
        if (!line_is_ours(&term->line))
            return;
        struct pollfd watched[TERM_WATCHED];
        term_watch(term, watched);
        /* With no clock to read, a wait that is cut short counts as the least there is. */
        waited_ms += poll(watched, WATCH_SIGNALS, LEAVE_SLICE_MS) == 0 ? LEAVE_SLICE_MS : 1;
        if (watched[WATCH_INPUT].revents)
            term_receive(term);
        for (struct message message; decoder_next(&term->decoder, term->now_ms, &message);) {
            if (message.kind == MESSAGE_MARKER)
                pacing_answered(&term->pacing, term->now_ms + waited_ms);
        }
        if (term->pacing.answers && term->pacing.marker_count == 0)
            return;
    }
}

void term_give_back(struct term *term)
{
    if (!term->line.taken)
        return;
    const struct term_requests requests = term->line.requests;
    line_start_leaving(&term->line, &term->outbox);
    if (signals_ending()) /* it may have ended a parent too; then the shell would get the answer */
        poll(NULL, 0, LEAVE_SLICE_MS);
    if (may_answer(term) && line_is_ours(&term->line))
        pacing_mark(&term->pacing, &term->outbox, term->now_ms);
    settle(term);
    if (!outbox_is_empty(&term->outbox) && !term->hung_up) {
        struct line stalled = term->line;
        stalled.requests = requests;
        line_rescue(&stalled);
    }
    outbox_release(&term->outbox);
    pacing_forget(&term->pacing);
    line_give_back(&term->line);
}
