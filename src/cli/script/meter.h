/* Long work without the full screen: how far it has got, and whether to go on with it. */
#pragma once

#include "thorp/store/playback.h"
#include "thorp/store/verification.h"

struct meter {
    const char *doing; /* "catching up" */
    int64_t end_ms;    /* when --duration is over */
    int64_t show_ms;   /* when it is next written */
    bool shown;
};

/* `end_ms` is by the steady clock. */
struct meter meter_create(int64_t end_ms);

/* These work until they arrive, time is up or a signal is pending, and return whether they arrived.
 * After half a second they show progress, if standard error is a terminal. */

/* A doubtful gap is left alone, and counts as not arriving. */
bool meter_catch_up(struct meter *meter, struct keeper *keeper);
bool meter_run(struct meter *meter, const char *doing, struct playback *playback, tick_t tick);

/* The verdict is not over unless it has arrived. */
const struct verdict *meter_verify(struct meter *meter, struct verification *verification);

/* keeper_command, catching up first if another copy has moved the present far ahead. */
bool meter_command(struct meter *meter, struct keeper *keeper, const struct command *command,
                   struct error *error);

bool meter_time_is_up(const struct meter *meter);
