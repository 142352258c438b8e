/* The command line, read and checked. */
#pragma once

#include "thorp/base/grid.h"
#include "thorp/base/span.h"
#include "thorp/sim/command.h"

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

struct options {
    bool easy, bell;
    bool daily;
    const char *daily_date; /* as typed, or NULL for today */
    bool verify, replay;
    const char *run_file; /* the value of --verify or --replay, or NULL for the world's history */
    bool json;
    tick_t duration; /* TICK_NEVER if there is no limit */
};
