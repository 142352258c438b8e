/* Keeps frames from queueing in a slow link.
 *
 * An SSH server takes megabytes at once, so a write says nothing of when it will be seen. But a
 * terminal answers a status request only on reaching it. Such a marker follows every so many
 * bytes, and drawing waits while a window of them is unanswered. The window is what the link
 * carries in a moment: on a fast one, markers are seconds apart and nothing ever waits. */
#pragma once

#include "outbox.h"

enum { PACING_MARKERS = 8 };

struct marker {
    int64_t position; /* in the outbox's total */
    int64_t ahead;    /* the bytes that were unanswered when it set out */
    int64_t sent_ms;
};

/* It starts zeroed. */
struct pacing {
    struct marker markers[PACING_MARKERS]; /* unanswered, oldest first */
    int32_t marker_count;
    int64_t marked, seen; /* the positions of the last marker sent and the last one answered */
    int64_t window;
    int64_t round_trip_ms; /* the quickest so far */
    bool answers;          /* until the terminal does, nothing is held back */
};

/* Adds a marker, whether or not one is due. */
void pacing_mark(struct pacing *pacing, struct outbox *outbox, int64_t now_ms);

/* Call it after each frame. */
void pacing_mark_if_due(struct pacing *pacing, struct outbox *outbox, int64_t now_ms);

void pacing_answered(struct pacing *pacing, int64_t now_ms);

bool pacing_allows_frame(const struct pacing *pacing, const struct outbox *outbox);

/* How long the bytes that are unanswered may take on the slowest link worth waiting for. */
int64_t pacing_backlog_ms(const struct pacing *pacing);

/* When the markers that hold drawing back count as lost, or INT64_MAX if none do. */
int64_t pacing_deadline_ms(const struct pacing *pacing, const struct outbox *outbox);

/* Stops waiting for the markers that are out. */
void pacing_forget(struct pacing *pacing);
