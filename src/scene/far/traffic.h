/* What moves, as specks over the far picture: people, vehicles, birds, smoke and glints. */
#pragma once

#include "picture.h"

enum { TRAFFIC_STEP_TICKS = 3 }; /* a dot is several cells, so places can be found less often */

struct speck {
    struct point cell; /* of the room */
    struct glyph_mark mark;
};

/* Zeroed, it is empty. The caller frees `specks`. */
struct traffic {
    struct speck *specks;
    int32_t count, capacity;
};

/* Lists all that is about now, in the order in which it is to be drawn. */
void traffic_find(struct traffic *traffic, const struct picture *picture);
