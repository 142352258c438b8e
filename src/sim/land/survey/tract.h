/* The ground within reach of one town, and the search for lots on it. Plots, fields, groves,
 * landmarks and reserves are all found in one way: rank every place that fits, take the best, and
 * go on down the list to the next that still fits. */
#pragma once

#include "land/survey/survey.h"

enum { TRACT_COLUMNS = 116, TRACT_ROWS = 38 }; /* from the square to the edge */

/* Each is a part of the one before. */
enum footing {
    FOOTING_OPEN, /* the district's dry mainland, where nothing is marked out but streets */
    FOOTING_BARE, /* and no street either */
    FOOTING_FIRM, /* and fit to build on */
    FOOTING_COUNT,
};

/* The layers have a byte for each cell of the area, row by row. */
struct tract {
    struct survey *survey;
    const struct land *land;
    int32_t district;
    struct plan *plan;
    struct point square;
    struct dice dice;
    struct rect area;
    uint8_t *runs[FOOTING_COUNT]; /* the cells of that footing in a line from here eastwards */
};

struct tract tract_open(struct survey *survey, int32_t district);
void tract_close(struct tract *tract);

/* A layer of the columns from each cell to the nearest with one of a set of covers, up to 255. The
 * caller frees it. */
uint8_t *tract_distances(const struct tract *tract, uint32_t covers);

/* Makes such a layer of one that has 0 at the cells to measure from, and 255 elsewhere. */
void tract_measure(const struct tract *tract, uint8_t *layer);

/* What a layer has at a cell of the area. */
static inline int32_t tract_read(const struct tract *tract, const uint8_t *layer, struct point at)
{
    return layer[(at.y - tract->area.y) * tract->area.width + at.x - tract->area.x];
}

void tract_mark(struct tract *tract, struct rect area, enum marking marking);

/* Nothing is to be built there, though it may be a lot's margin. */
void tract_keep_clear(struct tract *tract, struct rect area);

enum { LANE_COLUMNS = 2 }; /* down each side of a plot */

struct lot_shape {
    int32_t width, height;
    int32_t margin_columns, margin_rows; /* of open ground all round */
    enum footing footing;
};

bool tract_fits(const struct tract *tract, const struct lot_shape *shape, struct point door);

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
