/* The daily derby from the command line. Each returns whether it succeeded, and if not, why. */
#pragma once

#include "thorp/base/error.h"

struct options;

/* --daily[=DATE]: plays that day's derby on the terminal and saves the run. */
bool derby_play(const struct options *options, struct error *error);

/* --replay=FILE: shows the run on the terminal. */
bool derby_replay(const struct options *options, struct error *error);

/* --verify=FILE: prints the run's score, recomputed, as text or JSON. */
bool derby_verify(const struct options *options, struct error *error);
