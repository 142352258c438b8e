/* The search for lots on a tract. Plots, fields, groves and landmarks are all found in one way:
 * rank every place that fits, take the best, and go down the list to the next that still fits. */
#pragma once

#include "land/survey/town/tract.h"

enum { LANE_COLUMNS = 2 }; /* down each side of a plot */

struct lot_shape {
    int32_t width, height;
    int32_t margin_columns, margin_rows; /* of open ground all round */
    enum footing footing;
};

bool lot_fits(const struct tract *tract, const struct lot_shape *shape, struct point door);

enum { LOT_UNFIT = INT32_MAX };

/* How poor a place is, by its door. The least is the best. */
typedef int32_t drawback_fn(const void *context, struct point door);

struct lot_search {
    struct lot_shape shape;
    int32_t reach_columns; /* from the square to the door, and half as many rows */
    int32_t stride;        /* columns between the doors tried, and half as many rows, at least 1 */
    drawback_fn *drawback;
    const void *context;
};

/* Doors, as a heap with the best on top. */
struct lots {
    const struct tract *tract;
    struct lot_shape shape;
    int32_t count;
    int64_t *keys;
};

struct lots lots_rank(const struct tract *tract, const struct lot_search *search);
void lots_release(struct lots *lots);

/* Takes the best door that still fits off the list. Returns false if there is none. */
bool lots_next(struct lots *lots, struct point *door);

/* The one best door, if any fits. */
bool lot_find(const struct tract *tract, const struct lot_search *search, struct point *door);
