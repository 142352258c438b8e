/* The daily derby from the command line. Each returns whether it succeeded, and if not, why. */
#pragma once

#include "thorp/base/error.h"

struct options;
struct task;

/* --daily[=DATE]: plays that day's derby on the terminal and saves the run. While the world is
 * hosted, the first of the day goes on its board too. */
bool derby_play(struct task *task);

/* --replay=FILE: shows the run on the terminal. */
bool derby_replay(const struct options *options, struct error *error);

/* --verify=FILE: prints the run's score, recomputed, as text or JSON. */
bool derby_verify(const struct options *options, struct error *error);
