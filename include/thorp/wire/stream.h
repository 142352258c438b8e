/* Messages over a socket, in bounded memory and without ever blocking. */
#pragma once

#include "thorp/fishing/derby.h"
#include "thorp/wire/message.h"

enum {
    STREAM_BACKLOG_MOST = 512 * 1024, /* bytes that the other end has yet to take */
    STREAM_RUN_MOST = 256 * 1024,     /* bytes of a derby run */
};

struct byte_queue {
    char *bytes;
    size_t size;
};

struct stream {
    int socket;
    bool broken; /* it was closed, spoke nonsense, or fell too far behind */
    size_t input_start, input_end;
    char input[4 * WIRE_LINE_SIZE];
    struct byte_queue output;
    struct byte_queue run; /* the lines of WIRE_RUN that have come */
};

/* Takes the socket over. */
void stream_open(struct stream *stream, int socket);
void stream_close(struct stream *stream);

/* The next message that has come, other than WIRE_RUN. False if there is none now. */
bool stream_receive(struct stream *stream, struct wire_message *message);

/* Whether stream_receive has a whole line to read, of which poll knows nothing. */
bool stream_has_line(const struct stream *stream);

/* The run that has come as WIRE_RUN since the last call. False if that is no run. */
bool stream_take_run(struct stream *stream, struct derby_run *run);

/* These only queue. */
void stream_put(struct stream *stream, const struct wire_message *message);
void stream_put_line(struct stream *stream, const struct wire_line *line);
void stream_put_run(struct stream *stream, const struct derby_run *run);

/* Sends as much of the queue as the socket takes. */
void stream_flush(struct stream *stream);

/* What to ask poll for. */
short stream_events(const struct stream *stream);
