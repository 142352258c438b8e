/* What the command line asks for, and the steps that its several kinds share. */
#pragma once

#include "thorp/cli/options.h"
#include "thorp/store/keeper.h"

/* Only one task is carried out. If it fails, `error` says why. */
struct task {
    const struct options *options;
    struct pool *pool;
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
