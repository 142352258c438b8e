/* Bytes on their way to the terminal, which are written without ever blocking. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* A zeroed outbox is an empty one. */
struct outbox {
    char *bytes;
    size_t length, capacity;
    size_t written; /* how much of `length` has been sent */
    int64_t total;  /* the number of bytes ever added */
    bool stalled;   /* the last outbox_send left some behind */
};

void outbox_add(struct outbox *outbox, const char *bytes, size_t length);
void outbox_add_text(struct outbox *outbox, const char *text);

static inline bool outbox_is_empty(const struct outbox *outbox)
{
    return outbox->length == 0;
}

/* Writes as much as the descriptor will take now. Returns false if it will never take more. */
bool outbox_send(struct outbox *outbox, int descriptor);

/* Drops what has not been written, and gives back the memory. */
void outbox_release(struct outbox *outbox);

/* Returns how many of the bytes the descriptor took, or -1 if it will never take more. Safe in a
 * signal handler. */
ssize_t write_without_blocking(int descriptor, const char *bytes, size_t length);
