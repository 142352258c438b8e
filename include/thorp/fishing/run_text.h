/* A derby run as the text of its file, which thorp-derby(5) describes. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/fishing/derby.h"

#include <stddef.h>

enum { RUN_TEXT_MAX = 1024 * 1024 }; /* bytes; the longest that thorp can write is under 200 kB */

/* The text of a run, in 7-bit lines short enough for mail. Release it with free. */
char *run_text_format(const struct derby_run *run);

/* Reads `size` bytes, which need not end in a 0. Letter case, blanks, punctuation and words around
 * the run do not matter, and a written score is ignored. `run` is unspecified after a failure. */
bool run_text_parse(const char *text, size_t size, struct derby_run *run, struct error *error);
