/* Starts the confined thorp of one visit. */
#pragma once

#include "control.h"

#include <sys/types.h>

struct game_paths {
    const char *program, *world; /* both absolute */
};

/* Gives the game `wire`, which stays open here too. Returns its process, or -1. `ends` gets its
 * terminal, or its output and its errors. */
pid_t game_start(struct game_paths paths, const struct control *request, int wire,
                 struct descriptors *ends);
