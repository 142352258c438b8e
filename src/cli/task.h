/* What the command line asks for, and the steps that its several kinds share. */
#pragma once

#include "thorp/cli/options.h"
#include "thorp/store/keeper.h"
#include "thorp/wire/wire.h"

/* How long to wait for a locked file. */
enum {
    PATIENCE_MS = 20000,
    PATIENCE_OF_SCREENSAVER_MS = 500,
    PATIENCE_FOR_VIEW_MS = 3000, /* on quitting, when all that is left to save is the view */
    PATIENCE_ON_SCREEN_MS = 20,
};

/* Only one task is carried out. If it fails, `error` says why. */
struct task {
    const struct options *options;
    struct pool *pool;
    void *heap_padding;     /* from memory_expect */
    int64_t end_ms;         /* when --duration is over, by the steady clock */
    int64_t patience_ms;    /* the longest wait for a locked file */
    int64_t wait_began_ms;  /* of the wait that is going on */
    bool waits_past_signal; /* a signal does not cut the wait short */
    bool visiting;          /* thorp-host runs this copy, confined, for a visitor */
    struct wire *wire;      /* see task_wire */
    struct error error;
    bool misused; /* the failure lies in the options */
};

/* Plays, or runs the screensaver. */
bool task_play(struct task *task);

/* Shows the world's past or future on the terminal: --at and --replay. */
bool task_review(struct task *task);

/* Carries out --do and --skip without a terminal, and then dumps if `dump` is set. */
bool task_script(struct task *task, bool dump);

/* --verify */
bool task_verify(struct task *task);

/* Opens the world that the options name, after asking about --new. NULL if that fails. */
struct keeper *task_open_world(struct task *task, enum keeper_role role);

/* The line to the host of that world, which says who is playing. It lasts as long as the task. */
struct wire *task_wire(struct task *task);

/* Saves and closes, and tells on standard error what the keeper has to say. That the world is not
 * being saved is left out unless the task `succeeded`, since its own error then says more. */
void task_close_world(struct keeper *keeper, bool succeeded);

/* viewer_centre, whose failure is a misuse. */
bool task_centre(struct task *task, const struct world *world, struct point *centre);

/* Whether the write that just failed did so for a closed pipe, which is no failure. */
bool task_reader_has_left(void);

/* Flushes standard output. */
bool task_flush(struct task *task);

/* One line on standard error. */
void task_warn(const char *format, ...) PRINTF_LIKE(1, 2);
