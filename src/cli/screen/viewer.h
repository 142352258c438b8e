/* What the options and the surroundings say about how a world is seen, in play and in dumps. */
#pragma once

#include "thorp/cli/options.h"

/* The colours and the look for whatever standard output is. */
enum colour_depth viewer_depth(const struct options *options);
struct look viewer_look(const struct options *options);

struct point viewer_largest_town(const struct world *world);

/* Where the view starts: --center, or else the largest town. */
bool viewer_centre(const struct options *options, const struct world *world, struct point *centre,
                   struct error *error);
