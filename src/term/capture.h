/* A file in memory that ncurses writes to in place of the terminal, so that it never blocks. */
#pragma once

#include "outbox.h"

#include <stdio.h>
#include <sys/types.h>

struct capture {
    FILE *file;
    off_t taken; /* how much of the file has been read */
};

/* Returns false with errno set. */
bool capture_open(struct capture *capture);
void capture_close(struct capture *capture);

/* Each deals with what has been written since the last call of either. */
void capture_take(struct capture *capture, struct outbox *outbox);
void capture_discard(struct capture *capture);
