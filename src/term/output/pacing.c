#include "pacing.h"

#include "thorp/base/arithmetic.h"

#include <string.h>

enum {
    WINDOW_MS = 300,
    SMALLEST_WINDOW = 2048, /* enough to fill 56 kbit/s over a round trip of 200 ms */
    LARGEST_WINDOW = 65536,
    MARKERS_PER_WINDOW = 4,
    SLOWEST_BYTES_PER_MS = 3,
    SLOW_BYTES_PER_MS = 12,
    MEASURABLE_BYTES = 4096,
    LOST_AFTER_MS = 5000,
};

void pacing_mark(struct pacing *pacing, struct outbox *outbox, int64_t now_ms)
{
    if (pacing->marker_count == PACING_MARKERS)
        return;
    outbox_add_text(outbox, "\033[5n");
    pacing->marked = outbox->total;
    pacing->markers[pacing->marker_count++] = (struct marker){
        .position = outbox->total, .ahead = outbox->total - pacing->seen, .sent_ms = now_ms};
}

void pacing_mark_if_due(struct pacing *pacing, struct outbox *outbox, int64_t now_ms)
{
    if (pacing->answers && outbox->total - pacing->marked >= pacing->window / MARKERS_PER_WINDOW)
        pacing_mark(pacing, outbox, now_ms);
}

void pacing_answered(struct pacing *pacing, int64_t now_ms)
{
    if (pacing->marker_count == 0)
        return;
    const struct marker marker = pacing->markers[0];
    pacing->marker_count--;
    memmove(pacing->markers, pacing->markers + 1, (size_t)pacing->marker_count * sizeof marker);

    const int64_t delay_ms = max64(1, now_ms - marker.sent_ms);
    pacing->seen = marker.position;
    pacing->window = clamp64(marker.ahead * WINDOW_MS / delay_ms, SMALLEST_WINDOW, LARGEST_WINDOW);
    pacing->round_trip_ms = pacing->answers ? min64(pacing->round_trip_ms, delay_ms) : delay_ms;
    pacing->answers = true;
    if (marker.ahead >= MEASURABLE_BYTES)
        pacing->slow = marker.ahead < SLOW_BYTES_PER_MS * (delay_ms - pacing->round_trip_ms);
}

bool pacing_allows_frame(const struct pacing *pacing, const struct outbox *outbox)
{
    return !pacing->answers || pacing->marker_count == 0 ||
           outbox->total - pacing->seen < pacing->window;
}

int64_t pacing_backlog_ms(const struct pacing *pacing)
{
    return (pacing->marked - pacing->seen) / SLOWEST_BYTES_PER_MS;
}

int64_t pacing_deadline_ms(const struct pacing *pacing, const struct outbox *outbox)
{
    if (pacing_allows_frame(pacing, outbox))
        return INT64_MAX;
    return pacing->markers[0].sent_ms + LOST_AFTER_MS + pacing_backlog_ms(pacing);
}

void pacing_forget(struct pacing *pacing)
{
    pacing->marker_count = 0;
    pacing->seen = pacing->marked;
}
