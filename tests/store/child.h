/* A child process, which tells its parent numbers through a pipe. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct child {
    pid_t process;
    int pipe;
};

/* `work` returns whether all went well, and must not use cmocka's assertions to say otherwise. */
struct child child_start(bool (*work)(int pipe, int32_t number), int32_t number);

bool child_tell(int pipe, int64_t number);
bool child_hear(struct child child, int64_t *number);

/* Waits for it to end, and returns its status as waitpid gives it. */
int child_finish(struct child child);
