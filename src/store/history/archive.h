/* The past of a timeline, as `lore` reads it: what the keeper's database has, and what the timeline
 * has passed since. */
#pragma once

#include "timeline.h"

struct archive {
    struct past past; /* first, so that its hooks can find the rest */
    struct keeper *keeper;
    const struct timeline *timeline;
    const int64_t *world_id; /* if the file holds another by now, it is not read */
};

struct archive archive_of(struct keeper *keeper, const struct timeline *timeline,
                          const int64_t *world_id);
