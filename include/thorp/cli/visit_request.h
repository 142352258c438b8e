/* What a visitor typed after the host's name, as options. */
#pragma once

#include "thorp/cli/options.h"

enum {
    VISIT_REQUEST_LONGEST = 1000, /* bytes */
    VISIT_ARGUMENTS_MOST = 24,
    VISIT_FRAMES_MOST = 1500,
    VISIT_CELLS_MOST = 5000000, /* in all of the frames */
};

#define VISIT_SPAN_MOST TICKS_PER_DAY /* from the first frame to the last */

/* Holds the texts that the options point to. */
struct visit_request {
    int count;
    char *arguments[VISIT_ARGUMENTS_MOST + 1];
    size_t used;
    char bytes[2 * VISIT_REQUEST_LONGEST];
};

/* Reads "status --json" or "say hello". It refuses every option that names a file or another
 * world, or asks for too much. Call options_release whether or not it succeeds. */
bool visit_request_parse(struct visit_request *request, const char *typed, const char *world_path,
                         struct options *options, struct error *error);

void visit_request_print_help(FILE *out);
