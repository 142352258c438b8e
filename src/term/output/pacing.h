/* Keeps frames from queueing in a slow link.
 *
 * An SSH server accepts megabytes at once, so a successful write does not mean that the terminal
 * has the bytes. But a terminal answers a status request only when it reaches it in the output.
 * Such a request, called a marker, is sent at intervals, and drawing stops while more than a window
 * of bytes is unconfirmed. The window is what the link carries in 300 ms. On a fast link, markers
 * are seconds apart and nothing ever waits. */
#pragma once

#include "outbox.h"

enum { PACING_MARKERS = 8 };

struct marker {
    int64_t position; /* in the outbox's total */
    int64_t ahead;    /* the bytes that were unconfirmed when it was sent */
    int64_t sent_ms;
};

/* It starts zeroed. */
struct pacing {
    struct marker markers[PACING_MARKERS]; /* unanswered, oldest first */
    int32_t marker_count;
    int64_t marked, seen; /* the positions of the last marker sent and the last one answered */
    int64_t window;
    int64_t round_trip_ms; /* the quickest so far */
    bool slow;             /* the last large frame went through at under about 100 kbit/s */
    bool answers;          /* the terminal has answered once; until then nothing waits */
};

/* Adds a marker, whether or not one is due. */
void pacing_mark(struct pacing *pacing, struct outbox *outbox, int64_t now_ms);

/* Call it after each frame. */
void pacing_mark_if_due(struct pacing *pacing, struct outbox *outbox, int64_t now_ms);

void pacing_answered(struct pacing *pacing, int64_t now_ms);

bool pacing_allows_frame(const struct pacing *pacing, const struct outbox *outbox);

/* How long the unconfirmed bytes may take on the slowest link worth waiting for. */
int64_t pacing_backlog_ms(const struct pacing *pacing);

/* When the markers that hold drawing back count as lost, or INT64_MAX if none do. */
int64_t pacing_deadline_ms(const struct pacing *pacing, const struct outbox *outbox);

/* Stops waiting for the unanswered markers. */
void pacing_forget(struct pacing *pacing);
