/* Starts a program on a terminal the way a shell does: as the foreground job of a session that
 * another process leads. Only such a job can be stopped by Ctrl-Z. It is sent no SIGHUP. */
#pragma once

#include "support/pty.h"

struct job {
    pid_t leader, process;
    int statuses; /* a pipe with an int for each stop and the exit, as pty_wait_for_exit gives */
};

struct job job_start(const struct pty_options *options, const char *device, const char *home);
