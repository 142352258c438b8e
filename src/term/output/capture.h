/* What ncurses writes to in place of the terminal, so that it never waits for a slow link.
 *
 * That is a file in memory, which is cheapest. Where there are no such files, or `ulimit -f` limits
 * them, it is a pipe that a thread keeps empty. */
#pragma once

#include "outbox.h"

#include <pthread.h>
#include <stdio.h>
#include <sys/types.h>

struct capture {
    FILE *file;

    int pipe_end; /* the end to read, or -1 if there is no pipe */
    pthread_t thread;
    pthread_mutex_t lock; /* held while reading the pipe, or using `drained` */
    struct outbox drained;
};

/* Returns false with errno set. The capture must stay at its address. */
bool capture_open(struct capture *capture);
void capture_close(struct capture *capture);

/* Each deals with what has been written since the last call of either. */
void capture_take(struct capture *capture, struct outbox *outbox);
void capture_discard(struct capture *capture);
